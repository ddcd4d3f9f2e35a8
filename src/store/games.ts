import type { Clue } from "../engine/feedback.ts";
import type { Code } from "../engine/space.ts";
import type { Game, GameKind, Move, Outcome } from "../game/game.ts";
import { choiceOf, chooseRules, type Rules, type RulesChoice } from "../game/modes.ts";
import type { Sql } from "./sql.ts";

/** The games in which one player does the guessing. A player has one in progress at most. */
export const OWN_GAME = "kind IN ('solo', 'daily', 'duel')";

export interface NewGame {
  readonly kind: GameKind;
  readonly playerId: string;
  readonly guildId: string | null;
  readonly rules: Rules;
  readonly secret: Code | null;
  readonly private: boolean;
  readonly channelId?: string;
  readonly day?: number;
  readonly duelId?: number;
}

interface GameRow extends Omit<Game, "rules" | "moves" | "private" | "assisted">, RulesChoice {
  readonly private: number;
  readonly assisted: number;
}

const SELECT = `
  SELECT id, kind, player_id AS playerId, guild_id AS guildId, mode, length, symbols, secret,
    private, assisted, day, duel_id AS duelId, outcome, started_at AS startedAt, ended_at AS endedAt
  FROM games WHERE`;

export class Games {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  find(id: number): Game | undefined {
    return this.#first("id = ?", id);
  }

  current(playerId: string): Game | undefined {
    return this.#first(`player_id = ? AND outcome IS NULL AND ${OWN_GAME}`, playerId);
  }

  coopIn(channelId: string): Game | undefined {
    return this.#first("channel_id = ? AND outcome IS NULL AND kind = 'coop'", channelId);
  }

  daily(playerId: string, day: number): Game | undefined {
    return this.#first("player_id = ? AND day = ?", playerId, day);
  }

  inDuel(duelId: number, playerId: string | null): Game | undefined {
    return this.#first("duel_id = ? AND player_id = ?", duelId, playerId);
  }

  lastFinished(playerId: string): Game | undefined {
    return this.#first(
      "player_id = ? AND ended_at IS NOT NULL AND kind <> 'solve' ORDER BY ended_at DESC, id DESC LIMIT 1",
      playerId,
    );
  }

  allOf(playerId: string): Game[] {
    const rows = this.#sql.all<GameRow>(`${SELECT} player_id = ? ORDER BY id`, playerId);
    return rows.map((row) => this.#withMoves(row));
  }

  create({ channelId, day, duelId, ...game }: NewGame, now: number): Game {
    const { mode, length, symbols } = choiceOf(game.rules);
    const id = this.#sql.run(
      `INSERT INTO games (kind, player_id, guild_id, channel_id, mode, length, symbols, secret,
         private, day, duel_id, started_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [game.kind, game.playerId, game.guildId, channelId, mode, length, symbols, game.secret],
      [Number(game.private), day, duelId, now],
    );
    return {
      ...game,
      id,
      day: day ?? null,
      duelId: duelId ?? null,
      assisted: false,
      moves: [],
      outcome: null,
      startedAt: now,
      endedAt: null,
    };
  }

  addMove(game: Game, clue: Clue, by: string, now: number): Game {
    const move: Move = { playerId: game.kind === "coop" ? by : null, playedAt: now, ...clue };
    this.#sql.run(
      `INSERT INTO moves (game_id, turn, guess, black, white, player_id, played_at)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      [game.id, game.moves.length + 1, move.guess, move.black, move.white, move.playerId, now],
    );
    return { ...game, moves: [...game.moves, move] };
  }

  removeLastMove(game: Game): Game {
    this.#sql.run("DELETE FROM moves WHERE game_id = ? AND turn = ?", game.id, game.moves.length);
    return { ...game, moves: game.moves.slice(0, -1) };
  }

  /** Also stores the game's secret, which a `solve` game learns only now. */
  finish(game: Game, outcome: Outcome, now: number): Game {
    this.#sql.run(
      "UPDATE games SET outcome = ?, guesses = ?, secret = ?, ended_at = ? WHERE id = ?",
      [outcome, game.moves.length, game.secret, now, game.id],
    );
    return { ...game, outcome, endedAt: now };
  }

  markAssisted(id: number): void {
    this.#sql.run("UPDATE games SET assisted = 1 WHERE id = ? AND outcome IS NULL", id);
  }

  #first(condition: string, ...values: unknown[]): Game | undefined {
    const row = this.#sql.get<GameRow>(`${SELECT} ${condition}`, ...values);
    return row && this.#withMoves(row);
  }

  #withMoves(row: GameRow): Game {
    const moves = this.#sql.all<Move>(
      `SELECT guess, black, white, player_id AS playerId, played_at AS playedAt
       FROM moves WHERE game_id = ? ORDER BY turn`,
      row.id,
    );
    return {
      id: row.id,
      kind: row.kind,
      playerId: row.playerId,
      guildId: row.guildId,
      rules: chooseRules(row),
      secret: row.secret,
      private: row.private === 1,
      assisted: row.assisted === 1,
      day: row.day,
      duelId: row.duelId,
      moves,
      outcome: row.outcome,
      startedAt: row.startedAt,
      endedAt: row.endedAt,
    };
  }
}
