-- An "uptime" is in nanoseconds on the clock that runs only while the server does.

-- +goose Up

-- MATCHES THAT STAND BY THEMSELVES, AND DAILY PLAY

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

-- TOURNAMENTS
-- Their standings are not stored: they are worked out from the games.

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

-- PUZZLES AND PRACTICE

ALTER TABLE matches ADD COLUMN practice INTEGER NOT NULL DEFAULT 0; -- it began as a copy of another's position

CREATE TABLE puzzle_progress (
    account  INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    progress TEXT    NOT NULL -- in JSON
) STRICT;

-- FAIR PLAY
-- What keeps the ladder honest. No rating changes.

ALTER TABLE accounts  ADD COLUMN bot    INTEGER NOT NULL DEFAULT 0;  -- has played through the bot protocol
ALTER TABLE matches   ADD COLUMN course TEXT    NOT NULL DEFAULT ''; -- short or unplayed, unless it was fought out
ALTER TABLE seats     ADD COLUMN capped INTEGER NOT NULL DEFAULT 0;  -- its change was cut, as the match was short
ALTER TABLE standings ADD COLUMN credit INTEGER NOT NULL DEFAULT 0;  -- points held from short matches
CREATE INDEX bots ON accounts (id) WHERE bot;

-- Whom an account has met in rated matches that were fought out. They still count once they are deleted.
CREATE TABLE opponents (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mode    TEXT    NOT NULL,
    other   INTEGER NOT NULL,
    match   INTEGER NOT NULL, -- the first of them
    PRIMARY KEY (account, mode, other)
) STRICT, WITHOUT ROWID;

-- Earlier matches get the benefit of the doubt: each counts as fought out, and a
-- deleted opponent as a new one. Only rated play marks a bot, as nobody was warned.
INSERT OR IGNORE INTO opponents (account, mode, other, match)
    SELECT own.account, mode, coalesce(other.account, -id), id
    FROM matches JOIN seats own ON own.match = id JOIN seats other ON other.match = id AND other.seat != own.seat
    WHERE own.account IS NOT NULL AND own.change IS NOT NULL
        AND NOT (mode = 'pairs' AND (own.seat IN ('red', 'yellow')) = (other.seat IN ('red', 'yellow')))
    ORDER BY id;
UPDATE accounts SET bot = 1 WHERE id IN (SELECT account FROM seats WHERE bot AND change IS NOT NULL);

-- MODERATION
-- What an admin can put right. Reports and acts outlive the accounts that they
-- name, so they hold plain numbers, and 0 for a guest.

ALTER TABLE matches ADD COLUMN void INTEGER NOT NULL DEFAULT 0; -- it no longer counts

ALTER TABLE keys ADD COLUMN granted INTEGER NOT NULL DEFAULT 0;  -- by an admin
ALTER TABLE keys ADD COLUMN barred  INTEGER NOT NULL DEFAULT 0;  -- it opens no seat of a running match up to this one
ALTER TABLE keys ADD COLUMN untold  TEXT    NOT NULL DEFAULT ''; -- a granted key, until this one has been told of it

ALTER TABLE acts ADD COLUMN admin_account INTEGER NOT NULL DEFAULT 0;
ALTER TABLE acts ADD COLUMN account       INTEGER NOT NULL DEFAULT 0; -- that it was aimed at
UPDATE acts SET admin_account = coalesce((SELECT account FROM keys WHERE fingerprint = key), 0),
    account = coalesce((SELECT id FROM accounts WHERE lower(command) || ' ' LIKE '% ' || lower(name) || ' %'
        AND (instr(lower(command) || ' ', ' ' || lower(name) || ' ') = instr(command, ' ') OR command LIKE 'rename %')), 0);
CREATE INDEX acts_by_admin ON acts (admin_account);
CREATE INDEX acts_by_account ON acts (account);

ALTER TABLE reports RENAME TO first_reports;
CREATE TABLE reports (
    id               INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, as admins act by it
    at               INTEGER NOT NULL,
    reporter_account INTEGER NOT NULL,
    reporter         TEXT    NOT NULL,
    account          INTEGER NOT NULL, -- that it is about
    subject          TEXT    NOT NULL,
    subject_hash     TEXT    NOT NULL, -- finds it by a name that has been erased
    keys             TEXT    NOT NULL,
    address          TEXT    NOT NULL,
    text             TEXT    NOT NULL,
    closed           INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX reports_by_state ON reports (closed);
CREATE INDEX reports_by_reporter ON reports (reporter_account);
CREATE INDEX reports_by_account ON reports (account);

-- The chat around a report.
CREATE TABLE report_lines (
    id      INTEGER PRIMARY KEY,
    report  INTEGER NOT NULL REFERENCES reports ON DELETE CASCADE,
    at      INTEGER NOT NULL,
    account INTEGER NOT NULL,
    name    TEXT    NOT NULL,
    text    TEXT    NOT NULL
) STRICT;
CREATE INDEX report_lines_by_report ON report_lines (report);
CREATE INDEX report_lines_by_account ON report_lines (account);

INSERT INTO reports (id, at, reporter_account, reporter, account, subject, subject_hash, keys, address, text)
    SELECT r.id, at, coalesce(author.id, 0), reporter, coalesce(culprit.id, 0), subject, '',
        (SELECT json_group_array(fingerprint) FROM keys WHERE account = culprit.id), '', text
    FROM first_reports r LEFT JOIN accounts author ON author.name = reporter AND author.created <= at
        LEFT JOIN accounts culprit ON culprit.name = subject AND culprit.created <= at;
INSERT INTO report_lines (report, at, account, name, text)
    SELECT r.id, CAST(coalesce(1000 * unixepoch(value ->> 'at', 'subsec'), r.at) AS INTEGER), coalesce(accounts.id, 0), value ->> 'from', value ->> 'text'
    FROM first_reports r, json_each(iif(json_valid(chat), chat, '[]')) line LEFT JOIN accounts ON name = value ->> 'from' AND created <= r.at
    WHERE line.type = 'object' ORDER BY r.id, line.key;
DROP TABLE first_reports;

-- THE LATEST RESULTS

CREATE INDEX latest_results ON matches (ended) WHERE result IN ('win', 'draw') AND NOT guests_only;
