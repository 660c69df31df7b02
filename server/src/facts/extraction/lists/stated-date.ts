import type { Field, Quotation } from "@tieout/shared";
import type { StatedRow } from "../../reading.ts";
import { type Line, textOf } from "../lines.ts";
import type { Outline } from "../outline.ts";
import { wordPattern } from "../words/lexicon.ts";
import { endOf, type FoundPeriod, findPeriods } from "../words/periods.ts";
import { fold } from "../words/text.ts";
import { quoteOf } from "./labelled.ts";
import type { List } from "./lists.ts";

type Fields = StatedRow["fields"];

function dayOf(wording: FoundPeriod["wording"]): string | null {
  return wording.day ? endOf(wording, null, true) : null;
}

/** The day that directly follows the label, in its cell or the next. */
function dateAfter(label: RegExp, line: Line): Field<Quotation> | undefined {
  const [, rest = ""] = textOf(line).split(label, 2);
  const [found] = findPeriods(rest);
  const text = found?.start === 0 && dayOf(found.wording);
  if (!text) return undefined;

  for (const spot of line.spots) {
    const printed = findPeriods(fold(spot.cell.text)).find(({ wording }) => dayOf(wording) === text);
    if (!printed) continue;

    const field = {
      kind: "text",
      text,
      evidence: quoteOf({ spot, span: [printed.start, printed.end] }),
    } as const;
    return spot.cell.drawn?.recognised ? { ...field, status: "needs_confirmation" } : field;
  }
  return undefined;
}

/** Gives rows the date that their file states for them all: just above the list, or else first in its text. */
export function withStatedDate(
  rows: Fields[],
  { header, head, section, start }: List,
  { passages }: Outline,
): Fields[] {
  const { statedOnce, fields } = header.definition;
  const headers = statedOnce && fields[statedOnce]?.headers;
  if (!statedOnce || !headers) return rows;

  const label = new RegExp(`${wordPattern(headers)}(?:[ :,(]|[为是即]|is |was )*`);
  // A note just above a header may have been taken for a part of it.
  const lines = [...section.lines.slice(start, start + 1), ...head, ...passages.flat()];
  const line = lines.find((each) => label.test(textOf(each)) && dateAfter(label, each));
  const date = line && dateAfter(label, line);

  if (date) for (const row of rows) row[statedOnce] ??= date;
  return rows;
}
