import type { Contents } from "../../materials/index.ts";
import type { Names, Reading, StatedFact } from "../reading.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { Gaps } from "./gaps.ts";
import { Lexicon, wordPattern } from "./lexicon.ts";
import { type Line, type Section, sectionsOf, textOf } from "./lines.ts";
import { type List, listsOf } from "./lists.ts";
import { namesOf, titleCompany } from "./names.ts";
import { rowsOf } from "./register-rows.ts";
import { readProse } from "./sentences.ts";
import { borneOut, type Source, standingOf, withScopes } from "./standings.ts";
import { type Subject, unknown } from "./subjects.ts";
import { generalUnit, surroundingsOf } from "./surroundings.ts";
import { factsOf } from "./table-facts.ts";
import { type ItemTable, tablesOf, unreadFigure } from "./tables.ts";
import { tidy } from "./text.ts";
import { Tokenizer } from "./tokens.ts";

const titleLines = 15;
/** A file this long that holds statements is a filing, whatever its title. */
const filingLines = 1500;
const filingSheets = 30;

/** The kind that the file's title gives it, or else its name. */
function titledKind(lines: Line[], file: string, { kinds }: Vocabulary): string | undefined {
  const titles = lines
    .slice(0, titleLines)
    .map(textOf)
    .filter((text) => text.length <= 100 && !/[。,]/.test(text.replace(/co\.,|, inc/, "")));

  for (const text of [...titles, tidy(file).replaceAll(/[_-]/g, " ")]) {
    const [kind] =
      Object.entries(kinds).find(([, { titles: words }]) => new RegExp(wordPattern(words)).test(text)) ?? [];
    if (kind) return kind;
  }
  return undefined;
}

function kindHolding(parts: string[], { kinds }: Vocabulary): string | undefined {
  return Object.entries(kinds).find(
    ([, { holds }]) => parts.length > 0 && parts.every((part) => holds.includes(part)),
  )?.[0];
}

function linesOutside({ lines }: Section, lists: List[]): Line[] {
  const starts = [0, ...lists.map(({ end }) => end)];
  return starts.flatMap((start, index) => lines.slice(start, lists[index]?.start));
}

interface Part {
  lists: List[];
  /** Every line that is not in a list. */
  lines: Line[];
  tables: ItemTable[];
}

/** The facts in a file's tables and sentences, each with whom it is about. */
function sourcesOf(
  parts: Part[],
  file: string,
  names: Names,
  isSecondHand: boolean,
  isFiling: boolean,
  lexicon: Lexicon,
  gaps: Gaps,
): Source[] {
  const tokenizer = new Tokenizer(lexicon, names);
  const tables = parts.flatMap((part) => part.tables);
  const surroundings = surroundingsOf(
    tables,
    parts.flatMap(({ lines }) => lines),
    file,
    lexicon,
  );
  const prose = isFiling ? [] : parts.map(({ lines }) => readProse(lines, tokenizer, lexicon));
  const subjects = new Map(prose.flatMap(({ subjectAt }) => [...subjectAt]));

  const seenFromFile = (about: string | null) => {
    const mention = about === null ? null : tokenizer.mentionOf(about);
    return mention?.who === "other" ? mention.about : null;
  };

  let earlier: ItemTable | undefined;
  const fromTables = tables.map((table, index): Source => {
    const standing = standingOf(table, isSecondHand);
    const around = surroundings[index];
    const isCaptioned = table.caption.title !== null || table.section.isSheet;
    const named =
      (isCaptioned ? table.caption.about : null) ??
      (standing === "statement" && earlier?.section === table.section ? earlier.caption.about : null);
    if (standing === "statement" && table.caption.about) earlier = table;

    const inText: Subject = subjects.get(table.start) ?? null;
    const subject = named
      ? seenFromFile(named)
      : standing === "statement" && inText === unknown
        ? null
        : inText;
    const facts = around
      ? factsOf(table, around, lexicon, standing === "statement" && !isFiling ? gaps : new Gaps())
      : [];

    return facts.flatMap((fact): StatedFact[] => {
      const about = fact.about ? seenFromFile(fact.about) : subject;
      return about === unknown ? [] : [{ ...fact, about, standing }];
    });
  });

  const sources = withScopes(fromTables.filter((facts) => facts.length > 0));
  return isFiling ? borneOut(sources) : [...sources, ...prose.map(({ facts }) => facts)];
}

/** All that a file's blocks state. It knows nothing of the format that they came from. */
export function extract({ blocks, scannedPages }: Contents, file: string, vocabulary: Vocabulary): Reading {
  const lexicon = new Lexicon(vocabulary);
  const gaps = new Gaps();
  for (const page of scannedPages) gaps.add("scan", { page });

  const parts = sectionsOf(blocks).map((section): Part => {
    const lists = listsOf(section, lexicon);
    const lines = linesOutside(section, lists);
    return { lists, lines, tables: tablesOf(section, lines, lexicon) };
  });
  const lines = parts.flatMap((part) => part.lines);

  const titled = titledKind(lines, file, vocabulary);
  const { secondHand = false, subjectRole, holds = [] } = vocabulary.kinds[titled ?? ""] ?? {};
  const statements = parts
    .flatMap(({ tables }) => tables)
    .filter((table) => standingOf(table, secondHand) === "statement");
  const isDocument = statements.some(({ section }) => !section.isSheet);
  const isFiling = isDocument
    ? holds.length > 0 || lines.length > filingLines
    : statements.length > 0 && parts.length > filingSheets;

  const stated =
    statements
      .map(({ caption }) => caption.about)
      .find((about) => about && !Object.hasOwn(vocabulary.roles, about)) ?? null;
  const names = isFiling
    ? { company: stated ?? titleCompany(lines, lexicon), parties: [] }
    : namesOf(lines, statements[0]?.caption.about === stated ? stated : null, subjectRole, lexicon);

  const facts = sourcesOf(parts, file, names, secondHand, isFiling, lexicon, gaps).flat();
  const unread = facts.length === 0 && !gaps.reason ? unreadFigure(lines, lexicon) : undefined;
  if (unread) gaps.add("layout", unread);

  const unit = generalUnit(lines);
  const rows = isFiling
    ? []
    : parts.flatMap(({ lists }) => lists).flatMap((list, index) => rowsOf(list, index, unit, gaps));

  const held = facts.flatMap(
    ({ standing, item }) => (standing === "statement" && vocabulary.items[item]?.statement) || [],
  );
  const byContents =
    kindHolding([...new Set(held)], vocabulary) ??
    kindHolding(
      rows.slice(0, 1).map(({ register }) => register),
      vocabulary,
    );

  return {
    status: gaps.reason ? "partial" : "read",
    reason: gaps.reason,
    kind: (holds.length > 0 ? byContents : (titled ?? byContents)) ?? null,
    period: facts.reduce<string | null>(
      (latest, { period }) => (latest && latest > period ? latest : period),
      null,
    ),
    names,
    facts,
    rows,
  };
}
