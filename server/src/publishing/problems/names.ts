import {
  entryOf,
  formatSchema,
  type Glossary,
  isDefined,
  namesIn,
  parsePattern,
  uniqueBy,
} from "@tieout/shared";
import { formulasIn, namesWrittenIn, throughMetrics, type Written } from "../formulas.ts";
import { type Fault, fault } from "./fault.ts";
import { typeFaults } from "./types.ts";

/** A register's field means something only where that register is named, or where any row may be the subject. */
function isInReach(name: string, written: Written, glossary: Glossary): boolean {
  if (isDefined(name, { ...glossary, registers: {} }) || entryOf(glossary.registers, name)) return true;
  if (written.each === null) return isDefined(name, glossary);

  const named = [...namesWrittenIn([written]), ...(written.each ? namesIn(written.each).names : [])];
  return [...throughMetrics(named, glossary)].some((register) =>
    entryOf(entryOf(glossary.registers, register)?.fields ?? {}, name),
  );
}

function faultsIn(written: Written, glossary: Glossary): Fault[] {
  const { path, text, isPattern } = written;

  const formulas = formulasIn(written);
  if (!formulas) {
    const formats = formatSchema.options.join(", ");
    return [fault(path, `竖线之后须是以下格式之一：${formats}。`, `After a bar comes one of: ${formats}.`)];
  }
  if (isPattern && parsePattern(text).some((part) => typeof part === "string" && /[{}]/.test(part)))
    return [
      fault(path, "花括号须成对，且其中要有公式。", "Braces come in pairs, with a formula between them."),
    ];

  return formulas
    .map(namesIn)
    .flatMap(({ names, problems }) => [
      ...problems.map((problem) => ({ path, text: problem })),
      ...names
        .filter((name) => !isInReach(name, written, glossary))
        .map((name) =>
          isDefined(name, glossary)
            ? fault(
                path,
                `${name} 是台账的字段，而此处没有列出该台账的行。`,
                `${name} is a field of a register whose rows are not listed here.`,
              )
            : fault(
                path,
                `用到了 ${name}，但它自身及其依赖都不提供该名称。`,
                `It uses ${name}, which neither it nor anything that it depends on provides.`,
              ),
        ),
    ]);
}

/** Formulas and patterns that cannot be read, that use a name which the glossary lacks, or that mix up types. */
export function formulaFaults(written: Written[], glossary: Glossary): Fault[] {
  const faults = written.flatMap((each) => uniqueBy(faultsIn(each, glossary), ({ text }) => text.en));
  return faults.length > 0 ? faults : typeFaults(written, glossary);
}
