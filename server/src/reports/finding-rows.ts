import {
  type Basis,
  type Localized,
  labelledRow,
  localize,
  type RowValue,
  type Value,
  withFindings,
} from "@tieout/shared";
import type { WordedCheck } from "../runs/index.ts";

export interface ReportedFinding {
  number: number;
  open: boolean;
  /** Why a reviewer closed it. */
  reason: string | null;
  /** False when the latest run did not find it again, and could not clear it either. */
  current: boolean;
  check: Pick<WordedCheck, "subject" | "title" | "rule">;
}

const severities = ["high", "medium", "low"];

const notFoundAgain = {
  zh: "最近一次检查未能重新核实此项。",
  en: "The latest check could not verify this again.",
};

function text(label: Localized): Value {
  return { type: "text", text: label.en, label };
}

function rowOf({ number, reason, current, check }: ReportedFinding): RowValue {
  const outcome = reason
    ? { zh: `主审员意见：${reason}`, en: `The reviewer's reason: ${reason}` }
    : check.rule.advice;

  return labelledRow(check.subject, check.title, {
    number: text(localize(() => String(number))),
    detail: text(current ? check.rule.detail : notFoundAgain),
    outcome: text(outcome),
  });
}

/** A report states the open findings, and those that a reviewer closed. One that was put right needs no mention. */
export function withReportedFindings(basis: Basis, findings: ReportedFinding[]): Basis {
  const rank = ({ check }: ReportedFinding) => severities.indexOf(check.rule.severity);
  const ordered = findings.toSorted((a, b) => rank(a) - rank(b));

  return withFindings(basis, {
    open: ordered.filter(({ open }) => open).map(rowOf),
    closed: ordered.filter(({ reason }) => reason !== null).map(rowOf),
  });
}
