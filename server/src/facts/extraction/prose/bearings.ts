import { type Lexicon, wordPattern } from "../words/lexicon.ts";
import { bare } from "../words/text.ts";
import { type Clause, has, wordsOf } from "./clauses.ts";
import { english, linkWords } from "./links.ts";
import type { Token } from "./tokens.ts";

const bearings = ["none", "unknown", "foreign", "basis"] as const;
/**
 * What some words may do to a figure near them, from the least to the most. Only words that are all understood
 * have `none`. `foreign` words probably name a part or another body, and `basis` another way of counting.
 */
export type Bearing = (typeof bearings)[number];

export function strongest(...found: Bearing[]): Bearing {
  return bearings.findLast((bearing) => found.includes(bearing)) ?? "none";
}

const counts = String.raw`[近多少](?![一-鿿])|[一二两三四五六七八九][成倍]|\d[\d.,]* ?(?:个?百分点|[倍次天]|(?:percent|per cent|times|days|x)(?![a-z]))?`;
const numbering = String.raw`^ *(?:第.{1,3}[章节部]分?|[一二三四五六七八九十]+[、. ]|[ivx]+\. )`;
const auditor = "[一-鿿]{2,12}会计师事务所|特殊普通合伙";
const grammar = new RegExp(`${counts}|${numbering}|${auditor}|${linkWords}`, "g");
/** After a role, a name with no legal form, as in 担保方宏达集团. */
const shortName = /^[一-鿿]{2,10}(?:集团|控股|实业|股份)/;
const cause =
  "(?:主要)?受(?=.{0,40}(?:影响|[带驱推]动|拖累))|在(?=.{0,40}(?:支持|[带推]动|背景|影响)下)|以(?=.{0,40}为主)|因(?!此)|^ *following ";
const description = "[是系为].{0,20}(?:重点|龙头|骨干|民营|国有|高新)";
/** A clause that opens or ends so says what the figure before it is, whatever else it says. */
const defining = new RegExp(
  `^ ?(?:[但且也]?(?:[均都皆全]部?|[这此该其]|[上前]述|以上|实际?)?(?:[系即指属仅按含]|来[自源]|[不未已]?(?:包?含|包括|计入|[扣剔]除|抵[销消]|考虑))|${english("(?:all|both) (?:from|of|for)")})|(?:数[据字值]?|口径|部分|贡献|所得|计算?|在内) *$`,
);
/** A copula, a limit, a preposition, or in English no conjunction: a clause with none of them stands alone. */
const mayDefine = new RegExp(
  `[是为系即属只仅含括这此]|^ ?[但且也]?(?:[均都皆全该其由以经据从与和]|[上前]述|注:)|[前后内外] *$|^(?! *(?:and|as|while|so|although) )(?=.*[a-z])|${english("only|this|that|these")}`,
);

const documentTitle = /(?:调查|尽调|评审|审查|评级|分析)报告|申请[书表]|due diligence|credit (?:report|memo)/;
const attributed = /归属|归母|扣非|attributable to (?:the )?(?:owners|equity|$| )/;

/**
 * Whether the first `length` characters hold only words that are understood. They may overlap, as 现金流 and 流量 do.
 * Most prose fails within a few characters, so it stops at the first that does.
 */
function isUnderstood(words: string, understood: RegExp, length = words.length): boolean {
  const joints = words.matchAll(grammar);
  let joint = joints.next().value;
  let reach = 0;

  for (let index = 0; index < Math.min(length, words.length); index++) {
    understood.lastIndex = index;
    if (understood.test(words)) reach = Math.max(reach, understood.lastIndex);

    if (joint?.index === index) {
      reach = Math.max(reach, index + joint[0].length);
      joint = joints.next().value;
    }

    if (index >= reach && bare(String.fromCodePoint(words.codePointAt(index) ?? 32))) return false;
  }
  return true;
}

/** Weighs the words of clauses and headings that the tokenizer did not know. */
export class Weigher {
  readonly #lexicon: Lexicon;
  readonly #understood: RegExp;
  readonly #topics: RegExp;
  readonly #digression: RegExp;
  readonly #comment: RegExp;
  readonly #parts: RegExp;
  readonly #ownedPart: RegExp;
  readonly #bases: RegExp;

  constructor(lexicon: Lexicon) {
    const { fillers, remarks, comments, digressions, parts, bases } = lexicon.vocabulary.prose;
    const understood = [...fillers, ...remarks, ...comments];

    this.#lexicon = lexicon;
    this.#understood = new RegExp(wordPattern(understood), "y");
    this.#topics = new RegExp(wordPattern([...remarks, ...comments].filter((word) => word.length > 1)));
    this.#digression = new RegExp(`(?:${cause}|${description}|${wordPattern(digressions)}).*`, "s");
    this.#comment = new RegExp(wordPattern(comments));
    this.#parts = new RegExp(wordPattern(parts));
    this.#ownedPart = new RegExp(`^ +(?:的|旗下|下属|所[在处]|'s |[^有设建在了 ]{1,4}${this.#parts.source})`);
    this.#bases = new RegExp(wordPattern(bases));
  }

  #weigh(words: string): Bearing {
    if (this.#bases.test(words)) return "basis";
    if (isUnderstood(words, this.#understood)) return "none";
    return this.#parts.test(words) ? "foreign" : "unknown";
  }

  /** A cause or a description runs to the end of its clause, or to the next figure in it. */
  ofClause(clause: Clause): Bearing {
    if (has(clause, "hypothetical")) return "basis";

    const { tokens } = clause;
    const end = tokens.findLastIndex(({ kind }) => kind === "amounts") + 1;
    const gaps = tokens.map(({ gap }, index) =>
      isOther(tokens[index - 1]) ? gap.replace(shortName, "") : gap,
    );
    const phrases = [...gaps.slice(0, end), gaps.slice(end).join(" ")];

    const words = phrases
      .filter((phrase, index) => tokens[index]?.kind !== "amounts" || !this.#lexicon.item(phrase.trim()))
      .map((phrase) => phrase.replace(this.#digression, ""));
    return this.#weigh(words.join(" "));
  }

  /** Words on a figure with none of their own. "Attributable" is safe only where it has its own item. */
  ofRemark(clause: Clause): Bearing {
    return attributed.test(wordsOf(clause)) && !has(clause, "items") ? "basis" : this.ofClause(clause);
  }

  /** Whether a party only owns the subject of its clause, as in 公司的铸造车间 or 公司海外业务. */
  opensWithPart(clause: Clause): boolean {
    return this.#ownedPart.test(wordsOf(clause));
  }

  /** Whether a token of a clause is within a cause or a description. */
  isInDigression(clause: Clause, token: Token): boolean {
    const start = wordsOf(clause).search(this.#digression);
    const lead = clause.tokens.slice(0, clause.tokens.indexOf(token) + 1);
    return start >= 0 && start < wordsOf({ tokens: lead }).length;
  }

  /** What a clause does to the figure before it: nothing, if it has a figure or a subject of its own. */
  ofSequel(clause: Clause): Bearing {
    const [first] = clause.tokens;
    const words = wordsOf(clause);
    const startsAfresh = first?.gap.trim() === "" && ["party", "periods", "items"].includes(first.kind);
    const isLast = clause.tokens.at(-1)?.kind !== "clause";
    const leadsOn = !isLast && /(?:后|计算?|看) *$/.test(words);
    if (has(clause, "amounts") || startsAfresh || leadsOn || /\d ?%/.test(words)) return "none";

    const bearing = this.ofRemark(clause);
    const isPlan =
      has(clause, "hypothetical") &&
      !clause.tokens.some(isPremise) &&
      !/(?:[数值据]|口径|basis) *$|^ *$/.test(words);
    // A plan that opens the last clause, as "if" does, may be a condition on the figure.
    const mayBeCondition = first?.kind === "hypothetical" && isLast && !this.#comment.test(words);
    if (isPlan) return mayBeCondition ? "unknown" : "none";
    if (bearing === "basis") return bearing;

    const standsAlone = bearing === "unknown" && !mayDefine.test(words);
    if (!defining.test(words) && (standsAlone || this.#comment.test(words))) return "none";

    const another = clause.tokens.find(isSomebodyElse);
    const bringsInAnother = another !== undefined && !this.isInDigression(clause, another);
    return bearing !== "none" || bringsInAnother ? "unknown" : "none";
  }

  ofHeading(tokens: Token[]): Bearing {
    const words = wordsOf({ tokens });
    if (tokens.some(isPremise)) return "basis";
    if (tokens.some(({ kind }) => kind === "hypothetical")) return "foreign";
    if (documentTitle.test(words)) return "none";

    const isOnParent = tokens.some((token) => token.kind === "scope" && token.scope === "parent");
    const bearing = this.#weigh(words);

    // A heading with no word that is understood names something, as a product or a plant.
    const isBare = tokens.every(({ kind }) => ["open", "close", "sentence"].includes(kind));
    const isName = bearing === "unknown" && isBare && words.search(this.#topics) < 0;
    return strongest(bearing, isName ? "foreign" : "none", isOnParent ? "unknown" : "none");
  }

  /** Whether a clause has a subject of its own that is not understood, as in 全市工业运行平稳. */
  opensWithName(clause: Clause): boolean {
    const words = wordsOf(clause).replace(/^(?:\P{L}|(?:the|an?|in|for|at) |截[至止])+/u, "");
    const isUnknown = !isUnderstood(words, this.#understood, 2) && this.ofClause(clause) === "unknown";
    return isUnknown && !has(clause, "party") && !has(clause, "items");
  }
}

export function isPremise(token: Token): boolean {
  return token.kind === "hypothetical" && token.isPremise;
}

function isOther(token?: Token): boolean {
  return token?.kind === "party" && token.mention.who === "other";
}

function isSomebodyElse(token: Token): boolean {
  return token.kind === "party" && !["own", "self", "pronoun"].includes(token.mention.who);
}
