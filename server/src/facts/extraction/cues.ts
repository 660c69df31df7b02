import { english } from "./links.ts";
import type { Token } from "./tokens.ts";

/** After an amount, these make it a limit, a rate or a part. */
export const bound = /^ ?(?:以[上下内]|[多余]|\/.|[-~]\d|or more|or less|per |a month|的(?!基础|水平))/;
/** Words before an item that name a source or a cause, and no owner. */
export const leadIn =
  /^[^:]{0,12}:|^[\s\d、.·•-]+|^.*(?:报告|报表|负债表|利润表|数据|资料|介绍|反映|提供|看|核实|核查|方面|影响下?|[带推]动下|背景下|情况下|statements|accounts|report|balance sheet)|^(?:通过|凭借|依靠|依托).*(?=实现)/g;
/** Around a date, these make it that of an event. */
export const beforeEvent = /.[于自从] ?$|(?:founded|established|incorporated|since)(?: in| on)? ?$/;
export const afterEvent = /^(?:成立|设立|注册|创[立办建]|以来|起)/;
/** Before a period, these make it the one compared with. */
export const beforeBase = new RegExp(
  `(?:[较比与]|[较高低]于|${english("than|from|over")})(?: the)?(?: end of)? ?$`,
);
export const beforeTrailingPeriod = new RegExp(
  `^(?:[ -]|${english("in|for|at|as|of|on|the|year|ended|end|during")})+$`,
);
/** Between two parties, these make the second the object of the first. */
export const beforeObject = /^(?:[系是]|作?为|隶?属于|主要[为向]| (?:is|sells to|buys from) )/;
/** The date of a sentence with one of these holds for the next, though it states no figure. */
export const onAccounts = /经营|财务|业绩|数据|报表|审计|financial|figures|results/;
export const introducesSomebody =
  /^(?!.*(?:主要|原因|这))[一-鿿]{2,12}(?:是|系|成立于|位于)|^ ?[a-z ]{3,30} (?:is an?|is the|was founded) /;

/** Whether a token carries on a bare list of items and amounts, which may be in brackets. */
export function keepsBase({ kind, gap }: Token, isInAside: boolean): boolean {
  const isListed = ["items", "amounts", "open"].includes(kind) || (kind === "clause" && isInAside);
  return isListed && /^(?:[的、和及与为:]|分别)*$/.test(gap);
}
