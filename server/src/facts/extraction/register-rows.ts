import type { Unit } from "@tieout/shared";
import { type Extent, quote } from "../../materials/index.ts";
import type { StatedRow } from "../reading.ts";
import type { Register } from "../vocabulary.ts";
import { readCaption } from "./captions.ts";
import type { Gaps } from "./gaps.ts";
import { type Lexicon, wordPattern } from "./lexicon.ts";
import { type Line, overlap, type Section, type Spot } from "./lines.ts";
import { cellAmount, columnDecimals } from "./table-facts.ts";
import { isChinese, withoutBrackets } from "./text.ts";
import { firstStated, takeUnit, unitNote, wholeUnit } from "./units.ts";

interface HeaderColumn {
  extent: Extent;
  field: string | null;
  unit: Unit | null;
}

interface Header {
  register: string;
  definition: Register;
  columns: HeaderColumn[];
  lineCount: number;
}

/** A register's rows as one table lists them. */
export interface List {
  header: Header;
  section: Section;
  unit: Unit;
  /** The lines that it takes up in its section. */
  start: number;
  end: number;
  rows: Map<string, Spot>[];
}

const longestHeader = 60;

/** The columns under one header line, or under two where the second divides cells of the first. */
function stack(upper: Line, lower: Line | undefined): { extent: Extent; texts: string[] }[] {
  const undivided = upper.spots.filter(
    (spot) => !lower?.spots.some((part) => overlap(part.extent, spot.extent) > 0),
  );
  const parts = (lower?.spots ?? []).map((part) => {
    const over = upper.spots.find((spot) => overlap(spot.extent, part.extent) > 0);
    const group = over ?? upper.spots.findLast((spot) => spot.extent[0] <= part.extent[0]);
    return {
      extent: part.extent,
      texts: [`${group?.text ?? ""} ${part.text}`, ...(group?.text.match(/评估|apprais/) ? [] : [part.text])],
    };
  });

  return [...undivided.map(({ extent, text }) => ({ extent, texts: [text] })), ...parts];
}

function headerFrom(upper: Line, lower: Line | undefined, register: string, lexicon: Lexicon): Header | null {
  const definition = lexicon.vocabulary.registers[register];
  const columns = stack(upper, lower).map(({ extent, texts }) => {
    // Brackets hold a unit or an aside, unless they hold the half of a name, as in 评估价值(净值).
    const readings = texts.flatMap((text) => [
      takeUnit(text).rest,
      withoutBrackets(text),
      takeUnit(withoutBrackets(text)).rest,
    ]);
    const match = readings.map((text) => lexicon.field(register, text)).find(Boolean);
    const [text = ""] = texts;
    return { extent, match, unit: unitNote(text) ?? takeUnit(text).unit };
  });

  const best = (field: string) =>
    columns
      .filter(({ match }) => match?.field === field)
      .sort((a, b) => (a.match?.rank ?? 0) - (b.match?.rank ?? 0))[0];
  if (!definition) return null;

  const { name, unique, shared, values } = definition.identity;
  const fieldCount = new Set(columns.flatMap(({ match }) => match?.field ?? [])).size;
  const isNamed = best(name) && !/^(?:name|item|description|名称)$/.test(upper.spots[0]?.text ?? "");
  const isList =
    (best(name) ?? best(unique)) && [unique, shared, ...values].some(best) && fieldCount >= (isNamed ? 2 : 3);
  if (!isList) return null;

  return {
    register,
    definition,
    lineCount: lower ? 2 : 1,
    columns: columns.map((column) => ({
      extent: column.extent,
      unit: column.unit,
      field: column.match && best(column.match.field) === column ? column.match.field : null,
    })),
  };
}

function isAllWords(line: Line | undefined): line is Line {
  return Boolean(
    line?.spots.every(
      ({ cell }) =>
        cell.number === undefined && cell.text.length <= longestHeader && !/^[\d,. -]+$/.test(cell.text),
    ),
  );
}

function headerAt(lines: Line[], index: number, lexicon: Lexicon): Header | null {
  const [upper, lower] = [lines[index], lines[index + 1]];
  if (!isAllWords(upper) || upper.spots.length < 2) return null;

  const fieldCount = (header: Header | null) => header?.columns.filter(({ field }) => field).length ?? 0;
  for (const register of Object.keys(lexicon.vocabulary.registers)) {
    const single = headerFrom(upper, undefined, register, lexicon);
    const double =
      isAllWords(lower) && lower.frame === upper.frame ? headerFrom(upper, lower, register, lexicon) : null;
    const header = fieldCount(double) >= fieldCount(single) ? double : single;
    if (header) return header;
  }
  return null;
}

function cellsOf({ spots }: Line, columns: HeaderColumn[]): Map<string, Spot> {
  const cells = new Map<string, Spot>();

  for (const spot of spots) {
    const { extent } = spot;
    let nearest = columns[0];
    for (const column of columns) {
      if (nearest && overlap(column.extent, extent) > overlap(nearest.extent, extent)) nearest = column;
    }

    const belongs = nearest && (spot.cell.drawn ?? overlap(nearest.extent, extent) > 0);
    if (belongs && nearest?.field && !cells.has(nearest.field)) cells.set(nearest.field, spot);
  }
  return cells;
}

function closingPattern({ closingRows }: Register): RegExp {
  const words = wordPattern(closingRows);
  return new RegExp(
    `^[([]?${words}(?:$|[^\\p{L}]|金额|人民币|大写)|^total |(?:合计|小计|总计|(?<![a-z])(?:sub)?total)(?:\\(.*\\))?:?$`,
    "u",
  );
}

/** Reads rows from `start` until the table ends or another header begins. */
function readList(section: Section, start: number, header: Header, lexicon: Lexicon): List {
  const { lines } = section;
  const { name, unique, shared, values } = header.definition.identity;
  const closing = closingPattern(header.definition);
  const caption = readCaption(lines.slice(Math.max(start - 4, 0), start), lexicon);
  const list: List = { header, section, unit: caption.unit, start, end: start + header.lineCount, rows: [] };
  const first = lines[start];
  let previous = new Map<string, Spot>();

  for (let line = lines[list.end]; line && first; line = lines[++list.end]) {
    const { spots } = line;
    const isDrawn = Boolean(spots[0]?.cell.drawn);
    const isOver = isDrawn
      ? /。$|^[一二三四五六七八九十]+、/.test(spots[0]?.text ?? "")
      : line.frame !== first.frame;
    if (isOver || headerAt(lines, list.end, lexicon)) break;

    const cells = cellsOf(line, header.columns);
    const hasValue = values.some((field) => cells.get(field)?.amount);
    if (!hasValue) list.unit = firstStated([list.unit, ...spots.map((spot) => unitNote(spot.text))]);

    const leading = [...spots.slice(0, 2), cells.get(name)];
    if (leading.some((spot) => spot && spot.cell.number === undefined && closing.test(spot.text))) continue;
    if (
      !hasValue &&
      isAllWords(line) &&
      spots.some((spot) => wholeUnit(spot.text) ?? spot.text.includes(":"))
    )
      continue;

    for (const field of [name, shared]) {
      const above = previous.get(field);
      if (above && !cells.has(field) && above.row + (above.cell.rowSpan ?? 1) > (spots[0]?.row ?? 0))
        cells.set(field, above);
    }
    const isIdentified = [name, unique, shared].some((field) => cells.has(field));
    const isFilled = hasValue || (!isDrawn && cells.size >= 2);
    if (isIdentified && isFilled) list.rows.push(cells);
    previous = cells;
  }
  return list;
}

export function listsOf(section: Section, lexicon: Lexicon): List[] {
  const lists: List[] = [];

  for (let index = 0; index < section.lines.length; index++) {
    const header = headerAt(section.lines, index, lexicon);
    if (!header) continue;

    const list = readList(section, index, header, lexicon);
    const earlier = lists.at(-1);
    const repeatsHeader =
      earlier?.end === index &&
      JSON.stringify(earlier.header.columns.map(({ field }) => field)) ===
        JSON.stringify(header.columns.map(({ field }) => field));
    const isUninterrupted =
      section.lines[index - 1]?.spots[0]?.cell.drawn ?? (section.lines[index - 1]?.spots.length ?? 0) > 1;

    if (earlier && repeatsHeader && isUninterrupted)
      Object.assign(earlier, { end: list.end, rows: earlier.rows.concat(list.rows) });
    else lists.push(list);
    index = list.end - 1;
  }
  return lists.filter(({ rows }) => rows.length > 0);
}

/** `outer` is the unit that the file states for all its amounts. */
export function rowsOf(list: List, position: number, outer: Unit, gaps: Gaps): StatedRow[] {
  const { register, definition, columns } = list.header;
  const isInChinese = list.section.lines[list.start]?.spots.some((spot) => isChinese(spot.text));
  const amounts = columns.filter(({ field }) => field && definition.fields[field]?.type === "amount");
  const shared = firstStated([
    list.unit,
    unitNote(list.section.name),
    ...amounts.map(({ unit }) => unit),
    outer,
  ]);
  const formats = new Map(
    amounts.map(({ field, unit }) => {
      const stated = firstStated([unit, shared]);
      const decimals = columnDecimals(list.rows.flatMap((cells) => cells.get(field ?? "") ?? []));
      const currency = stated.currency ?? (isInChinese ? "CNY" : null);
      return [
        field,
        { unit: { exponent: stated.exponent ?? (stated.currency ? 0 : null), currency }, decimals },
      ];
    }),
  );

  return list.rows.map((cells) => {
    const fields: StatedRow["fields"] = {};

    for (const [field, spot] of cells) {
      const format = formats.get(field);
      if (!format) {
        if (!spot.cell.uncomputed)
          fields[field] = { kind: "text", text: spot.cell.text.trim(), evidence: quote(spot) };
      } else if (spot.amount) {
        const { amount, unit } = cellAmount(spot, spot.amount.digits, format.unit, format.decimals);
        const status = unit.exponent === null || unit.currency === null ? "needs_confirmation" : "read";
        fields[field] = {
          kind: "amount",
          ...amount,
          currency: unit.currency ?? "CNY",
          status,
          evidence: quote(spot),
        };
      } else if (!spot.isBlank) {
        gaps.add(spot.cell.uncomputed ? "formula" : "figure", spot);
      }
    }
    return { register, list: position, fields };
  });
}
