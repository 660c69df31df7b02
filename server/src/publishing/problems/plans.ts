import { joinList, type Localized, localize } from "@tieout/shared";
import type { ComponentScope, Plan, PlanStep } from "@tieout/shared/components";
import type { Pack } from "../../packs/index.ts";
import { glossaryOf } from "../../runs/index.ts";
import { ofKind, type Sound } from "../bodies.ts";
import { choicesIn } from "./envelope.ts";
import { type Fault, fault, repeats } from "./fault.ts";
import { formulaFaults } from "./names.ts";

type Executor = PlanStep["executor"];

const freezing = { zh: "固定数据", en: "freezes the data" };
const publishing = { zh: "更新看板", en: "updates the board" };

/** Without one of these, a run would be called completed with some of its work undone. */
const essentials: [Executor, Localized][] = [
  ["read_sources", { zh: "读取数据源", en: "reads the data sources" }],
  ["read_materials", { zh: "读取材料", en: "reads the materials" }],
  ["take_snapshot", freezing],
  ["publish_findings", publishing],
];

function orderFaults({ steps }: Plan): Fault[] {
  const placeOf = (wanted: Executor) => steps.findIndex(({ executor }) => executor === wanted);
  const [snapshot, board] = [placeOf("take_snapshot"), placeOf("publish_findings")];

  const lacking = essentials.flatMap(([executor, job]) => (placeOf(executor) < 0 ? job : []));
  if (lacking.length > 0)
    return lacking.map(({ zh, en }) => fault(["steps"], `缺少${zh}的步骤。`, `It needs a step that ${en}.`));

  return steps.flatMap(({ executor }, index) => {
    const path = ["steps", index];
    const before = ({ zh, en }: Localized) =>
      fault(path, `这一步须在${zh}之前。`, `This must come before the step that ${en}.`);

    if (executor === "read_sources" || executor === "read_materials")
      return index > snapshot ? before(freezing) : [];
    if (index < snapshot)
      return fault(
        path,
        `这一步须在${freezing.zh}之后。`,
        `This must come after the step that ${freezing.en}.`,
      );

    return executor === "apply_rules" && index > board ? before(publishing) : [];
  });
}

export function planFaults(plan: Plan, family: Sound[], pack: Pack): Fault[] {
  const steps = plan.steps.map((step, index) => ({ step, path: ["steps", index] }));
  const ruleSets = ofKind(family, "rule_set").map(({ id }) => id);

  const jobs = steps.flatMap(({ step, path }) => {
    if (step.executor === "wait_for_input") return [];
    return { name: step.executor === "apply_rules" ? step.ruleSet : step.executor, path };
  });
  const strays = steps.flatMap(({ step, path }) =>
    step.executor === "apply_rules" && !ruleSets.includes(step.ruleSet)
      ? fault(
          [...path, "ruleSet"],
          `依赖中没有规则集“${step.ruleSet}”。`,
          `No rule set that it depends on is called "${step.ruleSet}".`,
        )
      : [],
  );
  const conditions = steps.flatMap(({ step, path }) =>
    step.executor === "wait_for_input"
      ? { path: [...path, "until"], text: step.until, isPattern: false }
      : [],
  );

  return [
    ...repeats(steps.map(({ step, path }) => ({ name: step.key, path: [...path, "key"] }))),
    ...repeats(jobs),
    ...orderFaults(plan),
    ...strays,
    ...formulaFaults(conditions, glossaryOf(pack, family)),
  ];
}

const notSet = { zh: "未填", en: "not set" };

/** The answers of a project that none of these scopes suits. Null when every project is suited. */
function unsuited(scopes: ComponentScope[], choices: ReturnType<typeof choicesIn>): Localized[] | null {
  if (scopes.length === 0) return [];

  const isNamed = (name: string) => scopes.some((scope) => Object.hasOwn(scope, name));
  const [choice, ...rest] = choices.filter(({ name }) => isNamed(name));
  if (!choice) return null;

  const options = Object.entries(choice.options);
  if (!choice.required && !choice.default) options.unshift(["", notSet]);

  for (const [option, label] of options) {
    const suited = scopes.filter((scope) => scope[choice.name]?.includes(option) ?? true);
    const answers = unsuited(suited, rest);
    if (answers)
      return [localize((language) => `${choice.label[language]} = ${label[language]}`), ...answers];
  }

  return null;
}

/** Null when every project has a plan. */
export function gapInPlans(scopes: ComponentScope[], pack: Pack): Localized | null {
  const answers = unsuited(scopes, choicesIn(pack));
  if (!answers) return null;
  if (answers.length === 0) return { zh: "所有项目都将没有评审计划。", en: "No project would have a plan." };

  const { zh, en } = localize((language) =>
    joinList(
      answers.map((answer) => answer[language]),
      language,
    ),
  );
  return {
    zh: `有些项目将没有评审计划，例如：${zh}。`,
    en: `Some projects would have no plan, such as: ${en}.`,
  };
}
