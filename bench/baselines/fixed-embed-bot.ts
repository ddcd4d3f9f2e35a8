/**
 * The least that a discord.js bot can do with the same requests as ours: a fixed embed in answer to
 * everything, and after each guess a fixed edit to that player's message before it.
 */
import { Client, Events, Routes } from "discord.js";

const api = process.env.DISCORD_API_URL;
if (!api) throw new Error("This baseline runs only against a loopback server");

const rest = { api, globalRequestsPerSecond: Infinity, handlerSweepInterval: 2000 };
const client = new Client({ intents: [], rest });
const lastTokens = new Map<string, string>();

client.on(Events.InteractionCreate, async ({ id, token, applicationId, user }) => {
  const earlier = lastTokens.get(user.id);
  lastTokens.set(user.id, token);
  await client.rest.post(Routes.interactionCallback(id, token), {
    body: { type: 4, data: { embeds: [{ title: "Hello", description: "A fixed embed." }] } },
    query: new URLSearchParams({ with_response: "true" }),
    auth: false,
  });
  if (!earlier) return;
  await client.rest.patch(Routes.webhookMessage(applicationId, earlier, "@original"), {
    body: { content: "A fixed line.", embeds: [] },
    auth: false,
  });
});
client.once(Events.ClientReady, () => console.log("Ready"));
await client.login(process.env.DISCORD_TOKEN);
