-- Tournaments. Their standings are not stored: they are worked out from the games.

-- +goose Up
CREATE TABLE tournaments (
    code      TEXT    PRIMARY KEY,
    organiser INTEGER REFERENCES accounts ON DELETE SET NULL,
    format    TEXT    NOT NULL, -- arena or swiss
    mode      TEXT    NOT NULL,
    clock     TEXT    NOT NULL,
    language  TEXT    NOT NULL,
    listed    INTEGER NOT NULL,
    rated     INTEGER NOT NULL,
    length    INTEGER NOT NULL, -- of an arena, in nanoseconds
    rounds    INTEGER NOT NULL, -- of a Swiss
    pause     INTEGER NOT NULL, -- in nanoseconds
    bots      TEXT    NOT NULL, -- the level that makes up the numbers
    repeats   INTEGER NOT NULL, -- days until the next of its series, or 0
    repeat_at INTEGER NOT NULL, -- the time of day, in nanoseconds
    state     TEXT    NOT NULL, -- waiting, running, over or cancelled
    created   INTEGER NOT NULL,
    starts    INTEGER NOT NULL, -- 0 while it waits for its organiser
    ends      INTEGER NOT NULL,
    schedule  INTEGER NOT NULL, -- a Swiss that plays a round robin
    too_few   INTEGER NOT NULL, -- is why it was cancelled
    winner    INTEGER NOT NULL DEFAULT 0 -- an entrant, once it is over
) STRICT, WITHOUT ROWID;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser, state);
CREATE INDEX tournaments_by_state ON tournaments (state, ends);

-- A pair has a row for each of its two.
CREATE TABLE entrants (
    tournament TEXT    NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    slot       INTEGER NOT NULL, -- 0, and 1 for a partner
    account    INTEGER REFERENCES accounts ON DELETE SET NULL,
    token      TEXT    NOT NULL, -- SHA-256 of a guest's token
    name       TEXT    NOT NULL, -- of a guest or a computer player
    computer   TEXT    NOT NULL,
    rating     INTEGER NOT NULL, -- on entering
    status     TEXT    NOT NULL, -- active, paused or removed
    since      INTEGER NOT NULL,
    PRIMARY KEY (tournament, number, slot)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_account ON entrants (account) WHERE account IS NOT NULL;
CREATE INDEX entrants_by_token ON entrants (token) WHERE token != '';

CREATE TABLE tournament_games (
    tournament TEXT    NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    sides      TEXT    NOT NULL, -- two lists of entrants, in JSON; red's comes first
    match      TEXT    NOT NULL DEFAULT '', -- its code, set in the transaction that starts it
    paired     INTEGER NOT NULL,
    ended      INTEGER NOT NULL,
    outcome    TEXT    NOT NULL, -- first, second, draw, early_draw, nobody or bye; empty until it ends
    absent     TEXT    NOT NULL, -- the entrants who forfeited, in JSON
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX unfinished_games ON tournament_games (tournament) WHERE outcome = '';

ALTER TABLE matches ADD COLUMN tournament TEXT NOT NULL DEFAULT '';
CREATE INDEX running_in_tournaments ON matches (tournament) WHERE result = '' AND tournament != '';
