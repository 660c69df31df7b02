import { describeQuery, qualify } from "../../query.ts";
import { entryOf } from "../../snapshot.ts";
import { list, type RowValue, unknown } from "../../value.ts";
import { FormulaError } from "../parse.ts";
import { type Call, type Definitions, onList, onRows, operandsOf, textOf } from "./definition.ts";

function statementsQuery(call: Call) {
  const statement = textOf(call.operand(0));
  if (!entryOf(call.basis.glossary.statements, statement))
    throw new FormulaError(`no statement is called ${statement}`, `没有名为 ${statement} 的报表`);

  return { kind: "statements", statement } as const;
}

/** These ask the snapshot what it holds. */
export const lookups: Definitions = {
  ENTRIES: {
    takes: [],
    gives: { zh: "与当前对象相同的各行", en: "The rows that have the subject's identity" },
    apply({ basis, subject: { register, party, identity } }) {
      if (!register || !identity)
        throw new FormulaError(
          "ENTRIES() needs a row of a register as its subject",
          "ENTRIES() 只能用于清单中的一行",
        );
      return basis.answer({ kind: "register", register, party, identity });
    },
  },
  SOURCES: {
    takes: [],
    gives: {
      zh: "当前科目的采用值，其后是其他材料的值，差异大的在前",
      en: "The subject item's value in use, then the other materials' values, the furthest first",
    },
    apply({ basis, subject: { party, item, period, scope } }) {
      if (!item)
        throw new FormulaError("SOURCES() needs an item as its subject", "SOURCES() 只能用于一个科目");
      return basis.answer({ kind: "sources", party, item, period, scope });
    },
  },
  REPEATED: {
    takes: [],
    gives: { zh: "多份材料都提及的数字", en: "The figures that more than one material states" },
    apply: ({ basis }) => basis.answer({ kind: "repeated" }),
  },
  PERIODS: {
    takes: [],
    gives: { zh: "各报告期，最近的在前", en: "The subject's periods, the latest first" },
    apply: ({ basis, subject: { party, scope } }) => basis.answer({ kind: "periods", party, scope }),
  },
  PARTIES: {
    takes: ["role"],
    gives: { zh: "担任某一角色的各方", en: "The parties in a role, each at its latest period" },
    apply: (call) => call.basis.answer({ kind: "parties", role: textOf(call.operand(0)) }),
  },
  MATERIALS: {
    takes: ["kind", "…"],
    gives: {
      zh: "当前一方属于这些类别的可读材料",
      en: "The readable materials of these kinds that belong to the subject's party",
    },
    apply(call) {
      const { basis, subject } = call;

      return list(
        operandsOf(call).flatMap((operand) => {
          const material = textOf(operand);
          if (!entryOf(basis.glossary.kinds ?? {}, material))
            throw new FormulaError(
              `no kind of material is called ${material}`,
              `没有名为 ${material} 的材料类别`,
            );

          const held = basis.answer({ kind: "materials", material, party: subject.party });
          return held.type === "list" ? held.entries : [];
        }),
      );
    },
  },
  STATEMENTS: {
    takes: ["statement"],
    gives: { zh: "各方各期的这种报表", en: "Every such statement, of any party and period" },
    apply(call) {
      const query = statementsQuery(call);
      return onList(call.basis.answer(query), (statements) =>
        statements.length > 0 ? list(statements) : unknown(describeQuery(query, call.basis.glossary)),
      );
    },
  },
  STATEMENT: {
    takes: ["statement"],
    gives: { zh: "当前一方当期的这种报表", en: "The subject's own statement" },
    apply(call) {
      const { party, period, scope } = call.subject;
      const query = statementsQuery(call);
      // A statement that names no scope may be this one's. A parent's is never the group's.
      const fits = ({ subject: other }: RowValue) =>
        other.party === party &&
        other.period === period &&
        (other.scope === scope || other.scope === "unspecified" || scope === "unspecified");

      return onRows(
        call.basis.answer(query),
        (statements) =>
          statements.find(fits) ?? unknown(qualify(describeQuery(query, call.basis.glossary), call.subject)),
      );
    },
  },
  FINDINGS: {
    takes: ["state"],
    gives: {
      zh: "用于模板：未结（open）或已关闭（closed）的问题",
      en: "In a template: the findings that are open, or closed",
    },
    apply: (call) =>
      call.basis.answer({
        kind: "findings",
        state: textOf(call.operand(0)) === "closed" ? "closed" : "open",
      }),
  },
};
