import { memoized } from "@tieout/shared";
import { quote } from "../../readers/index.ts";
import type { StatedRow } from "../reading.ts";
import type { Vocabulary } from "../vocabulary.ts";
import { isRecognised, type Line, type Spot, textOf } from "./lines.ts";
import type { Outline } from "./outline.ts";
import { type Lexicon, wordPattern } from "./words/lexicon.ts";
import { bare, tidy } from "./words/text.ts";

type Words = NonNullable<Vocabulary["auditReports"]>;
type Fields = StatedRow["fields"];

/** Some reports give their opinion before they say what was audited. */
const linesBefore = 12;
const mostLines = 150;
const openingLetters = 300;
const numbering = /^[(]?(?:[一二三四五六七八九十]|\d{1,2}|[ivx]{1,4})[、.)] ?/;
const datedYear =
  /(?:19|20)\d\d(?=年)|(?<=(?:\d{1,2}[a-z]{3,9}|[a-z]{3,9}\d{1,2}))(?:19|20)\d\d|二[零〇][零〇一二三四]./;
const chineseDigits = "零一二三四五六七八九";

/** Lines as one run of letters and digits, since a page breaks a sentence anywhere. */
class Passage {
  readonly #lines: Line[];
  readonly #texts: string[];
  readonly text: string;

  constructor(lines: Line[]) {
    this.#lines = lines;
    this.#texts = lines.map((line) => bare(textOf(line)));
    this.text = this.#texts.join("");
  }

  /** Where the first of these words begins, or -1. */
  search(words: string[]): number {
    const found = words.map((word) => this.text.indexOf(bare(tidy(word)))).filter((index) => index >= 0);
    return found.length > 0 ? Math.min(...found) : -1;
  }

  spotAt(index: number): Spot | undefined {
    let end = 0;
    const line = this.#texts.findIndex((text) => index < (end += text.length));
    return index < 0 ? undefined : this.#lines[line]?.spots.at(-1);
  }
}

/** Only a whole line is a heading, so 无保留意见 is never 保留意见, and nor is a sentence about one. */
const bareHeading = memoized((heading) => bare(tidy(heading)));

function isHeading(line: Line, headings: string[]): boolean {
  const text = textOf(line);
  if (text.length >= 100) return false;

  const printed = bare(text.replace(numbering, ""));
  return headings.some((heading) => bareHeading(heading) === printed);
}

function field(text: string, spot: Spot): Fields[string] {
  return {
    kind: "text",
    text,
    evidence: quote(spot),
    ...(isRecognised(spot) && { status: "needs_confirmation" }),
  };
}

/** The year of the statements that an opening sentence names. Nothing, if it opens another kind of audit. */
function yearIn(report: Passage, words: Words): Fields[string] | undefined {
  const start = report.search(words.openings);
  const [named, other] = [report.search(words.statements), report.search(words.otherAudits)];
  if (named < 0 || named > start + openingLetters || (other > start && other < named)) return undefined;

  const found = datedYear.exec(report.text.slice(start, start + openingLetters * 2));
  const spot = found && report.spotAt(start + found.index);
  if (!spot) return undefined;

  const year = found[0]
    .replace("〇", "零")
    .replaceAll(/\D/g, (digit) => `${Math.max(chineseDigits.indexOf(digit), 0)}`);
  return field(year, spot);
}

/** The first of these options that the lines show, by its heading or its words. */
function optionIn(lines: Line[], options: Words["opinions"]): Fields[string] | undefined {
  const report = new Passage(lines);

  return Object.entries(options).flatMap(([option, { headings, phrases }]) => {
    const heading = lines.find((line) => isHeading(line, headings));
    const spot = heading?.spots.at(-1) ?? report.spotAt(report.search(phrases));
    return spot ? field(option, spot) : [];
  })[0];
}

/** An opinion is unmodified only where it says so. One that cannot be told is left out. */
function reportIn(before: Line[], following: Line[], words: Words): Fields | undefined {
  const end = following.findIndex((line) => isHeading(line, words.ends));
  const body = end < 0 ? following : following.slice(0, end);
  const year = yearIn(new Passage(body), words);
  if (!year) return undefined;

  const opinion = optionIn([...before, ...body], words.opinions);
  const emphasis = optionIn(body, words.emphases);
  return opinion && { year, audit_opinion: opinion, ...(emphasis && { audit_emphasis: emphasis }) };
}

/** One row for each year that an auditor's own report in this file gives an opinion on. */
export function readAuditOpinions(
  { passages, lists, isSecondHand }: Outline,
  { vocabulary }: Lexicon,
): StatedRow[] {
  const words = vocabulary.auditReports;
  if (!words || isSecondHand) return [];

  const lines = passages.flat();
  const opening = new RegExp(wordPattern(words.openings));
  const starts = lines.flatMap(({ spots }, index) => (opening.test(spots[0]?.text ?? "") ? index : []));
  const years = new Set<string>();

  return starts.flatMap((start, index) => {
    // Each report keeps to its own lines, the heading over its opening included.
    const [last = -Infinity, next = Infinity] = [starts[index - 1], starts[index + 1]];
    const before = lines.slice(Math.max(start - (start - last < mostLines ? 1 : linesBefore), 0), start);
    const fields = reportIn(before, lines.slice(start, Math.min(next - 1, start + mostLines)), words);
    const year = fields?.year?.kind === "text" ? fields.year.text : "";
    if (!fields || years.has(year)) return [];

    years.add(year);
    return { register: words.register, list: lists.length, fields };
  });
}
