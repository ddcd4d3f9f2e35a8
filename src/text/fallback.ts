import type { Language } from "./languages.ts";

export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

export const PLURAL_SUFFIX = /_(?:zero|one|two|few|many|other)$/;

/**
 * The language's catalogue with nothing missing. A plural form that it lacks is its own `_other`,
 * and a message that it lacks is English's.
 */
export function withFallback(language: Language, own: Catalogue, english: Catalogue): Catalogue {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();

  function fill(section: Catalogue, model: Catalogue): Catalogue {
    const entries = Object.entries(model).flatMap(([key, original]) => {
      const given = section[key];
      if (typeof original !== "string")
        return [[key, fill(typeof given === "object" ? given : {}, original)]];
      if (!PLURAL_SUFFIX.test(key)) return [[key, given ?? original]];
      if (!key.endsWith("_other")) return [];
      return pluralCategories.map((category) => {
        const form = key.replace(PLURAL_SUFFIX, `_${category}`);
        return [form, section[form] ?? given ?? model[form] ?? original];
      });
    });
    return Object.fromEntries(entries);
  }
  return fill(own, english);
}
