import type { Snapshot } from "@tieout/shared";
import { attributeParties } from "./parties.ts";
import type { Reading } from "./reading.ts";
import { identifyRows } from "./registers.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface ReadMaterial extends Pick<Reading, "status" | "kind" | "names" | "facts" | "rows"> {
  versionId: string;
  file: string;
}

export type Gathered = Pick<Snapshot, "company" | "parties" | "materials" | "facts" | "rows">;

/** Puts separate readings together: whose each figure is, and which rows describe the same thing. */
export function gather(materials: ReadMaterial[], company: string | null, vocabulary: Vocabulary): Gathered {
  const attribution = attributeParties(materials, company, vocabulary);
  const attributed = materials.map((material, index) => ({
    ...material,
    party: attribution.partyOf(index, null),
  }));

  return {
    company: attribution.underReview,
    parties: attribution.parties.map(({ name, role }) => ({ name, role })),
    materials: attributed.map(({ versionId, file, status, kind, party }) => ({
      versionId,
      file,
      status,
      kind,
      party,
    })),
    facts: materials.flatMap(({ versionId, file, facts }, index) =>
      facts.map(({ about, quotation, ...fact }) => ({
        ...fact,
        party: attribution.partyOf(index, about),
        evidence: { ...quotation, versionId, file },
      })),
    ),
    rows: identifyRows(attributed, vocabulary),
  };
}
