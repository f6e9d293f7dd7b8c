-- What keeps the ladder honest. No rating changes.

-- +goose Up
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
