import type { Language } from "./language.ts";

/** Left, top, width and height, as fractions of the page as it is displayed. */
export type Box = [left: number, top: number, width: number, height: number];

/** A place in a file. Every number counts from 1, and a CSV file has no sheet. */
export type Place =
  | { kind: "page"; page: number; boxes: Box[] }
  | { kind: "cell"; sheet?: string; cell: string }
  | { kind: "paragraph"; paragraph: number }
  | { kind: "tableCell"; table: number; row: number; column: number };

/** A value as it was printed, and where. */
export interface Quotation {
  place: Place;
  quote: string;
  /** Where the quote starts and ends in its paragraph or cell, when it is only a part of it. */
  span?: [start: number, end: number];
}

/** A quotation from one version of a material. */
export interface Evidence extends Quotation {
  versionId: string;
  file: string;
}

export function describePlace(place: Place, language: Language): string {
  const chinese = language === "zh";

  switch (place.kind) {
    case "page":
      return chinese ? `第 ${place.page} 页` : `page ${place.page}`;
    case "cell":
      return place.sheet ? `${place.sheet}!${place.cell}` : place.cell;
    case "paragraph":
      return chinese ? `第 ${place.paragraph} 段` : `paragraph ${place.paragraph}`;
    case "tableCell":
      return chinese
        ? `表 ${place.table} 第 ${place.row} 行第 ${place.column} 列`
        : `table ${place.table}, row ${place.row}, column ${place.column}`;
  }
}
