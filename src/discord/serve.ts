import { once } from "node:events";
import { REST, RESTJSONErrorCodes } from "discord.js";
import { codeOf, HostError, messageOf } from "../errors.ts";
import { serveHealth } from "../monitoring/health.ts";
import { Metrics } from "../monitoring/metrics.ts";
import { Play, type Services } from "../play/play.ts";
import type { Activity } from "../play/sign-ins.ts";
import type { Settings } from "../settings/settings.ts";
import { activityOf } from "./activity.ts";
import { Connection } from "./connection.ts";
import { Interactions } from "./interactions.ts";
import { inviteLink } from "./permissions.ts";
import { RecapPoster } from "./recap-poster.ts";
import { registerCommands } from "./register.ts";
import { within } from "./within.ts";

/** With the workers' closing, they stay under the ten seconds that Docker waits before it kills. */
const DRAIN_MS = 6500;
const CLOSE_MS = 1000;
const TICK_MS = 1000;

export interface ServeOptions {
  readonly token: string;
  readonly settings: Settings;
  readonly stop: AbortSignal;
  onReady(inviteLink: string): void;
  /** Serves the browser board, from the same `Play`. */
  openWeb?(play: Play, activity: Activity | undefined): Promise<{ close(): Promise<void> }>;
}

/** Answers on Discord until told to stop, and then finishes what is in flight. */
export async function serve(
  services: Services,
  { token, settings, stop, onReady, openWeb }: ServeOptions,
): Promise<void> {
  const { workers, log } = services;
  const play = new Play(services);
  const metrics = new Metrics({
    gatewayUp: () => connection.isUp,
    pendingJobs: () => workers.pending,
  });
  const interactions = new Interactions(play, services, metrics, openWeb && settings.WEB_URL);
  const connection: Connection = new Connection(settings.DISCORD_API_URL, log, (interaction) => {
    if (!stop.aborted) interactions.receive(interaction);
  });
  const checks = async () => ({ gateway: connection.isUp, database: await play.isHealthy() });
  const recapRest = new REST({ api: connection.client.rest.options.api }).setToken(token);
  const recaps = new RecapPoster(play, recapRest, log, stop);
  let ticker: NodeJS.Timeout | undefined;
  const stopped = once(stop, "abort");
  const { HEALTH_HOST, HEALTH_PORT, DISCORD_GUILD_ID } = settings;
  const health = HEALTH_PORT
    ? await serveHealth(HEALTH_HOST, HEALTH_PORT, checks, metrics)
    : undefined;
  const web = await openWeb?.(play, activityOf(connection.client, settings, log));

  async function start(): Promise<void> {
    const appId = await connection.open(token, stop);
    try {
      await registerCommands(connection.client.rest, appId, DISCORD_GUILD_ID, log);
    } catch (error) {
      if (codeOf(error) === String(RESTJSONErrorCodes.MissingAccess)) {
        throw new HostError(
          `The bot is not in the server DISCORD_GUILD_ID. Add it, then start again: ${inviteLink(appId)}`,
        );
      }
      // The commands from an earlier start still work.
      log.error({ err: error }, `Could not register the commands: ${messageOf(error)}`);
    }
    if (stop.aborted) return;
    ticker = setInterval(() => {
      play.tick();
      recaps.tick();
    }, TICK_MS);
    onReady(inviteLink(appId));
  }

  try {
    await Promise.race([stopped, connection.lost, start().then(() => stopped)]);
  } finally {
    clearInterval(ticker);
    await within(
      DRAIN_MS,
      Promise.all([interactions.drain(), recaps.drain(), web?.close()]).then(() => play.settled()),
    );
    await within(CLOSE_MS, connection.client.destroy());
    health?.close().closeAllConnections();
  }
  log.info("Stopped");
}
