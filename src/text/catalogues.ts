import { readFileSync } from "node:fs";
import { type Catalogue, withFallback } from "./fallback.ts";
import { catalogueName, DEFAULT_LANGUAGE, type Language, languageOf } from "./languages.ts";
import { makeText, type Text } from "./text.ts";

const texts = new Map<string, Text>();

export const ENGLISH = textIn(DEFAULT_LANGUAGE);

/** A language is read from disk when it is first wanted. */
export function textIn(language: Language): Text {
  const text = texts.get(language) ?? makeText(language, wholeCatalogue(language));
  texts.set(language, text);
  return text;
}

/** For a reader with one of Discord's few locales, if theirs is known. */
export function textFor(locale: string | null | undefined): Text {
  if (!locale) return ENGLISH;
  const text = texts.get(locale) ?? textIn(languageOf(locale));
  texts.set(locale, text);
  return text;
}

/** Every message, in English where the language has none. */
export function wholeCatalogue(language: Language): Catalogue {
  const own = readCatalogue(language);
  if (language === DEFAULT_LANGUAGE) return own;
  return withFallback(language, own, readCatalogue(DEFAULT_LANGUAGE));
}

export function readCatalogue(language: Language): Catalogue {
  const file = new URL(`./${catalogueName(language)}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}
