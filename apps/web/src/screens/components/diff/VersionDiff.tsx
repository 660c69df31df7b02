import type { ShippedComponent } from "@tieout/shared/components";
import { createContext, use, useMemo } from "react";
import { useLanguage } from "../../../language/language.tsx";
import { Tag } from "../../../ui/marks.tsx";
import { InWords } from "../forms/formula/InWords.tsx";
import { readBack } from "../forms/formula/read-back.ts";
import { type Known, withOwnNames } from "../forms/shapes/names.ts";
import { type Change, changesBetween, type PartChange, type ValueChange } from "./changes.ts";
import classes from "./diff.module.css";
import { markWords } from "./mark-words.ts";
import { strings } from "./strings.ts";

interface Props {
  /** Null for a first version. */
  before: ShippedComponent | null;
  after: ShippedComponent;
  /** Gives components, needs and scopes their labels. Without it they go by their ids. */
  context?: Known;
}

const KnownContext = createContext<Known | undefined>(undefined);

export function VersionDiff({ before, after, context }: Props) {
  const { t } = useLanguage();
  const known = useMemo(
    () => context && withOwnNames(withOwnNames(context, before?.body ?? {}), after.body),
    [before, after, context],
  );
  const changes = useMemo(() => changesBetween(before, after, known), [before, after, known]);

  return (
    <div className={classes.diff}>
      {changes.length > 0 ? (
        <KnownContext value={known}>
          <Changes changes={changes} />
        </KnownContext>
      ) : (
        <p className={classes.unchanged}>{t(strings.unchanged)}</p>
      )}
    </div>
  );
}

function Changes({ changes }: { changes: Change[] }) {
  const { t } = useLanguage();

  return (
    <ul className={classes.changes}>
      {changes.map((change, index) =>
        change.type === "part" ? (
          <Part key={index} change={change} />
        ) : (
          <li key={index} className={classes.value}>
            <span className={classes.label}>{t(change.label)}</span>
            <Difference change={change} />
            {change.style === "formula" && change.after && <Meaning formula={t(change.after)} />}
          </li>
        ),
      )}
    </ul>
  );
}

function Part({ change: { label, fate, move, changes } }: { change: PartChange }) {
  const { t } = useLanguage();
  const threshold = changes.find(
    (each): each is ValueChange => each.type === "value" && each.style === "threshold",
  );
  const others = changes.filter((each) => each !== threshold);

  const heading = (
    <>
      {t(label)}
      {threshold && t(strings.colon)}
      {threshold && <Difference change={threshold} />}{" "}
      {fate !== "kept" && <Tag tone={fate === "added" ? "success" : "danger"}>{t(strings[fate])}</Tag>}
      {move && <Tag tone="accent">{t(strings.moved(move.from, move.to))}</Tag>}
    </>
  );

  return (
    <li className={classes.part}>
      {fate === "kept" ? (
        <>
          <p className={classes.heading}>{heading}</p>
          {others.length > 0 && <Changes changes={others} />}
        </>
      ) : (
        <details open={fate === "added"}>
          <summary className={classes.heading}>{heading}</summary>
          <Changes changes={others} />
        </details>
      )}
    </li>
  );
}

function Difference({ change: { before, after, style } }: { change: ValueChange }) {
  const { t } = useLanguage();
  const was = before ? t(before) : "";
  const is = after ? t(after) : "";

  return (
    <span className={classes.difference} data-style={style}>
      {style === "prose" || style === "formula" ? (
        <MarkedWords before={was} after={is} />
      ) : (
        <>
          {was && <del>{was}</del>}
          {was && is && " → "}
          {is && <ins>{is}</ins>}
        </>
      )}
    </span>
  );
}

/** What a formula says now, for a publisher who does not read formulas. */
function Meaning({ formula }: { formula: string }) {
  const { language } = useLanguage();
  const known = use(KnownContext);
  const result = known && readBack(formula, "blank", known.glossary, language);
  if (!result || "fault" in result) return null;

  return (
    <span className={classes.meaning}>
      <InWords reading={result.reading} />
    </span>
  );
}

const elements = { kept: "span", added: "ins", removed: "del" } as const;

function MarkedWords({ before, after }: { before: string; after: string }) {
  const stretches = useMemo(() => markWords(before, after), [before, after]);

  return stretches.map(({ text, fate }, index) => {
    const Element = elements[fate];
    return <Element key={index}>{text}</Element>;
  });
}
