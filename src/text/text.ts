import { createInstance, type ParseKeys, type TFunction } from "i18next";
import type { SymbolKind } from "../notation/write.ts";
import type en from "./en.json";
import type { Catalogue } from "./fallback.ts";
import { formatsOf } from "./formats.ts";
import type { Language } from "./languages.ts";

declare module "i18next" {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** Looks a message up in one language's catalogue. A key that English lacks does not compile. */
export type Text = TFunction;
export type MessageKey = ParseKeys;
/** A `Text` without its types, for whatever wraps one. */
export type LookUp = (key: string, values?: object) => string;

const MAX_REMEMBERED = 2000;

export function makeText(language: Language, catalogue: Catalogue): Text {
  const i18n = createInstance();
  void i18n.init({
    resources: { [language]: { translation: catalogue } },
    lng: language,
    initAsync: false,
    // Messages are Markdown, not HTML. Players' text goes through a format that makes it safe.
    interpolation: { escapeValue: false },
  });
  const t = remembering(i18n.getFixedT(language));
  const formats = {
    ...formatsOf(language),
    /** "4 digits", in a message that is given the `kind` of its symbols. */
    symbols: (count: number, { kind }: { kind: SymbolKind }) =>
      t(`symbols.${kind}.count`, { count }),
  };
  for (const [name, format] of Object.entries(formats))
    i18n.services.formatter?.add(name, (value, _, options) => format(value as never, options));
  return t;
}

/** A tree with a level for the key, and then for each value's name and the value itself. */
interface Remembered {
  text?: string;
  below?: Map<unknown, Remembered>;
}

/** A board is a dozen lookups, mostly the same each time, which would be a fifth of a move's cost. */
function remembering(t: Text): Text {
  const lookUp = t as LookUp;
  let root: Remembered = {};
  let size = 0;
  const descend = (node: Remembered, step: unknown): Remembered => {
    node.below ??= new Map();
    let next = node.below.get(step);
    if (!next) {
      next = {};
      node.below.set(step, next);
      size++;
    }
    return next;
  };
  return ((key: string, values?: Record<string, unknown>) => {
    if (size >= MAX_REMEMBERED) [root, size] = [{}, 0];
    let node = descend(root, key);
    for (const name in values) {
      if (!isPlain(values[name])) return lookUp(key, values);
      node = descend(descend(node, name), values[name]);
    }
    node.text ??= lookUp(key, values);
    return node.text;
  }) as Text;
}

function isPlain(value: unknown): boolean {
  return typeof value === "string" ? value.length < 100 : Number.isFinite(value);
}
