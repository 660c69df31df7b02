import type { Doubt, Evidence, Fact, Snapshot } from "@tieout/shared";
import { monthlyInflows } from "./inflows/months.ts";
import type { Listed } from "./merging/listed.ts";
import { type Attribution, attributeParties } from "./parties.ts";
import type { Reading, StatedFact } from "./reading.ts";
import { identifyRows } from "./registers.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A figure with what people have since said of it. Its evidence is in its own material, unless `evidence` says otherwise. */
export type HeldFact = StatedFact & Pick<Fact, "chosen"> & { evidence?: Evidence };

export interface ReadMaterial extends Pick<Reading, "status" | "kind" | "books" | "names" | "rows"> {
  versionId: string;
  file: string;
  facts: HeldFact[];
  /** True while people have yet to say whose it is. */
  awaitsParty?: boolean;
}

export type Gathered = Pick<
  Snapshot,
  "company" | "parties" | "materials" | "facts" | "rows" | "emptyRegisters" | "formerVersions"
>;

/** A figure of this material, as a fact about a party. */
export function factOf(
  { about: _about, quotation, evidence, ...fact }: HeldFact,
  { versionId, file, books }: Pick<ReadMaterial, "versionId" | "file" | "books">,
  party: string | null,
): Fact & { doubts: Doubt[] } {
  return {
    ...fact,
    party,
    evidence: evidence ?? { ...quotation, versionId, file },
    ...(books && { books }),
  };
}

/** Puts separate readings together: whose each figure is, and which rows describe the same thing. */
export function gather(
  materials: ReadMaterial[],
  company: string | null,
  vocabulary: Vocabulary,
  attribution: Attribution = attributeParties(materials, company, vocabulary),
  entries: Listed[] = [],
): Gathered {
  const attributed = materials.map((material, index) => ({
    ...material,
    party: attribution.partyOf(index, null),
    partyOf: (about: string) => attribution.partyOf(index, about),
  }));

  return {
    company: attribution.underReview,
    parties: attribution.parties.map(({ name, role }) => ({ name, role })),
    materials: attributed.map(({ versionId, file, status, kind, party, awaitsParty }) => ({
      versionId,
      file,
      status,
      kind,
      party,
      ...(awaitsParty && { awaitsParty }),
    })),
    facts: materials.flatMap((material, index) =>
      material.facts.map((fact) => factOf(fact, material, attribution.partyOf(index, fact.about))),
    ),
    rows: [...identifyRows(attributed, vocabulary, entries), ...monthlyInflows(attributed, vocabulary)],
  };
}
