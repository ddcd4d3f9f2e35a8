import type { APIMessage, APIMessageComponent } from "discord.js";

type Readable = Partial<
  Pick<APIMessage, "content" | "embeds" | "components" | "message_snapshots">
>;

/** All the text that a reader sees in a message, wherever its author put it. */
export function textOf(message: Readable): string {
  const { content, embeds = [], components = [], message_snapshots: forwarded = [] } = message;
  const ofEmbeds = embeds.flatMap(({ title, description, fields = [], footer }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  const ofForwarded = forwarded.map((snapshot) => textOf(snapshot.message));
  return [content, ...ofEmbeds, ...components.flatMap(textsIn), ...ofForwarded]
    .filter(Boolean)
    .join("\n");
}

function textsIn(component: APIMessageComponent): string[] {
  if ("content" in component) return [component.content];
  return "components" in component ? component.components.flatMap(textsIn) : [];
}
