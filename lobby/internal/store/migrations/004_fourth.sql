-- +goose Up

-- Results.

-- A tournament is timed in uptime, and a game says itself whether it counts.
ALTER TABLE tournaments      ADD COLUMN deadline INTEGER NOT NULL DEFAULT 0; -- the uptime at which an arena's time is up
ALTER TABLE tournament_games ADD COLUMN late     INTEGER NOT NULL DEFAULT 0; -- it ended after the tournament
ALTER TABLE tournament_games ADD COLUMN void     INTEGER NOT NULL DEFAULT 0;
UPDATE tournament_games SET void = coalesce((SELECT void FROM matches WHERE code = match), 0),
    late = outcome != '' AND (SELECT ends != 0 AND ended > ends FROM tournaments WHERE code = tournament);

-- The last run stopped at this time of day or later. From here on, a game's "ended" and an entrant's "since" are uptimes.
CREATE TABLE last_stop AS SELECT reading, max(
    coalesce((SELECT started + (reading - begun) / 1000000 FROM matches WHERE begun != 0 ORDER BY id DESC LIMIT 1), 0),
    coalesce((SELECT max(max(paired, ended)) FROM tournament_games), 0),
    coalesce((SELECT max(since) FROM entrants), 0),
    coalesce((SELECT max(starts) FROM tournaments WHERE state = 'running'), 0)) AS at FROM uptime;
UPDATE tournaments SET deadline = (SELECT max(1, reading + min(length, (ends - at) * 1000000)) FROM last_stop) WHERE format = 'arena' AND state = 'running';
UPDATE tournament_games SET ended = (SELECT max(1, reading - (at - ended) * 1000000) FROM last_stop) WHERE ended != 0;
UPDATE entrants SET since = (SELECT max(1, reading - (at - since) * 1000000) FROM last_stop) WHERE since != 0;
DROP TABLE last_stop;

-- Those who have scored in a tournament that is over, ranked as if nobody were banned.
CREATE TABLE ranks (
    tournament TEXT    NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    rank       INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX best_ranks ON ranks (tournament, rank);

-- Earlier formats stored one winner. The server works out the other ranks after its start.
CREATE TABLE tournaments_to_rank (code TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
INSERT INTO tournaments_to_rank SELECT code FROM tournaments WHERE winner != 0;
INSERT INTO ranks SELECT code, winner, 1 FROM tournaments WHERE winner != 0;
ALTER TABLE tournaments DROP COLUMN winner;

-- Entrants who have no place, as one of their players is banned.
CREATE TABLE banned_entrants (
    tournament TEXT    NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    ban        INTEGER NOT NULL, -- the sanction, which may have been forgotten since
    until      INTEGER NOT NULL, -- 0 until it is lifted
    PRIMARY KEY (tournament, number, ban)
) STRICT, WITHOUT ROWID;
CREATE INDEX banned_entrants_by_ban ON banned_entrants (ban);
CREATE INDEX banned_entrants_by_end ON banned_entrants (until);
INSERT INTO banned_entrants SELECT tournament, number, id, until FROM sanctions JOIN entrants USING (account) WHERE kind = 'ban';
CREATE VIEW unbanned_ranks AS SELECT tournament, number, rank FROM ranks
    WHERE NOT EXISTS (SELECT 1 FROM banned_entrants b WHERE b.tournament = ranks.tournament AND b.number = ranks.number);

-- These count up, so that the wall clock orders neither results nor an inbox. Older rows have 0, and go by their times.
ALTER TABLE matches ADD COLUMN finished INTEGER NOT NULL DEFAULT 0;
DROP INDEX latest_results;
CREATE INDEX latest_results ON matches (finished, ended) WHERE result IN ('win', 'draw') AND NOT guests_only;
ALTER TABLE inbox ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
CREATE INDEX inbox_in_order ON inbox (account, number, at);

ALTER TABLE matches ADD COLUMN from_seek INTEGER NOT NULL DEFAULT 0; -- it began as an open daily challenge
ALTER TABLE matches ADD COLUMN out       INTEGER NOT NULL DEFAULT 0; -- daily: a bit for each seat that is out while it goes on
-- Only a match's actions tell who is out. So the server loads each once, and then stores that.
UPDATE matches SET due = 1 WHERE result = '' AND daily AND mode != 'duel';

-- What "admin voidall" has yet to void.
CREATE TABLE pending_voids (
    id      INTEGER PRIMARY KEY,
    code    TEXT    NOT NULL, -- of a match, or of a tournament
    entrant INTEGER NOT NULL  -- whose games in that tournament; 0 for a match
) STRICT;

-- Moderation.
ALTER TABLE sanctions ADD COLUMN imposed  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE sanctions ADD COLUMN networks TEXT    NOT NULL DEFAULT 'null'; -- where its player was, in JSON, for up to a day

-- The names that an admin has taken from somebody, as the SHA-256 of their skeletons.
CREATE TABLE withheld_names (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- SQL cannot work out a skeleton, so a guest of an earlier format is found by their exact name.
ALTER TABLE guests ADD COLUMN skeleton TEXT NOT NULL DEFAULT '';
UPDATE guests SET skeleton = name;
CREATE INDEX guests_by_skeleton ON guests (skeleton);

-- The latest positions of the running matches between people, as hashes. A live match's are written when it leaves memory.
CREATE TABLE running_positions (
    match    INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (match, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX matches_by_position ON running_positions (position);

ALTER TABLE ignores ADD COLUMN since INTEGER NOT NULL DEFAULT 0; -- of a block

-- The player has withdrawn or left the pair. A Swiss makes pairs of its own, so there only a block shows that.
ALTER TABLE entrants ADD COLUMN withdrew INTEGER NOT NULL DEFAULT 0;
UPDATE entrants SET withdrew = 1, status = iif(status = 'active' AND parted.blocked, 'paused', status) FROM (
    SELECT a.tournament, a.number, format,
        EXISTS (SELECT 1 FROM pairs WHERE account = a.account AND partner = b.account) AS paired,
        EXISTS (SELECT 1 FROM ignores WHERE blocked AND account IN (a.account, b.account) AND other IN (a.account, b.account)) AS blocked
    FROM tournaments JOIN entrants a ON a.tournament = code AND a.slot = 0 JOIN entrants b ON b.tournament = code AND b.number = a.number AND b.slot = 1
    WHERE state IN ('waiting', 'running') AND a.account NOT NULL AND b.account NOT NULL
) parted WHERE parted.tournament = entrants.tournament AND parted.number = entrants.number AND (parted.blocked OR format = 'arena' AND NOT paired);

-- Limits and listings.

-- When a finished match is deleted, or 0 for never. Earlier practice and aborted matches get 30 days from now.
ALTER TABLE matches ADD COLUMN expires INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET expires = (unixepoch() + 30 * 24 * 60 * 60) * 1000
    WHERE tournament = '' AND (result = 'aborted' OR practice AND result != '');
CREATE INDEX matches_by_expiry ON matches (expires) WHERE expires != 0;

CREATE INDEX waiting_tournaments ON tournaments (starts, created) WHERE state = 'waiting';
CREATE INDEX featured_tournaments ON tournaments (starts)
    WHERE listed AND starts != 0 AND (state = 'waiting' OR state = 'running' AND format = 'arena');

-- The parts of the list of tournaments, each in its order.
DROP INDEX tournaments_by_organiser;
CREATE INDEX tournaments_by_organiser ON tournaments (organiser, state, ends DESC, created);
CREATE INDEX open_own_tournaments ON tournaments (organiser, starts = 0, starts, created, code, state) WHERE state IN ('waiting', 'running');
CREATE INDEX open_listed_tournaments ON tournaments (starts = 0, starts, created, code, organiser, state, listed)
    WHERE listed AND state IN ('waiting', 'running');
CREATE INDEX finished_listed_tournaments ON tournaments (ends DESC, created, code, state, listed) WHERE listed AND state = 'over';

-- What is forgotten.

-- Whether the file may still hold a copy of something that was erased.
CREATE TABLE wipe (wanted INTEGER NOT NULL) STRICT;
INSERT INTO wipe (wanted) VALUES (0);

CREATE INDEX named_guest_seats ON seats (match) WHERE guest AND name != '';

DROP INDEX reports_by_state;
CREATE INDEX reports_by_state ON reports (closed != 0);
