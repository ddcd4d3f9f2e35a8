import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIApplication,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { HostError, messageOf } from "../errors.ts";
import { MINUTE, SECOND } from "../game/time.ts";
import type { Log } from "../monitoring/log.ts";
import { inviteLink } from "./permissions.ts";
import { ignoreRefusal, type Registration, registerCommands } from "./register.ts";

/**
 * Resolves once Discord has our commands, and will send us their interactions. It waits out an
 * outage, during which the commands from an earlier start are answered.
 */
export async function setUpApplication(
  rest: REST,
  registration: Registration,
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  for (let pause = SECOND; ; pause = Math.min(2 * pause, MINUTE)) {
    try {
      await checkDelivery(rest);
      return await registerCommands(rest, registration, log);
    } catch (err) {
      if (err instanceof HostError) throw err;
      if (err instanceof DiscordAPIError) throw explainRefusal(err, registration.appId);
      log.error({ err }, "Could not register the commands, and will try again");
      await sleep(pause, undefined, { signal });
    }
  }
}

async function checkDelivery(rest: REST): Promise<void> {
  // Only a check, so a proxy that lacks the route is no reason to stop.
  const application = (await rest.get(Routes.currentApplication()).catch(ignoreRefusal)) as
    | APIApplication
    | undefined;
  if (!application?.interactions_endpoint_url) return;
  throw new HostError(
    "This application has an Interactions Endpoint URL, so Discord sends every command there and none to the bot. Clear it at https://discord.com/developers/applications, under General Information.",
  );
}

function explainRefusal(error: DiscordAPIError, appId: string): HostError {
  return new HostError(
    error.code === RESTJSONErrorCodes.MissingAccess
      ? `The bot is not in the server DISCORD_GUILD_ID. Add it, then start again: ${inviteLink(appId)}`
      : `Discord refused to register the commands (${error.code}): ${messageOf(error).replaceAll("\n", " ")}`,
    { cause: error },
  );
}
