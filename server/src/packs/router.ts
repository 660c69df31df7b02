import { mapValues } from "@tieout/shared";
import { router, signedInProcedure } from "../access/index.ts";
import { namingFields } from "../facts/index.ts";
import { columnsOf, labelsOf } from "./labels.ts";
import { type Packs, termFieldsOf } from "./pack.ts";

export function packsRouter(packs: Packs) {
  const described = Object.values(packs).map((pack) => ({
    id: pack.id,
    title: pack.title,
    /** In the order of the form. */
    terms: termFieldsOf(pack),
    profile: termFieldsOf(pack, "profile"),
    underReviewRole: pack.vocabulary.underReviewRole,
    statements: labelsOf(pack.vocabulary.statements),
    /** In the order of the statements. */
    items: mapValues(pack.vocabulary.items, ({ label, statement, cost }) => ({ label, statement, cost })),
    sums: pack.vocabulary.sums,
    registers: mapValues(pack.vocabulary.registers, (register) => ({
      label: register.label,
      fields: columnsOf(register.fields),
      namedBy: namingFields(register),
      /** Whether checks read it. Only then can its cells be confirmed and corrected. */
      isChecked: register.identity !== undefined,
      isForm: register.form !== undefined,
    })),
    kinds: labelsOf(pack.vocabulary.kinds),
    roles: labelsOf(pack.vocabulary.roles),
  }));

  return router({ list: signedInProcedure.query(() => described) });
}
