import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { UserError } from "../../errors.ts";
import { dayOf } from "../../game/time.ts";
import { dataView, ERASE_QUESTION, exportView } from "../../views/data.ts";
import { makeId } from "../../views/ids.ts";
import { type Actions, type Context, command } from "../core/command.ts";
import { later, message, PRIVATELY, type Reply } from "../core/reply.ts";
import { settleIfDone } from "../play/duels.ts";
import { exportOf } from "./export.ts";

const IN_PLACE = { private: true, replace: true };

export const data = command({
  name: "mastermind data",
  description: "See, export or delete what is stored about you.",
  run: showData,
});

export const dataActions = {
  data: showData,
  "ask-erase": () => message(IN_PLACE, ERASE_QUESTION),

  export({ store, playerId, uploadLimit }) {
    const json = Buffer.from(JSON.stringify(exportOf(store, playerId), null, 1));
    return later(PRIVATELY, async () => {
      if (json.length <= uploadLimit) return exportView("mastermind-data.json", json);
      const packed = await promisify(gzip)(json);
      if (packed.length <= uploadLimit) return exportView("mastermind-data.json.gz", packed);
      throw new UserError(
        "Your data is too large for Discord's upload limit. Ask whoever hosts me for a copy.",
      );
    });
  },

  erase({ store, playerId, now }) {
    const today = dayOf(now);
    if (store.games.daily(playerId, today)) store.dailies.markSpent(playerId, today);
    const open = store.duels.openOf(playerId);
    store.personalData.erase(playerId);
    for (const { id } of open) {
      const duel = store.duels.find(id);
      if (duel?.state === "offered") store.duels.update(duel, { state: "withdrawn" });
      else if (duel) settleIfDone(store, duel);
    }
    return message(
      { ...IN_PLACE, replay: makeId("data") },
      { text: "Your data has been deleted." },
    );
  },
} satisfies Actions;

function showData({ store, playerId }: Context): Reply {
  return message(IN_PLACE, dataView(store.personalData.holdings(playerId)));
}
