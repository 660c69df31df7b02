import { ActionIcon, Tooltip } from "@mantine/core";
import {
  IconAlertTriangle,
  IconCloudCheck,
  IconCloudOff,
  IconCloudUp,
  IconDownload,
} from "@tabler/icons-react";
import type { Editor } from "@tiptap/core";
import { useCallback, useSyncExternalStore } from "react";
import { useMe } from "../../api/me.ts";
import { type SaveStatus, useSaveStatus } from "../../collab/open-documents.ts";
import { useLanguage } from "../../language/language.tsx";
import { useProject } from "../../project/context.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { Tag } from "../../ui/marks.tsx";
import { useExport } from "./commands.ts";
import classes from "./desk.module.css";
import { strings } from "./strings.ts";
import { insideTableTools, outsideTableTools, type Tool, textTools } from "./tools.ts";

const statusIcons = {
  saved: IconCloudCheck,
  saving: IconCloudUp,
  offline: IconCloudOff,
  failed: IconAlertTriangle,
};

/** Asks the editor again whenever it changes. The answer is no while there is none that can be typed in. */
function useAsk(editor: Editor | null, ask: (editor: Editor) => boolean): boolean {
  const subscribe = useCallback(
    (changed: () => void) => {
      editor?.on("transaction", changed).on("destroy", changed);

      return () => void editor?.off("transaction", changed).off("destroy", changed);
    },
    [editor],
  );

  return useSyncExternalStore(
    subscribe,
    () => !!editor && !editor.isDestroyed && editor.isEditable && ask(editor),
  );
}

interface Props {
  /** The section that was last typed in. */
  editor: Editor | null;
  /** How far the handing over of closed epochs has got. */
  recovery: SaveStatus;
}

export function Toolbar({ editor, recovery }: Props) {
  const { t } = useLanguage();
  const { may } = useProject();
  const exporting = useExport();
  const writes = may("document.write");

  return (
    <div className={classes.toolbar}>
      {writes ? <Formatting editor={editor} /> : <Tag>{t(strings.readOnly)}</Tag>}
      <span className={classes.spacer} />
      {writes && <SaveIndicator recovery={recovery} />}

      <ActionButton
        variant="default"
        size="xs"
        leftSection={<IconDownload size={14} aria-hidden />}
        barred={!may("report.export") && strings.exportBarred}
        loading={exporting.isPending}
        onClick={() => exporting.mutate()}
      >
        {t(strings.export)}
      </ActionButton>
    </div>
  );
}

function SaveIndicator({ recovery }: Pick<Props, "recovery">) {
  const { t } = useLanguage();
  const live = useSaveStatus(useMe().id);
  const status = live === "saved" ? recovery : live;
  const Icon = statusIcons[status];

  // A screen reader is told of trouble, and not of every keystroke being saved.
  const routine = status === "saved" || status === "saving";

  return (
    <output
      className={classes.saveStatus}
      data-status={status}
      aria-label={t(strings.saveStatus)}
      aria-live={routine ? "off" : "polite"}
    >
      <Icon size={15} aria-hidden />
      {t(strings[status])}
    </output>
  );
}

function Formatting({ editor }: { editor: Editor | null }) {
  const { t } = useLanguage();
  const inTable = useAsk(editor, (current) => current.isActive("table"));

  return (
    <div className={classes.tools} role="toolbar" aria-label={t(strings.formatting)}>
      {[...textTools, inTable ? insideTableTools : outsideTableTools].map((group, index) => (
        <div key={index}>
          {group.map((tool) => (
            <ToolButton key={tool.label.en} editor={editor} tool={tool} />
          ))}
        </div>
      ))}
    </div>
  );
}

function ToolButton({
  editor,
  tool: { label, icon: Icon, command, toggles },
}: {
  editor: Editor | null;
  tool: Tool;
}) {
  const { t } = useLanguage();
  const usable = useAsk(editor, (current) => toggles !== undefined || command(current.can().chain()).run());
  const pressed = useAsk(editor, (current) => toggles !== undefined && current.isActive(toggles));

  return (
    <Tooltip label={t(label)}>
      <ActionIcon
        aria-label={t(label)}
        aria-pressed={toggles === undefined ? undefined : pressed}
        disabled={!usable}
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => editor && command(editor.chain().focus()).run()}
      >
        <Icon size={16} aria-hidden />
      </ActionIcon>
    </Tooltip>
  );
}
