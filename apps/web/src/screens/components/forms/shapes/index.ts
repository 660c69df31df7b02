import type { ComponentKind } from "@tieout/shared/components";
import { dataCardFields, dataSourceFields } from "../sources/fields.ts";
import type { Fields } from "./field.ts";
import { planFields } from "./plan.ts";
import { ruleSetFields } from "./rule-set.ts";
import { skillFields } from "./skill.ts";
import { templateFields } from "./template.ts";

/** The fields of each kind of body. The diff names a field that is not here by its key. */
export const bodyFields: Record<ComponentKind, Fields> = {
  rule_set: ruleSetFields,
  plan: planFields,
  skill: skillFields,
  template: templateFields,
  data_source: dataSourceFields,
  data_card: dataCardFields,
};
