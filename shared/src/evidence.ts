import { z } from "zod";
import type { Language, Localized } from "./language.ts";

const boxSchema = z.tuple([z.number(), z.number(), z.number(), z.number()]);

/** Left, top, width and height, as fractions of the page as it is displayed. */
export type Box = [left: number, top: number, width: number, height: number];

const counted = z.int().positive();

const placeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("file") }),
  z.object({ kind: z.literal("stated") }),
  z.object({ kind: z.literal("page"), page: counted, boxes: z.array(boxSchema).max(100) }),
  z.object({
    kind: z.literal("cell"),
    sheet: z.string().max(200).optional(),
    cell: z.string().regex(/^[A-Z]{1,3}\d{1,7}$/),
  }),
  z.object({ kind: z.literal("paragraph"), paragraph: counted }),
  z.object({ kind: z.literal("tableCell"), table: counted, row: counted, column: counted }),
]);

/**
 * A place in a file. Every number counts from 1, and a CSV file has no sheet. A file that was not read is one place.
 * What is only `stated` has no place in any.
 */
export type Place = z.infer<typeof placeSchema>;

export const quotationSchema = z.object({
  place: placeSchema.refine(({ kind }): boolean => kind !== "stated"),
  quote: z.string().max(2000),
  /** Where the quote starts and ends in its paragraph or cell, when it is only a part of it. */
  span: z.tuple([z.int().min(0), z.int().min(0)]).optional(),
});

/** A value as it was printed, and where. */
export type Quotation = z.infer<typeof quotationSchema>;

/**
 * A quotation from one version of a material, or what a person stated with none. That has no `file`, and a `versionId`
 * only if it once cited a version, whose audience it keeps. Its `ruling` says who stated it.
 */
export interface Evidence extends Quotation {
  versionId: string;
  file: string;
  /** Where a person vouched for the value. A corrected one differs from the quote. */
  ruling?: { kind: "confirmed" | "corrected" | "entered"; by: string; reason: string };
}

export const statedLabel: Localized = { zh: "据述，未核实", en: "stated, unverified" };

export function isStated({ place }: { place?: Place }): boolean {
  return place?.kind === "stated";
}

export function describePlace(place: Place, language: Language): string {
  const chinese = language === "zh";

  switch (place.kind) {
    case "file":
      return chinese ? "全文" : "the whole file";
    case "stated":
      return statedLabel[language];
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
