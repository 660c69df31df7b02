import type { Content } from "../components/index.ts";
import { loadInstalledPacks } from "../installed-packs.ts";

export const packs = await loadInstalledPacks();
export const pack = packs.leasing!;

export function said(text: string) {
  return { zh: text, en: text };
}

export function component(id: string, kind: Content["kind"], body: Content["body"], rest = {}): Content {
  return {
    id,
    kind,
    title: said(id),
    effectiveFrom: "2026-01-01",
    scope: {},
    dependencies: [],
    body,
    ...rest,
  };
}

export function rule(code: string, holds: string, rest = {}) {
  const wording = { name: said(code), title: said("Too low"), detail: said(""), advice: said("") };
  return { code, kind: "hard", severity: "high", holds, ...wording, ...rest };
}

export function question(code: string, rest = {}) {
  const { holds: _holds, ...common } = rule(code, "");
  return { ...common, kind: "semantic", question: "Why?", ...rest };
}

export function metric(formula: string) {
  return { label: said("Metric"), formula, format: "percent", method: said("") };
}

export function setting(value: string) {
  return { label: said("Threshold"), value, format: "percent", example: false };
}

export function ruleSet(id: string, body = {}, rest = {}) {
  return component(id, "rule_set", { rules: [], ...body }, rest);
}

/** Debt to assets may be at most this. */
export function debtRules(most = "0.7", rest = {}) {
  const body = {
    settings: { most_debt: setting(most) },
    metrics: { debt: metric("total_liabilities / total_assets") },
    rules: [rule("debt.high", "debt <= most_debt")],
  };
  return ruleSet("debt", { ...body, ...rest });
}

/** A step with a name that is no executor's applies that rule set. */
export function plan(id: string, names: string[], rest = {}) {
  const isExecutor = (name: string) => name.includes("_");
  const steps = names.map((name, index) => ({
    key: `step${index}`,
    title: said(name),
    ...(isExecutor(name) ? { executor: name } : { executor: "apply_rules", ruleSet: name }),
  }));
  const dependencies = [...new Set(names.filter((name) => !isExecutor(name)))];

  return component(id, "plan", { steps }, { dependencies, ...rest });
}

export const reading = ["read_sources", "read_materials"];

export function planOf(...ruleSets: string[]) {
  return plan("review", [...reading, "take_snapshot", ...ruleSets, "publish_findings"]);
}

export function template(text: string, dependencies = ["debt"]) {
  const blocks = [{ key: "summary", type: "paragraph", text: { zh: "负债", en: text } }];
  const chapters = [{ title: said("Finances"), sections: [{ key: "debt", title: said("Debt"), blocks }] }];

  return component("report", "template", { title: said("Report"), chapters }, { dependencies });
}

export function skill(rest = {}) {
  return component("method", "skill", { description: "When", instructions: "How", ...rest });
}

/** A small library with no problem. A component given here takes the place of the one with its id. */
export function libraryWith(...components: Content[]): Content[] {
  const usual = [debtRules(), planOf("debt"), template("Debt is {debt}.")];
  return [...usual.filter(({ id }) => !components.some((each) => each.id === id)), ...components];
}
