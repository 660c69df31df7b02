import { Decimal, type Localized, parseAmount, showDecimal } from "@tieout/shared";

export type ParsedThreshold = { value: string } | { problem: Localized };

const plainNumber = /^-?(\d{1,3}(,\d{3}){1,5}|\d{1,18})(\.\d{1,12})?$/;

function numberIn(text: string): Decimal | null {
  return plainNumber.test(text) ? new Decimal(text.replaceAll(",", "")) : null;
}

function parsePercent(text: string): ParsedThreshold {
  const number = numberIn(text.replace(/\s*%$/, ""));
  if (!number) return { problem: { zh: "请输入百分比，如 130%", en: "Enter a percentage, such as 130%" } };
  if (text.endsWith("%") || number.isZero()) return { value: number.dividedBy(100).toFixed() };

  const asFraction = number.times(100).toFixed();
  return {
    problem: {
      zh: `是 ${text}% 还是 ${asFraction}%？请带上 % 号`,
      en: `Is that ${text}% or ${asFraction}%? Add the % sign`,
    },
  };
}

function parseMoney(text: string): ParsedThreshold {
  const amount = parseAmount(text);
  if (amount && !amount.currency) return { value: new Decimal(amount.value).toFixed() };

  return {
    problem: {
      zh: "请输入不带币种的金额，如 500万。比较时使用项目的币种",
      en: "Enter an amount with no currency, such as 5m. It is compared in the project's",
    },
  };
}

/** Reads a threshold as people type it: 130%, 500万, 1.5. */
export function parseThreshold(typed: string, format: string): ParsedThreshold {
  const text = typed.normalize("NFKC").trim();
  if (format === "percent") return parsePercent(text);
  if (format === "money" || format === "exact_money") return parseMoney(text);

  const number = numberIn(text);
  if (format === "integer" && !number?.isInteger())
    return { problem: { zh: "请输入整数，如 90", en: "Enter a whole number, such as 90" } };

  return number
    ? { value: number.toFixed() }
    : { problem: { zh: "请输入数字，如 1.5", en: "Enter a number, such as 1.5" } };
}

/** A stored threshold as people type it, with nothing rounded away. `parseThreshold` gives it back. */
export function typeThreshold(stored: string, format: string): string {
  if (!/^-?\d+(\.\d+)?$/.test(stored)) return stored;

  const number = new Decimal(stored);
  return format === "percent"
    ? `${number.times(100).toFixed()}%`
    : showDecimal(number, number.decimalPlaces());
}
