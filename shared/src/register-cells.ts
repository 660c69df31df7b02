import { isValid } from "date-fns/isValid";
import { lightFormat } from "date-fns/lightFormat";
import { parse } from "date-fns/parse";
import { parseAmount } from "./amounts.ts";
import { type Amount, Decimal } from "./decimal.ts";
import { showDecimal, showMoney } from "./display.ts";
import { periodSchema, type RegisterField } from "./facts.ts";
import { joinList, type Language, type Localized, localize } from "./language.ts";
import { entryOf } from "./snapshot.ts";

/** What a cell of a register says, in the form in which a `Field` keeps it. */
export type CellValue = (Amount & { currency: string }) | { text: string };

export type ParsedCell = CellValue | { problem: Localized };

/** What an amount counts where its text names no unit. */
export interface TypedUnit {
  exponent: number;
  currency: string;
}

export const longestCell = 300;
/** How many entries can be added at once. */
export const mostEntriesAdded = 2000;

const problem = (zh: string, en: string) => ({ problem: { zh, en } });

function plain(typed: string): string {
  return typed.normalize("NFKC").trim();
}

/** Nothing, or the dash that people put for it. */
export function isBlankCell(typed: string): boolean {
  return /^(?:[-–—/\\]*|n\/a)$/i.test(plain(typed));
}

function parseMoney(typed: string, { exponent, currency }: TypedUnit): ParsedCell {
  const amount = parseAmount(typed, exponent);
  if (!amount)
    return problem("请输入金额，如 4000万 或 40,000,000", "Enter an amount, such as 40m or 40,000,000");

  const value = new Decimal(amount.value);
  return value.isNegative() || value.gte("1e15")
    ? problem(
        "金额不能为负，且须小于一千万亿",
        "The amount must be zero or more, and below a thousand trillion",
      )
    : { currency, ...amount };
}

function parsePercent(typed: string): ParsedCell {
  const [, digits, sign] = /^(\d{1,3}(?:\.\d{1,12})?) ?(%)?$/.exec(typed) ?? [];
  const number = new Decimal(digits ?? Infinity);
  if (number.gt(100))
    return problem("请输入不超过 100% 的百分比，如 5.2%", "Enter a percentage up to 100, such as 5.2%");
  if (sign || number.isZero() || number.gt(1)) return { text: number.dividedBy(100).toFixed() };

  const whole = number.times(100).toFixed();
  return problem(
    `是 ${digits}% 还是 ${whole}%？请带上 % 号`,
    `Is that ${digits}% or ${whole}%? Add the % sign`,
  );
}

const dateForms = ["y M d", "yyyyMMdd", "d M y", "M d y", "d MMMM y", "MMMM d y"];

function parseDate(typed: string): ParsedCell {
  const parts = typed
    .replace(/ \d\d?:\d\d(?::\d\d)?$/, "")
    .replace(/[-/.,年月日 ]+/g, " ")
    .trim();
  const readings = dateForms
    .filter((form) => form.includes(" ") || parts.length === form.length)
    .map((form) => parse(parts, form, 0))
    .flatMap((date) => (isValid(date) ? lightFormat(date, "yyyy-MM-dd") : []));
  const [text, other] = new Set(readings.filter((date) => periodSchema.safeParse(date).success));

  if (!text) return problem("请输入完整的日期，如 2026/3/1", "Enter a whole date, such as 2026-03-01");
  return other
    ? problem(`是 ${text} 还是 ${other}？请把年份写在前面`, `Is that ${text} or ${other}? Put the year first`)
    : { text };
}

/** A count or a year, which may be followed by its unit. */
export function numberIn(text: string): string | undefined {
  const digits = /^(?:fy ?)?(\d{1,9}(?:\.\d{1,6})?) ?(?:年度?|years?|yrs?)?$/i.exec(text)?.[1];
  return digits && new Decimal(digits).toFixed();
}

/** The option that a text names by its id, its label or one of its words. */
export function optionIn(text: string, { options = {} }: RegisterField): string | undefined {
  const key = (words: string) =>
    plain(words)
      .toLowerCase()
      .replace(/[\s。.]/g, "");

  return Object.entries(options).find(([id, { label, words = [] }]) =>
    [id, label.zh, label.en, ...words].some((word) => key(word) === key(text)),
  )?.[0];
}

function parseChoice(typed: string, field: RegisterField): ParsedCell {
  const text = optionIn(typed, field);
  if (text) return { text };

  const labels = Object.values(field.options ?? {}).map(({ label }) => label);
  const { zh, en } = localize((language) =>
    joinList(
      labels.map((label) => label[language]),
      language,
    ),
  );
  return problem(`请填写其中之一：${zh}`, `Enter one of: ${en}`);
}

/** Reads a cell as people type it. The browser and the server both call this, so they never disagree. */
export function parseCell(field: RegisterField, typed: string, unit: TypedUnit): ParsedCell {
  if (typed.length > longestCell)
    return problem(`最多 ${longestCell} 个字`, `At most ${longestCell} characters`);

  switch (field.type) {
    case "text":
      return { text: typed.replace(/[\p{Cc}\p{Cs}]+/gu, " ").trim() };
    case "amount":
      return parseMoney(typed, unit);
    case "percent":
      return parsePercent(plain(typed));
    case "date":
      return parseDate(plain(typed));
    case "choice":
      return parseChoice(typed, field);
    case "number": {
      const text = numberIn(plain(typed));
      return text ? { text } : problem("请输入数字，如 10", "Enter a number, such as 10");
    }
  }
}

/** Reads a row, by field. A blank cell is left out, and a row needs one of the fields that name it. */
export function parseRow(
  { fields, namedBy }: { fields: Record<string, RegisterField>; namedBy: string[] },
  typed: Record<string, string>,
  unitOf: (field: string) => TypedUnit,
) {
  const cells: Record<string, CellValue> = {};
  const problems: Record<string, Localized> = {};

  for (const [id, field] of Object.entries(fields)) {
    const text = entryOf(typed, id) ?? "";
    if (isBlankCell(text)) continue;

    const parsed = parseCell(field, text, unitOf(id));
    if ("problem" in parsed) problems[id] = parsed.problem;
    else cells[id] = parsed;
  }

  const [name] = namedBy;
  if (name && !namedBy.some((id) => cells[id] ?? problems[id]))
    problems[name] = { zh: "必填", en: "Required" };
  return { cells, problems };
}

/** A cell as people read it, with nothing rounded but money below the fen. */
export function showCell(field: RegisterField, value: CellValue, language: Language): string {
  if (!("text" in value)) return showMoney(value.value, value.currency, language, true);
  if (field.type === "percent") return `${new Decimal(value.text).times(100).toFixed()}%`;

  return entryOf(field.options ?? {}, value.text)?.label[language] ?? value.text;
}

/** A cell as it would be typed. `parseCell` gives the same value back, at the same precision, whatever the unit. */
export function typeCell(field: RegisterField, value: CellValue, language: Language): string {
  if ("text" in value) return showCell(field, value, language);

  const precision = new Decimal(value.precision);
  const scales = {
    zh: [
      [0, ""],
      [4, "万"],
      [8, "亿"],
    ],
    en: [
      [0, ""],
      [6, "m"],
      [9, "bn"],
    ],
  } as const;
  const [power, word] = scales[language].find(([each]) => precision.lte(10 ** each)) ?? [0, ""];
  const digits = new Decimal(value.value).dividedBy(10 ** power);
  const number = showDecimal(
    digits,
    Math.max(digits.decimalPlaces(), precision.dividedBy(10 ** power).decimalPlaces()),
  );

  return value.currency === "CNY" && language === "zh"
    ? `${number}${word}元`
    : `${number}${word} ${value.currency}`;
}
