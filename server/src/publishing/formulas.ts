import { blanksIn, entryOf, type Glossary, type Localized, namesIn } from "@tieout/shared";
import type { Need, Rule, RuleSet, Template, TemplateBlock } from "@tieout/shared/components";
import { reach } from "./bodies.ts";

export type Path = (string | number)[];

/** A formula, or a pattern with formulas in its blanks, and where it stands. */
export interface Written {
  path: Path;
  text: string;
  isPattern: boolean;
  /** The formula that lists its subjects. Null where any row may be its subject. */
  each?: string | null | undefined;
}

function formula(text: string | undefined, ...path: Path): Written[] {
  return text === undefined ? [] : [{ path, text, isPattern: false }];
}

/** A rule or a block treats a blank one as absent. */
function optional(text: string | undefined, ...path: Path): Written[] {
  return formula(text === "" ? undefined : text, ...path);
}

function pattern(wording: Localized | undefined, ...path: Path): Written[] {
  return Object.entries(wording ?? {}).map(([language, text]) => ({
    path: [...path, language],
    text,
    isPattern: true,
  }));
}

function within(path: Path, written: Written[]): Written[] {
  return written.map((each) => ({ ...each, path: [...path, ...each.path] }));
}

function about(each: string | null | undefined, written: Written[]): Written[] {
  return written.map((entry) => ({ ...entry, each }));
}

export function writtenInRule(rule: Rule): Written[] {
  return about(rule.each, [
    ...optional(rule.each, "each"),
    ...optional(rule.applies, "applies"),
    ...(rule.kind === "hard"
      ? [...formula(rule.holds, "holds"), ...optional(rule.covered, "covered")]
      : rule.gathers.flatMap((text, index) => formula(text, "gathers", index))),
    ...(rule.kind === "reminder" ? optional(rule.until, "until") : []),
    ...pattern(rule.title, "title"),
    ...pattern(rule.detail, "detail"),
    ...pattern(rule.asksFor, "asksFor"),
  ]);
}

export function writtenInNeed({ has, what }: Need): Written[] {
  return about(null, [...formula(has, "has"), ...pattern(what, "what")]);
}

export function writtenInRuleSet({ metrics, needs, rules }: RuleSet): Written[] {
  return [
    ...Object.entries(metrics).flatMap(([name, metric]) =>
      about(null, formula(metric.formula, "metrics", name, "formula")),
    ),
    ...Object.entries(needs).flatMap(([name, need]) => within(["needs", name], writtenInNeed(need))),
    ...rules.flatMap((rule, index) => within(["rules", index], writtenInRule(rule))),
  ];
}

function writtenInBlock(block: TemplateBlock): Written[] {
  const blank = (text: string, ...path: Path) => ({ path, text: `{${text}}`, isPattern: true });
  const named = (names: string[]) => names.flatMap((name, index) => formula(name, "names", index));

  switch (block.type) {
    case "paragraph":
      return about(block.each, [...optional(block.each, "each"), ...pattern(block.text, "text")]);
    case "values":
      return named(block.names);
    case "series":
      return about(block.periods, [...formula(block.periods, "periods"), ...named(block.names)]);
    case "table":
      return about(block.each, [
        ...formula(block.each, "each"),
        ...block.columns.map((column, index) => blank(column.blank, "columns", index, "blank")),
      ]);
    case "findings":
      return [];
  }
}

export function sectionsIn({ chapters }: Template) {
  return chapters.flatMap(({ sections }, chapter) =>
    sections.map((section, index) => ({ section, path: ["chapters", chapter, "sections", index] })),
  );
}

export function writtenInTemplate(template: Template): Written[] {
  return sectionsIn(template).flatMap(({ section, path }) =>
    section.blocks.flatMap((block, index) =>
      within([...path, "blocks", index], [...optional(block.when, "when"), ...writtenInBlock(block)]),
    ),
  );
}

/** Null for a pattern with a blank whose format does not exist. */
export function formulasIn({ text, isPattern }: Written): string[] | null {
  try {
    return isPattern ? blanksIn(text).map((blank) => blank.formula) : [text];
  } catch {
    return null;
  }
}

export function namesWrittenIn(written: Written[]): string[] {
  return written.flatMap((each) => formulasIn(each) ?? []).flatMap((text) => namesIn(text).names);
}

/** These names, and those that the metrics among them use in turn. */
export function throughMetrics(names: string[], { metrics }: Pick<Glossary, "metrics">): Set<string> {
  return reach(names, (name) => {
    const metric = entryOf(metrics, name);
    return metric ? namesIn(metric.formula).names : [];
  });
}
