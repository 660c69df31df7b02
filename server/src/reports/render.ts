import type { Content } from "@tieout/editor";
import {
  type Basis,
  blanksIn,
  definitionOf,
  evaluate,
  evaluateRows,
  hashOf,
  latestSubject,
  type Read,
  type RowValue,
  recording,
  type Subject,
  showValue,
  undatedSubject,
} from "@tieout/shared";
import type { TemplateBlock, TemplateSection } from "@tieout/shared/components";
import { blockIdOf } from "./block-id.ts";
import { paragraph, type Source, table, words, write } from "./pen.ts";

export interface DraftedBlock {
  id: string;
  content: Content;
}

export interface Rendering {
  blocks: DraftedBlock[];
  /** What decided which blocks there are, and their words. It renders again, so only confirming asks. */
  reads(): Read[];
}

interface Desk {
  source: Source;
  wording: Basis;
  /** The company under review, at its latest period. */
  subject: Subject;
}

type BlockOf<Type> = Extract<TemplateBlock, { type: Type }>;
type Slotted = { slot: string; content: Content };

const headings = {
  item: { zh: "项目", en: "Item" },
  value: { zh: "内容", en: "Value" },
};

function isKnown(formula: string, { wording }: Desk, subject: Subject): boolean {
  return evaluate(formula, wording, subject).type !== "unknown";
}

function rowsOf(formula: string, { wording, subject }: Desk): RowValue[] {
  const rows = evaluateRows(formula, wording, subject);
  return Array.isArray(rows) ? rows : [];
}

function subjectsOf(formula: string, desk: Desk): Subject[] {
  return rowsOf(formula, desk).map((row) => ({ ...desk.subject, ...row.subject }));
}

function labelOf(name: string, { source }: Desk): Content[] {
  return words(definitionOf(name, source.basis.glossary)?.label[source.language] ?? name);
}

function cell(blank: string, subject: Subject, desk: Desk): Content[] {
  return write(`{${blank}}`, subject, desk.source, desk.wording);
}

function paragraphs({ key, each, text }: BlockOf<"paragraph">, desk: Desk): Slotted[] {
  const subjects = each ? rowsOf(each, desk).map((row) => row.subject) : [{}];

  return subjects.map((about) => ({
    slot: each ? `${key}.${hashOf(about).slice(0, 8)}` : key,
    content: paragraph(
      write(text[desk.source.language], { ...desk.subject, ...about }, desk.source, desk.wording),
    ),
  }));
}

function valuesTable({ names }: BlockOf<"values">, desk: Desk): Content | null {
  const { language } = desk.source;
  const rows = names
    .filter((name) => isKnown(name, desk, desk.subject))
    .map((name) => [labelOf(name, desk), cell(name, desk.subject, desk)]);

  return rows.length > 0 ? table([headings.item[language], headings.value[language]], rows) : null;
}

function seriesTable({ periods, heading, names, optional }: BlockOf<"series">, desk: Desk): Content | null {
  const subjects = subjectsOf(periods, desk).filter((subject) =>
    names.some((name) => isKnown(name, desk, subject)),
  );
  if (subjects.length === 0) return null;

  const { language } = desk.source;
  const dates = subjects.map((subject) =>
    showValue(evaluate(heading, desk.wording, subject), "date", language),
  );
  const rows = names
    .filter((name) => !optional.includes(name) || subjects.some((subject) => isKnown(name, desk, subject)))
    .map((name) => [labelOf(name, desk), ...subjects.map((subject) => cell(name, subject, desk))]);

  return table([headings.item[language], ...dates], rows);
}

function listTable({ each, columns }: BlockOf<"table">, desk: Desk): Content | null {
  const subjects = subjectsOf(each, desk);
  const has = (blank: string, subject: Subject) =>
    blanksIn(`{${blank}}`).every(({ formula }) => isKnown(formula, desk, subject));
  const shown = columns.filter(({ blank }) => subjects.some((subject) => has(blank, subject)));
  if (shown.length === 0) return null;

  return table(
    shown.map(({ title }) => title[desk.source.language]),
    subjects.map((subject) =>
      shown.map(({ blank }) => (has(blank, subject) ? cell(blank, subject, desk) : words("—"))),
    ),
  );
}

/** A finding's detail is a pattern too, so that its numbers are figures. */
function findingParagraphs({ key, state }: BlockOf<"findings">, desk: Desk): Slotted[] {
  const { source } = desk;
  const [stop, gap] = source.language === "zh" ? ["。", ""] : [".", " "];

  return rowsOf(`FINDINGS("${state}")`, desk).map(({ subject: about, fields }) => {
    const subject = { ...desk.subject, ...about };
    const field = (name: string) => (fields[name] ? showValue(fields[name], "text", source.language) : "");

    const spaced = (name: string) => field(name) && `${gap}${field(name)}`;

    return {
      slot: `${key}.${field("number")}`,
      content: paragraph([
        ...words(field("label").replace(/(?<![.?!。？！])$/, stop), true),
        ...write(spaced("detail"), subject, source, desk.wording),
        ...words(spaced("remark") + spaced("outcome")),
      ]),
    };
  });
}

function renderBlock(block: TemplateBlock, desk: Desk): Slotted[] {
  const one = (content: Content | null) => (content ? [{ slot: block.key, content }] : []);

  switch (block.type) {
    case "paragraph":
      return paragraphs(block, desk);
    case "values":
      return one(valuesTable(block, desk));
    case "series":
      return one(seriesTable(block, desk));
    case "table":
      return one(listTable(block, desk));
    case "findings":
      return findingParagraphs(block, desk);
  }
}

function renderBlocks(section: TemplateSection, desk: Desk): DraftedBlock[] {
  const applies = ({ when }: TemplateBlock) => {
    const condition = when ? evaluate(when, desk.wording, desk.subject) : null;
    return condition === null || (condition.type === "boolean" && condition.holds);
  };

  return section.blocks
    .filter(applies)
    .flatMap((block) => renderBlock(block, desk))
    .map(({ slot, content }) => {
      const id = blockIdOf(slot, content);
      return { id, content: { ...content, attrs: { ...content.attrs, id } } };
    });
}

/** What the template would write in this section now. It is pure, and needs no model. */
export function renderSection(section: TemplateSection, source: Source): Rendering {
  const wording = recording(source.basis);
  const blocks = renderBlocks(section, { source, wording, subject: latestSubject(source.basis) });

  function reads(): Read[] {
    // Which period is the latest counts as read only if the section would be written differently without it.
    const undated = renderBlocks(section, { source, wording: source.basis, subject: undatedSubject });
    if (idsOf(undated).join() !== idsOf(blocks).join()) latestSubject(wording);

    return wording.reads();
  }

  return { blocks, reads };
}

export function idsOf(blocks: DraftedBlock[]): string[] {
  return blocks.map(({ id }) => id);
}
