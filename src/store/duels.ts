import type { Duel } from "../game/duel.ts";
import { choiceOf, chooseRules, type RulesChoice } from "../game/modes.ts";
import type { Sql } from "./sql.ts";

type NewDuel = Omit<Duel, "id" | "state" | "result">;
type DuelRow = Omit<Duel, "rules" | "players"> & Duel["players"] & RulesChoice;

const SELECT = `
  SELECT id, guild_id AS guildId, challenger_id AS challenger, opponent_id AS opponent,
    mode, length, symbols, secret, state, result, deadline
  FROM duels WHERE`;
const IS_OPEN = "state IN ('offered', 'playing')";
export const INVOLVES_PLAYER = "(challenger_id = @playerId OR opponent_id = @playerId)";

export class Duels {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  find(id: number): Duel | undefined {
    return this.#all("id = ?", id)[0];
  }

  allOf(playerId: string): Duel[] {
    return this.#all(`${INVOLVES_PLAYER} ORDER BY id`, { playerId });
  }

  /** Those that are offered or being played, oldest first. */
  openOf(playerId: string): Duel[] {
    return this.#all(`${INVOLVES_PLAYER} AND ${IS_OPEN} ORDER BY id`, { playerId });
  }

  overdue(now: number): Duel[] {
    return this.#all(`${IS_OPEN} AND deadline <= ?`, now);
  }

  offer(duel: NewDuel, now: number): Duel {
    const { guildId, players, secret, deadline } = duel;
    const { mode, length, symbols } = choiceOf(duel.rules);
    const id = this.#sql.run(
      `INSERT INTO duels (guild_id, challenger_id, opponent_id, mode, length, symbols, secret,
         state, created_at, deadline) VALUES (?, ?, ?, ?, ?, ?, ?, 'offered', ?, ?)`,
      [guildId, players.challenger, players.opponent, mode, length, symbols, secret, now, deadline],
    );
    return { ...duel, id, state: "offered", result: null };
  }

  update(duel: Duel, changes: Partial<Pick<Duel, "state" | "result" | "deadline">>): Duel {
    const updated = { ...duel, ...changes };
    this.#sql.run("UPDATE duels SET state = ?, result = ?, deadline = ? WHERE id = ?", [
      updated.state,
      updated.result,
      updated.deadline,
      duel.id,
    ]);
    return updated;
  }

  #all(condition: string, value: unknown): Duel[] {
    return this.#sql
      .all<DuelRow>(`${SELECT} ${condition}`, value)
      .map(({ challenger, opponent, mode, length, symbols, ...row }) => ({
        ...row,
        players: { challenger, opponent },
        rules: chooseRules({ mode, length, symbols }),
      }));
  }
}
