import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

/** Each may import only from those before it. */
const LAYERS =
  `errors.ts refusal.ts words.ts engine notation game text monitoring settings store views pictures workers
  chat discord terminal cli main.ts`.split(/\s+/);

const files = readdirSync(SOURCE, { recursive: true })
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, text: readFileSync(join(SOURCE, path), "utf8") }));
const layerOf = (path) => path.split(sep)[0];
const layersWith = (pattern) => [
  ...new Set(files.filter(({ text }) => pattern.test(text)).map(({ path }) => layerOf(path))),
];

test("imports go in one direction", () => {
  const upward = files.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, target]) => relative(SOURCE, join(SOURCE, dirname(path), target)))
      .filter((target) => LAYERS.indexOf(layerOf(target)) > LAYERS.indexOf(layerOf(path)))
      .map((target) => `${path} imports ${target}`),
  );
  expect(new Set(files.map(({ path }) => layerOf(path)))).toEqual(new Set(LAYERS));
  expect(upward).toEqual([]);
});

test("only the Discord front end knows discord.js, and only the store knows SQL", () => {
  expect(layersWith(/from "discord\.js"/)).toEqual(["discord"]);
  expect(layersWith(/better-sqlite3|SELECT /)).toEqual(["store"]);
});
