import { dirname, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { HostError } from "../errors.ts";
import { misnamedFileNote } from "../settings/env-file.ts";
import type { Settings } from "../settings/settings.ts";
import { withServices } from "./services.ts";

export function missingToken(): string {
  return (
    "DISCORD_TOKEN is not set. To play on Discord, create an application at " +
    "https://discord.com/developers/applications and put its bot's token in .env, as DISCORD_TOKEN=..." +
    misnamedFileNote()
  );
}

export async function runServe(settings: Settings): Promise<void> {
  const token = settings.DISCORD_TOKEN;
  if (!token) throw new HostError(missingToken());
  // On a large machine V8 lets garbage grow to four times the live heap before collecting it.
  setFlagsFromString("--heap-growing-percent=60");
  const stopping = new AbortController();
  // Not `once`: under npm, one Ctrl-C arrives twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stopping.abort());
  const { serve } = await import("../discord/serve.ts");
  if (stopping.signal.aborted) return;
  const onReady = (link: string) => console.log(`Ready. Add the bot to a server: ${link}`);
  await withServices(settings, (services) =>
    serve(services, { token, settings, stop: stopping.signal, onReady }),
  );
}

export async function runChat(settings: Settings): Promise<void> {
  const { Chat } = await import("../terminal/chat.ts");
  const filesFolder = join(dirname(settings.DATABASE_PATH), "files");
  await withServices(settings, (services) => new Chat(services, filesFolder).run());
}
