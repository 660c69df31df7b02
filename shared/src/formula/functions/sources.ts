import type { Query } from "../../query.ts";
import { truth } from "../../value.ts";
import { agree, derive } from "../arithmetic.ts";
import { FormulaError } from "../parse.ts";
import type { Call, Definitions } from "./definition.ts";

function questionsBehind(call: Call): Query[] {
  const asked: Query[] = [];
  call.operandThrough(0, (query) => {
    asked.push(query);
    return call.basis.answer(query);
  });

  return asked;
}

function figureOf({ subject: { party, item, period, scope } }: Call, name: string) {
  if (!item) throw new FormulaError(`${name}() needs an item as its subject`, `${name}() 只能用于一个科目`);
  return { party, item, period, scope };
}

/** These tell where a value came from. */
export const sources: Definitions = {
  SOURCES: {
    takes: [],
    gives: {
      zh: "当前科目的采用值，其后是其他材料的值，差异大的在前",
      en: "The subject item's value in use, then the other materials' values, the furthest first",
    },
    apply: (call) => call.basis.answer({ kind: "sources", ...figureOf(call, "SOURCES") }),
  },
  DISPUTES: {
    takes: [],
    gives: {
      zh: "两份报表对当前科目不一致时，它们同期不一致的全部科目，差异大的在前；各有 expected、stated 和 restated",
      en: "Where two files' statements differ on the subject item, all the period's lines on which they do, the widest gap first: as used (expected), as the other has it (stated), and whether restated",
    },
    apply: (call) => call.basis.answer({ kind: "disputes", ...figureOf(call, "DISPUTES") }),
  },
  REPEATED: {
    takes: [],
    gives: { zh: "多份材料都提及的数字", en: "The figures that more than one material states" },
    apply: ({ basis }) => basis.answer({ kind: "repeated" }),
  },
  FILE: {
    takes: ["x"],
    gives: { zh: "该值所在文件的名称", en: "The name of the file that it came from" },
    apply(call) {
      const value = call.operand(0);
      return derive([value], () => ({ type: "text", text: value.evidence?.[0]?.file ?? "" }));
    },
  },
  DISPUTED: {
    takes: ["x"],
    gives: {
      zh: "它用到的数字是否在各材料中不一致",
      en: "Whether the materials disagree on a figure that it uses",
    },
    apply: (call) =>
      truth(
        questionsBehind(call).some((query) => {
          if (query.kind !== "fact" && query.kind !== "line") return false;

          const stated = call.basis.answer({ ...query, kind: "sources" });
          return stated.type === "list" && !agree(stated.entries.filter((entry) => entry.type === "number"));
        }),
      ),
  },
  EXAMPLE: {
    takes: ["x"],
    gives: { zh: "它是否用到示例阈值", en: "Whether it uses a threshold that is only an example" },
    apply: (call) =>
      truth(
        questionsBehind(call).some((query) => {
          const flag = query.kind === "setting" && call.basis.answer({ ...query, kind: "example" });
          return flag && flag.type === "boolean" && flag.holds;
        }),
      ),
  },
};
