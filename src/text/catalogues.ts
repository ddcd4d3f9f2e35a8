import { readFileSync } from "node:fs";
import { catalogueName, DEFAULT_LANGUAGE, type Language } from "./languages.ts";
import { type Catalogue, makeText, type Text } from "./text.ts";

const texts = new Map<Language, Text>();
const english = readCatalogue(DEFAULT_LANGUAGE);

export const ENGLISH = textIn(DEFAULT_LANGUAGE);

/** A language is read from disk when it is first wanted. What it lacks is said in English. */
export function textIn(language: Language): Text {
  const text = texts.get(language) ?? makeText(language, readCatalogue(language), english);
  texts.set(language, text);
  return text;
}

export function readCatalogue(language: Language): Catalogue {
  const file = new URL(`./${catalogueName(language)}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, "utf8"));
}
