import { VisuallyHidden } from "@mantine/core";
import { IconArrowRight } from "@tabler/icons-react";
import { joinList } from "@tieout/shared";
import type { Outputs } from "../../../api/trpc.ts";
import { useLanguage } from "../../../language/language.tsx";
import layout from "../../../ui/layout.module.css";
import { Notice, Tag } from "../../../ui/marks.tsx";
import { Outcome } from "./Pairs.tsx";
import classes from "./publish.module.css";
import { changeNames, strings } from "./strings.ts";

type Replay = NonNullable<Outputs["components"]["review"]["replay"]>;

function verdictOn({ isProven, isPolicy, isUnprovable, cancelsScheduled, leastCases }: Replay) {
  if (cancelsScheduled) return strings.cancelsScheduled;
  if (isUnprovable) return strings.unprovable;
  if (!isProven) return strings.thin(leastCases);
  return isPolicy ? strings.proven(leastCases) : strings.wordingOnly;
}

export function ReplayCounts({ replay }: { replay: Replay }) {
  const { t, language } = useLanguage();
  const { cases, isProven, isUnplanned, rules, sections, broken } = replay;

  return (
    <div className={classes.replay}>
      <Notice tone={isProven ? "success" : "warning"}>
        {t(strings.replayed(cases))} {t(verdictOn(replay))}
      </Notice>
      {isUnplanned && <Notice>{t(strings.unplanned)}</Notice>}
      {broken.length > 0 && (
        <Notice tone="danger">{t(strings.broken(joinList(broken.map(t), language)))}</Notice>
      )}

      {rules.length > 0 && (
        <div className={layout.card}>
          <table className={layout.table}>
            <thead>
              <tr>
                <th>{t(strings.rule)}</th>
                <th>{t(strings.results)}</th>
                <th data-numeric>{t(strings.exercisedBy)}</th>
              </tr>
            </thead>
            <tbody>
              {rules.map((rule) => (
                <RuleRow key={rule.code} rule={rule} />
              ))}
            </tbody>
          </table>
        </div>
      )}
      {sections.map(({ title, cases: count }, index) => (
        <p key={index}>{t(strings.sectionChanges(t(title), count))}</p>
      ))}
    </div>
  );
}

function RuleRow({ rule: { name, change, exercised, isThin, moves } }: { rule: Replay["rules"][number] }) {
  const { t } = useLanguage();
  const moved = moves.filter(({ from, to }) => from !== to);
  const checks = moves.reduce((sum, { count }) => sum + count, 0);

  return (
    <tr>
      <td>
        {t(name)} <Tag>{t(changeNames[change])}</Tag>
      </td>
      <td>
        {moved.length === 0 && <span className={layout.faint}>{t(strings.noneChange(checks))}</span>}
        {moved.map(({ from, to, count }) => (
          <p key={`${from} ${to}`} className={classes.move}>
            <Outcome outcome={from} />
            <IconArrowRight size={13} aria-hidden />
            <VisuallyHidden>{t(strings.becomes)}</VisuallyHidden>
            <Outcome outcome={to} /> × {count}
          </p>
        ))}
      </td>
      <td data-numeric>{isThin ? <Tag tone="warning">{exercised}</Tag> : exercised}</td>
    </tr>
  );
}
