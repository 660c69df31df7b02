import { IconArrowDown, IconArrowUp } from "@tabler/icons-react";
import { findingKindLabels, type Localized, outcomeLabels, statusLabels } from "@tieout/shared";
import { useLanguage } from "../../../language/language.tsx";
import layout from "../../../ui/layout.module.css";
import { CommentCount } from "../discussion/CommentCount.tsx";
import { useHandling } from "../handling.ts";
import { SeverityTag, StatusIcon, Traits } from "../marks.tsx";
import type { Finding } from "../queries.ts";
import { strings as findingWords } from "../strings.ts";
import { useAddress } from "./address.ts";
import { type SortKey, sorted, sortingOf } from "./arrange.ts";
import { Owner } from "./Card.tsx";
import { CardLink } from "./CardLink.tsx";
import { CardMenu } from "./CardMenu.tsx";
import classes from "./list.module.css";
import { usePages } from "./pages.tsx";
import { strings } from "./strings.ts";

const rowsInPage = 60;

const columns: [SortKey, Localized][] = [
  ["number", strings.number],
  ["title", findingWords.title],
  ["status", findingWords.status],
  ["severity", findingWords.severity],
  ["kind", findingWords.kind],
  ["owner", findingWords.owner],
];

export function List({ shown }: { shown: Finding[] }) {
  const { t, language } = useLanguage();
  const { chosen, choose } = useAddress();
  const sorting = sortingOf(chosen("sort"));
  const { drawn, more } = usePages(sorted(shown, sorting, language), rowsInPage);
  const [Arrow, direction] = sorting.descending
    ? [IconArrowDown, "descending" as const]
    : [IconArrowUp, "ascending" as const];

  return (
    <div className={classes.frame}>
      <table className={classes.list} aria-label={t(findingWords.findings)}>
        <thead>
          <tr>
            {columns.map(([key, name]) => {
              const sorts = key === sorting.key;

              return (
                <th key={key} scope="col" aria-sort={sorts ? direction : undefined}>
                  <button
                    type="button"
                    onClick={() => choose("sort", sorts && !sorting.descending ? `-${key}` : key)}
                  >
                    {t(name)}
                    {sorts && <Arrow size={12} aria-hidden />}
                  </button>
                </th>
              );
            })}
            <td aria-hidden />
          </tr>
        </thead>
        <tbody>
          {drawn.map((finding) => (
            <Row key={finding.id} finding={finding} />
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

function Row({ finding }: { finding: Finding }) {
  const { t } = useLanguage();
  const status = useHandling().statusOf(finding);
  const { number, kind, decision } = finding;

  return (
    <tr>
      <td className={layout.faint}>#{number}</td>
      <th scope="row">
        <div className={classes.title}>
          <CardLink finding={finding} />
          <Traits finding={finding} withKind={false} />
          <CommentCount finding={finding} />
        </div>
      </th>
      <td>
        <span className={layout.cluster}>
          <StatusIcon status={status} />
          {t(decision ? outcomeLabels[decision.outcome] : statusLabels[status])}
        </span>
      </td>
      <td>
        <SeverityTag finding={finding} />
      </td>
      <td className={layout.faint}>{t(findingKindLabels[kind])}</td>
      <td>
        <Owner finding={finding} />
      </td>
      <td>
        <CardMenu finding={finding} />
      </td>
    </tr>
  );
}
