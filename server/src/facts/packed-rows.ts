import type { StatedRow } from "./reading.ts";

// Down a column of a sheet, fields differ only in their value, their quote and their cell. All else is written
// once, as a model, which makes a long list a sixth of the size.

type Field = StatedRow["fields"][string];

/** A model, and what differs from it. The quote is left out where it is the value. */
type PackedField = [model: number] | [model: number, cell: string, value: string, quote?: string];

export interface PackedRows {
  models: [id: string, field: Field][];
  rows: [list: number, ...fields: PackedField[]][];
  /** By row, where any is about another party. */
  about?: (string | null)[];
}

function agree<T extends object>(a: T, b: T, except: string, andExcept = except): boolean {
  let extraKeys = 0;

  for (const key in a) {
    if (key !== except && key !== andExcept && a[key] !== b[key]) return false;
    extraKeys++;
  }
  for (const _ in b) extraKeys--;
  return extraKeys === 0;
}

function isLike(field: Field, model: Field): boolean {
  return (
    agree(field, model, "evidence", field.kind === "text" ? "text" : "value") &&
    agree(field.evidence, model.evidence, "place", "quote") &&
    agree(field.evidence.place, model.evidence.place, "cell")
  );
}

/** The rows of one register. */
export function packRows(rows: StatedRow[]): PackedRows {
  const models: PackedRows["models"] = [];
  const latest = new Map<string, { model: Field; position: number }>();

  function packField(id: string, field: Field): PackedField {
    const { place, quote } = field.evidence;
    const last = latest.get(id);

    if (!last || place.kind !== "cell" || !isLike(field, last.model)) {
      latest.set(id, { model: field, position: models.length });
      return [models.push([id, field]) - 1];
    }

    const value = field.kind === "text" ? field.text : field.value;
    return quote === value ? [last.position, place.cell, value] : [last.position, place.cell, value, quote];
  }

  return {
    models,
    ...(rows.some(({ about }) => about) && { about: rows.map(({ about }) => about ?? null) }),
    rows: rows.map(({ list, fields }) => {
      const packed: PackedRows["rows"][number] = [list];
      for (const id in fields) packed.push(packField(id, fields[id] as Field));
      return packed;
    }),
  };
}

function unpackField(model: Field, [, cell, value, quote]: PackedField): Field {
  const { place } = model.evidence;
  if (cell === undefined || value === undefined || place.kind !== "cell") return model;

  const evidence = { ...model.evidence, place: { ...place, cell }, quote: quote ?? value };
  return model.kind === "text" ? { ...model, text: value, evidence } : { ...model, value, evidence };
}

export function unpackRows({ models, rows, about: abouts }: PackedRows, register: string): StatedRow[] {
  return rows.map(([list, ...packed], index) => {
    const about = abouts?.[index];
    const fields: StatedRow["fields"] = {};

    for (const field of packed) {
      const [id, model] = models[field[0]] ?? [];
      if (id && model) fields[id] = unpackField(model, field);
    }
    return { register, list, ...(about && { about }), fields };
  });
}
