import type { APIMessageComponent, Message } from "discord.js";

/** All the text that a reader sees in a message, wherever its author put it. */
export function textOf({
  content,
  embeds,
  components,
  messageSnapshots,
}: Pick<Message, "content" | "embeds" | "components"> &
  Partial<Pick<Message, "messageSnapshots">>): string {
  const ofEmbeds = embeds.flatMap(({ title, description, fields, footer }) => [
    title,
    description,
    ...fields.flatMap(({ name, value }) => [name, value]),
    footer?.text,
  ]);
  const ofComponents = components.flatMap((component) => textsIn(component.toJSON()));
  const forwarded =
    messageSnapshots?.map(({ content, embeds, components }) =>
      textOf({ content, embeds, components }),
    ) ?? [];
  return [content, ...ofEmbeds, ...ofComponents, ...forwarded].filter(Boolean).join("\n");
}

function textsIn(component: APIMessageComponent): string[] {
  if ("content" in component) return [component.content];
  return "components" in component ? component.components.flatMap(textsIn) : [];
}
