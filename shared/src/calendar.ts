import { addMonths } from "date-fns/addMonths";
import { differenceInCalendarDays } from "date-fns/differenceInCalendarDays";
import { differenceInCalendarMonths } from "date-fns/differenceInCalendarMonths";
import { formatISO } from "date-fns/formatISO";
import { isLastDayOfMonth } from "date-fns/isLastDayOfMonth";
import { lastDayOfMonth } from "date-fns/lastDayOfMonth";
import { parseISO } from "date-fns/parseISO";

// Every date here is a calendar day, as YYYY-MM-DD.

function dayOf(date: Date): string {
  return formatISO(date, { representation: "date" });
}

/** A day that the month lacks becomes its last. */
export function monthsLater(date: string, months: number): string {
  return dayOf(addMonths(parseISO(date), months));
}

/** Whole months, and negative if `to` is the earlier. */
export function monthsBetween(from: string, to: string): number {
  if (to < from) return 0 - monthsBetween(to, from);

  const months = differenceInCalendarMonths(parseISO(to), parseISO(from));
  return monthsLater(from, months) > to ? months - 1 : months;
}

export function daysBetween(from: string, to: string): number {
  return differenceInCalendarDays(parseISO(to), parseISO(from));
}

/** The end of February stays the end of February. */
export function yearBefore(period: string): string {
  const earlier = addMonths(parseISO(period), -12);
  return dayOf(isLastDayOfMonth(parseISO(period)) ? lastDayOfMonth(earlier) : earlier);
}

export function endOfYearBefore(period: string): string {
  return `${Number(period.slice(0, 4)) - 1}-12-31`;
}
