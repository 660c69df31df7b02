import type { Scope } from "@tieout/shared";
import { type Lexicon, wordPattern } from "./lexicon.ts";
import type { Wording } from "./periods.ts";
import { type Subject, type Subjects, unknown } from "./subjects.ts";
import { bare } from "./text.ts";
import type { AmountMention, ItemMention, Token } from "./tokens.ts";

/** A sentence's statement that items had these amounts. Lists pair up in order. */
export interface Claim {
  items: ItemMention[];
  amounts: AmountMention[];
  periods: Wording[] | null;
  /** The period that a wording such as 上年末 is relative to. */
  reference: Wording | null;
  subject: Subject;
  scope: Scope;
  isApproximate: boolean;
  isNegated: boolean;
  /** It compares with an amount just stated, so it needs a period of its own. */
  isComparison: boolean;
}

const english = (words: string) => `(?<![a-z])(?:${words})(?![a-z])`;
const approximate = new RegExp(
  `约|近|大概|左右|${english("about|approximately|approx|around|roughly|some|nearly|circa")}`,
);
const negated = new RegExp(`亏损|负|净流出|${english("negative|loss|outflow")}`);
const changeVerb = `增长|增加|上升|提高|提升|上涨|下降|减少|降低|下滑|回落|增幅|降幅|${english("rose|grew|increased?|climbed|fell|declined?|decreased?|dropped|up|down|growth")}`;
/** What may stand between an item and its amount. Any other word may make the amount something else's. */
const link = new RegExp(
  [
    approximate.source,
    negated.source,
    `(?:${changeVerb}|[增升降减])[^至到]{0,30}?(?:[至到]|${english("to")})`,
    "分别|依次|达到|合计|共计|总计|总额|余额|金额|规模|账面价值|账面|净额|净流入|实现|人民币|经审计|审定|调整后|截[至止]|[为是达计有的已则仅了由从较比于数]",
    english(
      "of|was|were|is|are|stood|stands|at|as|amounted|amounting|amounts|came|to|total+ed|total+ing|totals?|reached|a|an|the|in|for|on|year|ended|end|compared|with|against|versus|vs|from|and|s",
    ),
  ].join("|"),
  "g",
);
const change = new RegExp(changeVerb);
const reachesTotal = new RegExp(`[至到达]|${english("to")}`);
const bound = /^ ?(?:以[上下内]|[多余/]|至|[-~]\d|or more|or less|per |a month|to \d|的)/;
const source =
  /^(?:根据|依据|据|经|按照?|从).*(?:报告|报表|数据|资料|介绍|反映|提供|来看|看|审计|核实|核查)|^according to .*(?:statements|accounts|report|management)/;
const eventDate = /(?:[于自从]|(?:founded|established|incorporated|since)(?: in| on)?) ?$/;
const trailingLink = new RegExp(
  `^(?: |${english("in|for|at|as|of|on|the|year|ended|end|fiscal|financial|during")}|-)*$`,
);

/** Reads the claims in one paragraph. It gives none wherever the wording leaves room for doubt. */
export class ClaimReader {
  /** The period that the text is on. */
  periods: Wording[] | null = null;
  readonly #subjects: Subjects;
  readonly #fillers: RegExp;
  #claims: Claim[] = [];
  #sentence: Claim[] = [];
  #scope: Scope = "unspecified";
  #reference: Wording | null = null;
  #sentencePeriods: Wording[] | null = null;
  #isHypothetical = false;
  /** The words of this clause that are not understood. */
  #unknownWords = "";
  /** The items that the next amount may belong to, and what has been said since them or their last amount. */
  #open: { items: ItemMention[]; words: string; periods: Wording[] | null; isStated: boolean } | null = null;

  constructor(subjects: Subjects, lexicon: Lexicon) {
    this.#subjects = subjects;
    this.#fillers = new RegExp(
      `${wordPattern(lexicon.vocabulary.prose.fillers)}|截[至止]到?|[于在]|${english("as|at|for|by|during|end|ended|s")}`,
      "g",
    );
  }

  read(tokens: Token[]): Claim[] {
    const outerPeriods: (Wording[] | null)[] = [];
    this.#claims = [];
    this.#scope = "unspecified";

    for (const [index, token] of tokens.entries()) {
      const [previous, next] = [tokens[index - 1], tokens[index + 1]];
      this.#unknownWords += token.gap;
      if (this.#open) this.#open.words += token.gap;

      switch (token.kind) {
        case "items":
          this.#openItems(token.items);
          break;
        case "amounts":
          this.#takeAmounts(token.amounts, next);
          break;
        case "periods":
          this.#takePeriods(token, previous, next);
          break;
        case "party":
          this.#subjects.mention(
            token.mention,
            previous?.kind === "party" && /^[ 的之为是系:]*$|^'s $/.test(token.gap),
          );
          this.#takeParty(previous, token.gap);
          break;
        case "scope":
          this.#scope = token.scope;
          break;
        case "hypothetical":
          this.#isHypothetical = true;
          break;
        case "open":
          outerPeriods.push(this.#sentencePeriods);
          break;
        case "close":
          this.#sentencePeriods = outerPeriods.pop() ?? this.#sentencePeriods;
          this.#unknownWords =
            previous?.kind === "party" || /简称/.test(this.#unknownWords) ? "" : this.#unknownWords;
          break;
        case "clause":
          this.#endClause();
          break;
        case "sentence":
          this.#endSentence();
          break;
      }
    }
    return this.#claims;
  }

  #openItems(items: ItemMention[]): void {
    const words = this.#unknownWords
      .replace(/^[^:]{0,12}:|^[\s\d、.·•-]+/, "")
      .trim()
      .replace(source, "");
    const isPlain = !bare(words.replace(this.#fillers, "")) && !this.#isHypothetical;

    this.#open = isPlain ? { items, words: "", periods: null, isStated: false } : null;
    this.#unknownWords = isPlain ? "" : "?item";
  }

  #takeParty(previous: Token | undefined, gap: string): void {
    const last = this.#sentence.at(-1);
    if (last && previous?.kind === "amounts" && /^ (?:for|at|of|by)(?: the)? $/.test(gap))
      last.subject = unknown;
    if (this.#open?.isStated) this.#open = null;
    this.#unknownWords = "";
  }

  #takePeriods(
    { periods, gap }: Token & { kind: "periods" },
    previous: Token | undefined,
    next: Token | undefined,
  ): void {
    const following = next?.gap ?? "";
    const last = this.#sentence.at(-1);
    const isAbsolute = periods.every(({ year }) => year !== undefined);
    const isBaseOfChange = /(?:较|比|与|than|from|on|over)(?: the)? ?$/.test(gap) || /^相比/.test(following);

    const trailsAmount =
      previous?.kind === "amounts" && (/[a-z ]/.test(gap) ? trailingLink.test(gap) : false);
    if (trailsAmount && last?.amounts === previous.amounts) {
      const undated = this.#sentence.filter((claim) => claim.periods === null && !claim.isComparison);
      for (const claim of last.isComparison ? [last] : [last, ...undated]) claim.periods = periods;
      if (isAbsolute && !last.isComparison) this.#setPeriods(periods);
      if (this.#open) this.#open.words = "";
      return;
    }

    if (this.#open) {
      const isAnotherTopic = change.test(following) && next?.kind !== "amounts";
      this.#open.periods = isAnotherTopic ? null : periods;
      if (isBaseOfChange && change.test(following)) this.#open.periods = null;
      const opensClause = this.#open.isStated && next?.kind !== "amounts" && !isBaseOfChange;
      if (!opensClause && (this.#open.isStated || this.#sentencePeriods || isBaseOfChange)) return;
    }

    const isEvent =
      (eventDate.test(gap) && bare(gap).length > 1) ||
      /^(?:成立|设立|注册|创[立办建]|以来|起)/.test(following);
    const isSameYear =
      periods[0]?.relation === "current" && !isAbsolute && (this.#sentencePeriods ?? this.periods);
    if (!isEvent && !isBaseOfChange && !isSameYear) this.#setPeriods(periods);
  }

  #setPeriods(periods: Wording[]): void {
    const [latest] = periods.filter(({ year }) => year !== undefined).slice(-1);
    this.#sentencePeriods = periods;
    this.#reference = latest ?? this.#reference;
  }

  #takeAmounts(amounts: AmountMention[], next: Token | undefined): void {
    const open = this.#open;
    this.#unknownWords = "";
    this.#subjects.noteFigure();
    if (!open) return;

    const { items, words, periods, isStated } = open;
    const plain = words.replace(
      new RegExp(`(?:同比|环比)?(?:${changeVerb})(?: by| of)? ?约?[\\d.]+ ?%|同比`, "g"),
      (phrase) => (phrase === "同比" ? "" : "增"),
    );
    const isLinked = !bare(
      plain
        .replace(link, "")
        .replace(/增|(?<![a-z])(?:up|down|rose|fell|grew|increased|decreased)(?= from)/g, "")
        .replace(/^ ?(?:up|down) /, ""),
    );
    const isChange =
      change.test(plain) && !reachesTotal.test(plain.slice(plain.search(change))) && !/from/.test(plain);
    const following = next?.gap ?? "";
    const isBounded = bound.test(following) && !/^的?(?:基础上|水平)/.test(following);
    const isOrigin =
      /[由从较比]|from|compared|against|versus/.test(plain) &&
      !reachesTotal.test(plain.replace(/compared to/, ""));
    const isTotal = !isOrigin && reachesTotal.test(plain) && !/compared/.test(plain) && !periods;

    this.#open =
      isLinked || isChange ? { items, words: "", periods: null, isStated: isStated || !isChange } : null;
    if (isChange && this.#open) this.#open.words = "增加";
    if (!isLinked || isChange || isBounded || this.#isHypothetical) return;

    const isComparison = isOrigin || (isStated && !isTotal);
    this.#sentence.push({
      items,
      amounts,
      periods: periods ?? (isComparison ? null : this.#sentencePeriods),
      reference: this.#reference,
      subject: this.#subjects.current,
      scope: this.#scope,
      isApproximate: approximate.test(plain) || following.startsWith("左右"),
      isNegated: negated.test(plain),
      isComparison,
    });
  }

  #endClause(): void {
    this.#subjects.endClause();
    this.#unknownWords = "";
    if (this.#open && !this.#open.isStated && bare(this.#open.words) && !change.test(this.#open.words))
      this.#open = null;
    if (this.#open?.isStated) this.#open.periods = null;
  }

  #endSentence(): void {
    for (const claim of this.#sentence) {
      claim.periods ??= claim.isComparison ? null : (this.#sentencePeriods ?? this.periods);
      claim.reference ??= this.#reference;
      this.#claims.push(claim);
    }

    // After a sentence on last year, or on several years, the next one could be on any of them.
    const stated = this.#sentencePeriods;
    if (stated)
      this.periods = stated.length === 1 && stated[0]?.year && !this.#isHypothetical ? stated : null;

    this.#endClause();
    this.#sentence = [];
    this.#sentencePeriods = null;
    this.#isHypothetical = false;
    this.#open = null;
  }
}
