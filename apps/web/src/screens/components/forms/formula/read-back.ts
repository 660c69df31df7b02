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

/** `#1` is the first operand, and `#*` all of them. A function that is not here is read as it is written. */
const phrases: Record<string, Localized> = {
  IF: { zh: "若 #1，则 #2，否则 #3", en: "if #1, then #2, or else #3" },
  NOT: { zh: "并非 #1", en: "not #1" },
  KNOWN: { zh: "#1 已知", en: "#1 is known" },
  ALL: { zh: "#1 的每一项都满足 #2", en: "for each of #1, #2" },
  ANY: { zh: "#1 中有一项满足 #2", en: "for at least one of #1, #2" },
  SUM: { zh: "#* 的合计", en: "the total of #*" },
  MIN: { zh: "#* 中的最小值", en: "the least of #*" },
  MAX: { zh: "#* 中的最大值", en: "the greatest of #*" },
  ABS: { zh: "#1 的绝对值", en: "the size of #1" },
  AGREE: { zh: "#* 在舍入误差内一致", en: "#* agree, within rounding" },
  COUNT: { zh: "#1 的项数", en: "the number of #1" },
  INDEX: { zh: "#1 的第 #2 项", en: "entry #2 of #1" },
  TAKE: { zh: "#1 的前 #2 项", en: "the first #2 of #1" },
  MAP: { zh: "#1 中每一项的 #2", en: "#2 for each of #1" },
  FILTER: { zh: "#1 中满足 #2 的各项", en: "#1 where #2" },
  SORT: { zh: "按 #2 从大到小排列的 #1", en: "#1, from the greatest #2 down" },
  UNIQUE: { zh: "去重后的 #1", en: "distinct #1" },
  DUPLICATES: { zh: "重复列示的 #1", en: "repeated #1" },
  PRIOR: { zh: "上年同期的 #1", en: "#1 a year before" },
  OPENING: { zh: "上年年末的 #1", en: "#1 at the end of the year before" },
  AT: { zh: "#1 的 #2", en: "#2 for #1" },
  COMPANY: { zh: "被评审企业的 #1", en: "the company's own #1" },
  DAYS: { zh: "从 #1 到 #2 的天数", en: "the days from #1 to #2" },
  MONTHS: { zh: "从 #1 到 #2 的月数", en: "the months from #1 to #2" },
  EDATE: { zh: "#1 之后 #2 个月", en: "#2 months after #1" },
  YEAR: { zh: "#1 的年份", en: "the year of #1" },
  MONTH: { zh: "#1 的月份", en: "the month of #1" },
  FILE: { zh: "#1 所在的文件", en: "the file that gives #1" },
  ENTRIES: { zh: "该对象的各条记录", en: "its entries" },
  SOURCES: { zh: "各份材料所述的值", en: "the materials' values" },
  REPEATED: { zh: "多份材料都提及的数字", en: "the figures that several materials state" },
  PERIODS: { zh: "各报告期", en: "the periods" },
  PARTIES: { zh: "角色为 #1 的各方", en: "the parties in the role #1" },
  MATERIALS: { zh: "类别为 #* 的材料", en: "the materials of the kind #*" },
  STATEMENTS: { zh: "每一份 #1", en: "every #1" },
  STATEMENT: { zh: "当期的 #1", en: "the period's #1" },
  TRUE: { zh: "是", en: "yes" },
  FALSE: { zh: "否", en: "no" },
};

/** Functions that are read as a word between their operands. */
const joiners: Record<string, Localized> = {
  AND: { zh: "，且 ", en: ", and " },
  OR: { zh: "，或 ", en: ", or " },
  COALESCE: { zh: "，若未知则取 ", en: ", or failing that " },
};

function join(readings: Reading[], between: string): Reading {
  return readings.flatMap((reading, index) => (index === 0 ? reading : [between, ...reading]));
}

/** How tightly its words hold together: anything looser than its place asks for is read in brackets. */
function bindingOf(expression: Expression): number {
  if (expression.kind === "operation") return operators[expression.operator].binds;
  if (expression.kind !== "call") return Infinity;
  if (expression.name === "KNOWN" || expression.name === "AGREE") return 1;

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
    if (!phrase) return [`${name}(`, ...join(each(0), ", "), ")"];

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
