import type { Scope } from "@tieout/shared";
import {
  afterEvent,
  beforeBase,
  beforeEvent,
  beforeObject,
  beforeTrailingPeriod,
  bound,
  introducesSomebody,
  keepsBase,
  leadIn,
  onAccounts,
} from "./cues.ts";
import { type Lexicon, wordPattern } from "./lexicon.ts";
import { english, type Link, movement, readLink } from "./links.ts";
import type { Wording } from "./periods.ts";
import { type Subject, type Subjects, unknown } from "./subjects.ts";
import { bare } from "./text.ts";
import type { AmountMention, ItemMention, Token } from "./tokens.ts";

/** A sentence's statement that items had these amounts. Lists pair up in order. */
export interface Claim extends Omit<Link, "kind"> {
  items: ItemMention[];
  amounts: AmountMention[];
  periods: Wording[] | null;
  /** The period that a wording such as 上年末 is relative to. */
  reference: Wording | null;
  subject: Subject;
  /** Its unknown subject is a bare 公司 in a passage that opened with another party. */
  mayBeOwn: boolean;
  scope: Scope;
  /** It compares with another amount, so it needs a period of its own. */
  isComparison: boolean;
}

/** The items that the next amount may belong to, and what was said since them or their last amount. */
interface OpenItems {
  items: ItemMention[];
  words: string;
  periods: Wording[] | null;
  isStated: boolean;
}

/** Reads the claims in running text. It gives none wherever the wording leaves room for doubt. */
export class ClaimReader {
  /** The period of a sentence that names none. */
  carriedPeriods: Wording[] | null = null;
  readonly #subjects: Subjects;
  readonly #fillers: RegExp;
  readonly #qualifiers: RegExp;
  #scope: Scope = "unspecified";
  #reference: Wording | null = null;
  #latestYear = 0;

  #claims: Claim[] = [];
  #periods: Wording[] | null = null;
  /** The sentence turned to an earlier period in passing, so a new item could be for either. */
  #isGlancingBack = false;
  #isHypothetical = false;
  #open: OpenItems | null = null;
  /** The parties of 承租人和担保人, which a list of amounts answers to. */
  #listed: Subject[] = [];
  #isOnAccounts = false;
  /** The period of the items that are listed for comparison, as in 较上年末负债总额400万元. */
  #base: Wording[] | null = null;
  /** Goes back to the subject that 其中 broke down. */
  #leaveBreakdown: (() => void) | null = null;

  /** The clause's words since its last party, item or amount. */
  #words = "";
  #namesParty = false;
  #namesPeriod = false;
  #followsSemicolon = false;
  /** Words before an item may have named its owner, as in 机床业务实现营业收入. */
  #hasUnknownOwner = false;

  constructor(subjects: Subjects, { vocabulary: { prose } }: Lexicon) {
    const grammar = `截[至止]到?|[于在经]|${english("as|at|for|by|during|end|ended|s")}`;

    this.#subjects = subjects;
    this.#fillers = new RegExp(`${wordPattern(prose.fillers)}|${grammar}`, "g");
    this.#qualifiers = new RegExp(wordPattern(prose.qualifiers));
  }

  /** `tokens` are those of one paragraph. */
  read(tokens: Token[]): Claim[] {
    const claims: Claim[] = [];
    const closings: (() => void)[] = [];
    this.#scope = "unspecified";

    for (const [index, token] of tokens.entries()) {
      const [previous, next] = [tokens[index - 1], tokens[index + 1]];
      this.#words += token.gap;
      if (this.#open) this.#open.words += token.gap;
      this.#subjects.hear(token.gap, token.kind === "party");
      if (token.gap.includes("其中")) this.#leaveBreakdown ??= this.#subjects.save();
      this.#isOnAccounts ||= onAccounts.test(token.gap);

      if (!keepsBase(token, closings.length > 0)) this.#base = null;

      if (token.kind === "items") this.#takeItems(token.items);
      if (token.kind === "amounts") this.#takeAmounts(token.amounts, next?.gap ?? "");
      if (token.kind === "periods") this.#takePeriods(token, previous, next);
      if (token.kind === "party") this.#takeParty(token, previous, next);
      if (token.kind === "scope") this.#scope = token.scope;
      if (token.kind === "hypothetical") this.#isHypothetical = true;
      if (token.kind === "open") closings.push(this.#openAside());
      if (token.kind === "close") closings.pop()?.();
      if (token.kind === "clause" || token.kind === "semicolon") this.#endClause(token.kind);
      if (token.kind === "sentence") claims.push(...this.#endSentence(token.end === token.start));
    }

    if (claims.length > 0) this.#dropEarlierPeriod();
    return claims;
  }

  /** An earlier year does not outlast its paragraph, or the other party that it was given for. */
  #dropEarlierPeriod(): void {
    if ((this.carriedPeriods?.[0]?.year ?? 0) < this.#latestYear) this.carriedPeriods = null;
  }

  /** What brackets say ends with them. */
  #openAside(): () => void {
    const [periods, words, isGlancingBack] = [this.#periods, this.#words, this.#isGlancingBack];
    const restoreSubject = this.#subjects.save();
    this.#words = "";

    return () => {
      this.#periods = periods ?? this.#periods;
      this.#words = words;
      this.#isGlancingBack = isGlancingBack;
      restoreSubject();
    };
  }

  #unknownIn(words: string): string {
    return bare(words.replace(leadIn, "").replace(this.#fillers, ""));
  }

  #takeItems(items: ItemMention[]): void {
    this.#isOnAccounts = true;

    if (this.#base) {
      this.#open = { items, words: "", periods: this.#base, isStated: true };
      this.#words = "";
      return;
    }

    const isOnAnother = this.#namesParty && this.#subjects.current !== null;
    const words = isOnAnother
      ? this.#words.replace(/^[一-鿿]{2,10}(?:集团|控股|实业|股份)/, "")
      : this.#words;
    const isPlain = !this.#unknownIn(words);

    this.#hasUnknownOwner ||= !isPlain && !this.#namesParty && !this.#qualifiers.test(words);
    this.#open = isPlain ? { items, words: "", periods: null, isStated: false } : null;
    if (isPlain) this.#words = "";
  }

  #takeParty({ mention, gap }: Token & { kind: "party" }, previous?: Token, next?: Token): void {
    const last = this.#claims.at(-1);
    if (last && previous?.kind === "amounts" && /^ (?:for|at|of|by)(?: the)? $/.test(gap))
      last.subject = unknown;

    // In 宏达公司 or 当地企业, the word is the end of somebody's name.
    const endsName =
      mention.who === "self" && /[^ -~据于对使致后前来是示明知]$/.test(gap) && this.#unknownIn(gap) !== "";
    const earlier: Subject = this.#subjects.current;
    const isAfterParty = previous?.kind === "party";
    const isObject = isAfterParty && earlier === null && beforeObject.test(gap) && mention.who !== "own";
    const followsParty =
      isAfterParty && !isObject && (endsName || /^(?:[ 的之为是系:]|作为)*$|^'s $/.test(gap));

    if (isObject) this.#subjects.expectObject();
    if (/[高低大小]于$| than (?:the )?$/.test(gap)) this.#subjects.expectComparison();
    this.#leaveBreakdown = null;
    this.#subjects.mention(endsName && !followsParty ? { who: "stranger" } : mention, followsParty);

    const current: Subject = this.#subjects.current;
    const before: Subject[] = this.#listed.length > 0 ? this.#listed : [earlier];
    if (isAfterParty && /^(?:[和与及、]| and (?:the )?)$/.test(gap)) this.#listed = [...before, current];
    else this.#listed = followsParty && this.#listed.length > 0 ? this.#listed.with(-1, current) : [];

    // In "…，承租人为500万元", the item is left unsaid.
    const repeatsItem = next?.kind === "amounts" && /^(?:则|仅)?为$/.test(next.gap) && /^而?$/.test(gap);
    if (this.#open?.isStated)
      this.#open = repeatsItem ? { ...this.#open, words: "", periods: null, isStated: false } : null;
    this.#words = "";
    this.#namesParty = true;
  }

  #takePeriods({ periods, gap }: Token & { kind: "periods" }, previous?: Token, next?: Token): void {
    const following = next?.gap ?? "";
    const last = this.#claims.at(-1);
    const open = this.#open;

    if (
      previous?.kind === "amounts" &&
      last?.amounts === previous.amounts &&
      beforeTrailingPeriod.test(gap)
    ) {
      const undated = this.#claims.filter((claim) => claim.periods === null && !claim.isComparison);
      for (const claim of last.isComparison ? [last] : [last, ...undated]) claim.periods = periods;
      if (!last.isComparison) this.#setPeriods(periods);
      if (open) open.words = "";
      return;
    }

    const isBase = beforeBase.test(gap) || following.startsWith("相比");
    if (isBase) this.#base = periods;
    if (open) open.periods = isBase && movement.test(following) ? null : periods;

    const isForNextAmount = open && next?.kind === "amounts" && (open.isStated || this.#periods !== null);
    const isEvent = beforeEvent.test(gap) || afterEvent.test(following);
    if (isForNextAmount || isBase || isEvent) return;

    const isSamePeriod = periods[0]?.relation === "current" && periods[0].year === undefined;
    if (isSamePeriod && this.#namesPeriod) return;
    this.#setPeriods(isSamePeriod && this.#reference ? [this.#reference] : periods);
  }

  #setPeriods(periods: Wording[]): void {
    const [first] = periods;
    const isEarlier = first?.year ? first.year < (this.#reference?.year ?? 0) : first?.relation !== undefined;

    this.#isGlancingBack = isEarlier && this.#claims.length > 0 && !this.#followsSemicolon;
    this.#namesPeriod = true;
    this.#periods = periods;
    this.#reference = periods.findLast(({ year }) => year !== undefined) ?? this.#reference;
  }

  #takeAmounts(amounts: AmountMention[], following: string): void {
    const open = this.#open;
    const link = open && readLink(open.words);
    this.#words = "";
    this.#open = null;
    this.#subjects.noteFigure();
    if (this.#hasUnknownOwner) this.#subjects.mention({ who: "stranger" }, false);
    if (!open || !link || this.#isHypothetical) return;

    this.#open = { ...open, words: "", periods: null, isStated: open.isStated || link.kind === "value" };
    if (link.kind === "change" || bound.test(following)) return;

    // In "…，上年末分别为…", the amounts answer to all the items of the sentence.
    const stated = this.#claims.filter((claim) => !claim.isComparison).flatMap((claim) => claim.items);
    const answersAll =
      open.isStated &&
      open.periods?.length === 1 &&
      amounts.length > 1 &&
      amounts.length === stated.length &&
      open.items.length === 1;
    const isComparison = open.isStated || link.kind === "origin";
    const isRestated = stated.some(({ item }) => item === open.items[0]?.item);
    if (this.#isGlancingBack && !this.#namesPeriod && !open.periods && !isRestated) return;

    const claim: Claim = {
      items: answersAll ? stated : open.items,
      amounts,
      periods: open.periods ?? (isComparison ? null : this.#periods),
      reference: this.#reference,
      subject: this.#subjects.current,
      mayBeOwn: this.#subjects.mayBeOwn,
      scope: this.#scope,
      isApproximate: link.isApproximate || following.startsWith("左右"),
      isNegated: link.isNegated,
      isComparison,
    };
    const isOneEach = this.#listed.length === amounts.length && claim.items.length === 1;
    const shares = this.#listed.map(
      (subject, index): Claim => ({
        ...claim,
        subject,
        amounts: amounts.slice(index, index + 1),
      }),
    );

    if (isOneEach) this.#claims.push(...shares);
    else if (this.#listed.length === 0) this.#claims.push(claim);
  }

  #endClause(mark: Token["kind"]): void {
    if (!this.#namesParty && introducesSomebody.test(this.#words))
      this.#subjects.mention({ who: "stranger" }, false);
    if (this.#open?.isStated) this.#open.periods = null;

    this.#subjects.endClause(mark !== "clause");
    if (mark !== "clause") {
      this.#leaveBreakdown?.();
      this.#leaveBreakdown = null;
    }
    this.#words = "";
    this.#namesParty = false;
    this.#namesPeriod = false;
    this.#followsSemicolon = mark === "semicolon";
    this.#hasUnknownOwner = false;
  }

  /** `isLeadIn` is true for words with no full stop, such as a heading, whose period holds for what follows. */
  #endSentence(isLeadIn: boolean): Claim[] {
    const periods = this.#periods;
    const claims = this.#claims.map((claim) => ({
      ...claim,
      periods: claim.periods ?? (claim.isComparison ? null : (periods ?? this.carriedPeriods)),
      reference: claim.reference ?? this.#reference,
    }));

    // After a sentence on last year, on several years or on some event, the next could be on any period.
    const isOneYear = periods?.length === 1 && periods[0]?.year !== undefined;
    const carries =
      isOneYear && !this.#isHypothetical && (claims.length > 0 || isLeadIn || this.#isOnAccounts);
    const isLatest = claims.every((claim) => (claim.periods?.[0]?.year ?? 0) <= (periods?.[0]?.year ?? 0));
    if (periods) this.carriedPeriods = carries && isLatest ? periods : null;

    for (const claim of claims) this.#latestYear = Math.max(this.#latestYear, claim.periods?.[0]?.year ?? 0);
    if (claims.some(({ subject }) => subject !== null)) this.#dropEarlierPeriod();

    this.#endClause("sentence");
    this.#listed = [];
    this.#isOnAccounts = false;
    this.#claims = [];
    this.#periods = null;
    this.#isGlancingBack = false;
    this.#isHypothetical = false;
    this.#open = null;
    return claims;
  }
}
