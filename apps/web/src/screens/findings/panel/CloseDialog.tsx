import { Radio } from "@mantine/core";
import { outcomeLabels, outcomes, statusLabels } from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { ReasonDialog } from "../../../ui/dialogs.tsx";
import { Folded } from "../../../ui/Folded.tsx";
import { Notice } from "../../../ui/marks.tsx";
import { closedAs, useClose, useSeen } from "../commands.ts";
import type { Task } from "../handling.ts";
import { StatusIcon } from "../marks.tsx";
import type { Finding } from "../queries.ts";
import { strings as findingWords } from "../strings.ts";
import classes from "./panel.module.css";
import { outcomeHints, strings } from "./strings.ts";

interface Props {
  finding: Finding;
  task: Extract<Task, { kind: "close" }>;
  onClose: () => void;
}

export function CloseDialog({ finding, task, onClose }: Props) {
  const { t } = useLanguage();
  const close = useClose();
  const asSeen = useSeen(finding, close);
  const [outcome, setOutcome] = useState(task.outcome);

  function onSuccess(): void {
    task.onClosed?.();
    onClose();
  }

  return (
    <ReasonDialog
      title={t(strings.closeNumber(finding.number))}
      size={560}
      submitLabel={t(findingWords.closeFinding)}
      initialReason={task.hiddenReason}
      sending={close}
      onSubmit={(reason) => close.mutate({ ...asSeen, ...closedAs(outcome), reason }, { onSuccess })}
      onClose={onClose}
    >
      <Gist finding={finding} />
      <Radio.Group label={t(strings.outcome)} value={outcome} onChange={setOutcome}>
        <div className={classes.outcomes}>
          {outcomes.map((each) => (
            <Radio
              key={each}
              size="xs"
              value={each}
              label={t(outcomeLabels[each])}
              description={t(outcomeHints[each])}
            />
          ))}
        </div>
      </Radio.Group>
      <p className={classes.aside}>
        {t(finding.view === "members" ? strings.closingMeans : strings.closingHidden)}
      </p>
      {task.hiddenReason && <Notice tone="warning">{t(strings.reasonWasHidden)}</Notice>}
    </ReasonDialog>
  );
}

/** The finding as it is now, so that what a colleague or a check changes meanwhile shows in the dialog. */
function Gist({ finding: { status, title, detail, answer, decision } }: { finding: Finding }) {
  const { t } = useLanguage();

  return (
    <div className={classes.gist}>
      <span className={classes.line}>
        <b className={classes.lead}>{t(title)}</b>
        <StatusIcon status={status} />
        <span className={classes.aside}>{t(statusLabels[status])}</span>
      </span>
      <Folded>
        <p className={classes.aside}>{t(detail)}</p>
      </Folded>
      {answer && <p>{t(findingWords.decided(t(strings.answer), answer.text))}</p>}
      {decision && <p>{t(findingWords.decided(t(outcomeLabels[decision.outcome]), decision.reason))}</p>}
    </div>
  );
}
