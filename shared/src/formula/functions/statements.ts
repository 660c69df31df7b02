import { describeQuery, qualify } from "../../query.ts";
import { entryOf } from "../../snapshot.ts";
import { sumKinds } from "../../sums.ts";
import { list, type RowValue, unknown, type Value } from "../../value.ts";
import { expect } from "../arithmetic.ts";
import { FormulaError } from "../parse.ts";
import { type Call, type Definitions, onRows, operandsOf, textOf } from "./definition.ts";

const mostYears = 20;

/** Every statement of the kinds that the operands name, and what to call them if there is none. */
function statementsIn(call: Call) {
  const { basis } = call;
  const queries = operandsOf(call).map((operand) => {
    const statement = textOf(operand);
    if (!entryOf(basis.glossary.statements, statement))
      throw new FormulaError(`no statement is called ${statement}`, `没有名为 ${statement} 的报表`);

    return { kind: "statements", statement } as const;
  });

  return {
    rows: queries.flatMap((query) =>
      expect(basis.answer(query), "list").entries.map((row) => expect(row, "row")),
    ),
    labels: queries.map((query) => describeQuery(query, basis.glossary)),
  };
}

/** A rule's subject is its row's alone, so a period has to say whose it is. */
function asOwn(periods: Value, { subject: { party, scope } }: Call): Value {
  return onRows(periods, (rows) =>
    list(rows.map((row) => ({ ...row, subject: { party, scope, ...row.subject } }))),
  );
}

export const statements: Definitions = {
  PERIODS: {
    takes: [],
    gives: { zh: "各报告期，最近的在前", en: "The subject's periods, the latest first" },
    apply(call) {
      const { party, scope } = call.subject;
      return asOwn(call.basis.answer({ kind: "periods", party, scope }), call);
    },
  },
  YEARS: {
    takes: ["n"],
    gives: {
      zh: "最近 n 个完整会计年度，不论有无材料",
      en: "The last n whole financial years, the latest first, whether or not materials cover them",
    },
    apply(call) {
      const wanted = call.operand(0);
      if (wanted.type === "unknown") return wanted;

      const count = Math.min(Math.max(Math.trunc(Number(expect(wanted, "number").value)), 0), mostYears);
      return asOwn(call.basis.answer({ kind: "years", party: call.subject.party, count }), call);
    },
  },
  STATEMENTS: {
    takes: ["statement", "…"],
    gives: { zh: "各方各期的这些报表", en: "Every such statement, of any party and period" },
    apply(call) {
      const { rows, labels } = statementsIn(call);
      return rows.length > 0 ? list(rows) : unknown(...labels);
    },
  },
  STATEMENT: {
    takes: ["statement", "…"],
    gives: {
      zh: "当前一方当期的报表，有其中一种即可",
      en: "The subject's own statement, of any of these kinds",
    },
    apply(call) {
      const { party, period, scope } = call.subject;
      const { rows, labels } = statementsIn(call);
      // A statement that names no scope may be this one's. A parent's is never the group's.
      const fits = ({ subject: other }: RowValue) =>
        other.party === party &&
        other.period === period &&
        (other.scope === scope || other.scope === "unspecified" || scope === "unspecified");

      return rows.find(fits) ?? unknown(...labels.map((label) => qualify(label, call.subject)));
    },
  },
  TOTALS: {
    takes: ["kind"],
    gives: {
      zh: "当期报表中可验算的合计数（subtotal、balance 或 cash），各有 stated 和 expected",
      en: "The subject's totals that can be cast (subtotal, balance or cash), each as stated and as expected",
    },
    apply(call) {
      const { party, period, scope } = call.subject;
      const kind = textOf(call.operand(0));
      const sums = sumKinds.find((each) => each === kind);
      if (!sums) throw new FormulaError(`no kind of sum is called ${kind}`, `没有名为 ${kind} 的合计类别`);

      return call.basis.answer({ kind: "totals", sums, party, period, scope });
    },
  },
  CARRIED: {
    takes: [],
    gives: {
      zh: "当期各项期末余额（expected），及下期报表中未经重述的期初数（stated）",
      en: "The subject's closing balances (expected), each as a later statement opens with it (stated), unless restated",
    },
    apply: ({ basis, subject: { party, period, scope } }) =>
      basis.answer({ kind: "carried", party, period, scope }),
  },
  NIL_IF_BLANK: {
    takes: ["x"],
    gives: {
      zh: "求值时，报表中空白的项目按零计，前提是其小计不含该项也能加平",
      en: "Its value, with a blank line as nil wherever its subtotal adds up without it",
    },
    apply: (call) =>
      call.operandThrough(0, (query) =>
        call.basis.answer(query.kind === "fact" ? { ...query, kind: "line" } : query),
      ),
  },
};
