import type { Figure } from "@tieout/shared";
import {
  BorderStyle,
  FootnoteReferenceRun,
  HeadingLevel,
  type ILevelsOptions,
  type IParagraphOptions,
  type IRunOptions,
  LevelFormat,
  Paragraph,
  type ParagraphChild,
  ShadingType,
  Table,
  TableCell,
  TableLayoutType,
  TableRow,
  TextRun,
  WidthType,
} from "docx";
import { figureOf } from "../figure-node.ts";
import type { Content } from "../schema.ts";
import { colours, textWidth } from "./styles.ts";

/** Where a block stands: how its paragraphs look, and how much room it has. */
interface Setting {
  paragraph: Pick<IParagraphOptions, "style" | "alignment" | "numbering" | "indent" | "keepNext">;
  bold: boolean;
  width: number;
  listDepth: number;
}

const onPage: Setting = { paragraph: { style: "BodyText" }, bold: false, width: textWidth, listDepth: 0 };

/** A section's own headings come below those of the chapters and sections. */
const headingLevels = [HeadingLevel.HEADING_3, HeadingLevel.HEADING_4, HeadingLevel.HEADING_5];

const listIndent = 420;
const cellMargins = { top: 50, bottom: 50, left: 100, right: 100 };
const rule = { style: BorderStyle.SINGLE, size: 4, color: colours.rule };
const borders = {
  top: rule,
  bottom: rule,
  left: rule,
  right: rule,
  insideHorizontal: rule,
  insideVertical: rule,
};

/** Word refuses a whole file for one character that XML forbids. */
export function run(text: string, options: IRunOptions = {}): TextRun {
  return new TextRun({ ...options, text: text.replaceAll(/(?!\t)[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, " ") });
}

function spanOf(cell: Content, name: "colspan" | "rowspan"): number {
  return Number(cell.attrs?.[name] ?? 1);
}

/** Maps sections to Word's blocks, and collects the notes and list numberings that those refer to. */
export class Body {
  readonly footnotes: Record<number, { children: Paragraph[] }> = {};
  readonly numberings: { reference: string; levels: ILevelsOptions[] }[] = [];
  readonly #noteOf: (figure: Figure) => string;
  #notes = 0;

  constructor(noteOf: (figure: Figure) => string) {
    this.#noteOf = noteOf;
  }

  blocks(parent: Content, setting = onPage): (Paragraph | Table)[] {
    return (parent.content ?? []).flatMap((block) => this.#block(block, setting));
  }

  #block(block: Content, setting: Setting): (Paragraph | Table)[] {
    switch (block.type) {
      case "heading": {
        const heading = headingLevels[Number(block.attrs?.level ?? 1) - 1];
        return [new Paragraph({ heading, children: this.#inline(block, setting) })];
      }
      case "blockquote":
        return this.blocks(block, { ...setting, paragraph: { style: "Quote" } });
      case "bulletList":
      case "orderedList":
        return this.#list(block, setting);
      case "table":
        // Word joins two tables that touch, and needs a paragraph at the end of a cell.
        return [this.#table(block, setting.width), new Paragraph({ spacing: { line: 120 } })];
      default:
        return [new Paragraph({ ...setting.paragraph, children: this.#inline(block, setting) })];
    }
  }

  #inline(block: Content, setting: Setting): ParagraphChild[] {
    return (block.content ?? []).flatMap((node): ParagraphChild[] => {
      if (node.type === "hardBreak") return [new TextRun({ break: 1 })];

      const marks = new Set(node.marks?.map(({ type }) => type));
      const look = {
        ...((setting.bold || marks.has("bold")) && { bold: true }),
        ...(marks.has("italic") && { italics: true }),
        ...(marks.has("strike") && { strike: true }),
        ...(marks.has("underline") && { underline: {} }),
      };

      const figure = node.type === "figure" && figureOf(node);
      if (!figure) return [run(node.text ?? "", look)];

      const number = ++this.#notes;
      this.footnotes[number] = {
        children: [new Paragraph({ style: "FootnoteText", children: [run(` ${this.#noteOf(figure)}`)] })],
      };

      // Without the brackets, 13 with note 55 could be read as one number.
      const bracket = (text: string) => run(text, { style: "FootnoteReference" });
      return [run(figure.text, look), bracket("["), new FootnoteReferenceRun(number), bracket("]")];
    });
  }

  /** Each list has a numbering of its own, or Word would carry on counting from the one before. */
  #list(list: Content, setting: Setting): (Paragraph | Table)[] {
    const reference = `list-${this.numberings.length}`;
    const listDepth = setting.listDepth + 1;
    const left = listIndent * Math.min(listDepth, 8);
    const marker =
      list.type === "orderedList"
        ? { format: LevelFormat.DECIMAL, text: "%1.", start: Number(list.attrs?.start ?? 1) }
        : { format: LevelFormat.BULLET, text: "•" };
    this.numberings.push({
      reference,
      levels: [{ level: 0, ...marker, style: { paragraph: { indent: { left, hanging: listIndent } } } }],
    });

    return (list.content ?? []).flatMap((item) =>
      (item.content ?? []).flatMap((block, index) => {
        const paragraph =
          index === 0 ? { numbering: { reference, level: 0 } } : { style: "ListParagraph", indent: { left } };
        return this.#block(block, { ...setting, paragraph, listDepth });
      }),
    );
  }

  /** Widths are absolute, since WPS collapses a column whose width is a share. */
  #table(table: Content, width: number): Table {
    const rows = table.content ?? [];
    const columns = (rows[0]?.content ?? []).reduce((count, cell) => count + spanOf(cell, "colspan"), 0) || 1;
    const columnWidth = Math.floor(width / columns);

    return new Table({
      borders,
      margins: cellMargins,
      layout: TableLayoutType.FIXED,
      width: { size: columnWidth * columns, type: WidthType.DXA },
      columnWidths: Array.from({ length: columns }, () => columnWidth),
      rows: rows.map(({ content: cells = [] }, index) => {
        const isHeader = index === 0 && cells.every(({ type }) => type === "tableHeader");
        const children = cells.map((cell) => this.#cell(cell, columnWidth));
        return new TableRow({ children, cantSplit: true, ...(isHeader && { tableHeader: true }) });
      }),
    });
  }

  #cell(cell: Content, columnWidth: number): TableCell {
    const bold = cell.type === "tableHeader";
    const [columnSpan, rowSpan] = [spanOf(cell, "colspan"), spanOf(cell, "rowspan")];
    const size = columnWidth * columnSpan;
    const alignment = (["center", "right"] as const).find((side) => side === cell.attrs?.align);
    const paragraph = { style: "TableText", alignment, ...(bold && { keepNext: true }) };

    return new TableCell({
      width: { size, type: WidthType.DXA },
      ...(columnSpan > 1 && { columnSpan }),
      ...(rowSpan > 1 && { rowSpan }),
      ...(bold && { shading: { type: ShadingType.CLEAR, fill: colours.header } }),
      children: this.blocks(cell, { paragraph, bold, listDepth: 0, width: Math.max(size - 200, 200) }),
    });
  }
}
