import { daysBetween, endOfYearBefore, yearBefore } from "./calendar.ts";

/** Allows for years of 52 or 53 weeks. */
function isYearApart(earlier: string, later: string): boolean {
  return Math.abs(daysBetween(earlier, later) - 365) <= 10;
}

/**
 * Which of a party's periods, the latest first, end a financial year. Its year is the calendar's, unless it reports on no December and
 * on dates that are a year apart.
 */
export function yearEndsAmong(periods: string[]): string[] {
  const inDecember = periods.filter((period) => period.slice(5) >= "12-25");
  if (inDecember.length > 0) return inDecember;

  return periods.filter((period) =>
    periods.some((other) => isYearApart(period, other) || isYearApart(other, period)),
  );
}

/** The end of the financial year before the one that a period is in. */
export function lastYearEnd(period: string, yearEnds: string[]): string {
  const stated = yearEnds.find((end) => end < period && daysBetween(end, period) <= 375);
  return stated ?? (yearEnds.includes(period) ? yearBefore(period) : endOfYearBefore(period));
}

/** The ends of the last financial years up to a period, the latest first, whether or not anything reports on them. */
export function lastYears(latest: string, yearEnds: string[], count: number): string[] {
  const years = [yearEnds.includes(latest) ? latest : lastYearEnd(latest, yearEnds)];

  for (const end of years) {
    if (years.length < count) years.push(lastYearEnd(end, [...yearEnds, end]));
  }
  return years.slice(0, count);
}
