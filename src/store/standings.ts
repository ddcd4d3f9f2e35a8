import {
  type Figures,
  type Leaderboard,
  type LeaderboardPage,
  STANDINGS_TO_A_PAGE,
  type Standing,
  scoreOf,
} from "../game/rankings.ts";
import { nameOf } from "./names.ts";
import { SPAN, type Sql } from "./sql.ts";

export interface StandingKey {
  readonly playerId: string;
  readonly guildId: string;
  readonly board: Leaderboard;
}

interface StandingRow {
  readonly playerId: string;
  readonly name: string | null;
  readonly score: number;
  /** JSON. */
  readonly figures: string;
}

const ON_BOARD = "guild_id = @guildId AND board = @board";
const KEYS = "SELECT player_id AS playerId, guild_id AS guildId, board FROM standings WHERE";
const ROWS = `
  SELECT player_id AS playerId, ${nameOf("standings.player_id", "@guildId")} AS name, score, figures
  FROM standings WHERE ${ON_BOARD}`;

/** Every player's place, kept worked out so that a page costs the same in a server of any size. */
export class Standings {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  markStale(key: StandingKey): void {
    this.#sql.run(
      `INSERT INTO standings (player_id, guild_id, board, stale_at) VALUES (@playerId, @guildId, @board, 0)
       ON CONFLICT DO UPDATE SET stale_at = 0`,
      key,
    );
  }

  /** On any board, or on the one given. */
  stale(now: number, limit: number, on?: Omit<StandingKey, "playerId">): StandingKey[] {
    return this.#sql.all(`${KEYS} ${on ? `${ON_BOARD} AND` : ""} stale_at <= @now LIMIT @limit`, {
      now,
      limit,
      ...on,
    });
  }

  /** With no figures the player is off the board, and with no `staleAt` time changes nothing. */
  set(key: StandingKey, figures: Figures | undefined, staleAt: number | undefined): void {
    // The triggers that keep the tiers see only deletions and insertions.
    this.#sql.run(`DELETE FROM standings WHERE player_id = @playerId AND ${ON_BOARD}`, key);
    if (!figures && staleAt === undefined) return;
    this.#sql.run("INSERT INTO standings VALUES (?, ?, ?, ?, ?, ?)", [
      ...[key.playerId, key.guildId, key.board],
      ...[figures && scoreOf(figures), JSON.stringify(figures), staleAt],
    ]);
  }

  /** A page past the end gives the last, since a board can shrink under its buttons. */
  page(asker: StandingKey, wanted: number): LeaderboardPage {
    const { ahead, total } = this.#tiers(asker);
    const pages = Math.max(1, Math.ceil(total / STANDINGS_TO_A_PAGE));
    const page = Math.max(1, Math.min(wanted, pages));
    const start = (page - 1) * STANDINGS_TO_A_PAGE;
    const [score = 0, before = 0] = [...ahead].findLast(([, count]) => count <= start) ?? [];

    // A score can be shared by thousands, so those before the page are skipped in the index alone.
    const rows = this.#sql.all<StandingRow>(
      `${ROWS} AND player_id IN (
         SELECT player_id FROM standings INDEXED BY standings_in_order
         WHERE ${ON_BOARD} AND score >= @score ORDER BY score, player_id ${SPAN})
       ORDER BY +score, player_id`,
      {
        ...asker,
        score,
        offset: start - before,
        limit: STANDINGS_TO_A_PAGE,
      },
    );
    const own = this.#sql.get<StandingRow>(
      `${ROWS} AND player_id = @playerId AND figures IS NOT NULL`,
      asker,
    );
    const toStanding = ({ playerId, name, score, figures }: StandingRow): Standing => ({
      ...JSON.parse(figures),
      rank: (ahead.get(score) ?? 0) + 1,
      playerId,
      name,
    });
    return {
      board: asker.board,
      page,
      pages,
      standings: rows.map(toStanding),
      own: own && toStanding(own),
    };
  }

  /** For each score in order, the number of players who have a better one. */
  #tiers(key: StandingKey): { ahead: Map<number, number>; total: number } {
    const source = `SELECT score, members FROM tiers WHERE ${ON_BOARD} ORDER BY score`;
    const ahead = new Map<number, number>();
    let total = 0;
    for (const { score, members } of this.#sql.all<{ score: number; members: number }>(
      source,
      key,
    )) {
      ahead.set(score, total);
      total += members;
    }
    return { ahead, total };
  }
}
