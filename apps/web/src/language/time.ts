import type { Language } from "@tieout/shared";
import { locales } from "./language.tsx";

/** A moment in the reader's own time zone. The year is left out when it is this one. */
export function showTime(moment: string, language: Language): string {
  const date = new Date(moment);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";

  return date.toLocaleString(locales[language], {
    year,
    month: "short",
    day: "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
}
