import { type Evidence, viewOf } from "@tieout/shared";
import { found, type Member, peopleById, viewFor, visibleTo } from "../access/index.ts";
import { readEvents } from "../events/index.ts";
import { type Db, type Decision, fromJson, type Prisma } from "../platform/index.ts";
import { briefly, checksIn, evidenceShown, wordingOf } from "../runs/index.ts";
import { type ListedFinding, listFindings } from "./list.ts";

type People = Awaited<ReturnType<typeof peopleById>>;

const resultsShown = 50;

function decisionOf(
  { id, outcome, reason, standing, authorId, createdAt, audience }: Decision,
  person: People,
) {
  return { id, outcome, reason, standing, view: viewOf({ audience }), by: person(authorId), at: createdAt };
}

function peopleIn({ ownerId, authorId, answer, decision }: ListedFinding) {
  return [ownerId, authorId, answer?.authorId, decision?.authorId];
}

function cardOf(finding: ListedFinding, person: People) {
  const { id, number, status, open, revision, title, detail, severity, askedAgain, check, answer, decision } =
    finding;

  return {
    id,
    number,
    status,
    open,
    revision,
    title,
    detail,
    severity,
    askedAgain,
    /** Null when a person raised it. */
    code: check?.code ?? null,
    kind: check?.rule.kind ?? ("written" as const),
    /** The name of the rule, which many findings can share. */
    ruleName: check?.rule.name ?? null,
    /** Whom it is for. */
    view: viewOf(finding),
    owner: person(finding.ownerId),
    author: person(finding.authorId),
    answer: answer && { text: answer.text, by: person(answer.authorId) },
    /** Null while it is open, and when its own check resolved it. */
    decision: decision && decisionOf(decision, person),
  };
}

export type Card = ReturnType<typeof cardOf>;

/** The findings that a member may see, as the board shows them. */
export async function cardsFor(
  db: Db,
  member: Member,
  where: Prisma.FindingWhereInput = {},
): Promise<Card[]> {
  const findings = await listFindings(db, { ...where, projectId: member.projectId, ...visibleTo(member) });
  const person = await peopleById(db, findings.flatMap(peopleIn));

  return findings.map((finding) => cardOf(finding, person));
}

/** What the machine made of a finding in each run that updated the board, the latest first. */
async function resultsOf(db: Db, member: Member, { identity, projectId }: ListedFinding) {
  const rows = await db.check.findMany({
    where: {
      identity,
      run: { projectId, published: true },
      ...(await checksIn(db, projectId, viewFor(member))),
    },
    orderBy: [{ run: { number: "desc" } }, { view: "desc" }],
    take: resultsShown,
    omit: briefly,
    include: { run: { select: { number: true } } },
  });
  const word = await wordingOf(db, rows);

  return rows.map((row) => {
    const { result, raises, notRun, wanted, title, detail } = word(row);
    return {
      checkId: row.id,
      runId: row.runId,
      run: row.run.number,
      view: row.view,
      result,
      raises,
      notRun,
      wanted,
      title,
      detail,
    };
  });
}

async function evidenceOf(db: Db, { checkId, written }: ListedFinding): Promise<Evidence[]> {
  if (checkId === null) return found(written).evidence;

  return fromJson(
    (await db.check.findUniqueOrThrow({ where: { id: checkId }, select: { evidence: true } })).evidence,
  );
}

/** For a conflict, the first two pieces of evidence are the value in use and the one furthest from it. */
export async function openFinding(db: Db, member: Member, findingId: string) {
  const { projectId } = member;
  const visible = visibleTo(member);
  const finding = found((await listFindings(db, { id: findingId, projectId, ...visible }))[0]);

  const evidence = await evidenceOf(db, finding);
  const results = await resultsOf(db, member, finding);
  const decisions = await db.decision.findMany({
    where: { findingId, ...visible },
    orderBy: { createdAt: "desc" },
  });
  const supplements = await db.materialVersion.findMany({
    where: { current: true, material: { supplements: { some: { findingId } }, ...visible } },
    orderBy: { id: "asc" },
    select: { id: true, materialId: true, file: true },
  });

  const history = await readEvents(db, { projectId, subjectId: findingId, ...visible });

  const actors = [...history.map(({ actorId }) => actorId), ...decisions.map(({ authorId }) => authorId)];
  const person = await peopleById(db, [...peopleIn(finding), ...actors]);

  return {
    ...cardOf(finding, person),
    advice: finding.check?.rule.advice ?? null,
    /** The materials that would settle it. */
    asks: finding.check?.asks ?? [],
    sideBySide: finding.check?.rule.sideBySide ?? false,
    evidence: evidence.slice(0, evidenceShown),
    evidenceCount: evidence.length,
    /** The machine's results and people's decisions are apart, each with the latest first. */
    results,
    decisions: decisions.map((decision) => decisionOf(decision, person)),
    supplements: supplements.map(({ id, ...version }) => ({ ...version, versionId: id })),
    history: history.map((event) => ({ ...event, actor: person(event.actorId) })),
  };
}
