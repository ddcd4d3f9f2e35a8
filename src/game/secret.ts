import { randomInt } from "node:crypto";
import { type Code, drawCode, type Space } from "../engine/space.ts";

export function drawSecret(space: Space): Code {
  return drawCode(space, (bound) => randomInt(bound));
}
