import { type Guidance, groupBy, type Scope } from "@tieout/shared";
import type { Block, Contents } from "../../readers/index.ts";
import { mappedFigures } from "../mapping/mapped-figures.ts";
import { doubted, type Names, type Reading, type StatedFact } from "../reading.ts";
import { type StatementId, statementIds, type Vocabulary } from "../vocabulary.ts";
import { booksOf } from "./books.ts";
import { Gaps } from "./gaps.ts";
import { type Line, type Section, type Spot, textOf } from "./lines.ts";
import { type Outline, outlineOf } from "./outline.ts";
import { picturedTables } from "./pictured.ts";
import { readProse } from "./prose/sentences.ts";
import { type Subject, unknown } from "./prose/subjects.ts";
import { Tokenizer } from "./prose/tokens.ts";
import { recordsOf } from "./records.ts";
import { titleIn } from "./statements/captions.ts";
import { borneOut } from "./statements/filings.ts";
import { standingOf, withGivenScope, withoutBreakdowns, withScopes } from "./statements/standings.ts";
import { startsMidStatement, unreadFigure } from "./statements/strays.ts";
import { surroundingsOf } from "./statements/surroundings.ts";
import { factsOf } from "./statements/table-facts.ts";
import type { ItemTable } from "./statements/tables.ts";
import { Lexicon } from "./words/lexicon.ts";

/**
 * The other companies whose statements a filing holds: they repeat one that it has under another name. Any other
 * name is the filer's own, in short or in a second language.
 */
function guestsOf(statements: ItemTable[]): Set<string | null> {
  const named = statements.filter(({ caption }) => caption.about);
  const alike = groupBy(named, ({ caption: { title } }) => `${title?.statements.join()} ${title?.scope}`);

  return new Set(
    [...alike.values()].flatMap(([first, ...later]) =>
      later.map(({ caption }) => caption.about).filter((name) => name !== first.caption.about),
    ),
  );
}

/** Whom each table is about: the company over it or over the statement before it, else whom the text was on. */
function ownersOf(
  { tables, statements, isFiling }: Outline,
  subjectAt: Map<Line, Subject>,
  lexicon: Lexicon,
): Map<ItemTable, Subject> {
  const isStatement = new Set(statements);
  const lastNamed = new Map<Section, string>();
  const guests = isFiling ? guestsOf(statements) : null;

  return new Map(
    tables.map((table): [ItemTable, Subject] => {
      const { caption, section, start } = table;
      if (guests && !guests.has(caption.about) && !lastNamed.has(section)) return [table, null];
      if (isStatement.has(table) && caption.about) lastNamed.set(section, caption.about);

      const captioned = caption.title || section.isSheet ? caption.about : null;
      const named = captioned ?? (isStatement.has(table) ? lastNamed.get(section) : null);
      const inText: Subject = lexicon.strangers.test(section.name) ? unknown : (subjectAt.get(start) ?? null);

      // The 母公司 of 母公司资产负债表 is a scope, not somebody else.
      return [
        table,
        named ??
          (inText === unknown && caption.title && (caption.title.scope ?? caption.text.includes("母公司"))
            ? null
            : inText),
      ];
    }),
  );
}

/** The scope of a filing whose titles name none, though its text calls the statements consolidated. */
function filingScope({ isFiling, statements, passages }: Outline): Scope | undefined {
  const namesScope = ({ caption, columns }: ItemTable) =>
    caption.title?.scope ?? columns.some(({ heading }) => heading.scope);
  const saysSo = (line: Line) =>
    /accompanying consolidated (?:balance sheet|financial statement)/.test(textOf(line));

  return isFiling && !statements.some(namesScope) && passages.flat().some(saysSo)
    ? "consolidated"
    : undefined;
}

function factsIn(
  outline: Outline,
  names: Names,
  lexicon: Lexicon,
  gaps: Gaps,
  guidance: Guidance,
): StatedFact[] {
  const { file, tables, passages, isFiling } = outline;
  const tokenizer = new Tokenizer(lexicon, names);
  const prose = isFiling ? [] : passages.map((lines) => readProse(lines, tokenizer, lexicon));
  for (const spot of prose.flatMap(({ unread }) => unread)) gaps.add("sentence", spot);

  const owners = ownersOf(outline, new Map(prose.flatMap(({ subjectAt }) => [...subjectAt])), lexicon);

  const surroundings = surroundingsOf(tables, passages.flat(), file, lexicon, guidance);
  const sources = [...surroundings].map(([table, around]) => {
    const standing = standingOf(table, outline);
    const isDue = standing === "statement" && !isFiling;

    const missed = isDue ? gaps : new Gaps();
    const facts = factsOf(table, around, lexicon, missed).flatMap((fact): StatedFact[] => {
      const owner = fact.about ?? owners.get(table) ?? null;
      if (owner === unknown)
        return isDue ? [{ ...fact, standing, ...doubted([...fact.doubts, "party"]) }] : [];

      const isOwn = owner === null || tokenizer.mentionOf(owner).who === "own";
      return [{ ...fact, standing, about: isOwn ? null : owner }];
    });
    return { isTitled: table.caption.title !== null, facts, missed };
  });

  const { statements } = lexicon.vocabulary;
  const totals = new Set(Object.values(statements).flatMap(({ anchors }) => anchors));
  const fromTables = withScopes(
    withGivenScope(withoutBreakdowns(sources), guidance.scope ?? filingScope(outline)),
    totals,
  );
  if (!isFiling) {
    const own = fromTables.flat().filter(({ standing }) => standing !== "note");
    return [...own, ...prose.flatMap(({ facts }) => facts)];
  }

  // Only now is it known which tables are primary, and so which of them owe all their figures.
  const kept = borneOut(fromTables, totals, statements.cash_flow_statement.anchors).flat();
  const primary = new Set(
    kept.flatMap(({ standing, quotation }) => (standing === "statement" ? quotation : [])),
  );
  for (const { facts, missed } of sources)
    if (facts.some(({ quotation }) => primary.has(quotation))) gaps.addAll(missed);
  return kept;
}

/**
 * The statements that a file gave no fact of, though it has their title, is a filing, or gave no facts at all. The parent's
 * statement does not make up for the group's.
 */
function missingFrom(
  facts: StatedFact[],
  { passages, isSecondHand, isFiling }: Outline,
  lexicon: Lexicon,
): StatementId[] {
  const read = groupBy(facts, ({ item }) => lexicon.vocabulary.items[item]?.statement);
  const mayName = (id: StatementId, { spots }: Line) =>
    spots.length <= 4 && spots.some(({ text }) => text.length === 1 || lexicon.hasTitle(id, text));
  const isDue = (id: StatementId, line: Line) => {
    const title = mayName(id, line) ? titleIn(line, lexicon) : null;
    return title?.statements.includes(id) && (!read.has(id) || title.scope === "consolidated");
  };
  const isTitled = (id: StatementId) => passages.flat().some((line) => isDue(id, line));
  const isInEveryFiling = (id: StatementId) => isFiling && id === "balance_sheet" && !read.has(id);
  const lacksGroup = (id: StatementId) => (read.get(id) ?? []).every(({ scope }) => scope === "parent");

  return statementIds.filter(
    (id) => facts.length === 0 || (lacksGroup(id) && !isSecondHand && (isInEveryFiling(id) || isTitled(id))),
  );
}

/** A report's kind comes from its title, and any other file's from what it holds. */
function kindOf(
  { titledKind, lists }: Pick<Outline, "titledKind" | "lists">,
  facts: StatedFact[],
  { kinds, items }: Vocabulary,
): string | null {
  if (titledKind && kinds[titledKind]?.holds.length === 0) return titledKind;

  const statements = facts.flatMap(
    ({ standing, item }) => (standing === "statement" && items[item]?.statement) || [],
  );
  const main = lists.filter(({ header }) => !header.definition.table);
  const listed = (main.length > 0 ? main : lists).map(({ header }) => header.register);
  const held = new Set(statements.length > 0 ? statements : listed);
  const [kind = null] =
    Object.entries(kinds).find(([, { holds }]) => [...held].every((part) => holds.includes(part))) ?? [];

  return held.size > 0 ? kind : kinds[titledKind ?? ""]?.isIssued ? (titledKind ?? null) : null;
}

/** The first cell of each hidden sheet that holds a statement or a list. */
function hiddenFigures(blocks: Block[], file: string, lexicon: Lexicon): Spot[] {
  return blocks.flatMap((block) => {
    if (block.kind !== "table" || !block.hidden) return [];

    const { lists, statements } = outlineOf([{ ...block, hidden: undefined }], file, lexicon);
    return [...statements, ...lists][0]?.section.lines[0]?.spots[0] ?? [];
  });
}

/** All that a file's blocks state. It knows nothing of the format that they came from. */
export function extract(
  { blocks, scannedPages }: Contents,
  file: string,
  vocabulary: Vocabulary,
  guidance: Guidance = {},
): Reading {
  if (guidance.figures) {
    const mapped = mappedFigures(blocks, guidance.figures, guidance);
    const kind = guidance.kind ?? kindOf({ titledKind: undefined, lists: [] }, mapped.facts, vocabulary);
    return { ...mapped, kind };
  }

  const lexicon = Lexicon.of(vocabulary);
  const outline = outlineOf(blocks, file, lexicon, guidance);
  const lines = outline.passages.flat();

  const gaps = new Gaps();
  for (const page of scannedPages) gaps.add("scan", { page });

  const { names, rows, lastDate, facts: taxed } = recordsOf(outline, lexicon, gaps, guidance);
  const facts = [...factsIn(outline, names, lexicon, gaps, guidance), ...taxed];
  const zeros =
    facts.length === 0 ? outline.statements.flatMap(({ entries }) => entries.map(({ spot }) => spot)) : [];
  if (zeros[0] && zeros.every(({ amount }) => Number(amount?.digits) === 0)) gaps.add("unfilled", zeros[0]);

  const unread = gaps.reason ? undefined : unreadFigure(lines, missingFrom(facts, outline, lexicon), lexicon);
  if (unread) gaps.add("layout", unread);

  for (const spot of picturedTables(outline, facts, lexicon)) gaps.add("picture", spot);
  for (const spot of hiddenFigures(blocks, file, lexicon)) gaps.add("hidden", spot);

  const periods = [...new Set(facts.map(({ period }) => period))].sort();

  return {
    status: gaps.reason ? "partial" : "read",
    reason: gaps.reason,
    kind: guidance.kind ?? kindOf(outline, facts, vocabulary),
    period: guidance.period ?? periods.at(-1) ?? lastDate,
    books: guidance.books ?? vocabulary.kinds[outline.titledKind ?? ""]?.books ?? booksOf(outline, lexicon),
    ...(gaps.has("period") && { lacksPeriod: true }),
    continues: startsMidStatement(lines, lexicon),
    names,
    facts,
    rows,
  };
}
