import { uniqueBy } from "@tieout/shared";
import { type Content, contentHash, contentOf, today } from "../components/index.ts";
import type { Pack } from "../packs/index.ts";
import { type Component, type Db, type Domain, type Prisma, type Tx, toJson } from "../platform/index.ts";
import { type Problem, problemsOf } from "./problems/index.ts";

/** One pack's published components in one domain. */
export interface Library {
  pack: Pack;
  /** Those that were neither rolled back nor retired, the oldest first. */
  versions: Component[];
  /** The templates that reports follow, each with its version in its id. */
  keptTemplates: Content[];
}

export async function libraryOf(db: Db | Tx, domain: Domain, pack: Pack): Promise<Library> {
  const where = { domain, pack: pack.id };
  const versions = await db.component.findMany({
    where: { ...where, status: "published" },
    orderBy: [{ version: "asc" }, { key: "asc" }],
  });
  const kept = await db.component.findMany({ where: { ...where, reports: { some: {} } } });

  return {
    pack,
    versions,
    keptTemplates: kept.map((row) => ({ ...contentOf(row), id: `${row.key} v${row.version}` })),
  };
}

/** Runs one change to a domain's components, after those before it. */
export function amend<Result>(db: Db, domain: Domain, work: (tx: Tx) => Promise<Result>): Promise<Result> {
  return db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`tieout.components.${domain}`}))`;
    return work(tx);
  });
}

/** Of each component, the last of these versions that has taken effect by that day. */
export function inForceOn(day: string, versions: Content[]): Content[] {
  return uniqueBy(
    versions.filter(({ effectiveFrom }) => effectiveFrom <= day),
    ({ id }) => id,
  );
}

/** A date in the past means at once. */
export function firstDayOf({ effectiveFrom }: Content): string {
  return effectiveFrom > today() ? effectiveFrom : today();
}

export interface Change {
  added?: Content[];
  /** The ids of the rows that would no longer stand. */
  withdrawn?: string[];
}

/** `from` is the day on which it would begin, where that is not at once. */
export type Objection = Problem & { from: string | null };

/**
 * The problems that a change would bring, today or on any later day on which a version takes effect. One that is
 * already there elsewhere is no objection, or else nobody could mend two faults one after the other.
 */
export function objectionsTo({ added = [], withdrawn = [] }: Change, library: Library): Objection[] {
  const { pack, versions, keptTemplates } = library;
  const before = versions.map(contentOf);
  const after = [...versions.filter(({ id }) => !withdrawn.includes(id)).map(contentOf), ...added];
  const gist = ({ where, text }: Problem) => `${where} ${text.en}`;

  const objections = [...new Set([today(), ...[...before, ...added].map(firstDayOf)])]
    .sort()
    .flatMap((day) => {
      const inForce = inForceOn(day, after);
      const problems = problemsOf(inForce, pack, keptTemplates);
      if (problems.length === 0) return [];

      const isOwn = ({ component }: Problem) =>
        added.some((each) => each.id === component && inForce.includes(each));
      const standing = new Set(problemsOf(inForceOn(day, before), pack, keptTemplates).map(gist));

      return problems
        .filter((problem) => isOwn(problem) || !standing.has(gist(problem)))
        .map((problem) => ({ ...problem, from: day > today() ? day : null }));
    });

  // Of equal ones, the last is kept, and that should be the earliest.
  return uniqueBy(objections.toReversed(), gist).toReversed();
}

type Provenance = Pick<
  Prisma.ComponentUncheckedCreateInput,
  "domain" | "pack" | "ownerId" | "publishedById" | "note" | "replay" | "unprovenReason"
>;

/** Gives it the next number, or `least` if that is higher. Call it inside `amend`. */
export async function addVersion(
  tx: Tx,
  content: Content,
  provenance: Provenance,
  least = 1,
): Promise<number> {
  const { id: key, kind, title, scope, dependencies } = content;
  const last = await tx.component.findFirst({
    where: { domain: provenance.domain, key },
    orderBy: { version: "desc" },
    select: { version: true },
  });
  const version = Math.max(least, (last?.version ?? 0) + 1);

  await tx.component.create({
    data: {
      ...provenance,
      key,
      kind,
      version,
      title,
      scope,
      dependencies,
      status: "published",
      hash: contentHash(content),
      effectiveFrom: new Date(content.effectiveFrom),
      body: toJson(content.body),
    },
  });
  return version;
}

/** The latest version of a component that still stands. */
export function latestOf({ versions }: Library, key: string): Component | undefined {
  return versions.findLast((version) => version.key === key);
}
