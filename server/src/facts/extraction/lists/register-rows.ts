import { groupBy } from "@tieout/shared";
import type { StatedRow } from "../../reading.ts";
import { partsOf } from "../../register-schema.ts";
import type { Gaps } from "../gaps.ts";
import type { Spot } from "../lines.ts";
import { bare, fold } from "../words/text.ts";
import type { OuterUnits } from "./list-fields.ts";
import type { List } from "./lists.ts";
import { fieldReader } from "./typed-cells.ts";

type Fields = StatedRow["fields"];

const lookAlikes: Record<string, string> = {
  o: "0",
  q: "0",
  d: "0",
  i: "1",
  l: "1",
  z: "2",
  s: "5",
  g: "6",
  b: "8",
};

/** Equal for two numbers that recognition could have made of one, such as B-1O5 and 8-105. */
export function outlineOfNumber(text: string): string {
  return bare(fold(text)).replace(/[a-z]/g, (letter) => lookAlikes[letter] ?? letter);
}

/** The recognised numbers that are or look like another in their list: either may be a misreading. */
function doubtfulNumbers({ rows, header }: List): Set<Spot> {
  const { unique } = partsOf(header.definition);
  const numbers = rows
    .flatMap((cells) => cells.get(unique) ?? [])
    .filter(({ cell }) => cell.drawn?.recognised && /\d\d/.test(outlineOfNumber(cell.text)));
  const groups = groupBy(numbers, ({ cell }) => outlineOfNumber(cell.text));

  return new Set([...groups.values()].filter(({ length }) => length > 1).flat());
}

/** The fields of each row of a list of things or records. */
export function thingFields(list: List, units: OuterUnits, gaps: Gaps): Fields[] {
  const { columns, definition } = list.header;
  const { unique, values } = partsOf(definition);
  const valued = (definition.table?.needs.at(-1) ?? values).filter(
    (id) => definition.fields[id]?.type !== "choice" && columns.some(({ field }) => field === id),
  );
  const read = fieldReader(list, units, gaps);
  const doubtful = doubtfulNumbers(list);

  const [corner] = list.section.lines[list.start]?.spots ?? [];
  if (corner && list.isInDoubt) gaps.add("list", corner);
  for (const spot of doubtful) gaps.add("number", spot);

  return list.rows.map((cells) => {
    const number = cells.get(unique);
    const isInDoubt = list.isInDoubt || (number && doubtful.has(number));
    const fields: Fields = {};

    for (const [id, spot] of cells) {
      const field = Object.hasOwn(definition.fields, id) ? read(id, spot) : null;
      const isUnproven = spot.cell.drawn?.recognised && !list.totalled.has(id);
      if (field?.kind === "amount" && (isInDoubt || isUnproven)) field.status = "needs_confirmation";
      if (field) fields[id] = field;
    }

    const [first] = cells.values();
    const lacksValue =
      valued.length > 0 && valued.every((field) => !fields[field] && (cells.get(field)?.isBlank ?? true));
    if (first && lacksValue) gaps.add("value", first);
    return fields;
  });
}
