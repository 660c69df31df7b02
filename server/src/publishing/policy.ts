import { entryOf, type Glossary, hashOf, type Localized } from "@tieout/shared";
import type { Rule } from "@tieout/shared/components";
import type { Pack } from "../packs/index.ts";
import { glossaryOf, needsOf } from "../runs/index.ts";
import { ofKind, type Sound } from "./bodies.ts";
import { namesWrittenIn, throughMetrics, type Written, writtenInNeed, writtenInRule } from "./formulas.ts";

function rulePolicy(rule: Rule) {
  const { name: _name, title: _title, detail: _detail, advice: _advice, ...rest } = rule;
  const { asksFor: _asksFor, sideBySide: _sideBySide, ...policy } = rest;
  return policy;
}

/** Hashes of a rule with all that it uses: of what decides its results, and of its wording too. */
interface Print {
  name: Localized;
  policy: string;
  whole: string;
  /** The names that decide its results. */
  uses: string[];
}

/** By the rules' codes. */
export type Prints = Map<string, Print>;

/** What a threshold or a metric stands for, apart from its wording. */
export function meaningOf(name: string, { metrics, settings }: Glossary): string | undefined {
  return entryOf(metrics, name)?.formula ?? entryOf(settings, name)?.value;
}

function definitionsIn(written: Written[], glossary: Glossary) {
  return [...throughMetrics(namesWrittenIn(written), glossary)].map(
    (name) => entryOf(glossary.metrics, name) ?? entryOf(glossary.settings, name),
  );
}

/** Of these rules, where they are used with these parts. */
export function printsOf(rules: Rule[], parts: Sound[], pack: Pack): Prints {
  const [glossary, allNeeds] = [glossaryOf(pack, parts), needsOf(parts)];

  function printOf(rule: Rule): Print {
    const needs = rule.needs.flatMap((name) => entryOf(allNeeds, name) ?? []);
    const written = [...writtenInRule(rule), ...needs.flatMap(writtenInNeed)];
    const skill = ofKind(parts, "skill").find(({ id }) => rule.kind === "semantic" && id === rule.skill);

    const formulas = written.filter(({ isPattern }) => !isPattern);
    const uses = [...throughMetrics(namesWrittenIn(formulas), glossary)];
    const meanings = uses.map((name) => meaningOf(name, glossary));

    return {
      name: rule.name,
      uses,
      policy: hashOf([rulePolicy(rule), needs.map(({ has }) => has), meanings, skill?.body]),
      whole: hashOf([rule, needs, definitionsIn(written, glossary), skill?.body]),
    };
  }

  return new Map(rules.map((rule) => [rule.code, printOf(rule)]));
}

export interface TouchedRule {
  code: string;
  name: Localized;
  /** `unproven` is a rule that is as it was, and has yet to be proved. */
  change: "added" | "removed" | "changed" | "reworded" | "unproven";
}

/** `owed` are the codes of the rules that the version before left unproven. */
export function touchedRules(before: Prints, after: Prints, owed: string[]): TouchedRule[] {
  function changeOf(code: string): TouchedRule["change"] | null {
    const [was, is] = [before.get(code), after.get(code)];
    if (!was) return "added";
    if (!is) return "removed";
    if (was.policy !== is.policy) return "changed";
    if (owed.includes(code)) return "unproven";

    return was.whole === is.whole ? null : "reworded";
  }

  return [...new Map([...before, ...after])].flatMap(([code, { name }]) => {
    const change = changeOf(code);
    return change ? { code, name, change } : [];
  });
}
