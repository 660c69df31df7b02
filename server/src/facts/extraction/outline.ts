import type { Guidance } from "@tieout/shared";
import type { Block } from "../../readers/index.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { type Line, type Section, sectionsOf, textOf } from "./lines.ts";
import { type List, listsOf } from "./lists/lists.ts";
import { withUnsavedSums } from "./statements/formulas.ts";
import { standingOf } from "./statements/standings.ts";
import { type ItemTable, tablesOf } from "./statements/tables.ts";
import { withImpliedTitles } from "./statements/untitled.ts";
import { type Lexicon, wordPattern } from "./words/lexicon.ts";
import { tidy } from "./words/text.ts";

/** What a file is made of, before any figure in it is read. */
export interface Outline {
  file: string;
  /** The kind that a person gave it, else its title, else its name. */
  titledKind: string | undefined;
  /** Its tables only quote the statements. */
  isSecondHand: boolean;
  /** A person said that it holds statements, and none has a title. */
  isUntitled: boolean;
  /** It holds statements and their notes, as an annual report does. */
  isFiling: boolean;
  lists: List[];
  tables: ItemTable[];
  statements: ItemTable[];
  sections: Section[];
  /** The lines that are in no list, for each section. */
  passages: Line[][];
}

const titleLines = 15;
/** A file this long that holds statements is a filing, whatever its title. */
const filingLines = 1500;
const filingSheets = 30;

function kindByTitle(lines: Line[], file: string, { kinds }: Vocabulary): string | undefined {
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

/** The notes to statements are full of tables that look like a company's records, and are of its group or of others. */
function mayHoldNotes(
  sections: Section[],
  file: string,
  guidance: Guidance,
  vocabulary: Vocabulary,
): boolean {
  const { lines, isSheet } = sections[0] ?? { lines: [], isSheet: false };
  if (isSheet) return sections.length > filingSheets;

  const { secondHand, holds = [] } =
    vocabulary.kinds[guidance.kind ?? kindByTitle(lines, file, vocabulary) ?? ""] ?? {};
  return !secondHand && (lines.length > filingLines || holds.some((part) => part in vocabulary.statements));
}

function linesOutside({ lines }: Section, lists: List[]): Line[] {
  const starts = [0, ...lists.map(({ end }) => end)];
  return starts.flatMap((start, index) => lines.slice(start, lists[index]?.start));
}

/** What a bank or a tax office issued uses the words of statements and lists for other things. */
function partOf(
  { section, lists, lines }: { section: Section; lists: List[]; lines: Line[] },
  kind: Vocabulary["kinds"][string] | undefined,
  lexicon: Lexicon,
) {
  const tables = tablesOf(section, lines, lexicon);
  const hasLedger = lists.some(({ header }) => header.definition.ledger);
  const isReport = () => kind ?? lines.some((line) => /\d ?(?:[万亿]元|[mb]illion)/.test(textOf(line)));
  if (!kind?.isIssued && !(hasLedger && (section.isSheet || !isReport()))) return { lists, lines, tables };

  const titled = tables.filter(({ caption }) => caption.title);
  return {
    lists: lists.filter(({ header }) => header.isMapped ?? header.definition.ledger),
    lines: titled.length > 0 ? lines : [],
    tables: titled,
  };
}

export function outlineOf(blocks: Block[], file: string, lexicon: Lexicon, guidance: Guidance = {}): Outline {
  const sections = sectionsOf(withUnsavedSums(blocks));
  const mayBeNotes = mayHoldNotes(sections, file, guidance, lexicon.vocabulary);
  const listed = sections.map((section) => {
    const lists = listsOf(section, lexicon, guidance.lists, mayBeNotes ? null : file);
    return { section, lists, lines: linesOutside(section, lists) };
  });
  const lines = listed.flatMap((part) => part.lines);

  const { kinds } = lexicon.vocabulary;
  const holdsAny = (kind = "") => (kinds[kind]?.holds.length ?? 0) > 0;
  const printedKind = kindByTitle(lines, file, lexicon.vocabulary);
  const titledKind = guidance.kind ?? printedKind;
  const isSecondHand = kinds[titledKind ?? ""]?.secondHand ?? false;
  const parts = listed.map((part) => partOf(part, kinds[titledKind ?? ""], lexicon));
  const passages = parts.map((part) => part.lines);
  const found = parts.flatMap((part) => part.tables);
  const mayBeFiling = holdsAny(printedKind) || lines.length > filingLines;
  const tables = mayBeFiling && !isSecondHand ? withImpliedTitles(found, lexicon) : found;
  const isUntitled = holdsAny(guidance.kind) && tables.every(({ caption }) => !caption.title);
  const statements = tables.filter(
    (table) => standingOf(table, { isSecondHand, isUntitled }) === "statement",
  );
  const isFiling = statements.some(({ section }) =>
    section.isSheet ? parts.length > filingSheets : mayBeFiling,
  );

  const lists = parts
    .flatMap((part) => part.lists)
    .filter(({ header }) => !isFiling || header.isMapped || header.definition.ledger);
  return {
    file,
    titledKind,
    isSecondHand,
    isUntitled,
    isFiling,
    lists,
    tables,
    statements,
    sections,
    passages,
  };
}
