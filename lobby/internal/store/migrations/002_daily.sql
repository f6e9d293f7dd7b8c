-- A match stands by itself, and may last for weeks. An "uptime" is in nanoseconds
-- on the clock that runs only while the server does.

-- +goose Up
CREATE TABLE uptime (reading INTEGER NOT NULL) STRICT;
INSERT INTO uptime (reading) VALUES (0);

ALTER TABLE matches RENAME COLUMN brisk TO instant;
ALTER TABLE matches ADD COLUMN daily    INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN follows  TEXT    NOT NULL DEFAULT ''; -- the daily match that it is a rematch of
ALTER TABLE matches ADD COLUMN begun    INTEGER NOT NULL DEFAULT 0;  -- uptime
ALTER TABLE matches ADD COLUMN waiting  INTEGER NOT NULL DEFAULT 0;  -- daily: a bit for each seat that owes an action
ALTER TABLE matches ADD COLUMN deadline INTEGER NOT NULL DEFAULT 0;  -- daily: the uptime by which they owe it
ALTER TABLE matches ADD COLUMN due      INTEGER NOT NULL DEFAULT 0;  -- the uptime at which to load it; 0 while a live match is in memory
DROP INDEX running_matches;
CREATE INDEX due_matches ON matches (daily, due) WHERE result = '';
CREATE INDEX running_tables ON matches (invitation) WHERE result = '';
CREATE INDEX rematches ON matches (follows) WHERE follows != '';

ALTER TABLE actions ADD COLUMN at INTEGER NOT NULL DEFAULT 0; -- the uptime that its clocks were read at

ALTER TABLE seats ADD COLUMN running   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN covered   INTEGER NOT NULL DEFAULT 0; -- the computer stands in if it misses a daily deadline
ALTER TABLE seats ADD COLUMN forfeit   INTEGER NOT NULL DEFAULT 0; -- its account was banned or deleted
ALTER TABLE seats ADD COLUMN reclaimed INTEGER NOT NULL DEFAULT 0; -- another guest has had it, and seen its figures
ALTER TABLE seats ADD COLUMN offered   TEXT    NOT NULL DEFAULT ''; -- the formation that is played if time runs out
ALTER TABLE seats ADD COLUMN notes     TEXT    NOT NULL DEFAULT '[]';
ALTER TABLE seats ADD COLUMN seen      INTEGER NOT NULL DEFAULT 0; -- how many events its player has been shown
UPDATE seats SET running = 1 WHERE match IN (SELECT id FROM matches WHERE result = '');
CREATE INDEX running_seats ON seats (account) WHERE running;
CREATE INDEX seats_by_token ON seats (token) WHERE token != '';

-- Guests whose seat in a running match was handed to another, oldest first.
CREATE TABLE handbacks (
    id    INTEGER PRIMARY KEY,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat  TEXT    NOT NULL,
    name  TEXT    NOT NULL,
    token TEXT    NOT NULL
) STRICT;
CREATE INDEX handbacks_by_match ON handbacks (match);
CREATE INDEX handbacks_by_token ON handbacks (token);

-- A daily table is here until its match starts, which then has its code.
CREATE TABLE daily_tables (
    code     TEXT    PRIMARY KEY,
    kind     TEXT    NOT NULL, -- table, challenge or seek
    mode     TEXT    NOT NULL,
    clock    TEXT    NOT NULL,
    language TEXT    NOT NULL,
    listed   INTEGER NOT NULL,
    rated    INTEGER NOT NULL,
    instant  INTEGER NOT NULL,
    host     INTEGER NOT NULL,
    removed  TEXT    NOT NULL, -- accounts, in JSON
    played   INTEGER NOT NULL,
    follows  TEXT    NOT NULL,
    free     INTEGER NOT NULL, -- seats that nobody has
    created  INTEGER NOT NULL,
    version  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX listed_daily_tables ON daily_tables (created) WHERE listed;
CREATE INDEX daily_seeks ON daily_tables (mode, clock, created) WHERE kind = 'seek';
CREATE INDEX daily_tables_by_age ON daily_tables (created);
CREATE INDEX full_daily_tables ON daily_tables (code) WHERE free = 0;
CREATE INDEX daily_rematches ON daily_tables (follows) WHERE follows != '';

CREATE TABLE daily_chairs (
    code      TEXT    NOT NULL REFERENCES daily_tables ON DELETE CASCADE,
    seat      TEXT    NOT NULL,
    account   INTEGER REFERENCES accounts, -- NULL for a computer player
    kept      INTEGER NOT NULL, -- the account is invited, and has not answered
    computer  TEXT    NOT NULL,
    bot       INTEGER NOT NULL,
    agrees    INTEGER NOT NULL,
    score     INTEGER NOT NULL,
    formation TEXT    NOT NULL,
    PRIMARY KEY (code, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_chairs_by_account ON daily_chairs (account) WHERE account IS NOT NULL;

CREATE TABLE daily_chat (
    id        INTEGER PRIMARY KEY,
    code      TEXT    NOT NULL,
    at        INTEGER NOT NULL,
    account   INTEGER REFERENCES accounts ON DELETE CASCADE, -- NULL for a guest
    name      TEXT    NOT NULL, -- a guest's
    seat      TEXT    NOT NULL,
    text      TEXT    NOT NULL,
    events    INTEGER NOT NULL, -- how many its match had by then
    spectator INTEGER NOT NULL  -- hidden from the players until the end
) STRICT;
CREATE INDEX daily_chat_by_code ON daily_chat (code);
CREATE INDEX daily_chat_by_account ON daily_chat (account) WHERE account IS NOT NULL;

CREATE TABLE inbox (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    code    TEXT    NOT NULL,
    kind    TEXT    NOT NULL,
    at      INTEGER NOT NULL,
    sender  INTEGER REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, code, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX inbox_by_sender ON inbox (sender) WHERE sender IS NOT NULL;
CREATE INDEX inbox_by_age ON inbox (at);

CREATE TABLE follows (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    other   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (account, other)
) STRICT, WITHOUT ROWID;
CREATE INDEX followers ON follows (other);

-- A pair has a row for each of its two.
CREATE TABLE pairs (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    partner INTEGER NOT NULL UNIQUE REFERENCES accounts ON DELETE CASCADE
) STRICT;

CREATE TABLE pair_requests (
    account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    other   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    code    TEXT    NOT NULL UNIQUE,
    at      INTEGER NOT NULL
) STRICT;
CREATE INDEX pair_requests_by_other ON pair_requests (other);
