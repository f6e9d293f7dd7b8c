-- A "player" is an account's number, or a negative number for a guest: the first
-- 15 hexadecimal digits of the hash of their token.

-- +goose Up

-- Every live table, and each daily table until its match starts.
CREATE TABLE tables (
    invitation TEXT    PRIMARY KEY,     -- its first code
    code       TEXT    NOT NULL UNIQUE, -- of its match, or of the coming one
    kind       TEXT    NOT NULL,        -- table, challenge or seek
    mode       TEXT    NOT NULL,
    clock      TEXT    NOT NULL,
    daily      INTEGER NOT NULL,
    language   TEXT    NOT NULL,
    listed     INTEGER NOT NULL,
    rated      INTEGER NOT NULL,
    instant    INTEGER NOT NULL,
    stage      TEXT    NOT NULL,        -- gathering, playing or over
    follows    TEXT    NOT NULL,        -- the daily match that it is a rematch of
    created    INTEGER NOT NULL,
    seating    TEXT    NOT NULL         -- chairs, host, queue, rotation and score, in JSON
) STRICT;
CREATE INDEX listed_daily ON tables (created) WHERE daily AND listed;
CREATE INDEX daily_seeks_by_terms ON tables (mode, clock, created) WHERE kind = 'seek';
CREATE INDEX tables_by_age ON tables (daily, created);
CREATE INDEX tables_by_match_before ON tables (follows) WHERE follows != '';

-- Who sits at a table, is in its queue, or is its host.
CREATE TABLE table_players (
    player     INTEGER NOT NULL,
    invitation TEXT    NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (player, invitation)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_table ON table_players (invitation);

-- Invitations to a seat, which have their table's code, and requests to pair.
CREATE TABLE offers (
    id         INTEGER PRIMARY KEY,
    code       TEXT    NOT NULL,
    kind       TEXT    NOT NULL, -- seat or pair
    sender     INTEGER NOT NULL, -- a player
    recipient  INTEGER NOT NULL, -- a player, or 0 for whoever has the code
    live       INTEGER NOT NULL, -- it ends when either goes offline
    keeps_seat INTEGER NOT NULL,
    quiet      INTEGER NOT NULL, -- it is not announced
    created    INTEGER NOT NULL,
    expires    INTEGER NOT NULL, -- 0 for never
    UNIQUE (code, recipient)
) STRICT;
CREATE INDEX offers_by_sender ON offers (sender);
CREATE INDEX offers_by_recipient ON offers (recipient);
CREATE INDEX offers_by_expiry ON offers (expires) WHERE expires != 0;

-- The guests whom a table, a running match or an open tournament refers to.
CREATE TABLE guests (
    token TEXT PRIMARY KEY, -- its SHA-256
    name  TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The rating of an account that was deleted while the match went on, in JSON, until the match ends.
ALTER TABLE seats ADD COLUMN last_rating TEXT NOT NULL DEFAULT '';

INSERT INTO tables (invitation, code, kind, mode, clock, daily, language, listed, rated, instant, stage, follows, created, seating)
    SELECT code, code, kind, mode, clock, 1, language, listed, rated, instant, 'gathering', follows, created,
        json_object('host', host, 'played', played, 'removed', json(removed), 'chairs', json((
            SELECT json_group_object(seat, json_object(
                iif(kept, 'kept_for', 'player'), coalesce(account, 0), 'computer', computer, 'wins', score, 'formation', formation,
                'bot', json(iif(bot, 'true', 'false')), 'agrees', json(iif(agrees, 'true', 'false')),
                'ready', json(iif(computer != '' OR formation != '', 'true', 'false'))))
            FROM daily_chairs WHERE daily_chairs.code = daily_tables.code)))
    FROM daily_tables ORDER BY created;
INSERT INTO table_players (player, invitation) SELECT account, code FROM daily_chairs WHERE account IS NOT NULL AND NOT kept;

INSERT INTO offers (code, kind, sender, recipient, live, keeps_seat, quiet, created, expires)
    SELECT code, 'seat', host, account, 0, 1, 0, created, 0 FROM daily_chairs JOIN daily_tables USING (code) WHERE kept ORDER BY created;
INSERT INTO offers (code, kind, sender, recipient, live, keeps_seat, quiet, created, expires)
    SELECT code, 'pair', account, other, 0, 0, 0, at, at + 14 * 24 * 60 * 60 * 1000 FROM pair_requests ORDER BY at;

INSERT OR IGNORE INTO guests (token, name)
    SELECT token, name FROM seats WHERE token != ''
    UNION ALL SELECT token, name FROM handbacks
    UNION ALL SELECT token, name FROM entrants JOIN tournaments ON code = tournament WHERE token != '' AND state IN ('waiting', 'running');

DROP TABLE daily_chairs;
DROP TABLE daily_tables;
DROP TABLE pair_requests;
