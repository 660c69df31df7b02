import { ActionIcon, Menu } from "@mantine/core";
import { IconArrowBackUp, IconDots, IconDownload, IconFileOff, IconUpload } from "@tabler/icons-react";
import { Link } from "wouter";
import { useLanguage } from "../../language/language.tsx";
import { showTime } from "../../language/time.ts";
import { originalUrl, paths } from "../../paths.ts";
import { useProject } from "../../project/context.ts";
import type { Material } from "../../project/queries.ts";
import { chooseFiles } from "../../project/uploads/choose-files.ts";
import { upload } from "../../project/uploads/uploads.ts";
import layout from "../../ui/layout.module.css";
import { words } from "../../ui/strings.ts";
import { useWithdrawal } from "./queries.ts";
import { strings } from "./strings.ts";

export function MaterialMenu({ material }: { material: Material }) {
  const { t, language } = useLanguage();
  const { projectId, may } = useProject();
  const withdrawal = useWithdrawal(material);
  const { id, file, versionId, versions, withdrawn } = material;

  return (
    <Menu width={280}>
      <Menu.Target>
        <ActionIcon size={24} aria-label={t(strings.actionsFor(file))}>
          <IconDots size={15} />
        </ActionIcon>
      </Menu.Target>

      <Menu.Dropdown>
        <Menu.Item
          component="a"
          href={originalUrl(projectId, versionId)}
          download
          leftSection={<IconDownload size={15} />}
        >
          {t(words.download)}
        </Menu.Item>
        {may("material.change") && (
          <>
            <Menu.Item
              leftSection={<IconUpload size={15} />}
              onClick={() => chooseFiles({ multiple: false }, (files) => upload(projectId, files, id))}
            >
              {t(strings.newVersion)}
            </Menu.Item>
            <Menu.Item
              leftSection={withdrawn ? <IconArrowBackUp size={15} /> : <IconFileOff size={15} />}
              onClick={() => withdrawal.mutate()}
            >
              {t(withdrawn ? strings.restore : strings.withdraw)}
            </Menu.Item>
          </>
        )}

        <Menu.Divider />
        <Menu.Label>{t(strings.versions)}</Menu.Label>
        {versions.map((version) => (
          <Menu.Item key={version.id} component={Link} href={paths.material(projectId, version.id)}>
            {version.file}
            <p className={layout.faint}>
              {t(strings.version(version.number))} · {version.uploadedBy?.name} ·{" "}
              {showTime(version.uploadedAt, language)}
            </p>
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
