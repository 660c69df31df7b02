import { useLanguage } from "../../language/language.tsx";
import { Notice } from "../../ui/marks.tsx";
import { type Finding, useUndecided } from "./queries.ts";
import { strings } from "./strings.ts";

/** Says what an empty list means, and never lets a check that could not tell look like one that passed. */
export function Verdict({ findings }: { findings: Finding[] }) {
  const { t } = useLanguage();
  const undecided = useUndecided().data;
  if (undecided === undefined) return null;
  if (undecided === null) return <Notice>{t(strings.notChecked)}</Notice>;

  const { couldNotTell, notRun } = undecided;
  const unrun = notRun > 0 && t(strings.notRun(notRun));
  if (couldNotTell > 0)
    return (
      <Notice tone="warning">
        {t(strings.undecided(couldNotTell))} {unrun}
      </Notice>
    );

  if (findings.length > 0) return unrun && <Notice>{unrun}</Notice>;
  return (
    <Notice tone="success">
      {t(strings.noneFound)} {unrun}
    </Notice>
  );
}
