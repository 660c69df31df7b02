import type { Language } from "@tieout/shared";
import { AlignmentType, type IStylesOptions } from "docx";

/** A4 with one-inch margins, in twentieths of a point. */
export const page = { width: 11_906, height: 16_838, margin: 1440 };
export const textWidth = page.width - 2 * page.margin;

export const colours = { rule: "C9CED6", header: "F1F3F6", quiet: "5B6472" };

const serif = { ascii: "Times New Roman", hAnsi: "Times New Roman", eastAsia: "SimSun" };
const sans = { ascii: "Arial", hAnsi: "Arial", eastAsia: "SimHei" };

/** Sizes are in half points. */
function heading(size: number, before: number, outlineLevel: number) {
  return {
    run: { font: sans, size, bold: true, color: "000000" },
    paragraph: { spacing: { before, after: 120 }, keepNext: true, outlineLevel },
  };
}

export function stylesFor(language: Language): IStylesOptions {
  const centred = { alignment: AlignmentType.CENTER };
  const indent = language === "zh" ? { firstLine: 440 } : undefined;

  return {
    default: {
      document: { run: { font: serif, size: 22, language: { value: "en-GB", eastAsia: "zh-CN" } } },
      title: {
        run: { font: sans, size: 52, bold: true },
        paragraph: { ...centred, spacing: { before: 3600, after: 360 } },
      },
      heading1: heading(30, 400, 0),
      heading2: heading(25, 280, 1),
      heading3: heading(23, 200, 2),
      heading4: heading(22, 160, 3),
      heading5: heading(22, 120, 4),
      listParagraph: { paragraph: { spacing: { after: 60, line: 320 } } },
      footnoteText: { run: { size: 16, color: colours.quiet } },
      footnoteReference: { run: { superScript: true, color: colours.quiet } },
    },
    paragraphStyles: [
      { id: "Normal", name: "Normal", quickFormat: true },
      { id: "BodyText", name: "Body Text", paragraph: { indent, spacing: { after: 120, line: 340 } } },
      {
        id: "Quote",
        name: "Quote",
        run: { color: colours.quiet },
        paragraph: { indent: { left: 480 }, spacing: { after: 120 } },
      },
      { id: "TableText", name: "Table Text", run: { size: 19 } },
      {
        id: "Subtitle",
        name: "Subtitle",
        run: { font: sans, size: 32 },
        paragraph: { ...centred, spacing: { after: 2400 } },
      },
      { id: "CoverText", name: "Cover Text", paragraph: { ...centred, spacing: { after: 120 } } },
      {
        id: "Remark",
        name: "Remark",
        run: { size: 18, color: colours.quiet },
        paragraph: { spacing: { before: 60, after: 60 } },
      },
    ].map((style) => (style.id === "Normal" ? style : { ...style, basedOn: "Normal" })),
  };
}
