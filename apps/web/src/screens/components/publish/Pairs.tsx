import { canonical, type Verdict } from "@tieout/shared";
import type { ReactNode } from "react";
import type { Outputs } from "../../../api/trpc.ts";
import { useLanguage } from "../../../language/language.tsx";
import layout from "../../../ui/layout.module.css";
import { Notice, Tag } from "../../../ui/marks.tsx";
import { VerdictTag } from "../../checks/VerdictTag.tsx";
import classes from "./publish.module.css";
import { strings } from "./strings.ts";

type Compared = Pick<Outputs["components"]["try"], "checks" | "checkCount" | "sections">;

/** Null where there is no such check. */
export function Outcome({ outcome }: { outcome: Verdict | null }) {
  const { t } = useLanguage();

  return outcome ? <VerdictTag verdict={outcome} /> : <Tag>{t(strings.noCheck)}</Tag>;
}

interface PairProps<Side> {
  pair: { before: Side; after: Side };
  children: (side: Side) => ReactNode;
}

function Pair<Side>({ pair: { before, after }, children: draw }: PairProps<Side>) {
  const { t } = useLanguage();

  return (
    <tr>
      <td>{draw(before)}</td>
      <td>
        {canonical(before) === canonical(after) ? (
          <p className={layout.faint}>{t(strings.same)}</p>
        ) : (
          draw(after)
        )}
      </td>
    </tr>
  );
}

/** One project's checks and sections, as they are now and as the draft would have them. */
export function Pairs({ compared: { checks, checkCount, sections } }: { compared: Compared }) {
  const { t } = useLanguage();

  return (
    <div className={layout.card}>
      <table className={`${layout.table} ${classes.pairs}`}>
        <thead>
          <tr>
            <th>{t(strings.before)}</th>
            <th>{t(strings.after)}</th>
          </tr>
        </thead>
        <tbody>
          {checks.map((pair, index) => (
            <Pair key={index} pair={pair}>
              {(check) => (
                <>
                  <p>
                    <Outcome outcome={check?.outcome ?? null} /> {check && t(check.title)}
                  </p>
                  {check && <p className={layout.faint}>{t(check.detail)}</p>}
                </>
              )}
            </Pair>
          ))}
          {sections.map((pair) => (
            <Pair key={pair.key} pair={pair}>
              {(section) => (
                <>
                  <p className={classes.title}>{t(pair.title)}</p>
                  <Drafted section={section} />
                </>
              )}
            </Pair>
          ))}
        </tbody>
      </table>
      {checkCount > checks.length && (
        <p className={layout.nothing}>{t(strings.more(checkCount - checks.length))}</p>
      )}
    </div>
  );
}

function Drafted({ section }: { section: Compared["sections"][number]["after"] }) {
  const { t } = useLanguage();
  if (section?.fault) return <Notice tone="danger">{t(section.fault)}</Notice>;
  if (!section?.blocks.length)
    return <p className={layout.faint}>{t(section ? strings.blankSection : strings.noSection)}</p>;

  return section.blocks.map((block, index) =>
    typeof block === "string" ? (
      <p key={index}>{block}</p>
    ) : (
      <table key={index} className={classes.drafted}>
        <tbody>
          {block.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) =>
                row === 0 ? <th key={column}>{cell}</th> : <td key={column}>{cell}</td>,
              )}
            </tr>
          ))}
        </tbody>
      </table>
    ),
  );
}
