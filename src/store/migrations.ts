/**
 * The schema, as the steps that build it. A database's `user_version` is the number of steps that
 * it has had. Never edit a released step: add another.
 *
 * Times are Unix milliseconds, and days count from 1970-01-01 in UTC. Ids that appear in buttons
 * are AUTOINCREMENT, so that an old button can never name something new.
 */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE duels (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id      TEXT,
    challenger_id TEXT,
    opponent_id   TEXT,
    mode          TEXT NOT NULL,
    length        INTEGER NOT NULL,
    symbols       INTEGER NOT NULL,
    secret        TEXT NOT NULL,
    state         TEXT NOT NULL,
    result        TEXT,
    created_at    INTEGER NOT NULL,
    deadline      INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX duels_by_challenger ON duels (challenger_id);
  CREATE INDEX duels_by_opponent ON duels (opponent_id);
  CREATE INDEX duels_by_guild ON duels (guild_id, challenger_id, opponent_id, result)
    WHERE state = 'finished';
  CREATE INDEX duels_open ON duels (deadline) WHERE state IN ('offered', 'playing');

  CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    kind       TEXT NOT NULL,
    player_id  TEXT,
    guild_id   TEXT,
    channel_id TEXT,
    mode       TEXT NOT NULL,
    length     INTEGER NOT NULL,
    symbols    INTEGER NOT NULL,
    secret     TEXT,
    private    INTEGER NOT NULL,
    assisted   INTEGER NOT NULL DEFAULT 0,
    day        INTEGER,
    streak     INTEGER,
    duel_id    INTEGER REFERENCES duels,
    outcome    TEXT,
    guesses    INTEGER,
    started_at INTEGER NOT NULL,
    ended_at   INTEGER
  ) STRICT;
  CREATE INDEX games_by_player ON games (player_id, ended_at);
  CREATE UNIQUE INDEX games_current ON games (player_id)
    WHERE outcome IS NULL AND kind IN ('solo', 'daily', 'duel');
  CREATE UNIQUE INDEX games_coop ON games (channel_id) WHERE outcome IS NULL AND kind = 'coop';
  CREATE UNIQUE INDEX games_daily ON games (player_id, day) WHERE day IS NOT NULL;
  CREATE UNIQUE INDEX games_by_duel ON games (duel_id, player_id) WHERE duel_id IS NOT NULL;
  -- It covers the averages, whose rows would otherwise be fetched from all over the file.
  CREATE INDEX games_by_guild
    ON games (guild_id, mode, ended_at, player_id, kind, assisted, outcome, guesses)
    WHERE ended_at IS NOT NULL;
  CREATE INDEX games_by_guild_day ON games (guild_id, day) WHERE day IS NOT NULL;

  CREATE TABLE moves (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn      INTEGER NOT NULL,
    guess     TEXT NOT NULL,
    black     INTEGER NOT NULL,
    white     INTEGER NOT NULL,
    player_id TEXT,
    played_at INTEGER NOT NULL,
    PRIMARY KEY (game_id, turn)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX moves_by_player ON moves (player_id) WHERE player_id IS NOT NULL;

  CREATE TABLE drafts (
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id TEXT NOT NULL,
    code      TEXT NOT NULL,
    PRIMARY KEY (game_id, player_id)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE dailies (
    day    INTEGER PRIMARY KEY,
    secret TEXT NOT NULL,
    salt   BLOB NOT NULL
  ) STRICT;

  CREATE TABLE spent_dailies (
    day         INTEGER NOT NULL REFERENCES dailies,
    player_hash BLOB NOT NULL,
    PRIMARY KEY (day, player_hash)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE queries (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    parent_id INTEGER,
    player_id TEXT NOT NULL,
    private   INTEGER NOT NULL,
    position  TEXT NOT NULL,
    pinned    TEXT NOT NULL,
    used_at   INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX queries_by_player ON queries (player_id);
  CREATE INDEX queries_by_use ON queries (used_at);

  CREATE TABLE receipts (
    interaction_id TEXT PRIMARY KEY,
    replay         TEXT NOT NULL,
    received_at    INTEGER NOT NULL
  ) STRICT, WITHOUT ROWID;
  `,
  `
  ${["games", "duels"]
    .map(
      (table) => `
      ALTER TABLE ${table} RENAME COLUMN mode TO rules;
      UPDATE ${table} SET rules = rules || '-' || length || 'x' || symbols || '-' || CASE rules
        WHEN 'digits' THEN '10'
        WHEN 'classic' THEN '10-repeats'
        ELSE CAST(1 + ceil(length * log2(symbols) - 1e-9) AS INTEGER) || '-repeats' END;
      ALTER TABLE ${table} DROP COLUMN length;
      ALTER TABLE ${table} DROP COLUMN symbols;`,
    )
    .join("")}
  ALTER TABLE duels ADD COLUMN ranked INTEGER NOT NULL DEFAULT 1;
  DELETE FROM drafts WHERE (SELECT outcome FROM games WHERE id = game_id) IS NOT NULL;

  -- The games that a player has opened or moved in. The highest rank is the latest.
  CREATE TABLE seats (
    player_id TEXT NOT NULL,
    game_id   INTEGER NOT NULL,
    rank      INTEGER NOT NULL,
    PRIMARY KEY (player_id, game_id)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO seats SELECT player_id, id, 1 FROM games
    WHERE outcome IS NULL AND kind IN ('solo', 'daily', 'duel');
  CREATE INDEX games_by_channel ON games (channel_id) WHERE channel_id IS NOT NULL;
  `,
];
