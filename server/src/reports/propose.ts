import { type Content, type Edit, figuresIn, textOf } from "@tieout/editor";
import {
  canonical,
  derivationOf,
  type Evidence,
  groupBy,
  hashOf,
  type Localized,
  localize,
  showValue,
  valueOfReference,
} from "@tieout/shared";
import { idOf, isAsDrafted, slotOf } from "./block-id.ts";
import { figureFor, type Source } from "./pen.ts";
import type { DraftedBlock } from "./render.ts";

/** A change that new data calls for. Only a person can make it. */
export interface Proposal {
  /** The same for the same change, so that a rejection holds for as long as the data does. */
  key: string;
  reason: Localized;
  evidence: Evidence[];
  edits: Edit[];
}

export interface SectionText {
  content: Content;
  /** The template's blocks that the section has taken in. One that is no longer there, a person deleted. */
  draftedBlocks: string[];
  /** The keys of the proposals that a reviewer rejected. */
  rejected: Set<string>;
}

const evidenceCited = 3;

const reasons = {
  added: { zh: "根据最新检查结果新增此内容", en: "The latest check adds this" },
  removed: { zh: "根据最新检查结果，此内容已不再适用", en: "After the latest check, this no longer applies" },
  reworded: { zh: "根据最新检查结果更新此内容", en: "The latest check changes this" },
  edited: {
    zh: "此内容依据的是旧数据，其中有人工修改。删除前请先保留需要的文字",
    en: "This rests on earlier data, and someone has written in it. Keep what you need before it goes",
  },
} satisfies Record<string, Localized>;

function removal(block: Content): Edit {
  return { kind: "removeBlock", blockId: idOf(block), quote: textOf(block) };
}

function evidenceOf(block: Content, { basis }: Source): Evidence[] {
  const first = figuresIn(block).flatMap(
    ({ reference }) => valueOfReference(reference, basis).evidence?.[0] ?? [],
  );
  return [...new Set(first)].slice(0, evidenceCited);
}

function proposeBlocks(
  { content, draftedBlocks }: SectionText,
  wanted: DraftedBlock[],
  source: Source,
): Proposal[] {
  const drafted = new Set(draftedBlocks);
  const wantedIds = new Set(wanted.map(({ id }) => id));
  const standing = (content.content ?? []).filter((block) => drafted.has(idOf(block)));
  const standingIds = new Set(standing.map(idOf));
  const outgoing = new Set(standing.filter((block) => !wantedIds.has(idOf(block))));
  const outgoingBySlot = new Map([...outgoing].map((block) => [slotOf(idOf(block)), block]));

  const proposals: Proposal[] = [];
  let after: string | null = null;

  for (const { id, content: block } of wanted) {
    if (standingIds.has(id)) after = id;
    if (drafted.has(id)) continue;

    const earlier = outgoingBySlot.get(slotOf(id));
    if (earlier) after = idOf(earlier);

    // Taking the new wording must not cost a person's own words, so their block's removal is decided apart.
    const replaced = earlier && isAsDrafted(earlier) ? [earlier] : [];
    for (const gone of replaced) outgoing.delete(gone);

    proposals.push({
      key: `add ${hashOf([id, textOf(block), replaced.map(idOf)])}`,
      reason: earlier ? reasons.reworded : reasons.added,
      evidence: evidenceOf(block, source),
      edits: [{ kind: "addBlock", after, block }, ...replaced.map(removal)],
    });
  }

  const removals = [...outgoing].map((block) => ({
    key: `remove ${idOf(block)} ${isAsDrafted(block) ? "as drafted" : "edited"}`,
    reason: isAsDrafted(block) ? reasons.removed : reasons.edited,
    evidence: [],
    edits: [removal(block)],
  }));
  return [...proposals, ...removals];
}

/** A figure that stands twice in a section changes in both places or in neither. */
function proposeFigures(blocks: Content[], source: Source): Proposal[] {
  const figures = groupBy(blocks.flatMap(figuresIn), ({ reference, text }) => canonical([reference, text]));

  return [...figures.values()].flatMap(([from]) => {
    const to = figureFor(from.reference, source);
    if (to.text === from.text) return [];

    const { label, value, evidence } = derivationOf(from.reference, source.basis);
    const reason = localize((language) => {
      const now = showValue(value, from.reference.format, language);
      return language === "zh" ? `${label.zh}现为 ${now}` : `${label.en} is now ${now}`;
    });

    return {
      key: `figure ${hashOf([from.reference, from.text, to.text])}`,
      reason,
      evidence: evidence.slice(0, evidenceCited),
      edits: [{ kind: "replaceFigure", from, to }],
    };
  });
}

/**
 * What would bring a section's text into line with the data, whether or not it was rejected before. It never
 * proposes to restore what a person deleted.
 */
export function propose(
  section: SectionText,
  wanted: DraftedBlock[],
  source: Source,
): (Proposal & { rejected: boolean })[] {
  const blocks = proposeBlocks(section, wanted, source);
  const undecided = blocks.filter(({ key }) => !section.rejected.has(key)).flatMap(({ edits }) => edits);
  const leaving = new Set(undecided.flatMap((edit) => (edit.kind === "removeBlock" ? edit.blockId : [])));
  const staying = (section.content.content ?? []).filter((block) => !leaving.has(idOf(block)));

  return [...proposeFigures(staying, source), ...blocks].map((proposal) => ({
    ...proposal,
    rejected: section.rejected.has(proposal.key),
  }));
}
