import { outcomeLabels } from "@tieout/shared";
import { useState } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { FormDialog } from "../../../ui/dialogs.tsx";
import { useSeen, useShare } from "../commands.ts";
import type { Finding } from "../queries.ts";
import { strings as findingWords } from "../strings.ts";
import classes from "./panel.module.css";
import { strings } from "./strings.ts";

/** Turns a finding over to its other audience, having said what that shows or hides. */
export function ShareDialog({ finding, onClose }: { finding: Finding; onClose: () => void }) {
  const { t } = useLanguage();
  const share = useShare();
  const asSeen = useSeen(finding, share);
  const [view] = useState(finding.view === "members" ? ("reviewers" as const) : ("members" as const));
  const { title, answer, decision } = finding;
  const action = t(view === "members" ? strings.share : strings.keep);

  return (
    <FormDialog
      title={action}
      size={500}
      submitLabel={action}
      sending={share}
      onSubmit={() => share.mutate({ ...asSeen, view }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p className={classes.gist}>{t(title)}</p>
      {view === "reviewers" ? (
        <p>{t(strings.keepMeans)}</p>
      ) : (
        <div className={classes.reveals}>
          <p>{t(strings.shareReveals)}</p>
          <ul>
            <li>{t(strings.revealsWords)}</li>
            {answer && <li>{t(findingWords.decided(t(strings.answer), answer.text))}</li>}
            {decision && (
              <li>{t(findingWords.decided(t(outcomeLabels[decision.outcome]), decision.reason))}</li>
            )}
          </ul>
          <p className={classes.aside}>{t(strings.shareKeeps)}</p>
        </div>
      )}
    </FormDialog>
  );
}
