import { endOfYearBefore } from "../../calendar.ts";
import { showValue } from "../../display.ts";
import { scopeSchema } from "../../facts.ts";
import { groupBy } from "../../group.ts";
import { joinList, type Localized, localize } from "../../language.ts";
import { memoized } from "../../memo.ts";
import { list, missingFrom, truth, unknown, type Value } from "../../value.ts";
import { derive, expect, orderOf } from "../arithmetic.ts";
import { FormulaError } from "../parse.ts";
import { type Call, type Definitions, doubting, onRows, operandsOf, textOf } from "./definition.ts";

const few = 5;
const andMore: Localized = { zh: " 等", en: " and others" };

const remark = /(?<=\S) *\([^()]*\) *$/;

const letters = memoized((text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, ""),
);

/** Only the letters and digits, without any remark in brackets at the end. */
const plain = memoized((text) => letters(text.normalize("NFKC").replace(remark, "")));

/** One list of words meets every row of a register, so it is taken apart once. */
const wordsIn = memoized((pattern) =>
  pattern
    .split("|")
    .map((each) => each.trim())
    .map((each) => ({ word: letters(each), isAtStart: !each.startsWith("*"), isAtEnd: !each.endsWith("*") }))
    .filter(({ word }) => word !== ""),
);

function isLike(text: string, pattern: string): boolean {
  const [whole, main] = [letters(text), plain(text)];

  return wordsIn(pattern).some(({ word, isAtStart, isAtEnd }) => {
    if (isAtEnd) return isAtStart ? main === word : main.endsWith(word);
    return isAtStart ? whole.startsWith(word) : whole.includes(word);
  });
}

const legalForm = /(?:(?:股份)?有限(?:责任)?公司|(?:co)?(?:ltd|limited|inc|llc))$/;

/** A list may leave out a company's legal form, and in Chinese its place and its trade too. */
function isNameOf(given: string, full: string): boolean {
  const [short = "", long = ""] = [given, full].map((name) => plain(name).replace(legalForm, ""));
  const isShortened = short === plain(given) && /^\p{sc=Han}{4,}$/u.test(short);

  return isShortened ? long.includes(short) : short === long;
}

function wordsOf(call: Call): Localized {
  return { zh: textOf(call.operand(0)), en: textOf(call.operand(1)) };
}

function subjectName({ basis, subject }: Call): Value {
  return subject.party ? { type: "text", text: subject.party } : basis.answer({ kind: "company" });
}

/** These compare the records of a deal with each other, and with the books. */
export const records: Definitions = {
  MISSING: {
    takes: ["chinese", "english"],
    gives: { zh: "未知，并说明缺少什么", en: "Unknown, for want of what these words name" },
    apply: (call) => unknown(wordsOf(call)),
  },
  WORDS: {
    takes: ["chinese", "english"],
    gives: { zh: "按读者的语言显示的文字", en: "A text in the reader's language" },
    apply(call) {
      const label = wordsOf(call);
      return { type: "text", text: label.en, label };
    },
  },
  SURE: {
    takes: ["x"],
    gives: {
      zh: "是否已知，且不含推测或据述",
      en: "Whether it is known, and neither guessed nor only stated",
    },
    apply(call) {
      const { type, unconfirmed } = call.operand(0);
      return truth(type !== "unknown" && !unconfirmed);
    },
  },
  FIRST_FEW: {
    takes: ["rows"],
    gives: { zh: "前几行的名称，用于措辞", en: "The names of its first few rows, for a sentence" },
    apply: (call) =>
      onRows(call.operand(0), (rows) => {
        const label = localize((language) => {
          const names = [...new Set(rows.map((row) => showValue(row, "text", language)))];
          return joinList(names.slice(0, few), language) + (names.length > few ? andMore[language] : "");
        });
        return { type: "text", text: label.en, label };
      }),
  },
  YEAR_END: {
    takes: ["x"],
    gives: { zh: "最近一个完整年度的值", en: "Its value at the last 31 December up to the subject's period" },
    apply(call) {
      const { period } = call.subject;
      const yearEnd = period && (period.endsWith("-12-31") ? period : endOfYearBefore(period));
      return call.operandFor(0, { ...call.subject, period: yearEnd });
    },
  },
  IN_SCOPE: {
    takes: ["scope", "x"],
    gives: {
      zh: "在合并（consolidated）、母公司（parent）或未注明（unspecified）口径下的值",
      en: "Its value in the scope consolidated, parent or unspecified",
    },
    apply(call) {
      const named = textOf(call.operand(0));
      const { data: scope } = scopeSchema.safeParse(named);
      if (!scope) throw new FormulaError(`no scope is called ${named}`, `没有名为 ${named} 的口径`);

      return call.operandFor(1, { ...call.subject, scope });
    },
  },
  LIKE: {
    takes: ["text", "words"],
    gives: {
      zh: "是否就是以 | 分隔的词语之一，词语首尾的 * 代表任意文字；不计标点，结尾也不计括注",
      en: "Whether it is one of the words between the bars, where * at either end is any text. Punctuation is ignored, and a last remark in brackets is not its end",
    },
    apply(call) {
      const [text, words] = [call.operand(0), call.operand(1)];
      return derive([text, words], () => truth(isLike(textOf(text), textOf(words))));
    },
  },
  ROWS: {
    takes: ["rows", "…"],
    gives: {
      zh: "把各清单中已知的合为一个；一行也没有且有清单未知时为未知",
      en: "The rows of these lists, or lists of lists. An unknown list matters only if there are no rows",
    },
    apply(call) {
      const lists = operandsOf(call).flatMap((value) =>
        value.type === "list" && value.entries.some(({ type }) => type !== "row") ? value.entries : value,
      );
      const known = lists.filter((value) => value.type !== "unknown").map((value) => expect(value, "list"));
      const rows = known.flatMap(({ entries }) => entries);
      const missing = missingFrom(lists);

      return rows.length === 0 && missing.length > 0 ? unknown(...missing) : doubting(known, list(rows));
    },
  },
  NAMING: {
    takes: ["rows", "name"],
    gives: {
      zh: "名称为当前一方全称或简称的行",
      en: "The rows whose name is that of the subject's party, in full or shortened",
    },
    apply(call) {
      const own = subjectName(call);
      if (own.type === "unknown") return own;

      const isOwn = (name: Value) => name.type === "text" && isNameOf(name.text, textOf(own));
      return onRows(call.operand(0), (rows) => list(rows.filter((row) => isOwn(call.operand(1, row)))));
    },
  },
  LATEST: {
    takes: ["rows", "date", "text"],
    gives: {
      zh: "文本相同的各行中日期最晚的一行；没有日期的行都保留",
      en: "Of the rows with the same text, those with the latest date, and any with none",
    },
    apply: (call) =>
      onRows(call.operand(0), (rows) => {
        const keyed = rows.map((row) => ({ row, date: call.operand(1, row), text: call.operand(2, row) }));
        const groups = groupBy(keyed, ({ text }) => (text.type === "unknown" ? "" : plain(textOf(text))));

        return list(
          [...groups.values()].flatMap((group) => {
            const dates = group.flatMap(({ date }) => (date.type === "unknown" ? [] : date));
            const [last] = dates.toSorted((a, b) => orderOf(b, a));
            const stands = (date: Value) => !last || date.type === "unknown" || orderOf(date, last) === 0;

            return group.filter(({ date }) => stands(date)).map(({ row }) => row);
          }),
        );
      }),
  },
};
