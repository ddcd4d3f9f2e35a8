import { createInstance, type ParseKeys, type TFunction } from "i18next";
import en from "./en.json" with { type: "json" };
import { localTime, quote, typedCode } from "./markup.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** Looks a message up in one language's catalogue. A key that English lacks does not compile. */
export type Text = TFunction;
export type MessageKey = ParseKeys;

/** Beside i18next's own `number` and `list`, as in `{{text, quote}}`. */
const FORMATS = {
  quote: (text: string) => quote(text),
  typed: typedCode,
  hundredths: (value: number) => value.toFixed(2),
  clock: (time: number) => localTime(time, "t"),
  relative: (time: number) => localTime(time, "R"),
};

const catalogues = createInstance();
void catalogues.init({
  resources: { "en-GB": { translation: en } },
  lng: "en-GB",
  initAsync: false,
  // Messages are Markdown, not HTML. Players' text goes through a format that makes it safe.
  interpolation: { escapeValue: false },
});
for (const [name, format] of Object.entries(FORMATS)) {
  catalogues.services.formatter?.add(name, format);
}

export const ENGLISH: Text = catalogues.getFixedT("en-GB");
