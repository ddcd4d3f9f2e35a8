import { existsSync, readFileSync } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { parse } from "dotenv";
import { HostError, messageOf } from "../errors.ts";

export const ENV_FILE = ".env";

/** The values in `.env`, however it was saved. Refuses to pass over a line meant for `names`. */
export function readEnvFile(path: string, names: readonly string[]): Record<string, string> {
  if (!existsSync(path)) return {};
  const text = legacyHookDecode(readBytes(path), "utf-8")
    .replace(/[\0\p{Cf}]/gu, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/\r\n?/g, "\n");
  const values = Object.fromEntries(
    Object.entries(parse(text)).map(([name, value]) => [name.toUpperCase(), value]),
  );

  for (const [index, line] of text.split("\n").entries()) {
    const [meant = ""] = line.toUpperCase().split(/[#=]/);
    const name = names.find((known) => new RegExp(`\\b${known}\\b`).test(meant));
    if (name && !(name in values)) {
      throw new HostError(
        `Line ${index + 1} of ${ENV_FILE} cannot be read. Write it as ${name}=value.`,
      );
    }
  }
  return values;
}

/** Explains a missing token, where Notepad has added an extension to the file. */
export function misnamedFileNote(): string {
  return existsSync(`${ENV_FILE}.txt`)
    ? ` There is a ${ENV_FILE}.txt here: rename it to ${ENV_FILE}.`
    : "";
}

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new HostError(`Cannot read ${ENV_FILE}: ${messageOf(error)}`);
  }
}
