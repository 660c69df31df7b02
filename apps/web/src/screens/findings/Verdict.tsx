import { useLanguage } from "../../language/language.tsx";
import { Notice } from "../../ui/marks.tsx";
import { type Finding, useChecks } from "./queries.ts";
import { strings } from "./strings.ts";

/** Says what an empty list means, and never lets a check that could not tell look like one that passed. */
export function Verdict({ findings }: { findings: Finding[] }) {
  const { t } = useLanguage();
  const checks = useChecks().data?.checks;
  if (!checks) return null;
  if (checks.length === 0) return <Notice>{t(strings.notChecked)}</Notice>;

  const undecided = checks.filter(({ result }) => result === "unknown" || result === "error").length;
  if (undecided > 0) return <Notice tone="warning">{t(strings.undecided(undecided))}</Notice>;

  return findings.length === 0 && <Notice tone="success">{t(strings.noneFound)}</Notice>;
}
