import { isRanked } from "../game/choice.ts";
import type { Duel, DuelResult, DuelStatus } from "../game/duel.ts";
import { makeRules, parseRules } from "../game/rules.ts";
import type { Sql } from "./sql.ts";

type NewDuel = Omit<Duel, "id" | "status">;
type DuelRow = Omit<Duel, "rules" | "players" | "status"> &
  Duel["players"] & { rules: string; state: DuelStatus["state"]; result: DuelResult };

const SELECT = `
  SELECT id, guild_id AS guildId, challenger_id AS challenger, opponent_id AS opponent,
    rules, secret, state, result, deadline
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
    const { guildId, players, rules, secret, deadline } = duel;
    const id = this.#sql.run(
      `INSERT INTO duels (guild_id, challenger_id, opponent_id, rules, ranked, secret, state,
         created_at, deadline) VALUES (?, ?, ?, ?, ?, ?, 'offered', ?, ?)`,
      [guildId, players.challenger, players.opponent, makeRules(rules), Number(isRanked(rules))],
      [secret, now, deadline],
    );
    return { ...duel, id, status: { state: "offered" } };
  }

  update(duel: Duel, status: DuelStatus, deadline = duel.deadline): Duel {
    this.#sql.run("UPDATE duels SET state = ?, result = ?, deadline = ? WHERE id = ?", [
      status.state,
      status.state === "finished" ? status.result : null,
      deadline,
      duel.id,
    ]);
    return { ...duel, status, deadline };
  }

  #all(condition: string, value: unknown): Duel[] {
    return this.#sql
      .all<DuelRow>(`${SELECT} ${condition}`, value)
      .map(({ challenger, opponent, rules, state, result, ...row }) => ({
        ...row,
        players: { challenger, opponent },
        rules: parseRules(rules),
        status: state === "finished" ? { state, result } : { state },
      }));
  }
}
