import {
  basisOf,
  evaluate,
  FormulaError,
  formatOfBlank,
  inBrief,
  joinList,
  type Localized,
  latestSubject,
  localize,
  Refusal,
  showValue,
} from "@tieout/shared";
import { type Actor, authorise, found } from "../access/index.ts";
import { type Content, contentOf } from "../components/index.ts";
import { packNamed } from "../packs/index.ts";
import { glossaryOf, needsOf } from "../runs/index.ts";
import { familyOf, type Sound, soundAmong } from "./bodies.ts";
import { caseOf, type Press } from "./cases.ts";
import { compare } from "./compare.ts";
import { findDraft } from "./drafts.ts";
import { firstDayOf, inForceOn, type Library, libraryOf, objectionsTo } from "./library.ts";
import { demandNone, proposalOf } from "./publish.ts";

const checksShown = 200;

export interface Trial {
  draftId: string;
  projectId: string;
}

async function prepare(press: Press, actor: Actor, { draftId, projectId }: Trial) {
  const { db } = press;
  await authorise(db, actor.id, projectId, "project.read");

  const draft = await findDraft(db, actor, draftId);
  const project = found(await db.project.findUnique({ where: { id: projectId, pack: draft.pack } }));
  const each = await caseOf(press, project);
  if (!each) {
    throw new Refusal("conflict", "trial.unchecked", {
      zh: "这个项目还没有检查过。请先在项目中点击“检查”。",
      en: "This project has not been checked yet. Press Check in it first.",
    });
  }

  return { draft, each, library: await libraryOf(db, actor.domain, packNamed(press.packs, draft.pack)) };
}

/** What a draft would change in one project. It writes nothing. */
export async function tryDraft(press: Press, actor: Actor, trial: Trial) {
  const { draft, each, library } = await prepare(press, actor, trial);
  demandNone(objectionsTo({ added: [draft.content] }, library));

  const proposal = proposalOf(draft, library);
  const { rules, checks, sections } = await compare(proposal, each);

  return {
    rules,
    sections,
    checks: checks.slice(0, checksShown),
    checkCount: checks.length,
    isUnplanned: proposal.isUnplanned,
  };
}

function othersBeside(content: Content, { versions }: Library): Sound[] {
  return soundAmong(inForceOn(firstDayOf(content), versions.map(contentOf))).filter(
    ({ id }) => id !== content.id,
  );
}

/** A skill's inputs may come from any rule set. */
function providersOf(content: Content, library: Library): Sound[] {
  const others = othersBeside(content, library);
  return content.kind === "skill" ? others : familyOf(content, others);
}

/** What a form for this component may offer. */
export function surroundingsOf(content: Content, library: Library) {
  const providers = providersOf(content, library);

  return {
    pack: library.pack.id,
    glossary: glossaryOf(library.pack, providers),
    needs: needsOf(providers),
    components: othersBeside(content, library).map(({ id, kind, title }) => ({ id, kind, title })),
  };
}

/** What one formula gives for a project's company, at its latest period. The draft's rules may be unfinished. */
export async function tryFormula(
  press: Press,
  actor: Actor,
  trial: Trial,
  formula: string,
): Promise<Localized> {
  const { draft, each, library } = await prepare(press, actor, trial);
  const { content } = draft;

  const own = soundAmong([{ ...content, body: { ...content.body, rules: [] } }]);
  const glossary = glossaryOf(library.pack, [...providersOf(content, library), ...own]);
  const basis = basisOf({ ...each.data, glossary });

  try {
    const value = evaluate(formula, basis, latestSubject(basis));
    const format = formatOfBlank({ formula: formula.trim() }, glossary);

    return localize((language) => {
      if (value.type !== "unknown") return showValue(value, format, language);

      const missing = inBrief(value.missing).map((what) => what[language]);
      return `${language === "zh" ? "未知。缺少：" : "Unknown. Missing: "}${joinList(missing, language)}`;
    });
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    return error.reason;
  }
}
