-- +goose Up

-- An item about a tournament names a notice, and a tournament can have one item for each notice.
CREATE TABLE new_inbox (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    code    TEXT    NOT NULL,
    kind    TEXT    NOT NULL,
    notice  TEXT    NOT NULL DEFAULT '',
    at      INTEGER NOT NULL,
    sender  INTEGER REFERENCES accounts ON DELETE CASCADE,
    number  INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (account, code, kind, notice)
) STRICT, WITHOUT ROWID;
INSERT INTO new_inbox (account, code, kind, at, sender, number) SELECT account, code, kind, at, sender, number FROM inbox;
DROP TABLE inbox;
ALTER TABLE new_inbox RENAME TO inbox;
CREATE INDEX inbox_by_sender ON inbox (sender) WHERE sender IS NOT NULL;
CREATE INDEX inbox_by_age ON inbox (at);
CREATE INDEX inbox_in_order ON inbox (account, number, at);

-- The uptime at which a quarter of a daily turn is left, or 0 once its players have been reminded.
ALTER TABLE matches ADD COLUMN remind INTEGER NOT NULL DEFAULT 0;
UPDATE matches SET remind = max(1, deadline - CAST(clock AS INTEGER) * 6 * 60 * 60 * 1000000000) WHERE result = '' AND daily AND deadline != 0;
CREATE INDEX turns_to_remind ON matches (remind) WHERE remind != 0 AND result = '';

ALTER TABLE tournaments ADD COLUMN title    TEXT    NOT NULL DEFAULT '';
ALTER TABLE tournaments ADD COLUMN reminded INTEGER NOT NULL DEFAULT 0; -- the start that its entrants have been reminded of
CREATE INDEX tournaments_to_remind ON tournaments (starts) WHERE state = 'waiting' AND starts != reminded;

-- An account has a row once it has been offered messages on a phone, or has asked for them.
CREATE TABLE phones (
    account  INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    topic    TEXT    NOT NULL, -- empty while they are turned off
    language TEXT    NOT NULL  -- of the client that turned them on
) STRICT;

-- What has yet to be sent. A row has no text: that is made when it is sent, from what is true then.
CREATE TABLE outbox (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    receiver TEXT    NOT NULL, -- such as "notify" or "announce 2"
    account  INTEGER REFERENCES accounts ON DELETE CASCADE, -- whose phone it is for
    kind     TEXT    NOT NULL,
    code     TEXT    NOT NULL,
    notice   TEXT    NOT NULL,
    tries    INTEGER NOT NULL, -- that have failed
    due      INTEGER NOT NULL, -- an uptime
    expires  INTEGER NOT NULL
) STRICT;
CREATE INDEX outbox_by_due ON outbox (receiver, due);
CREATE INDEX outbox_by_account ON outbox (account) WHERE account IS NOT NULL;
