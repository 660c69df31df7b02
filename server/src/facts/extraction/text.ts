import { Converter } from "opencc-js/t2cn";

// Its type declarations do not resolve as an ES module.
const createConverter = Converter as (options: { from: string; to: string }) => (text: string) => string;
const simplify = createConverter({ from: "t", to: "cn" });
const plainForms = new Map(
  Object.entries({
    帐: "账",
    帳: "账",
    爲: "为",
    "’": "'",
    "‘": "'",
    "−": "-",
    "–": "-",
    "—": "-",
    "‐": "-",
    "‑": "-",
  }),
);

function foldCharacter(character: string): string {
  let plain = plainForms.get(character);
  if (plain === undefined) {
    const converted = simplify(character.normalize("NFKC")).toLowerCase();
    // A footnote's mark must not become a digit.
    plain = converted.length === 1 && !/\p{No}/u.test(character) ? converted : character;
    plainForms.set(character, plain);
  }
  return plain;
}

/** Half-width, Simplified and in lower case. Every character keeps its position, so spans carry over. */
export function fold(text: string): string {
  return text.replace(/[^ -@[-~]/g, foldCharacter);
}

/** Folded text without the spaces that spread a Chinese word over its cell, or break it over lines. */
export function tidy(text: string): string {
  return fold(text)
    .replace(/\s+/g, " ")
    .replace(/ (?=[^ -~])|(?<=[^ -~]) /g, "")
    .trim();
}

/** Only the letters and digits of folded text. */
export function bare(folded: string): string {
  return folded.replace(/[^\p{L}\p{N}]/gu, "");
}

export function withoutBrackets(folded: string): string {
  return folded.replace(/\([^()]*\)|\[[^[\]]*\]|【[^【】]*】/g, "").replace(/\([^()]*\)?/g, "");
}

export function isChinese(text: string): boolean {
  return /[一-鿿]/.test(text);
}
