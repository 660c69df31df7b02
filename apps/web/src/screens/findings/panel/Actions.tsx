import { ActionIcon, Button, Menu } from "@mantine/core";
import { IconDots, IconLock, IconLockOpen, IconPencil, IconUpload } from "@tabler/icons-react";
import { useState } from "react";
import { useMe } from "../../../api/me.ts";
import { useLanguage } from "../../../language/language.tsx";
import { useProject } from "../../../project/context.ts";
import { useHandling } from "../handling.ts";
import { ReviewersTag } from "../marks.tsx";
import { OwnerMenu, SeverityMenu, StatusMenu } from "../menus.tsx";
import type { Finding } from "../queries.ts";
import { RewordDialog } from "../raise/RewordDialog.tsx";
import { strings as findingWords } from "../strings.ts";
import classes from "./panel.module.css";
import { ShareDialog } from "./ShareDialog.tsx";
import { strings } from "./strings.ts";

/** What a finding is, on the left, and what to do with it, on the right. */
export function Actions({ finding, onAnswer }: { finding: Finding; onAnswer: () => void }) {
  const { t } = useLanguage();
  const { may } = useProject();
  const { setTask, move } = useHandling();
  const { id: findingId, open, answer, view } = finding;
  const decides = may("finding.close");

  return (
    <div className={classes.actions}>
      <StatusMenu finding={finding} />
      <OwnerMenu finding={finding} />
      <SeverityMenu finding={finding} />
      {view === "reviewers" && <ReviewersTag />}

      <div className={classes.commands}>
        {may("finding.work") && (
          <Button
            size="xs"
            variant={open && !decides ? "filled" : "default"}
            leftSection={<IconUpload size={14} />}
            onClick={() => setTask({ kind: "supply", findingId })}
          >
            {t(findingWords.supply)}
          </Button>
        )}
        {open && may("finding.work") && (
          <Button size="xs" variant="default" onClick={onAnswer}>
            {t(answer ? strings.answerAgain : strings.answer)}
          </Button>
        )}
        {decides && (
          <Button
            size="xs"
            variant={open ? "filled" : "default"}
            onClick={() => move(finding, open ? "resolved" : "todo")}
          >
            {t(open ? strings.close : strings.reopen)}
          </Button>
        )}
        <More finding={finding} />
      </div>
    </div>
  );
}

function More({ finding }: { finding: Finding }) {
  const { t } = useLanguage();
  const { may } = useProject();
  const me = useMe();
  const [dialog, setDialog] = useState<"share" | "reword">();
  const { open, kind, author, view } = finding;

  const rewords = open && kind === "written" && may(author?.id === me.id ? "finding.work" : "finding.close");
  if (!rewords && !may("audience.set")) return null;

  const [Lock, sharing] = view === "members" ? [IconLock, strings.keep] : [IconLockOpen, strings.share];
  const close = () => setDialog(undefined);

  return (
    <>
      <Menu>
        <Menu.Target>
          <ActionIcon aria-label={t(strings.more)}>
            <IconDots size={16} />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          {rewords && (
            <Menu.Item leftSection={<IconPencil size={15} />} onClick={() => setDialog("reword")}>
              {t(strings.reword)}
            </Menu.Item>
          )}
          {may("audience.set") && (
            <Menu.Item leftSection={<Lock size={15} />} onClick={() => setDialog("share")}>
              {t(sharing)}
            </Menu.Item>
          )}
        </Menu.Dropdown>
      </Menu>

      {dialog === "share" && <ShareDialog finding={finding} onClose={close} />}
      {dialog === "reword" && <RewordDialog title={t(strings.reword)} finding={finding} onClose={close} />}
    </>
  );
}
