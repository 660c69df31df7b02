import { groupBy, mapValues, type RegisterRow } from "@tieout/shared";
import { mergeByLikeness } from "./merging/likeness.ts";
import type { Listed, Merged } from "./merging/listed.ts";
import { mergeByNumbers } from "./merging/numbers.ts";
import type { StatedRow } from "./reading.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface ListingMaterial {
  versionId: string;
  file: string;
  party: string | null;
  /** Whose a row is that names somebody. */
  partyOf?: (about: string) => string | null;
  kind?: string | null;
  /** `position` is a row's in its register, before any was struck out. */
  rows: (StatedRow & { position?: number })[];
}

export type MergedRow = Merged & RegisterRow;

function listedIn(material: ListingMaterial, index: number, { kinds }: Vocabulary): Listed[] {
  const { versionId, file, party, partyOf, kind, rows } = material;
  const isSecondHand = kinds[kind ?? ""]?.secondHand ?? false;

  return rows.map(({ register, list, about, fields, position = 0 }) => ({
    register,
    party: about && partyOf ? partyOf(about) : party,
    list: `${index} ${list}`,
    origin: { versionId, position },
    isSecondHand,
    fields: mapValues(fields, (field) => ({ ...field, evidence: { ...field.evidence, versionId, file } })),
  }));
}

/** The rows of every register that has an identity, from materials and from people's `entries`, as they count. */
export function mergeRows(
  materials: ListingMaterial[],
  vocabulary: Vocabulary,
  entries: Listed[] = [],
): MergedRow[] {
  const listed = [
    ...materials.flatMap((material, index) => listedIn(material, index, vocabulary)),
    ...entries,
  ];
  const byRegister = groupBy(listed, ({ register }) => register);

  return Object.entries(vocabulary.registers).flatMap(([register, { identity, placeholders }]) => {
    if (!identity) return [];

    return [...groupBy(byRegister.get(register) ?? [], ({ party }) => party)].flatMap(([party, rows]) => {
      const merged =
        identity.by === "numbers"
          ? mergeByNumbers(rows, identity, placeholders)
          : mergeByLikeness(rows, identity);
      return merged.map((row) => ({ register, party, ...row }));
    });
  });
}

/** Those rows as a snapshot holds them. Rows that describe the same thing share an identity. */
export function identifyRows(
  materials: ListingMaterial[],
  vocabulary: Vocabulary,
  entries: Listed[] = [],
): RegisterRow[] {
  return mergeRows(materials, vocabulary, entries).map(
    ({ sources: _sources, differing: _differing, ...row }) => row,
  );
}
