import { entryOf } from "@tieout/shared";
import { scopedKinds } from "@tieout/shared/components";
import type { Content } from "../../components/index.ts";
import type { Pack } from "../../packs/index.ts";
import { dependedOn } from "../bodies.ts";
import { type Fault, fault, repeats } from "./fault.ts";
import { blankWordings } from "./shape.ts";

/** What a scope can name. */
export function choicesIn({ profile, terms }: Pack) {
  return [...profile, ...terms].filter((field) => field.type === "choice");
}

function scopeFaults({ kind, scope }: Content, pack: Pack): Fault[] {
  if (!scopedKinds.includes(kind) && Object.keys(scope).length > 0)
    return [fault(["scope"], "这种组件不区分适用范围。", "This kind of component takes no scope.")];

  return Object.entries(scope).flatMap(([name, options]) => {
    const path = ["scope", name];
    const choice = choicesIn(pack).find((field) => field.name === name);
    if (!choice)
      return fault(path, `项目没有名为 ${name} 的选项。`, `A project has no choice called ${name}.`);
    if (options.length === 0)
      return fault(path, "未选任何一项，因此不适用于任何项目。", "With no option, it suits no project.");

    const { zh, en } = choice.label;
    return options
      .filter((option) => !entryOf(choice.options, option))
      .map((option) =>
        fault(path, `「${zh}」没有 ${option} 这一项。`, `${en} has no option called ${option}.`),
      );
  });
}

function dependencyFaults({ id, kind, dependencies }: Content, library: Content[]): Fault[] {
  return dependencies.flatMap((name, index) => {
    const path = ["dependencies", index];
    const dependency = library.find((each) => each.id === name);

    if (dependedOn([name], library).has(id))
      return fault(path, `循环依赖：${name} 又依赖 ${id}。`, `This is circular: ${name} depends on ${id}.`);
    if (!dependency) {
      return fault(
        path,
        `所依赖的 ${name} 届时不在生效中：它不存在、未发布、已停用，或更晚才生效。`,
        `It depends on ${name}, which would not be in force: it is missing, unpublished or retired, or takes effect later.`,
      );
    }

    // Cards join every run, whatever its plan, and would bring in names that no plan was checked against.
    if ((kind === "data_card" || kind === "data_source") && dependency.kind !== "data_source")
      return fault(
        path,
        "数据卡和数据源只能依赖数据源。",
        "A data card or source can depend only on data sources.",
      );

    return dependency.kind === "plan" || dependency.kind === "template"
      ? fault(path, "不能依赖评审计划或报告模板。", "Nothing can depend on a plan or a template.")
      : [];
  });
}

/** Nothing lets a project choose among templates. */
function rivalTemplates({ id, kind }: Content, library: Content[]): Fault[] {
  const rival = library.find((each) => each.kind === "template");
  if (kind !== "template" || !rival || rival.id === id) return [];

  return [
    fault(
      [],
      `报告只按一个模板起草，现为 ${rival.id}。请改为起草它的新版本。`,
      `Reports are drafted from one template, which is ${rival.id}. Draft a new version of that instead.`,
    ),
  ];
}

export function envelopeFaults(component: Content, library: Content[], pack: Pack): Fault[] {
  return [
    ...blankWordings(component.title, ["title"]),
    ...scopeFaults(component, pack),
    ...rivalTemplates(component, library),
    ...repeats(component.dependencies.map((name, index) => ({ name, path: ["dependencies", index] }))),
    ...dependencyFaults(component, library),
  ];
}
