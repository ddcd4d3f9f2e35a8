import type { Clue } from "../engine/feedback.ts";
import type { Code } from "../engine/space.ts";
import type { Game, Move, Outcome } from "../game/game.ts";
import { KINDS, type Kind, type KindName, kindsWhere } from "../game/kinds.ts";
import { makeRules, parseRules } from "../game/rules.ts";
import type { Sql } from "./sql.ts";

const quoted = (names: readonly KindName[]) => names.map((name) => `'${name}'`).join(", ");
export const IS_COUNTED = `kind IN (${quoted(kindsWhere(({ counted }) => counted))})`;
const IS_GUESSED = `kind IN (${quoted(kindsWhere(({ guesser }) => guesser !== "bot"))})`;

export type NewGame = Pick<
  Game,
  "kind" | "playerId" | "guildId" | "rules" | "codemaker" | "private"
>;

/** Each kind's own columns are null in the others' rows. */
interface KindColumns {
  readonly day: number;
  readonly duelId: number;
  readonly channelId: string;
}

interface GameRow extends Pick<Game, "id" | "playerId" | "guildId" | "startedAt">, KindColumns {
  readonly kind: KindName;
  readonly rules: string;
  readonly secret: Code | null;
  readonly private: number;
  readonly assisted: number;
  readonly outcome: Outcome | null;
  readonly endedAt: number;
}

const SELECT = `
  SELECT id, kind, player_id AS playerId, guild_id AS guildId, channel_id AS channelId, rules,
    secret, private, assisted, day, duel_id AS duelId, outcome, started_at AS startedAt,
    ended_at AS endedAt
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
    return this.#first(`player_id = ? AND outcome IS NULL AND ${IS_COUNTED}`, playerId);
  }

  /** The newest, whether it has ended or not. */
  coopIn(channelId: string): Game | undefined {
    return this.#first("channel_id = ? ORDER BY id DESC LIMIT 1", channelId);
  }

  daily(playerId: string, day: number): Game | undefined {
    return this.#first("player_id = ? AND day = ?", playerId, day);
  }

  inDuel(duelId: number, playerId: string | null): Game | undefined {
    return this.#first("duel_id = ? AND player_id = ?", duelId, playerId);
  }

  lastFinished(playerId: string): Game | undefined {
    return this.#first(
      `player_id = ? AND ended_at IS NOT NULL AND ${IS_GUESSED}
       ORDER BY ended_at DESC, id DESC LIMIT 1`,
      playerId,
    );
  }

  /** Whether the player has begun any game before this one. */
  hasEarlier(playerId: string | null, gameId: number): boolean {
    const source = "SELECT 1 FROM games WHERE player_id = ? AND id < ?";
    return this.#sql.get(source, playerId, gameId) !== undefined;
  }

  allOf(playerId: string): Game[] {
    const rows = this.#sql.all<GameRow>(`${SELECT} player_id = ? ORDER BY id`, playerId);
    return rows.map((row) => this.#toGame(row));
  }

  create(game: NewGame, now: number): Game {
    const { kind, playerId, guildId, rules, codemaker } = game;
    const { name, day, duelId, channelId }: Pick<Kind, "name"> & Partial<KindColumns> = kind;
    const id = this.#sql.run(
      `INSERT INTO games (kind, day, duel_id, channel_id, player_id, guild_id, rules, secret,
         private, started_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [name, day, duelId, channelId, playerId, guildId, makeRules(rules), codemaker.secret],
      [Number(game.private), now],
    );
    const status = { state: "playing" } as const;
    return { id, assisted: false, moves: [], status, startedAt: now, ...game };
  }

  addMove(game: Game, { guess, black, white }: Clue, playerId: string | null, now: number): Game {
    this.#sql.run(
      `INSERT INTO moves (game_id, turn, guess, black, white, player_id, played_at)
       VALUES (?, ?, ?, ?, ?, ?, ?)`,
      [game.id, game.moves.length + 1, guess, black, white, playerId, now],
    );
    return { ...game, moves: [...game.moves, { guess, black, white, playerId, playedAt: now }] };
  }

  removeLastMove(game: Game): Game {
    this.#sql.run("DELETE FROM moves WHERE game_id = ? AND turn = ?", game.id, game.moves.length);
    return { ...game, moves: game.moves.slice(0, -1) };
  }

  /** Also stores the secret, which a player who made the code gives away only now. */
  finish(game: Game, outcome: Outcome, now: number): Game {
    this.#sql.run(
      "UPDATE games SET outcome = ?, guesses = ?, secret = ?, ended_at = ? WHERE id = ?",
      [outcome, game.moves.length, game.codemaker.secret, now, game.id],
    );
    return { ...game, status: { state: outcome, endedAt: now } };
  }

  markAssisted(id: number): void {
    this.#sql.run("UPDATE games SET assisted = 1 WHERE id = ? AND outcome IS NULL", id);
  }

  #first(condition: string, ...values: unknown[]): Game | undefined {
    const row = this.#sql.get<GameRow>(`${SELECT} ${condition}`, ...values);
    return row && this.#toGame(row);
  }

  #toGame(row: GameRow): Game {
    const { id, playerId, guildId, secret, outcome, startedAt, endedAt } = row;
    return {
      id,
      kind: toKind(row),
      playerId,
      guildId,
      rules: parseRules(row.rules),
      codemaker:
        secret !== null && KINDS[row.kind].guesser !== "bot"
          ? { is: "bot", secret }
          : { is: "player", secret: secret ?? undefined },
      private: row.private === 1,
      assisted: row.assisted === 1,
      moves: this.#sql.all<Move>(
        `SELECT guess, black, white, player_id AS playerId, played_at AS playedAt
         FROM moves WHERE game_id = ? ORDER BY turn`,
        id,
      ),
      status: outcome === null ? { state: "playing" } : { state: outcome, endedAt },
      startedAt,
    };
  }
}

function toKind({ kind: name, day, duelId, channelId }: GameRow): Kind {
  switch (name) {
    case "daily":
      return { name, day };
    case "duel":
      return { name, duelId };
    case "coop":
      return { name, channelId };
    default:
      return { name };
  }
}
