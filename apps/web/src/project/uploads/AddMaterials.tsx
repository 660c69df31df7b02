import { Button, Menu } from "@mantine/core";
import { IconChevronDown, IconFolder, IconLock, IconUpload } from "@tabler/icons-react";
import { useLanguage } from "../../language/language.tsx";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { useProject } from "../context.ts";
import { useMainActions } from "../main-actions.ts";
import { strings as frameWords } from "../strings.ts";
import { chooseFiles } from "./choose-files.ts";
import { strings } from "./strings.ts";
import { upload } from "./uploads.ts";

/** The frame's button. A reviewer's has a menu beside it, for what only reviewers are to see. */
export function AddMaterials() {
  const { t } = useLanguage();
  const { projectId, may } = useProject();
  const { add } = useMainActions();

  const addForReviewers = (what: "files" | "folder") => () =>
    chooseFiles(what, (files) => upload(projectId, files, "reviewers"));

  return (
    <Button.Group>
      <ActionButton {...add} variant="default" leftSection={<IconUpload size={15} />}>
        {t(frameWords.addMaterials)}
      </ActionButton>
      {may("audience.set") && (
        <Menu width={280}>
          <Menu.Target>
            <Button variant="default" px={6} aria-label={t(strings.otherWays)}>
              <IconChevronDown size={14} />
            </Button>
          </Menu.Target>
          <Menu.Dropdown>
            <Menu.Item leftSection={<IconLock size={15} />} onClick={addForReviewers("files")}>
              {t(strings.filesForReviewers)}
            </Menu.Item>
            <Menu.Item leftSection={<IconFolder size={15} />} onClick={addForReviewers("folder")}>
              {t(strings.folderForReviewers)}
            </Menu.Item>
            <Menu.Label fw={400}>{t(strings.forReviewersMeans)}</Menu.Label>
          </Menu.Dropdown>
        </Menu>
      )}
    </Button.Group>
  );
}
