import { type Lexicon, wordPattern } from "./lexicon.ts";
import { type Line, textOf } from "./lines.ts";
import type { Mention, Token } from "./tokens.ts";

/** Whom the text is about: the file's own company (null), a name or role, or nobody that can be told. */
export type Subject = string | null | typeof unknown;
export const unknown = Symbol("unknown subject");

const numberings = [
  /^第.{1,3}[章节部]/,
  /^[一二三四五六七八九十]+、/,
  /^\([一二三四五六七八九十]+\)/,
  /^\d+\.\d+\.\d/,
  /^\d+\.\d/,
  /^\d{1,2}[、.]/,
  /^\(\d{1,2}\)/,
  /^[ivx]+\. /,
];
const longestHeading = 50;

/** Headings of one depth share a style. Null for a line that is no heading. */
function headingStyle(line: Line): string | null {
  const text = textOf(line);
  if (line.spots.length > 2 || text.length > longestHeading * 2) return null;
  if (line.block.kind === "paragraph" && line.block.headingLevel) return `level ${line.block.headingLevel}`;
  if (text.length > longestHeading || /[。,;]|\d ?[万亿]?元/.test(text)) return null;

  const numbering = numberings.findIndex((pattern) => pattern.test(text));
  if (numbering >= 0 && (line.block.kind === "paragraph" || line.spots[0]?.cell.drawn))
    return `number ${numbering}`;

  const isBareHeading =
    line.block.kind === "paragraph" && /^[^\d:.()]{2,30}$/.test(text) && !/[表下]$/.test(text);
  return isBareHeading ? "bare" : null;
}

function subjectOf(mention: Mention): Subject {
  return mention.who === "other" ? mention.about : mention.who === "stranger" ? unknown : null;
}

/** Follows whom a document is talking about, through its headings, paragraphs and clauses. */
export class Subjects {
  current: Subject = null;
  readonly #lexicon: Lexicon;
  #headings: { style: string; subject: Subject }[] = [];
  /** Whom the paragraph opened with. Undefined until it names somebody. */
  #lead: Subject | undefined;
  #previousLead: Subject = null;
  /** Whom 该公司 or "its" would mean. */
  #antecedent: Subject = null;
  #inClause: Subject[] = [];
  #hasFigures = false;
  #previousHadFigures = false;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  get #topic(): Subject {
    const heading = this.#headings.at(-1);
    return heading ? heading.subject : null;
  }

  /** Whom a table that follows the last paragraph is about. */
  forTable(introduction: string): Subject {
    if (/如下|下表|:$|below|follow/.test(introduction) || this.#lead === undefined) return this.current;
    return this.#lead === this.#topic || this.#lead === null || introduction.length < longestHeading
      ? this.#lead
      : unknown;
  }

  /** Returns whether the line is a heading. */
  startParagraph(line: Line, tokens: Token[]): boolean {
    if (this.#lead !== undefined) this.#previousLead = this.#lead;
    this.#previousHadFigures = this.#hasFigures;
    this.#lead = undefined;
    this.#hasFigures = false;

    const style = headingStyle(line);
    if (style) this.#enter(style, textOf(line), tokens);

    const isSettled = this.#previousLead === this.#topic || this.#previousLead === null;
    const runsOn =
      line.spots[0]?.cell.drawn &&
      line.block.kind === "paragraph" &&
      line.spots[0].row === 0 &&
      this.#antecedent !== null &&
      !style;
    this.current = isSettled && !(runsOn && this.current !== null) ? this.#previousLead : unknown;
    return style !== null;
  }

  #enter(style: string, text: string, tokens: Token[]): void {
    const depth = this.#headings.findIndex((heading) => heading.style === style);
    this.#headings = this.#headings
      .slice(0, depth < 0 ? undefined : depth)
      .filter((heading) => heading.style !== "bare");

    const mentions = tokens.flatMap((token) =>
      token.kind === "party" && token.mention.who !== "pronoun" ? [token.mention] : [],
    );
    const named = mentions.filter(({ who }) => who !== "self").map(subjectOf);
    const isRelated = Object.values(this.#lexicon.vocabulary.roles).some(({ topics }) =>
      new RegExp(wordPattern(topics)).test(text),
    );
    const isMixed = named.includes(null) && named.some((subject) => subject !== null);
    const [last = isRelated && !/对外/.test(text) ? unknown : this.#topic] = named.slice(-1);

    this.#headings.push({ style, subject: isMixed ? unknown : last });
    this.#previousLead = this.#antecedent = this.#topic;
  }

  mention(mention: Mention, followsMention: boolean): void {
    // In 担保人宏达公司 or 其子公司, the second word only describes or narrows the first.
    if (followsMention && mention.who === "self") return;

    this.current =
      mention.who === "pronoun"
        ? this.#antecedent
        : mention.who === "self"
          ? this.#self()
          : subjectOf(mention);
    if (followsMention) this.#inClause.pop();
    if (this.#lead === undefined || (followsMention && this.#inClause.length === 0 && this.#isFirstClause))
      this.#lead = this.current;

    this.#inClause.push(this.current);
    this.#antecedent = this.#inClause.findLast((subject) => subject !== null) ?? null;
  }

  #isFirstClause = true;

  /** A bare 公司 is the file's own company, except in a passage on another. */
  #self(): Subject {
    if (this.#lead !== undefined)
      return this.#lead === null || this.#lead === this.#topic ? this.#lead : unknown;
    if (this.#previousLead === null || this.#previousLead === this.#topic) return this.#previousLead;
    return this.#previousHadFigures ? this.#topic : unknown;
  }

  noteFigure(): void {
    this.#hasFigures = true;
    this.#inClause = this.#inClause.slice(-1);
  }

  /** After a clause that names two parties, the next could be about either. */
  endClause(): void {
    if (new Set(this.#inClause).size > 1) this.current = unknown;
    this.#isFirstClause = this.#lead === undefined;
    this.#inClause = [];
  }
}
