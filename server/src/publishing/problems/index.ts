import { isDefined, type Localized } from "@tieout/shared";
import { dataCardProblems, dataSourceProblems } from "@tieout/shared/components";
import type { Content } from "../../components/index.ts";
import type { Pack } from "../../packs/index.ts";
import { glossaryOf } from "../../runs/index.ts";
import { dependedOn, familyOf, isTable, ofKind, type Sound, soundAmong } from "../bodies.ts";
import type { Path } from "../formulas.ts";
import { envelopeFaults } from "./envelope.ts";
import type { Fault } from "./fault.ts";
import { gapInPlans, planFaults } from "./plans.ts";
import { ruleSetFaults, skillFaults } from "./rule-sets.ts";
import { shapeFaults } from "./shape.ts";
import { namesThatPlansLack, templateFaults } from "./templates.ts";

export interface Problem {
  /** Null when it concerns the components as a whole. */
  component: string | null;
  /** From the envelope, so a path into the body starts with "body". */
  path: Path;
  /** That place for people: "leasing.assets › rules › asset.duplicate › holds". */
  where: string;
  text: Localized;
}

/** An entry of a list goes by its code or key where it has one, which holds when the list is reordered. */
function stepsTo(value: unknown, [step, ...rest]: Path): string[] {
  if (step === undefined) return [];

  const entry = isTable(value) ? value[step] : undefined;
  const own = isTable(entry) ? (entry.code ?? entry.key) : entry;
  const name = typeof step === "string" ? step : typeof own === "string" && own ? own : String(step + 1);

  return [name, ...stepsTo(entry, rest)];
}

function placed(component: Content, faults: Fault[], inBody: boolean): Problem[] {
  return faults.map(({ path, text }) => ({
    component: component.id,
    path: inBody ? ["body", ...path] : path,
    where: [component.id, ...stepsTo(inBody ? component.body : component, path)].join(" › "),
    text,
  }));
}

function bodyFaults(component: Sound, library: Sound[], pack: Pack): Fault[] {
  const family = familyOf(component, library);

  switch (component.kind) {
    case "rule_set": {
      const families = library.map((each) => familyOf(each, library));
      const companions = families.filter((each) => each.includes(component)).flat();
      return ruleSetFaults(component, family, [...new Set(companions)], pack);
    }
    case "skill":
      return skillFaults(component.body, glossaryOf(pack, library));
    case "plan":
      return planFaults(component.body, family, pack);
    case "template":
      return templateFaults(component.body, glossaryOf(pack, family));
    case "data_source":
      return dataSourceProblems(component.body);
    case "data_card": {
      const sources = ofKind(family, "data_source").map(({ id }) => id);
      return dataCardProblems(component.body, glossaryOf(pack, family), sources);
    }
  }
}

function gaps(components: Content[], pack: Pack): Problem[] {
  const scopes = components.filter(({ kind }) => kind === "plan").map(({ scope }) => scope);
  const noTemplate = { zh: "将没有任何报告模板。", en: "There would be no report template." };

  return [gapInPlans(scopes, pack), components.some(({ kind }) => kind === "template") ? null : noTemplate]
    .filter((text) => text !== null)
    .map((text) => ({ component: null, path: [], where: "", text }));
}

/**
 * All that is wrong with these components if they are in force together, one version of each. `keptTemplates` are
 * other versions, which reports that were begun earlier still follow.
 */
export function problemsOf(components: Content[], pack: Pack, keptTemplates: Content[] = []): Problem[] {
  const library = soundAmong(components);

  // What rests on a broken or missing component would only repeat that fault, once for each name.
  const whole = library.filter(({ dependencies }) =>
    [...dependedOn(dependencies, library)].every((id) => library.some((each) => each.id === id)),
  );
  const plans = ofKind(whole, "plan").map((plan) => ({
    id: plan.id,
    glossary: glossaryOf(pack, familyOf(plan, library)),
  }));

  const [packs, everything] = [glossaryOf(pack, []), glossaryOf(pack, library)];
  const isOwn = (name: string) => !isDefined(name, packs);
  const unreportable = (templates: Sound[], isAtStake: (name: string) => boolean) =>
    ofKind(templates, "template").flatMap((template) =>
      placed(template, namesThatPlansLack(template.body, isAtStake, plans), true),
    );

  return [
    ...components.flatMap((each) => placed(each, envelopeFaults(each, components, pack), false)),
    ...components.flatMap((each) => placed(each, shapeFaults(each), true)),
    ...whole.flatMap((each) => placed(each, bodyFaults(each, library, pack), true)),
    ...unreportable(whole, (name) => isOwn(name) && isDefined(name, everything)),
    ...unreportable(soundAmong(keptTemplates), isOwn),
    ...gaps(components, pack),
  ];
}
