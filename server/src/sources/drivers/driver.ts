import { Failure } from "../failures.ts";

/** For one attachment, or all the pages of one answer. */
export const maxBytes = 50 * 2 ** 20;
/** As much as a piece of evidence can quote. */
export const maxCharacters = 2000;
/** For one company's attachments of one name. */
export const maxNamesakes = 5;

/** Each value as the source writes it, so no number becomes a float and no date a moment in time. */
export type Row = (string | null)[];

export type Match = [column: string, value: string];

export interface Selection {
  view: string;
  columns: string[];
  /** Each must hold exactly. The first is the company's key. */
  where: [Match, ...Match[]];
  /** With more rows than this, the driver refuses. */
  limit: number;
}

/** One kind of source. It is handed only views that are allowed, and stops its work when its signal is aborted. */
export interface Driver {
  columns(view: string): Promise<string[]>;
  rows(selection: Selection): Promise<Row[]>;
  /** The file that each row holds, or leads to, in the selection's one column. */
  files(selection: Selection): Promise<Uint8Array[]>;
  close?(): Promise<void>;
}

export function namedIn({ columns, where }: Selection): string[] {
  return [...columns, ...where.map(([column]) => column)];
}

export function demandColumns(selection: Selection, known: string[]): void {
  if (!namedIn(selection).every((column) => known.includes(column))) throw new Failure("column");
}

export function demandFew<Each>(rows: Each[], { limit }: Selection): Each[] {
  if (rows.length > limit) throw new Failure("rows");
  return rows;
}

/** Selects for a source that cannot be asked to. */
export function select(records: Map<string, string | null>[], { columns, where }: Selection): Row[] {
  return records
    .filter((record) => where.every(([column, value]) => record.get(column) === value))
    .map((record) => columns.map((column) => record.get(column) ?? null));
}
