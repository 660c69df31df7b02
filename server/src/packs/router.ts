import { router, signedInProcedure } from "../access/index.ts";
import { labelsOf } from "./labels.ts";
import { type Packs, termFieldsOf } from "./pack.ts";

export function packsRouter(packs: Packs) {
  const described = Object.values(packs).map((pack) => ({
    id: pack.id,
    title: pack.title,
    /** In the order of the form. */
    terms: termFieldsOf(pack),
    underReviewRole: pack.vocabulary.underReviewRole,
    items: labelsOf(pack.vocabulary.items),
    kinds: labelsOf(pack.vocabulary.kinds),
    roles: labelsOf(pack.vocabulary.roles),
  }));

  return router({ list: signedInProcedure.query(() => described) });
}
