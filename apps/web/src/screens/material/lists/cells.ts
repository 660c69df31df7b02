import { type Language, type RegisterField, showCell } from "@tieout/shared";
import type { Pack } from "../../../project/context.ts";
import { type Mark, marksOf } from "../../facts/marks.ts";
import type { Decision } from "../../facts/queries.ts";
import type { ListRow } from "../queries.ts";

export type Register = Pack["registers"][string];
export type ListCell = ListRow["fields"][string];

export function marksOfCell(cell: ListCell): Mark[] {
  return marksOf({ status: cell.status, verdict: cell.ruling?.verdict });
}

/** A cell with its texts as people read and type them, such as 51% for 0.51. */
export function worded(cell: ListCell, field: RegisterField, language: Language): ListCell {
  const word = (worth: ListCell["read"]) =>
    worth && "text" in worth ? { text: showCell(field, worth, language) } : worth;
  const { read, ruling } = cell;

  return {
    ...cell,
    read: word(read),
    ruling: ruling && { ...ruling, original: word(ruling.original), value: word(ruling.value) },
  };
}

export function isStruck({ fields }: ListRow): boolean {
  return Object.values(fields).every(({ ruling }) => ruling?.verdict === "struck");
}

/** Strikes out a whole row, or restores one that is struck out. */
export function toggleRow(register: string, listRow: ListRow): Decision[] {
  const action = isStruck(listRow) ? "undo" : "strike";
  const row = { register, position: listRow.position };

  return Object.values(listRow.fields).map(({ id }) => ({ action, id, row }));
}

/** An outdated ruling is left out: it needs an answer of its own. */
export function confirmations(register: string, rows: ListRow[]): Decision[] {
  return rows.flatMap(({ position, fields }) =>
    Object.values(fields)
      .filter((cell) => !cell.ruling && marksOfCell(cell).includes("doubted"))
      .map(({ id }): Decision => ({ action: "confirm", id, row: { register, position } })),
  );
}
