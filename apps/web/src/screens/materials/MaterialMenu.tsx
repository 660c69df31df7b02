import { Menu } from "@mantine/core";
import {
  IconArrowBackUp,
  IconDots,
  IconDownload,
  IconFileOff,
  IconHistory,
  IconLock,
  IconRefresh,
  IconUnlink,
  IconUpload,
} from "@tabler/icons-react";
import { useState } from "react";
import { useLanguage } from "../../language/language.tsx";
import { originalUrl } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import { baseNameOf } from "../../project/file-names.ts";
import type { Material } from "../../project/queries.ts";
import { chooseFiles } from "../../project/uploads/choose-files.ts";
import { uploadVersion } from "../../project/uploads/uploads.ts";
import { words } from "../../ui/strings.ts";
import { HistoryDialog } from "./HistoryDialog.tsx";
import { LightMenu } from "./LightMenu.tsx";
import classes from "./materials.module.css";
import { type Command, useCommand } from "./queries.ts";
import { otherView, ShareDialog, shareWords } from "./ShareDialog.tsx";
import { strings } from "./strings.ts";

type Opened = "history" | "share";

export function MaterialMenu({ material }: { material: Material }) {
  const { t } = useLanguage();
  const command = useCommand([material]);
  const [dialog, setDialog] = useState<Opened>();
  const close = () => setDialog(undefined);
  const button = {
    className: classes.dots,
    "aria-label": t(strings.actionsFor(baseNameOf(material.file))),
    children: <IconDots size={15} aria-hidden />,
  };

  return (
    <>
      <LightMenu button={button}>
        <Items material={material} onCommand={command.mutate} onOpen={setDialog} />
      </LightMenu>
      {dialog === "history" && <HistoryDialog material={material} onClose={close} />}
      {dialog === "share" && <ShareDialog material={material} onClose={close} />}
    </>
  );
}

interface ItemsProps {
  material: Material;
  onCommand: (command: Command) => void;
  onOpen: (dialog: Opened) => void;
}

function Items({ material, onCommand, onOpen }: ItemsProps) {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const { parts, withdrawn, status } = material;
  const isJoined = parts.length > 0;

  const commands = [
    { command: "readAgain", Icon: IconRefresh, applies: !withdrawn && status !== "reading" },
    { command: "separate", Icon: IconUnlink, applies: isJoined },
    { command: "withdraw", Icon: IconFileOff, applies: !withdrawn },
    { command: "restore", Icon: IconArrowBackUp, applies: withdrawn },
  ] as const;

  return (
    <>
      {(isJoined ? parts : [material]).map(({ versionId, file }) => (
        <Menu.Item
          key={versionId}
          component="a"
          href={originalUrl(projectId, versionId)}
          download
          leftSection={<IconDownload size={15} />}
        >
          {t(isJoined ? strings.downloadFile(baseNameOf(file)) : words.download)}
        </Menu.Item>
      ))}
      <Menu.Item leftSection={<IconHistory size={15} />} onClick={() => onOpen("history")}>
        {t(strings.history)}
      </Menu.Item>

      {may("material.change") && (
        <>
          <Menu.Divider />
          {!isJoined && (
            <Menu.Item
              leftSection={<IconUpload size={15} />}
              onClick={() => chooseFiles("file", (files) => uploadVersion(projectId, material, files))}
            >
              {t(strings.newVersion)}
            </Menu.Item>
          )}
          {may("audience.set") && (
            <Menu.Item leftSection={<IconLock size={15} />} onClick={() => onOpen("share")}>
              {t(shareWords[otherView(material)])}
            </Menu.Item>
          )}
          {commands
            .filter(({ applies }) => applies)
            .map(({ command, Icon }) => (
              <Menu.Item key={command} leftSection={<Icon size={15} />} onClick={() => onCommand(command)}>
                {t(strings[command])}
              </Menu.Item>
            ))}
        </>
      )}
    </>
  );
}
