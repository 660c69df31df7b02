import { joinList } from "@tieout/shared";
import { useLanguage } from "../../../language/language.tsx";
import { useRunStatus } from "../../../project/queries.ts";
import layout from "../../../ui/layout.module.css";
import type { Missing } from "../queries.ts";
import classes from "./missing.module.css";
import { strings } from "./strings.ts";

type Want = Missing["materials"][number];

/** The checks that wait for something. */
export function HeldUp({ want: { checks } }: { want: Want }) {
  const { t, language } = useLanguage();
  const [first] = checks;
  if (!first) return null;

  return (
    <span className={classes.why} title={joinList(checks.map(t), language)}>
      {t(strings.holdsUp(t(first), checks.length - 1))}
    </span>
  );
}

/** An empty list means nothing until there has been a check. */
export function NothingMissing() {
  const { t } = useLanguage();
  const isChecked = Boolean(useRunStatus().data?.data);

  return <p className={layout.nothing}>{t(isChecked ? strings.nothingMissing : strings.missingUnknown)}</p>;
}

/** What the checks lack that is no material, and so is not the customer's to send. */
export function Gaps({ gaps }: { gaps: Want[] }) {
  const { t } = useLanguage();
  if (gaps.length === 0) return null;

  return (
    <details className={classes.gaps}>
      <summary>{t(strings.gaps(gaps.length))}</summary>
      <p className={classes.why}>{t(strings.gapsMean)}</p>
      <ul className={classes.plain}>
        {gaps.map((want) => (
          <li key={want.what.en}>
            {t(want.what)}
            <HeldUp want={want} />
          </li>
        ))}
      </ul>
    </details>
  );
}
