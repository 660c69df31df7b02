import {
  type Basis,
  type Localized,
  labelledRow,
  localize,
  type Outcome,
  outcomeLabels,
  type RowValue,
  severities,
  type Value,
  withFindings,
} from "@tieout/shared";
import type { ListedFinding } from "../findings/index.ts";
import { type WordedCheck, withExamplesMarked } from "../runs/index.ts";

export interface ReportedFinding
  extends Pick<ListedFinding, "number" | "open" | "title" | "detail" | "severity"> {
  decision: { outcome: Outcome; reason: string } | null;
  /** False when the latest run did not find it again, and could not clear it either. */
  current: boolean;
  /** Null when a person raised it. */
  check: Pick<WordedCheck, "subject" | "rule"> | null;
}

const notFoundAgain = {
  zh: "最近一次检查未能重新核实此项。",
  en: "The latest check could not verify this again.",
};

function text(label: Localized): Value {
  return { type: "text", text: label.en, label };
}

const nothing = { zh: "", en: "" };

function outcomeOf({ decision, check }: ReportedFinding): Localized {
  if (!decision) return check?.rule.advice ?? nothing;

  const { zh, en } = outcomeLabels[decision.outcome];
  return {
    zh: `主审员意见（${zh}）：${decision.reason}`,
    en: `${en}. The reviewer's reason: ${decision.reason}`,
  };
}

/** `detail` is a pattern, so that its numbers become figures. What a person or a model wrote is a `remark`, and stays text. */
function rowOf(finding: ReportedFinding, { glossary }: Basis): RowValue {
  const { number, current, check, title } = finding;
  const isPattern = check !== null && check.rule.kind !== "semantic";
  const pattern = isPattern ? withExamplesMarked(check.rule.detail, glossary) : nothing;

  return labelledRow(check?.subject ?? {}, title, {
    number: text(localize(() => String(number))),
    detail: text(current || !check ? pattern : notFoundAgain),
    remark: text(isPattern ? nothing : finding.detail),
    outcome: text(outcomeOf(finding)),
  });
}

/** A report states the open findings, and those that a reviewer closed. One that was put right needs no mention. */
export function withReportedFindings(basis: Basis, findings: ReportedFinding[]): Basis {
  const rank = ({ severity }: ReportedFinding) => severities.indexOf(severity);
  const ordered = findings.toSorted((a, b) => rank(a) - rank(b));

  return withFindings(basis, {
    open: ordered.filter(({ open }) => open).map((finding) => rowOf(finding, basis)),
    closed: ordered.filter(({ decision }) => decision !== null).map((finding) => rowOf(finding, basis)),
  });
}
