import { anyWord, itemsOfSum, memoized, type Scope, uniqueBy } from "@tieout/shared";
import { headersOf } from "../../register-schema.ts";
import { type StatementId, statementIds, type Vocabulary } from "../../vocabulary.ts";
import { NameIndex } from "./name-index.ts";
import { bare, isChinese, tidy, withoutBrackets } from "./text.ts";

export interface ItemMatch {
  item: string;
  statement: StatementId;
  /** Lower is better, where a table has two labels for one item. */
  rank: number;
  /**
   * The list of the vocabulary that it is from. `near` is an exact name but for one character, and `implied`
   * an unknown one that stands where the item is due.
   */
  wording: "exact" | "section" | "code" | "loss" | "loose" | "proven" | "near" | "implied";
}

export interface FieldMatch {
  field: string;
  rank: number;
  isLoose: boolean;
}

/** What a row or a column of an export says about the figures beside it. */
export type Attribute =
  { kind: "period" | "otherDate" | "unit"; rank: number } | { kind: "scope"; codes: Record<string, Scope> };

const longestLabel = 160;
const longestWithAsides = 800;
const numbering =
  /^(?:[一二三四五六七八九十]+[、.,]|\d+[、.)]|\d+ |[ivx]+\. ?|[*△▲#☆·•-]+)? ?(?:(?:其中|加|减|less|add|including|of which):|less (?=.*attributable))? ?/;
const englishAside =
  /(?:,? net of .*|,? less (?:allowance|accumulated|reserve|current portion).*|, less .*|[ ,-]+net|, at cost|,? at [lf]ifo cost)$/;
/** Dot leaders, a footnote's mark, and the currency that an EDGAR export puts after a label. */
const trailer = /(?:\. ?){2,}.*$|(?<=[a-z一-鿿]{3})\d$| \| .{1,12}$/;
const otherDirection =
  /[/╱∕] ?(?:loss|deficit|decrease|亏损|损失|减少)|(?:loss|deficit|decrease|亏损|损失|减少) ?[/╱∕]/g;
/** In brackets, these make a label mean something narrower, or a ratio. */
const narrowing =
  /\([^)]*(?:%|同比|增长|增幅|率|归母|归属|扣|不含|剔除|持续经营|终止经营|税前|continu|before (?:income )?tax|预[计测算]|attributable|excl|per share|adjusted)/;

function nameIn(label: string): string {
  return label
    .replace(trailer, "")
    .trim()
    .replace(numbering, "")
    .replace(" & ", " and ")
    .replace(otherDirection, "")
    .replace(englishAside, "");
}

export function wordPattern(words: Iterable<string>): string {
  return anyWord([...words].map(tidy));
}

/** A vocabulary, compiled for looking words up. Every text given to it is already tidy. */
export class Lexicon {
  readonly vocabulary: Vocabulary;
  readonly roleWords: RegExp;
  readonly strangers: RegExp;
  readonly advisers: RegExp;
  readonly #items = new NameIndex<ItemMatch>();
  readonly #codes = new Map<string, ItemMatch[]>();
  readonly #found = memoized((label) => this.#codes.get(label) ?? this.#lookUp(label));
  readonly #fields = new Map<string, NameIndex<FieldMatch>>();
  readonly #spellings = new Map<string, Map<string, string[][]>>();
  readonly #attributes = new Map<string, Attribute>();
  readonly #titles: [StatementId, RegExp][];
  readonly #titleEndings: RegExp;
  readonly #roles = new Map<string, string>();
  readonly #parts = new Map<string, Set<string>>();

  static readonly #built = new WeakMap<Vocabulary, Lexicon>();

  /** Building one takes as long as reading a short file. */
  static of(vocabulary: Vocabulary): Lexicon {
    const lexicon = Lexicon.#built.get(vocabulary) ?? new Lexicon(vocabulary);
    Lexicon.#built.set(vocabulary, lexicon);
    return lexicon;
  }

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
    this.#addItems(vocabulary);
    this.#addAttributes(vocabulary);

    for (const [register, definition] of Object.entries(vocabulary.registers)) {
      const index = new NameIndex<FieldMatch>();
      const spellings = new Map<string, string[][]>();
      for (const { field, headers, looseHeaders } of headersOf(definition)) {
        for (const [rank, header] of [...headers, ...looseHeaders].entries()) {
          index.add(header, { field, rank, isLoose: rank >= headers.length });
        }
        spellings.set(
          field,
          [...headers, ...looseHeaders].map((header) => tidy(header).match(/\p{L}/gu) ?? []),
        );
      }
      this.#fields.set(register, index);
      this.#spellings.set(register, spellings);
    }
    for (const [role, { names }] of Object.entries(vocabulary.roles)) {
      for (const name of names) this.#roles.set(tidy(name), role);
    }

    this.#titles = statementIds.map((id) => [
      id,
      new RegExp(wordPattern(vocabulary.statements[id].titles), "g"),
    ]);
    const endings = statementIds
      .flatMap((id) => vocabulary.statements[id].titles)
      .map((title) => tidy(title).slice(-1));
    this.#titleEndings = new RegExp(`${anyWord(new Set(endings.filter(isChinese)))}|[a-z]`);
    this.roleWords = new RegExp(`(?<![被反])${anyWord(this.#roles.keys())}`);
    this.strangers = new RegExp(wordPattern(vocabulary.prose.strangers));
    this.advisers = new RegExp(wordPattern(vocabulary.prose.advisers));
  }

  #addItems({ items }: Vocabulary): void {
    for (const [item, { statement, label, ...words }] of Object.entries(items)) {
      const lists = [
        ["exact", [...words.names, label.zh, label.en]],
        ["section", words.sectionNames],
        ["code", words.codes],
        ["loss", words.lossNames],
        ["loose", words.looseNames],
        ["proven", words.provenNames],
      ] as const;
      const names = lists.flatMap(([wording, list]) => list.map((name) => ({ name, wording })));

      for (const [rank, { name, wording }] of names.entries()) {
        const match = { item, statement, rank, wording };
        if (wording === "code") this.#codes.set(tidy(name), [match]);
        else this.#items.add(name, match);
      }
    }
  }

  #addAttributes({ fields }: Vocabulary): void {
    const lists = [
      ["period", fields.period],
      ["otherDate", fields.otherDates],
      ["unit", fields.units],
    ] as const;

    for (const [kind, names] of lists) {
      for (const [rank, name] of names.entries()) this.#attributes.set(bare(tidy(name)), { kind, rank });
    }
    for (const [name, codes] of Object.entries(fields.scopes)) {
      this.#attributes.set(bare(tidy(name)), { kind: "scope", codes });
    }
  }

  /** Every item that a label may name. Its statement and its section tell which it does. */
  items(label: string): ItemMatch[] {
    return label.length > longestWithAsides ? [] : this.#found(label);
  }

  #lookUp(label: string): ItemMatch[] {
    const name = withoutBrackets(label);
    if (name.length > longestLabel || narrowing.test(label)) return [];

    // Brackets mostly hold an aside, but in "Net (loss)" they hold the name.
    const whole = this.#items.find(name, nameIn);
    const found = whole.length > 0 || !name.endsWith(", total") ? whole : this.#lookUp(name.slice(0, -7));
    const bracketed =
      found.length === 0 && /\((?:loss|亏损|损失)\)/.test(label) ? this.#items.find(label, nameIn) : found;
    return uniqueBy(
      bracketed.toSorted((a, b) => b.rank - a.rank),
      ({ item }) => item,
    ).toReversed();
  }

  /** The item that a label names by itself. */
  item(label: string): ItemMatch | undefined {
    const matches = this.items(label).filter(({ wording }) => wording !== "section" && wording !== "proven");
    const isAnchor = ({ item, statement }: ItemMatch) =>
      this.vocabulary.statements[statement].anchors.includes(item);

    return matches.find((match) => match.wording === "exact" && isAnchor(match)) ?? matches[0];
  }

  /** The item of a recognised label with one character misread, if only one item is that near. */
  nearItem(label: string): ItemMatch | undefined {
    const [first, ...others] = narrowing.test(label)
      ? []
      : this.#items.findNear(nameIn(withoutBrackets(label)));
    if (first?.wording !== "exact" || others.some(({ item }) => item !== first.item)) return undefined;

    return { ...first, wording: "near", rank: Number.MAX_SAFE_INTEGER };
  }

  /** The items that a total is made of, directly. */
  partsOf(total: string): Set<string> {
    const parts =
      this.#parts.get(total) ??
      new Set(
        this.vocabulary.sums.filter((sum) => sum.total === total).flatMap((sum) => itemsOfSum(sum).slice(1)),
      );

    this.#parts.set(total, parts);
    return parts;
  }

  attribute(name: string): Attribute | undefined {
    return name.length > longestLabel ? undefined : this.#attributes.get(bare(name));
  }

  field(register: string, header: string): FieldMatch | undefined {
    return header.length > longestLabel ? undefined : this.#fields.get(register)?.find(header)[0];
  }

  /** Whether these letters are enough for one of a field's headers, in any order. */
  maySpell(register: string, field: string, letters: string): boolean {
    const spellings = this.#spellings.get(register)?.get(field) ?? [];
    return spellings.some((spelling) => spelling.every((letter) => letters.includes(letter)));
  }

  /** A quick test that spares most Chinese cells the search for a title. */
  mayBeTitle(text: string): boolean {
    return this.#titleEndings.test(text);
  }

  hasTitle(statement: StatementId, text: string): boolean {
    return this.#titles.some(([id, pattern]) => id === statement && text.search(pattern) >= 0);
  }

  /** The statements whose titles a text holds, and what else it says. */
  titles(text: string): { statements: StatementId[]; rest: string } {
    const found = this.#titles.filter(([, pattern]) => text.search(pattern) >= 0);
    const rest = found.reduce((remaining, [, pattern]) => remaining.replace(pattern, " "), text);

    return { statements: found.map(([id]) => id), rest };
  }

  /** The first role that a text names. */
  role(text: string): string | undefined {
    return this.#roles.get(this.roleWords.exec(text)?.[0] ?? "");
  }
}
