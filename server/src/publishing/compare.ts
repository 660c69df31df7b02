import { setImmediate as nextTurn } from "node:timers/promises";
import { type Content, textOf } from "@tieout/editor";
import {
  type Basis,
  basisOf,
  canonical,
  FormulaError,
  type Language,
  type Localized,
  type Snapshot,
  type Verdict,
  verdictOf,
} from "@tieout/shared";
import type { TemplateSection } from "@tieout/shared/components";
import type { Project } from "../platform/index.ts";
import { renderSection } from "../reports/index.ts";
import { glossaryOf, lineUp, review } from "../runs/index.ts";
import type { Sound } from "./bodies.ts";
import { sectionsIn } from "./formulas.ts";
import type { TouchedRule } from "./policy.ts";
import type { Proposal } from "./proposal.ts";

/** A project as it was last checked, in the view of all its members. */
export interface Case {
  project: Pick<Project, "id" | "name" | "language" | "planKey">;
  data: Omit<Snapshot, "glossary">;
  /** Answers what a report asks of the project's findings. */
  reported: Basis;
}

/** Null on the side that has no such check or section. */
interface Pair<Side> {
  before: Side | null;
  after: Side | null;
}

export interface CheckSide {
  outcome: Verdict;
  title: Localized;
  detail: Localized;
  /** False when it speaks for its rule's list, such as an empty one, and so no condition was worked out. */
  hasSubject: boolean;
}

export interface CheckPair extends Pair<CheckSide> {
  code: string;
  about: Localized;
}

/** A paragraph's text, or a table's rows. */
type Block = string | string[][];

export interface SectionPair extends Pair<{ blocks: Block[]; fault: Localized | null }> {
  key: string;
  title: Localized;
}

export interface Comparison {
  rules: TouchedRule[];
  /** Every check of those rules, whether or not it came out differently. */
  checks: CheckPair[];
  /** For a template, every section. */
  sections: SectionPair[];
}

export function differs({ before, after }: Pair<unknown>): boolean {
  return canonical(before) !== canonical(after);
}

/** No other rule can come out differently, so none is applied. */
function checksOf(rules: TouchedRule[], library: Sound[], { pack }: Proposal, { data, project }: Case) {
  const codes = new Set(rules.map(({ code }) => code));
  const narrowed = library.map((part) =>
    part.kind === "rule_set"
      ? { ...part, body: { ...part.body, rules: part.body.rules.filter(({ code }) => codes.has(code)) } }
      : part,
  );

  return new Map(
    review(data, pack, narrowed, project.planKey).checks.map((check) => {
      const { identity, code, about, title, detail, rule, subject } = check;
      const outcome = verdictOf(check);
      const hasSubject = !rule.each || Object.keys(subject).length > 0;

      return [identity, { code, about, side: { outcome, title, detail, hasSubject } }];
    }),
  );
}

function blockOf(content: Content): Block {
  if (content.type !== "table") return textOf(content);

  return (content.content ?? []).map((row) => (row.content ?? []).map(textOf));
}

function drafted(section: TemplateSection, basis: Basis, language: Language) {
  try {
    const { blocks } = renderSection(section, { basis, language, snapshotId: "" });
    return { blocks: blocks.map(({ content }) => blockOf(content)), fault: null };
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return { blocks: [], fault: error.reason };
  }
}

function sectionsOf(
  template: Sound | undefined,
  { pack, after }: Proposal,
  { project, data, reported }: Case,
) {
  if (template?.kind !== "template") return new Map<string, never>();

  const { parts } = lineUp(after, pack, data.terms, project.planKey);
  const figures = basisOf({ ...data, glossary: glossaryOf(pack, parts) });
  const basis: Basis = {
    glossary: figures.glossary,
    answer: (query) => (query.kind === "findings" ? reported : figures).answer(query),
  };

  return new Map(
    sectionsIn(template.body).map(({ section }) => [
      section.key,
      { key: section.key, title: section.title, side: drafted(section, basis, project.language) },
    ]),
  );
}

/** In the order of what comes after. */
function paired<Entry extends { side: object }>(before: Map<string, Entry>, after: Map<string, Entry>) {
  return [...after, ...[...before].filter(([key]) => !after.has(key))].map(
    ([key, { side: _side, ...entry }]) => ({
      ...entry,
      before: (before.get(key)?.side ?? null) as Entry["side"] | null,
      after: (after.get(key)?.side ?? null) as Entry["side"] | null,
    }),
  );
}

/** What one case gives without the draft and with it. It writes nothing, and lets other requests in as it goes. */
export async function compare(proposal: Proposal, each: Case): Promise<Comparison> {
  const rules = proposal.touchedFor(each.data.terms, each.project.planKey);

  async function resultsWith(library: Sound[], version: Sound | undefined) {
    await nextTurn();
    return {
      checks: rules.length > 0 ? checksOf(rules, library, proposal, each) : new Map<string, never>(),
      sections: sectionsOf(version, proposal, each),
    };
  }

  const before = await resultsWith(proposal.before, proposal.old);
  const after = await resultsWith(proposal.after, proposal.draft);

  return {
    rules,
    checks: paired(before.checks, after.checks),
    sections: paired(before.sections, after.sections),
  };
}
