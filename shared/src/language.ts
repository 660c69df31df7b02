import { z } from "zod";

export const languageSchema = z.enum(["zh", "en"]);
export type Language = z.infer<typeof languageSchema>;

/** The same text in every language, so that each reader sees their own. */
export const localizedSchema = z.object({ zh: z.string(), en: z.string() });
export type Localized = z.infer<typeof localizedSchema>;

export function localize(write: (language: Language) => string): Localized {
  return { zh: write("zh"), en: write("en") };
}

/** The language to use for a locale such as `zh-TW` or `en_GB.UTF-8`. */
export function languageOf(locale: string | undefined): Language {
  return locale?.toLowerCase().startsWith("zh") ? "zh" : "en";
}

export function joinList(entries: readonly string[], language: Language): string {
  return entries.join(language === "zh" ? "、" : ", ");
}
