import type { Localized } from "@tieout/shared";
import type { Run } from "../queries.ts";
import { stepStates, strings } from "./strings.ts";

type Step = Run["steps"][number];

export interface Stage {
  key: string;
  status: Step["status"];
  title: Localized;
  note: Localized;
}

function stageOf({ key, status, title, note, error }: Step): Stage {
  return { key, status, title, note: error ?? note ?? stepStates[status] };
}

/** The rule sets as one stage, which speaks for the one in hand, or else for the first that fell short. */
function rulesStage(steps: Step[]): Stage {
  const done = steps.filter(({ status }) => status === "done").length;
  const speaker =
    steps.find(({ status }) => status === "running") ?? steps.find(({ status }) => status !== "done");
  const stage = { key: "rules", title: strings.applyRules, note: strings.setsDone(done, steps.length) };

  if (!speaker || speaker.status === "pending" || speaker.status === "skipped")
    return { ...stage, status: speaker?.status ?? "done" };
  return { ...stage, status: speaker.status, note: strings.said(speaker.title, stageOf(speaker).note) };
}

/** A run in one line. A step that only waits is shown when it does. */
export function stagesOf({ steps }: Run): Stage[] {
  const rules = steps.filter(({ executor }) => executor === "apply_rules");

  return steps.flatMap((step) => {
    if (rules.includes(step)) return step === rules[0] ? rulesStage(rules) : [];

    const isQuiet =
      step.executor === "wait_for_input" && step.status !== "waiting" && step.status !== "failed";
    return isQuiet ? [] : stageOf(step);
  });
}
