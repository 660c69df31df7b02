import {
  AlignmentType,
  Document,
  Footer,
  Header,
  HeadingLevel,
  type ILevelsOptions,
  LevelFormat,
  LevelSuffix,
  Packer,
  PageNumber,
  Paragraph,
  TextRun,
} from "docx";
import { textOf } from "../content.ts";
import { Body, run } from "./body.ts";
import type { Manuscript, ManuscriptSection } from "./manuscript.ts";
import { page, stylesFor } from "./styles.ts";

const unwritten = { zh: "（尚未撰写）", en: "(Not written yet)" };

const outlineLevels: ILevelsOptions[] = ["%1", "%1.%2"].map((text, level) => ({
  level,
  text,
  format: LevelFormat.DECIMAL,
  suffix: LevelSuffix.SPACE,
}));

function line(text: string, style: string): Paragraph {
  return new Paragraph({ style, children: [run(text)] });
}

function numberedHeading(title: string, level: 0 | 1): Paragraph {
  const heading = level === 0 ? HeadingLevel.HEADING_1 : HeadingLevel.HEADING_2;
  return new Paragraph({ heading, numbering: { reference: "outline", level }, children: [run(title)] });
}

/** Each figure is followed by a footnote that names its source. */
export async function writeWord(manuscript: Manuscript): Promise<Uint8Array> {
  const { title, subtitle, language } = manuscript;
  const body = new Body((figure) => manuscript.noteOf(figure));

  function sectionBlocks({ title: heading, content, remarks }: ManuscriptSection) {
    const blocks = content.content ?? [];
    const written = blocks.slice(0, blocks.findLastIndex((block) => textOf(block).trim() !== "") + 1);

    return [
      numberedHeading(heading, 1),
      ...(written.length > 0 ? body.blocks({ content: written }) : [line(unwritten[language], "Remark")]),
      ...remarks.map((remark) => line(remark, "Remark")),
    ];
  }

  const children = manuscript.chapters.flatMap((chapter) => [
    numberedHeading(chapter.title, 0),
    ...chapter.sections.flatMap(sectionBlocks),
  ]);

  const cover = [
    line(title, "Title"),
    line(subtitle, "Subtitle"),
    ...[...manuscript.details, ...manuscript.notices].map((text) => line(text, "CoverText")),
  ];
  const pageNumber = new TextRun({ children: [PageNumber.CURRENT] });
  const { width, height, margin } = page;
  const sheet = {
    size: { width, height },
    margin: { top: margin, right: margin, bottom: margin, left: margin },
  };

  const document = new Document({
    title,
    creator: "Tieout",
    lastModifiedBy: "Tieout",
    styles: stylesFor(language),
    footnotes: body.footnotes,
    numbering: { config: [{ reference: "outline", levels: outlineLevels }, ...body.numberings] },
    sections: [
      { properties: { page: sheet }, children: cover },
      {
        properties: { page: { ...sheet, pageNumbers: { start: 1 } } },
        headers: { default: new Header({ children: [line(`${subtitle} · ${title}`, "Remark")] }) },
        footers: {
          default: new Footer({
            children: [
              new Paragraph({ style: "Remark", alignment: AlignmentType.CENTER, children: [pageNumber] }),
            ],
          }),
        },
        children,
      },
    ],
  });

  return new Uint8Array(await Packer.toArrayBuffer(document));
}
