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

export interface FoundName {
  name: string;
  start: number;
  end: number;
}

const chineseName =
  /(?:[一-鿿a-z\d*×]|\([一-鿿]{2,6}\)){2,40}?(?:股份有限公司|有限责任公司|有限公司|集团公司|总公司)/g;
const englishName =
  /(?:(?:[A-Z][\w&'.-]*|&|\([A-Z]\w+\)),? ){1,7}(?:Co\.?,? ?Ltd|CO\.?,? ?LTD|Ltd|LTD|Limited|LIMITED|Inc|INC|LLC|Corporation|CORPORATION|Corp|PLC|plc|GmbH)\b\.?/g;

/** Chinese has no spaces, so a name starts after the last of the words that lead up to it. */
const chineseLead =
  /^.*(?:[由系是的对与及即]|^就|(?<![华大有])为|关于|[\d一二三四五六七八九十][年月日][末底度]?|单位|名称|股东|子公司|母公司|关联方|客户|供应商|持有|收购|包括|[保证租请制款]人|[保证租]方|(?:担保|承租|申请)(?:企业|公司))(?=.{6})/;
const englishLead =
  /^(?:.*\b(?:Guarantor|Lessee|Applicant|Report|Statements?|Sheet|Shareholder),? |(?:The|In|At|For|By|\w{4,}\.) )+/;

/** The company names in a text, as they are printed. */
export function findCompanies(text: string): FoundName[] {
  const found = (source: string, pattern: RegExp, lead: RegExp) =>
    [...source.matchAll(pattern)].map(({ index, 0: match }) => {
      const start = index + (lead.exec(match)?.[0].length ?? 0);
      return { name: text.slice(start, index + match.length), start, end: index + match.length };
    });

  return [
    ...(text.includes("公司") ? found(fold(text), chineseName, chineseLead) : []),
    ...found(text, englishName, englishLead).filter(({ name }) => name.includes(" ")),
  ];
}
