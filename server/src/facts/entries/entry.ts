import {
  type CellValue,
  type EmptyRegister,
  type Evidence,
  type Field,
  isStated,
  mapValues,
  type Quotation,
  type View,
} from "@tieout/shared";
import { heldIn, peopleById } from "../../access/index.ts";
import { type Db, fromJson, type Party, type Prisma, type Tx } from "../../platform/index.ts";
import type { Listed } from "../merging/listed.ts";
import type { Vocabulary } from "../vocabulary.ts";

/** One revision of a row that a person put in a register. With no cells, it says that there is nothing to list. */
export interface Entry {
  number: number;
  revision: number;
  removed: boolean;
  partyId: string;
  register: string;
  cells: Record<string, CellValue>;
  note: string;
  author: { id: string; name: string };
  at: string;
  /** What it cites, in use or not. */
  cited: Evidence | null;
  /** What it counts as resting on. It is only stated unless the version that it cites is still in use. */
  evidence: Evidence;
}

/** An entry has the audience that its material has now. */
export function entriesIn(projectId: string, view: View) {
  return { projectId, OR: [{ versionId: null }, { version: { material: heldIn(view) } }] };
}

export async function findEntries(
  db: Db | Tx,
  query: Pick<Prisma.RegisterEntryFindManyArgs, "where" | "orderBy" | "take">,
): Promise<Entry[]> {
  const rows = await db.registerEntry.findMany(query);
  if (rows.length === 0) return [];

  const person = await peopleById(db, [...new Set(rows.map(({ authorId }) => authorId))]);
  const versions = await db.materialVersion.findMany({
    where: { id: { in: [...new Set(rows.flatMap(({ versionId }) => versionId ?? []))] } },
    select: { id: true, file: true, current: true, material: { select: { withdrawn: true } } },
  });
  const versionsById = new Map(versions.map((version) => [version.id, version]));

  return rows.map(({ number, revision, removed, partyId, register, note, authorId, versionId, ...row }) => {
    const author = person(authorId) ?? { id: authorId, name: "" };
    const ruling = { kind: "entered", by: author.name, reason: note } as const;
    const version = versionsById.get(versionId ?? "");
    const cited = version
      ? { ...fromJson<Quotation>(row.quotation), versionId: version.id, file: version.file, ruling }
      : null;
    const stated: Evidence = {
      place: { kind: "stated" },
      quote: "",
      versionId: versionId ?? "",
      file: "",
      ruling,
    };
    const evidence = cited && version?.current && !version.material.withdrawn ? cited : stated;

    return {
      number,
      revision,
      removed,
      partyId,
      register,
      cells: fromJson(row.cells),
      note,
      author,
      at: row.createdAt.toISOString(),
      cited,
      evidence,
    };
  });
}

/** Those that stand in a view, in the order of their making. */
export function entriesOf(db: Db | Tx, projectId: string, view: View): Promise<Entry[]> {
  const where = { ...entriesIn(projectId, view), current: true, removed: false };
  return findEntries(db, { where, orderBy: { number: "asc" } });
}

export function saysEmpty({ cells }: Pick<Entry, "cells">): boolean {
  return Object.keys(cells).length === 0;
}

/** What is only stated is quoted by its first text, so that a reader can tell which entry it was. */
function fieldsOf({ cells, evidence: own }: Entry, order: string[]): Record<string, Field> {
  const [quote = ""] = order
    .flatMap((id) => cells[id] ?? [])
    .flatMap((cell) => ("text" in cell ? cell.text : []));
  const evidence = isStated(own) ? { ...own, quote } : own;
  const status = isStated(own) ? "needs_confirmation" : undefined;

  return mapValues(
    cells,
    (cell): Field =>
      "text" in cell
        ? { kind: "text", ...cell, ...(status && { status }), evidence }
        : { kind: "amount", ...cell, status: status ?? "read", evidence },
  );
}

/** Entries as a snapshot takes them. A part that no entry fills is left out. */
export function saidIn(entries: Entry[], parties: Party[], { registers }: Vocabulary) {
  const names = new Map(parties.map(({ id, name, underReview }) => [id, underReview ? null : name]));
  const rows: Listed[] = [];
  const empty: EmptyRegister[] = [];

  for (const entry of entries) {
    const { register, number, evidence } = entry;
    const party = names.get(entry.partyId);
    if (party === undefined) continue;

    const fields = fieldsOf(entry, Object.keys(registers[register]?.fields ?? {}));
    if (saysEmpty(entry)) empty.push({ register, party, evidence });
    else
      rows.push({ register, party, list: "entries", origin: { entry: number }, isSecondHand: false, fields });
  }

  const former = new Set(entries.flatMap(({ evidence }) => (isStated(evidence) && evidence.versionId) || []));
  return {
    rows,
    ...(empty.length > 0 && {
      emptyRegisters: empty.sort((a, b) => Number(isStated(a.evidence)) - Number(isStated(b.evidence))),
    }),
    ...(former.size > 0 && { formerVersions: [...former] }),
  };
}
