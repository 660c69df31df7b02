import type { Field, Quotation, Unit } from "@tieout/shared";
import { quote } from "../../materials/index.ts";
import type { StatedRow } from "../reading.ts";
import { cellAmount, columnDecimals } from "./cell-amounts.ts";
import type { Gaps } from "./gaps.ts";
import { type Spot, textOf } from "./lines.ts";
import type { List } from "./lists.ts";
import { isChinese } from "./text.ts";
import { firstStated, unitNote } from "./units.ts";

interface AmountFormat {
  unit: Unit;
  decimals: number;
}

/** A column with no unit of its own has that of its list, or of the amounts beside it. */
function amountFormats({ header, section, start, rows, unit }: List, outer: Unit): Map<string, AmountFormat> {
  const isInChinese = isChinese(
    section.lines
      .slice(start, start + header.lineCount)
      .map(textOf)
      .join(""),
  );
  const columns = header.columns.flatMap(({ field, unit: own }) =>
    field && header.definition.fields[field]?.type === "amount" ? [{ field, own }] : [],
  );
  const shared = firstStated([unit, unitNote(section.name), ...columns.map(({ own }) => own), outer]);

  return new Map(
    columns.map(({ field, own }) => {
      const stated = firstStated([own, shared]);
      const implied = { exponent: stated.currency ? 0 : null, currency: isInChinese ? "CNY" : null };
      const decimals = columnDecimals(rows.flatMap((cells) => cells.get(field) ?? []));
      return [field, { unit: firstStated([stated, implied]), decimals }];
    }),
  );
}

function fieldOf(spot: Spot, format: AmountFormat | undefined, gaps: Gaps): Field<Quotation> | null {
  if (!format) {
    return spot.cell.uncomputed ? null : { kind: "text", text: spot.cell.text.trim(), evidence: quote(spot) };
  }
  if (spot.amount) {
    const amount = cellAmount(spot, spot.amount.digits, format.unit, format.decimals);
    return { kind: "amount", ...amount, evidence: quote(spot) };
  }

  if (!spot.isBlank) gaps.addFigure(spot);
  return null;
}

/** `outer` is the unit that the file states for all its amounts. */
export function rowsOf(list: List, position: number, outer: Unit, gaps: Gaps): StatedRow[] {
  const { register, definition } = list.header;
  const formats = amountFormats(list, outer);
  const values = definition.identity.values.filter((field) => formats.has(field));

  const [corner] = list.section.lines[list.start]?.spots ?? [];
  if (corner && list.isInDoubt) gaps.add("list", corner);

  return list.rows.map((cells) => {
    const fields: StatedRow["fields"] = {};
    for (const [id, spot] of cells) {
      const field = fieldOf(spot, formats.get(id), gaps);
      if (field?.kind === "amount" && list.isInDoubt) field.status = "needs_confirmation";
      if (field) fields[id] = field;
    }

    const [first] = cells.values();
    const lacksValue = values.length > 0 && values.every((field) => cells.get(field)?.isBlank ?? true);
    if (first && lacksValue) gaps.add("value", first);

    return { register, list: position, fields };
  });
}
