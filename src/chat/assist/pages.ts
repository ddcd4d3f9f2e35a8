import { pageCount } from "../../engine/counting/survey.ts";
import { UserError } from "../../errors.ts";
import type { Query } from "../../game/query.ts";
import { assistView } from "../../views/assist.ts";
import { makeId } from "../../views/ids.ts";
import { formatNumber } from "../../words.ts";
import { type Context, numberArg } from "../core/command.ts";
import { later, type Reply } from "../core/reply.ts";

export function storedQuery({ store, playerId, now }: Context, arg: string | undefined): Query {
  const query = store.queries.use(numberArg(arg), now);
  if (query && (!query.private || query.playerId === playerId)) return query;
  throw new UserError(
    "That list has expired: it was removed after 30 days unused, or deleted. Ask again, as in `/assist abc 2 0`.",
  );
}

/** Someone else's press gives them a private copy, and leaves the owner's message alone. */
export function isPrivateTo({ playerId }: Context, query: Query): boolean {
  return query.private || query.playerId !== playerId;
}

export function showPage(context: Context, query: Query, page = 1): Reply {
  const { workers, playerId } = context;
  const placement = {
    private: isPrivateTo(context, query),
    replace: true,
    replay: makeId("page", query.id, page, "replay"),
  };
  return later(placement, async () => {
    const survey = await workers.run(playerId, "survey", query.position, Math.max(1, page));
    const pages = pageCount(survey.count);
    if (page < 1 || page > pages) {
      const range =
        pages === 1 ? "The only page is 1" : `Pages go from 1 to ${formatNumber(pages)}`;
      throw new UserError(`There is no page ${formatNumber(page)}. ${range}.`);
    }
    return assistView(query, survey, page);
  });
}
