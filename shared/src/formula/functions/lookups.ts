import { entryOf } from "../../snapshot.ts";
import { list } from "../../value.ts";
import { FormulaError } from "../parse.ts";
import { type Definitions, operandsOf, textOf } from "./definition.ts";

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
