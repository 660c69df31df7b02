import {
  type Expression,
  entryOf,
  formatSchema,
  type Glossary,
  type Language,
  type Localized,
  namesIn,
  type Operator,
  parseFormula,
  parsePattern,
} from "@tieout/shared";
import type { Syntax } from "./complete.ts";
import { lexiconOf } from "./lexicon.ts";
import { joiners, phrases } from "./phrases.ts";

/** Plain words, and the labels of names. */
export type Reading = (string | { label: string })[];

const operators: Record<Operator, { binds: number; words: Localized }> = {
  "=": { binds: 1, words: { zh: "等于", en: "is" } },
  "<>": { binds: 1, words: { zh: "不等于", en: "is not" } },
  "<": { binds: 1, words: { zh: "低于", en: "is below" } },
  "<=": { binds: 1, words: { zh: "不高于", en: "is at most" } },
  ">": { binds: 1, words: { zh: "高于", en: "is above" } },
  ">=": { binds: 1, words: { zh: "不低于", en: "is at least" } },
  "+": { binds: 2, words: { zh: "+", en: "+" } },
  "-": { binds: 2, words: { zh: "−", en: "−" } },
  "*": { binds: 3, words: { zh: "×", en: "×" } },
  "/": { binds: 3, words: { zh: "÷", en: "÷" } },
};

function join(readings: Reading[], between: string): Reading {
  return readings.flatMap((reading, index) => (index === 0 ? reading : [between, ...reading]));
}

/** How tightly its words hold together: anything looser than its place asks for is read in brackets. */
function bindingOf(expression: Expression): number {
  if (expression.kind === "operation") return operators[expression.operator].binds;
  if (expression.kind !== "call") return Infinity;
  if (["KNOWN", "AGREE", "SURE", "CONTAINS", "LIKE"].includes(expression.name)) return 1;

  const isSimple = expression.operands.length <= 1 && expression.name !== "NOT";
  return isSimple ? 4 : 0;
}

function readExpression(whole: Expression, glossary: Glossary, language: Language): Reading {
  const comma = language === "zh" ? "、" : ", ";

  function within(expression: Expression, least: number): Reading {
    return bindingOf(expression) < least ? ["(", ...read(expression), ")"] : read(expression);
  }

  function readCall({ name, operands }: Expression & { kind: "call" }): Reading {
    const each = (least: number) => operands.map((operand) => within(operand, least));

    const joiner = entryOf(joiners, name);
    if (joiner) return join(each(1), joiner[language]);

    const phrase = entryOf(phrases, name);
    const namesAll =
      phrase?.en.includes("#*") || operands.every((_, index) => phrase?.en.includes(`#${index + 1}`));
    if (!phrase || !namesAll) return [`${name}(`, ...join(each(0), ", "), ")"];

    const parts = each(name === "IF" ? 1 : 4);
    return phrase[language].split(/#([\d*])/).flatMap((part, index) => {
      if (index % 2 === 0) return part;
      return part === "*" ? join(parts, comma) : (parts[Number(part) - 1] ?? []);
    });
  }

  function read(expression: Expression): Reading {
    switch (expression.kind) {
      case "number":
        return [expression.digits];
      case "text":
        return [`“${entryOf(glossary.statements, expression.text)?.label[language] ?? expression.text}”`];
      case "name": {
        const word = lexiconOf(glossary).get(expression.name);
        const label = word?.label[language] || expression.name;
        return [{ label: word?.value ? `${label} (${word.value})` : label }];
      }
      case "operation": {
        const { binds, words } = operators[expression.operator];
        return [
          ...within(expression.left, Math.max(binds, 2)),
          ` ${words[language]} `,
          ...within(expression.right, binds + 1),
        ];
      }
      case "call":
        return readCall(expression);
    }
  }

  return read(whole);
}

const faults = {
  wide: { zh: '请使用半角符号：( ) , " < > =', en: 'Use half-width signs: ( ) , " < > =' },
  percent: {
    zh: "公式中不能写 %：请写成小数（如 1.3），或添加一个阈值。",
    en: "A formula has no % sign: write 1.3 for 130%, or add a threshold.",
  },
  braces: { zh: "{ 和 } 没有成对。", en: "A { or } lacks its partner." },
  unknown: (name: string) => ({
    zh: `没有名为 ${name} 的内容。输入名称后，请从列表中选择。`,
    en: `Nothing is called ${name}. Type its label, then choose it from the list.`,
  }),
  format: (name: string) => ({ zh: `没有名为“${name}”的显示格式。`, en: `No format is called “${name}”.` }),
};

function faultInFormula(formula: string, glossary: Glossary): Localized | undefined {
  const outsideQuotes = formula.replace(/"[^"]*"|'[^']*'/g, "");
  if (/[（），“”＜＞＝≥≤]/.test(outsideQuotes)) return faults.wide;
  if (outsideQuotes.includes("%")) return faults.percent;

  const { names, problems } = namesIn(formula);
  const unknown = names.find((name) => !lexiconOf(glossary).has(name));
  return problems[0] ?? (unknown === undefined ? undefined : faults.unknown(unknown));
}

function faultInBlank(blank: string, glossary: Glossary): Localized | undefined {
  const [formula = "", format] = blank.split("|").map((half) => half.trim());
  const isKnown = formatSchema.optional().safeParse(format).success;

  return isKnown ? faultInFormula(formula, glossary) : faults.format(format ?? "");
}

function faultInPattern(pattern: string, glossary: Glossary): Localized | undefined {
  return pattern
    .split(/\{([^{}]+)\}/)
    .map((part, index) => {
      if (index % 2 === 1) return faultInBlank(part, glossary);
      return /[{}]/.test(part) ? faults.braces : undefined;
    })
    .find(Boolean);
}

const faultFinders = { formula: faultInFormula, blank: faultInBlank, pattern: faultInPattern };

/** The text in words, or the first thing that is wrong with it. Words with no formula in them need no reading. */
export function readBack(
  text: string,
  syntax: Syntax,
  glossary: Glossary,
  language: Language,
): { reading: Reading } | { fault: Localized } {
  if (!text.trim()) return { reading: [] };

  const fault = faultFinders[syntax](text, glossary);
  if (fault) return { fault };

  const read = (formula: string) => readExpression(parseFormula(formula), glossary, language);
  if (syntax !== "pattern") return { reading: read(syntax === "blank" ? (text.split("|")[0] ?? "") : text) };
  if (!text.includes("{")) return { reading: [] };

  const asOneLabel = (formula: string) =>
    read(formula)
      .map((part) => (typeof part === "string" ? part : part.label))
      .join("");
  return {
    reading: parsePattern(text).map((part) =>
      typeof part === "string" ? part : { label: asOneLabel(part.formula) },
    ),
  };
}
