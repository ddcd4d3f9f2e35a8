import { createInstance, type ParseKeys, type TFunction } from "i18next";
import type en from "./en.json";
import { DEFAULT_LANGUAGE, type Language } from "./languages.ts";
import { localTime, quote, typedCode } from "./markup.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** Looks a message up in one language's catalogue. A key that English lacks does not compile. */
export type Text = TFunction;
export type MessageKey = ParseKeys;

export interface Catalogue {
  readonly [key: string]: string | Catalogue;
}

const MAX_REMEMBERED = 2000;

/** Beside i18next's own `number` and `list`, as in `{{text, quote}}`. */
const FORMATS = {
  quote: (text: string) => quote(text),
  typed: typedCode,
  hundredths: (value: number) => value.toFixed(2),
  clock: (time: number) => localTime(time, "t"),
  relative: (time: number) => localTime(time, "R"),
};

export function makeText(language: Language, catalogue: Catalogue, english: Catalogue = {}): Text {
  const i18n = createInstance();
  void i18n.init({
    resources: {
      [DEFAULT_LANGUAGE]: { translation: english },
      [language]: { translation: catalogue },
    },
    lng: language,
    fallbackLng: DEFAULT_LANGUAGE,
    load: "currentOnly",
    initAsync: false,
    // Messages are Markdown, not HTML. Players' text goes through a format that makes it safe.
    interpolation: { escapeValue: false },
  });
  for (const [name, format] of Object.entries(FORMATS)) i18n.services.formatter?.add(name, format);
  return remembering(i18n.getFixedT(language));
}

/** A board is a dozen lookups, mostly the same each time, which would be a fifth of a move's cost. */
function remembering(t: Text): Text {
  const known = new Map<string, string>();
  const lookUp = t as (key: string, values?: object) => string;
  return ((key: string, values?: object) => {
    if (values && !Object.values(values).every(isPlain)) return lookUp(key, values);
    const id = values ? key + JSON.stringify(values) : key;
    if (known.size >= MAX_REMEMBERED) known.clear();
    if (!known.has(id)) known.set(id, lookUp(key, values));
    return known.get(id);
  }) as Text;
}

function isPlain(value: unknown): boolean {
  return typeof value === "string" ? value.length < 100 : Number.isFinite(value);
}
