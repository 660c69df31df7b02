import { bare, fold } from "./text.ts";

const legalForm =
  /(?:股份有限公司|有限责任公司|有限公司|公司|(?:[\s,.]+(?:co|company|ltd|limited|inc|incorporated|corp|corporation|llc|plc|gmbh|pte|pty))+\.?)$/;

/** Equal for two spellings of one name, whatever their brackets, spacing or legal form. */
export function nameKey(name: string): string {
  const folded = fold(name).trim();
  return bare(folded.replace(legalForm, "").replaceAll("&", "and")) || bare(folded);
}

/** Whether `short` could be how people shorten `full`: its characters in order, the first two together. */
export function shortens(short: string, full: string): boolean {
  if (short.length < 2) return false;
  if (/^[a-z\d]+$/.test(short)) return full.startsWith(short);

  let position = full.indexOf(short.slice(0, 2));
  for (const character of short) {
    if (position < 0) return false;
    position = full.indexOf(character, position);
    if (position >= 0) position++;
  }
  return position >= 0;
}
