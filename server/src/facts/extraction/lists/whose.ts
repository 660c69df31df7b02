import { extras, type Register } from "../../register-schema.ts";
import type { Line } from "../lines.ts";
import { headingStyle, type Subject, unknown } from "../prose/subjects.ts";
import type { Mention, Tokenizer } from "../prose/tokens.ts";
import { type Lexicon, wordPattern } from "../words/lexicon.ts";
import { fold } from "../words/text.ts";
import type { Cells } from "./list-lines.ts";
import type { List } from "./lists.ts";
import { holdsAny, isMarkedHeading } from "./record-tables.ts";

/** Undefined where the words name nobody. */
type Said = Subject | undefined;

const conjunction = /[及与]|和(?![^，。]*公司)| and /;
/** The parties after one of these are the objects of their clause. */
const verb = /(?<![华大有])为|[是系向]|对(?!外)|持有| (?:is|are|holds?|owns?|has|have|to) /;
const announcement = /如下|下表|below|follow|:$/;

function printed({ spots }: Line): string {
  return spots.map(({ cell }) => cell.text).join(" ");
}

/** The headings that a line stands under, the nearest first. */
function headingsOver(above: Line[]): Line[] {
  let open: { line: Line; style: string }[] = [];

  for (const line of above) {
    const style = headingStyle(line);
    if (!style) continue;

    const depth = isMarkedHeading(line) ? open.findIndex((heading) => heading.style === style) : -1;
    const kept = open.slice(0, depth < 0 ? undefined : depth);
    open = [
      ...(isMarkedHeading(line) ? kept.filter((heading) => isMarkedHeading(heading.line)) : kept),
      { line, style },
    ];
  }
  return open.map(({ line }) => line).toReversed();
}

/** Tells whose tables of one register are. Their own words, such as 股东 over the owners, name nobody. */
export class Whose {
  readonly #table: Register["table"];
  readonly #tokenizer: Tokenizer;
  readonly #topics: string[];
  readonly #isSelf: RegExp;

  constructor({ table }: Register, tokenizer: Tokenizer, { vocabulary }: Lexicon) {
    this.#table = table;
    this.#tokenizer = tokenizer;
    this.#isSelf = new RegExp(`^${wordPattern(vocabulary.prose.self)}(?:本部)?$`);
    this.#topics = Object.values(vocabulary.roles).flatMap(({ topics }) => topics);
  }

  #isTitle(text: string): boolean {
    return holdsAny(fold(text), this.#table?.titles);
  }

  #mentions(text: string): (Mention & { end: number })[] {
    return this.#tokenizer.tokens(text).flatMap((token) => {
      if (token.kind !== "party" || token.mention.who === "counterparty") return [];

      const isOwnWord = token.mention.who === "stranger" && this.#isTitle(text.slice(token.start, token.end));
      return isOwnWord ? [] : { ...token.mention, end: token.end };
    });
  }

  /** The party that words begin with. In 担保人的子公司 that is the last. */
  #named(text: string): Said {
    const [lead = ""] = text.split(verb);
    const last = this.#mentions(lead).findLast(({ who }) => who !== "self" && who !== "pronoun");
    if (!last) return undefined;
    if (last.who !== "other") return last.who === "own" ? null : unknown;

    const { listsRole } = this.#table ?? {};
    const isListed =
      listsRole && (last.about === listsRole || /^ ?(?:持有|holds? |owns? )/.test(text.slice(last.end)));
    if (!isListed || this.#isTitle(lead.slice(last.end))) return last.about;
    return lead === text ? unknown : undefined;
  }

  /** A heading on two things is on the first, unless the second is another party. */
  #headed(text: string): Said {
    const [first = "", ...others] = text.split(conjunction);
    if (others.some((part) => typeof this.#named(part) === "string")) return unknown;

    const named = this.#named(first);
    const isOnSupport = holdsAny(fold(first).replace(/对外担保/g, ""), this.#topics) && !this.#isTitle(first);
    return named === undefined && isOnSupport ? unknown : named;
  }

  /** Headings with no numbers show no depth, so one that follows a party's may still be under it. */
  #underHeadings(above: Line[]): Said {
    for (const [depth, line] of headingsOver(above).entries()) {
      const said = this.#headed(printed(line));
      const isSure = depth === 0 || isMarkedHeading(line);
      if (said === null || (isSure && said !== undefined)) return said;
      if (typeof said === "string") return unknown;
    }
    return undefined;
  }

  /** By the sentence that announces it, else by its headings, unless the text since has turned to somebody else. */
  #inDocument(above: Line[]): Said {
    const since = above.slice(above.findLastIndex((line) => headingStyle(line) !== null) + 1);
    const sentences = since
      .filter(({ block }) => block.kind === "paragraph")
      .map((line) => printed(line) + ("page" in line.block.origin ? "" : "\n"))
      .join("")
      .split(/[。；\n]|(?<=[a-z]{4})\. /)
      .filter((sentence) => sentence.trim() && !/^[(（]?(?:金额)?(?:单位|unit)/i.test(sentence.trim()));
    const subjectsIn = (sentence: string) =>
      sentence
        .split(/，|, (?!Ltd|Inc)/)
        .map((clause) => this.#named(clause))
        .filter((said) => said !== undefined);

    const last = sentences.at(-1) ?? "";
    const isAnnounced = announcement.test(fold(last).trim()) || this.#isTitle(last);
    const announced = isAnnounced ? subjectsIn(last).at(-1) : undefined;
    if (announced !== undefined) return announced;

    const headed = this.#underHeadings(above);
    const latest = sentences.flatMap((sentence) => subjectsIn(sentence).slice(0, 1)).at(-1);
    if (latest === undefined || latest === null || typeof headed === "string") return headed;

    return this.#mentions(last).some(({ who }) => who === "pronoun") ? latest : unknown;
  }

  #inSheet({ head, section, start }: List): Said {
    const opening = section.lines
      .slice(0, Math.min(start, 3))
      .filter(({ spots }) => spots.length < 4 && !spots.some(({ amount }) => amount));
    const captions = head.slice(head.findLastIndex(({ spots }) => spots.some(({ amount }) => amount)) + 1);
    const titles = captions.toReversed().map(printed);

    // A tab called 担保 may be on a guarantor, unless the table's own title says what it is.
    const isTitled = titles.some((text) => this.#isTitle(text));
    const tab = isTitled ? this.#named(section.name) : this.#headed(section.name);
    const headed = (text: string) => this.#headed(text);
    const said: Said[] = [...titles.map(headed), tab, ...opening.map(printed).map(headed)];

    // A form that the company drew up on its guarantor has both names over it.
    const near = said.slice(0, captions.length + 1);
    const other = near.find((each) => typeof each === "string") ?? near.find((each) => each === unknown);
    return other ?? said.find((each) => each !== undefined);
  }

  /** `outside` are the lines of its section that are in no list. */
  ofTable(list: List, outside: Set<Line>): Subject {
    const { section, start, header } = list;
    const above = section.lines.slice(0, start).filter((line) => outside.has(line));
    const said = section.isSheet ? this.#inSheet(list) : this.#inDocument(above);

    return said === unknown && (header.isMapped ?? this.#table?.isOfDeal) ? null : (said ?? null);
  }

  /** Where a column names whose each row is, that outranks what stands over the table. */
  ofRow(cells: Cells, table: Subject): Subject {
    const spot = cells.get(extras.whose);
    if (!spot || spot.isBlank) return table;

    const text = spot.cell.text.trim();
    if (this.#isSelf.test(spot.text)) return table;

    const named = this.#named(text);
    return named === undefined ? text : named;
  }
}
