import { entryOf, type Glossary, uniqueBy } from "@tieout/shared";
import type { Template } from "@tieout/shared/components";
import { namesWrittenIn, sectionsIn, writtenInTemplate } from "../formulas.ts";
import { type Fault, fault, repeats } from "./fault.ts";
import { formulaFaults } from "./names.ts";

export function templateFaults(template: Template, glossary: Glossary): Fault[] {
  const sections = sectionsIn(template);

  return [
    ...(sections.length === 0
      ? [fault(["chapters"], "至少需要一节。", "It needs at least one section.")]
      : []),
    ...repeats(sections.map(({ section, path }) => ({ name: section.key, path: [...path, "key"] }))),
    ...sections.flatMap(({ section, path }) =>
      repeats(
        section.blocks.map(({ key }, index) => ({ name: key, path: [...path, "blocks", index, "key"] })),
      ),
    ),
    ...formulaFaults(writtenInTemplate(template), glossary),
  ];
}

/**
 * A report is written with the names of its project's plan, and a project may choose any plan. So every plan must
 * provide each threshold and metric that a template uses.
 */
export function namesThatPlansLack(
  template: Template,
  isAtStake: (name: string) => boolean,
  plans: { id: string; glossary: Glossary }[],
): Fault[] {
  const used = writtenInTemplate(template).flatMap((written) =>
    namesWrittenIn([written]).map((name) => ({ name, path: written.path })),
  );

  return uniqueBy(used, ({ name }) => name)
    .filter(({ name }) => isAtStake(name))
    .flatMap(({ name, path }) =>
      plans
        .filter(({ glossary }) => !entryOf(glossary.metrics, name) && !entryOf(glossary.settings, name))
        .map(({ id }) =>
          fault(
            path,
            `用到了 ${name}，但评审计划 ${id} 的依赖不提供它，采用该计划的项目将无法起草报告。`,
            `It uses ${name}, which nothing that the plan ${id} depends on provides, so that plan's projects could not be reported on.`,
          ),
        ),
    );
}
