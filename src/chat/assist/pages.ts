import type { Query } from "../../game/query.ts";
import { isPrivateTo, surveyPage } from "../../play/assistant.ts";
import { gameTitle } from "../../text/rules.ts";
import { makeId } from "../actions.ts";
import type { Context } from "../core/command.ts";
import { later, type Reply } from "../core/reply.ts";
import { assistView } from "../views/assist.ts";

export function showPage({ turn, t }: Context, query: Query, page = 1): Reply {
  const placement = {
    private: isPrivateTo(turn, query),
    replace: true,
    replay: makeId("page", { query: query.id, page, button: "replay" }),
  };
  const text = query.marked
    ?.map((game) => t("assist.marked", { title: gameTitle(t, game) }))
    .join("\n");
  return later(placement, async () => ({
    text,
    ...assistView(t, query, await surveyPage(turn, query, page), page),
  }));
}
