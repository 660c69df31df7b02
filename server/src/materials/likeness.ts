import { posix } from "node:path";
import type { View } from "@tieout/shared";
import type { Summary } from "./versions.ts";

export interface Comparable extends Pick<Summary, "format" | "kind" | "period" | "continues" | "rowCounts"> {
  view: View;
  withdrawn: boolean;
  partyId: string | null;
  file: string;
  status: string;
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Whether an upload looks like a corrected copy of an earlier material. Only a person can say that it is. */
export function resembles(newer: Comparable, earlier: Comparable): boolean {
  if (newer.view !== earlier.view) return false;
  if (newer.withdrawn || earlier.withdrawn || newer.status === "reading" || newer.status === "unreadable")
    return false;

  // Two forms that name nobody may be a lessee's and a guarantor's.
  const sameParty = newer.partyId !== null && newer.partyId === earlier.partyId;
  const samePeriod = newer.period === earlier.period;
  // Folders for each party or year often hold files of one name.
  const sameName =
    newer.file === earlier.file ||
    (posix.basename(newer.file) === posix.basename(earlier.file) && sameParty && samePeriod);

  // Two contracts share a kind and have no period, which makes neither a copy of the other.
  const isTelling = newer.kind !== null && (newer.period !== null || Object.keys(newer.rowCounts).length > 0);
  return sameName || (isTelling && newer.kind === earlier.kind && samePeriod && sameParty);
}

/** The photo before this one, by name, where this one starts in the middle of a statement. */
export function photoBefore<Listed extends Comparable>(photo: Listed, all: Listed[]): Listed | undefined {
  const isPhoto = ({ withdrawn, format, view }: Listed) =>
    !withdrawn && view === photo.view && format === "pictures";
  if (!photo.continues || !isPhoto(photo)) return undefined;

  return all
    .filter((other) => isPhoto(other) && posix.dirname(other.file) === posix.dirname(photo.file))
    .filter((other) => byName(other.file, photo.file) < 0)
    .toSorted((a, b) => byName(a.file, b.file))
    .at(-1);
}
