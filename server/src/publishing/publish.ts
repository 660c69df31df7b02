import { joinList, type Localized, localize, Refusal } from "@tieout/shared";
import { type Actor, found } from "../access/index.ts";
import { contentHash, contentOf } from "../components/index.ts";
import { packNamed } from "../packs/index.ts";
import { fromJson, toJson } from "../platform/index.ts";
import { soundAmong } from "./bodies.ts";
import { casesIn, type Press } from "./cases.ts";
import { type Comparison, compare, differs } from "./compare.ts";
import { closeDraft, type Draft, demandSameComponent, findDraft, publishersOf } from "./drafts.ts";
import {
  addVersion,
  amend,
  firstDayOf,
  type Library,
  latestOf,
  libraryOf,
  type Objection,
  objectionsTo,
} from "./library.ts";
import { type Proposal, propose } from "./proposal.ts";
import { type Replay, summarise, thinRules } from "./replay.ts";

const objectionsNamed = 5;
const checksShown = 50;

export function demandNone(objections: Objection[]): void {
  if (objections.length === 0) return;

  const text = localize((language) => {
    const [stop, more] = language === "zh" ? ["：", "另有问题"] : [": ", "Further problems"];
    const lines = objections
      .slice(0, objectionsNamed)
      .map(({ from, where, text: what }) => [from, where, what[language]].filter(Boolean).join(stop));
    const unnamed = objections.length - lines.length;

    return [...lines, ...(unnamed > 0 ? [`${more}${stop}${unnamed}`] : [])].join("\n");
  });
  throw new Refusal("invalid", "component.problems", text);
}

/** The version that a draft would take over from on its first day. */
function predecessorOf({ key, content }: Draft, { versions }: Library) {
  return versions.findLast((row) => row.key === key && contentOf(row).effectiveFrom <= firstDayOf(content));
}

/** Only for a draft whose body fits its schema. */
export function proposalOf(draft: Draft, library: Library, owed: string[] = []): Proposal {
  return propose(found(soundAmong([draft.content])[0]), library.versions.map(contentOf), library.pack, owed);
}

/**
 * Counts for every case, and names and figures only for the projects that this person is a member of. A rule can be
 * written so that its counts give away one project's figures, so an editor's cases are their own projects alone.
 */
async function replayOf(press: Press, actor: Actor, draft: Draft, library: Library) {
  const earlier = fromJson<Replay | null>(predecessorOf(draft, library)?.replay ?? null);
  const proposal = proposalOf(draft, library, thinRules(earlier));
  const memberships = await press.db.membership.findMany({ where: { userId: actor.id } });

  const { domain, pack, editorIds } = draft;
  const own = editorIds.includes(actor.id) && { memberships: { some: { userId: actor.id } } };

  const comparisons: Comparison[] = [];
  const mine = [];
  for await (const each of casesIn(press, { domain, pack, ...own })) {
    const comparison = await compare(proposal, each);
    comparisons.push(comparison);

    const { id, name } = each.project;
    const checks = comparison.checks.filter(differs);
    const sections = comparison.sections.filter(differs);
    if (checks.length + sections.length > 0 && memberships.some(({ projectId }) => projectId === id))
      mine.push({ id, name, checks: checks.slice(0, checksShown), checkCount: checks.length, sections });
  }

  return { replay: summarise(proposal, comparisons, earlier), mine };
}

/** Whoever learns how a draft fares on other people's projects leaves a record. */
async function recordReview({ db }: Press, { id: actorId }: Actor, { domain, key }: Draft): Promise<void> {
  await db.componentEvent.create({ data: { domain, key, action: "reviewed", actorId } });
}

/** What whoever publishes must see. A draft with objections is not replayed. */
export async function reviewDraft(press: Press, actor: Actor, draftId: string) {
  const draft = await findDraft(press.db, actor, draftId);
  const library = await libraryOf(press.db, actor.domain, packNamed(press.packs, draft.pack));
  const objections = objectionsTo({ added: [draft.content] }, library);
  const latest = latestOf(library, draft.key);

  const isEditor = draft.editorIds.includes(actor.id);
  if (!isEditor && objections.length === 0) await recordReview(press, actor, draft);

  return {
    content: draft.content,
    note: draft.note,
    hash: contentHash(draft.content),
    replaces: latest?.version ?? null,
    /** True when the draft was not begun from the latest version, and so may undo it. */
    isBehind: (latest?.version ?? null) !== draft.follows,
    isEditor,
    publishers: await publishersOf(press.db, draft),
    objections,
    ...(objections.length === 0 ? await replayOf(press, actor, draft, library) : { replay: null, mine: [] }),
  };
}

async function demandSecondPerson({ db }: Press, actor: Actor, draft: Draft): Promise<void> {
  if (!draft.editorIds.includes(actor.id)) return;

  const advice: Localized =
    (await publishersOf(db, draft)).length > 0
      ? { zh: "请另一位规则负责人审阅并发布。", en: "Ask another rule owner to review and publish it." }
      : {
          zh: "目前没有别的规则负责人可以发布：请管理员在“人员”中再指定一位。",
          en: "No other rule owner is left to do so: ask an administrator to name one more, under People.",
        };

  throw new Refusal("forbidden", "draft.own", {
    zh: `你编辑过这份草稿，不能由你发布。${advice.zh}`,
    en: `You edited this draft, so you cannot publish it. ${advice.en}`,
  });
}

function outdated(): Refusal {
  return new Refusal("conflict", "draft.unreviewed", {
    zh: "在你审阅之后，草稿或已发布的组件有了变动。请重新审阅。",
    en: "The draft, or what is published, has changed since you reviewed it. Review it again.",
  });
}

/** Null when the replay lets it be published. */
function refusalAfter({ broken, isPolicy, isProven }: Replay, reason: string): Refusal | null {
  if (broken.length > 0) {
    const { zh, en } = localize((language) =>
      joinList(
        broken.map((name) => name[language]),
        language,
      ),
    );
    return new Refusal("invalid", "draft.broken", {
      zh: `回放时以下内容无法计算：${zh}。请在项目上试用，查看原因。`,
      en: `In the replay, these could not be worked out: ${en}. Try the draft on a project to see why.`,
    });
  }

  if (!isPolicy || isProven || reason) return null;

  return new Refusal("invalid", "draft.unproven", {
    zh: "这是政策变更，而回放不足以验证它。请写明发布理由；该版本将标为“未经验证”。",
    en: "This changes policy, and the replay does not prove it. Give a reason, and it will be labelled unproven.",
  });
}

interface Publication {
  draftId: string;
  /** The content hash, and the version that it replaces, as they were reviewed. */
  hash: string;
  replaces: number | null;
  reason: string;
}

/** Replays with no lock held, then publishes only if the draft and the library are still those that it checked. */
export async function publishDraft(
  press: Press,
  actor: Actor,
  { draftId, hash, replaces, reason }: Publication,
) {
  const { db } = press;
  const { domain, id: actorId } = actor;

  const draft = await findDraft(db, actor, draftId);
  const { key, pack, content, ownerId, note } = draft;
  await demandSecondPerson(press, actor, draft);

  const library = await libraryOf(db, domain, packNamed(press.packs, pack));
  if (contentHash(content) !== hash || (latestOf(library, key)?.version ?? null) !== replaces)
    throw outdated();
  demandNone(objectionsTo({ added: [content] }, library));

  const { replay } = await replayOf(press, actor, draft, library);
  const refusal = refusalAfter(replay, reason);
  if (refusal) {
    await recordReview(press, actor, draft);
    throw refusal;
  }

  const unprovenReason = replay.isProven ? null : reason || predecessorOf(draft, library)?.unprovenReason;

  return amend(db, domain, async (tx) => {
    const ids = ({ versions }: Library) => versions.map(({ id }) => id).join();
    const isSameDraft = (await findDraft(tx, actor, draftId)).revision === draft.revision;
    if (!isSameDraft || ids(await libraryOf(tx, domain, library.pack)) !== ids(library)) throw outdated();
    await demandSameComponent(tx, actor, pack, content);

    const provenance = { domain, pack, ownerId, publishedById: actorId, note, unprovenReason };
    const version = await addVersion(tx, content, { ...provenance, replay: toJson(replay) });

    await closeDraft(tx, draftId);
    await tx.componentEvent.create({ data: { domain, key, action: "published", version, actorId, reason } });
    return { version };
  });
}
