import { useLocalStorage } from "@mantine/hooks";
import { type Language, type Localized, languageOf } from "@tieout/shared";
import { createContext, type ReactNode, use, useEffect, useMemo } from "react";

/** A screen's strings. Each is in both languages, or does not compile; one that takes values is a function. */
export type Strings = Record<string, Localized | ((...values: never[]) => Localized)>;

export type Translate = (text: Localized) => string;

export const locales: Record<Language, string> = { zh: "zh-CN", en: "en-GB" };

export const languageNames: Record<Language, string> = { zh: "简体中文", en: "English" };

interface Reading {
  language: Language;
  setLanguage: (language: Language) => void;
  t: Translate;
}

const ReadingContext = createContext<Reading | null>(null);

/** Follows the browser until the reader chooses. */
export function LanguageProvider({ children }: { children: ReactNode }) {
  const [chosen, setLanguage] = useLocalStorage<string | undefined>({
    key: "tieout/language",
    getInitialValueInEffect: false,
  });
  const language = languageOf(chosen ?? navigator.language);
  const reading = useMemo<Reading>(
    () => ({ language, setLanguage, t: (text) => text[language] }),
    [language, setLanguage],
  );

  useEffect(() => {
    document.documentElement.lang = locales[language];
  }, [language]);

  return <ReadingContext value={reading}>{children}</ReadingContext>;
}

/** `t` serves the app's strings and the server's alike: `t(strings.title)`, `t(finding.title)`. */
export function useLanguage(): Reading {
  const reading = use(ReadingContext);
  if (!reading) throw new Error("useLanguage needs a LanguageProvider above it");

  return reading;
}

/** For text that is made outside a component, such as a notification's. */
export function Say({ text }: { text: Localized }) {
  return useLanguage().t(text);
}

/** "1 file", "2 files". Chinese needs no such thing. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}
