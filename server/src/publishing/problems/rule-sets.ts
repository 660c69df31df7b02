import { builtInNames, entryOf, type Glossary, namesIn } from "@tieout/shared";
import { type Skill, skillTools } from "@tieout/shared/components";
import type { Pack } from "../../packs/index.ts";
import { glossaryOf, needsOf } from "../../runs/index.ts";
import { ofKind, type Sound } from "../bodies.ts";
import { throughMetrics, writtenInRuleSet } from "../formulas.ts";
import { type Fault, fault, repeats } from "./fault.ts";
import { formulaFaults } from "./names.ts";

/** What a rule set adds to a run. Thresholds and metrics share one set of names. */
function outputsOf({ body }: Sound<"rule_set">) {
  const named = (table: "settings" | "metrics" | "needs", space: string) =>
    Object.keys(body[table]).map((name) => ({ space, name, path: [table, name] }));

  return [
    ...named("settings", "formulas"),
    ...named("metrics", "formulas"),
    ...named("needs", "needs"),
    ...body.rules.map(({ code }, index) => ({ space: "rules", name: code, path: ["rules", index, "code"] })),
  ];
}

/** The names that this rule set defines, and so does another that can be used with it. */
function clashes(ruleSet: Sound<"rule_set">, companions: Sound[]): Fault[] {
  const taken = new Map(
    ofKind(companions, "rule_set")
      .filter(({ id }) => id !== ruleSet.id)
      .flatMap((other) => outputsOf(other).map(({ space, name }) => [`${space} ${name}`, other.id] as const)),
  );

  return outputsOf(ruleSet).flatMap(({ space, name, path }) => {
    const other = taken.get(`${space} ${name}`);
    if (!other) return [];

    return fault(
      path,
      `${other} 也定义了 ${name}，而两者会一起使用。请改用别的名称。`,
      `${other} defines ${name} too, and the two are used together. Choose another name.`,
    );
  });
}

function ownNameFaults(ruleSet: Sound<"rule_set">, { items, terms, registers }: Glossary): Fault[] {
  const inSpace = (wanted: string) => outputsOf(ruleSet).filter(({ space }) => space === wanted);
  const tables: object[] = [items, terms, registers, builtInNames];

  const reserved = inSpace("formulas")
    .filter(({ name }) => tables.some((table) => Object.hasOwn(table, name)))
    .map(({ name, path }) =>
      fault(
        path,
        `${name} 已是科目、交易条件、台账或内置的名称。请改用别的名称。`,
        `${name} already names an item, a term, a register or something built in. Choose another name.`,
      ),
    );

  return [...reserved, ...repeats(inSpace("formulas")), ...repeats(inSpace("rules"))];
}

function metricCycles({ body }: Sound<"rule_set">, glossary: Glossary): Fault[] {
  return Object.entries(body.metrics)
    .filter(([name, { formula }]) => throughMetrics(namesIn(formula).names, glossary).has(name))
    .map(([name]) =>
      fault(
        ["metrics", name, "formula"],
        `指标 ${name} 直接或间接地用到了自己。`,
        `The metric ${name} uses itself, directly or through others.`,
      ),
    );
}

function lackingInputs({ inputs }: Skill, { items, metrics, settings, terms, registers }: Glossary) {
  const tables: object[] = [items, metrics, settings, terms, registers];
  return inputs.filter((name) => !tables.some((table) => Object.hasOwn(table, name)));
}

function ruleFaults({ body }: Sound<"rule_set">, family: Sound[], glossary: Glossary): Fault[] {
  const needs = needsOf(family);

  return body.rules.flatMap((rule, index) => {
    const at = (field: string, zh: string, en: string) => fault(["rules", index, field], zh, en);
    const faults = rule.needs
      .filter((name) => !entryOf(needs, name))
      .map((name) =>
        at(
          "needs",
          `它自身及其依赖都没有名为 ${name} 的所需材料。`,
          `Neither it nor anything that it depends on has a need called ${name}.`,
        ),
      );
    if (rule.kind !== "semantic") return faults;

    if (!rule.question.trim())
      faults.push(at("question", "请写明要问模型的问题。", "Say what to ask the model."));
    if (!rule.skill) return faults;

    const skill = ofKind(family, "skill").find(({ id }) => id === rule.skill);
    if (!skill)
      return [
        ...faults,
        at("skill", `依赖中没有技能 ${rule.skill}。`, `No skill that it depends on is called ${rule.skill}.`),
      ];

    return faults.concat(
      lackingInputs(skill.body, glossary).map((name) =>
        at(
          "skill",
          `${skill.id} 需要 ${name}，但本规则集及其依赖都不提供。`,
          `${skill.id} expects ${name}, which neither this rule set nor anything that it depends on provides.`,
        ),
      ),
    );
  });
}

/** `family` is the rule set with its dependencies, and `companions` are all that something uses along with it. */
export function ruleSetFaults(ruleSet: Sound<"rule_set">, family: Sound[], companions: Sound[], pack: Pack) {
  const glossary = glossaryOf(pack, family);

  return [
    ...ownNameFaults(ruleSet, glossary),
    ...clashes(ruleSet, companions),
    ...formulaFaults(writtenInRuleSet(ruleSet.body), glossary),
    ...metricCycles(ruleSet, glossary),
    ...ruleFaults(ruleSet, family, glossary),
  ];
}

/** A skill's inputs may come from the rule sets that use it, so `glossary` is the whole library's. */
export function skillFaults(skill: Skill, glossary: Glossary): Fault[] {
  const allowed = skillTools.join(", ");

  return [
    ...(["description", "instructions"] as const)
      .filter((field) => !skill[field].trim())
      .map((field) => fault([field], "此项不能为空。", "This cannot be blank.")),
    ...skill.tools
      .filter((tool) => !skillTools.some((each) => each === tool))
      .map((tool) =>
        fault(
          ["tools"],
          `不允许使用工具 ${tool}。可用：${allowed}。`,
          `The tool ${tool} is not allowed. Allowed: ${allowed}.`,
        ),
      ),
    ...lackingInputs(skill, glossary).map((name) =>
      fault(["inputs"], `没有任何组件提供 ${name}。`, `Nothing provides ${name}.`),
    ),
  ];
}
