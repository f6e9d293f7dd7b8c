-- Times are milliseconds since 1970. Modes, seats, results and actions are
-- spelled as in a match record.

-- +goose Up
CREATE TABLE accounts (
    id         INTEGER PRIMARY KEY AUTOINCREMENT, -- never used again, as sanctions outlive accounts
    name       TEXT    NOT NULL,
    skeleton   TEXT    NOT NULL UNIQUE,
    created    INTEGER NOT NULL,
    settings   TEXT    NOT NULL DEFAULT '{}',
    formations TEXT    NOT NULL DEFAULT '[]',
    address    TEXT    NOT NULL DEFAULT '',
    seen       INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX accounts_with_address ON accounts (seen) WHERE address != '';

CREATE TABLE keys (
    fingerprint TEXT    PRIMARY KEY,
    account     INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    added       INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX keys_by_account ON keys (account);

CREATE TABLE ignores (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    other   INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    blocked INTEGER NOT NULL,
    PRIMARY KEY (account, other)
) STRICT, WITHOUT ROWID;
CREATE INDEX ignores_by_other ON ignores (other);

CREATE TABLE standings (
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mode    TEXT    NOT NULL,
    mu      REAL    NOT NULL,
    sigma   REAL    NOT NULL,
    rated   INTEGER NOT NULL,
    wins    INTEGER NOT NULL,
    draws   INTEGER NOT NULL,
    losses  INTEGER NOT NULL,
    PRIMARY KEY (account, mode)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaders ON standings (mode, mu DESC) WHERE rated >= 10;

CREATE TABLE matches (
    id          INTEGER PRIMARY KEY,
    code        TEXT    NOT NULL UNIQUE,
    invitation  TEXT    NOT NULL,
    mode        TEXT    NOT NULL,
    layout      INTEGER NOT NULL,
    clock       TEXT    NOT NULL,
    language    TEXT    NOT NULL,
    listed      INTEGER NOT NULL,
    rated       INTEGER NOT NULL,
    brisk       INTEGER NOT NULL, -- opened with "new"
    played      INTEGER NOT NULL, -- earlier matches at its table
    guests_only INTEGER NOT NULL,
    started     INTEGER NOT NULL,
    ended       INTEGER NOT NULL DEFAULT 0,
    result      TEXT    NOT NULL DEFAULT '' -- empty while it runs
) STRICT;
CREATE INDEX running_matches ON matches (id) WHERE result = '';
CREATE INDEX guest_matches ON matches (ended) WHERE guests_only AND result != '';

CREATE TABLE seats (
    match    INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     TEXT    NOT NULL,
    account  INTEGER REFERENCES accounts ON DELETE SET NULL,
    name     TEXT    NOT NULL, -- empty for a computer player and a deleted account
    token    TEXT    NOT NULL, -- SHA-256 of a guest's token, until the match ends
    computer TEXT    NOT NULL,
    guest    INTEGER NOT NULL,
    bot      INTEGER NOT NULL,
    host     INTEGER NOT NULL,
    stand_in INTEGER NOT NULL,
    gone     INTEGER NOT NULL, -- went out, and left the table
    score    INTEGER NOT NULL,
    points   INTEGER NOT NULL, -- the rating before the match
    provisional INTEGER NOT NULL,
    won      INTEGER NOT NULL DEFAULT 0,
    change   INTEGER, -- of the rating; NULL unless the match was rated
    PRIMARY KEY (match, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX history ON seats (account, match DESC) WHERE account IS NOT NULL;

CREATE TABLE trends (
    id      INTEGER PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,
    mode    TEXT    NOT NULL,
    points  INTEGER NOT NULL
) STRICT;
CREATE INDEX trends_by_account ON trends (account, mode);

CREATE TABLE actions (
    match  INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seq    INTEGER NOT NULL,
    seat   TEXT    NOT NULL,
    action TEXT    NOT NULL,
    clocks TEXT    NOT NULL, -- milliseconds left for each seat; empty without a clock
    PRIMARY KEY (match, seq)
) STRICT, WITHOUT ROWID;

CREATE TABLE sanctions (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    kind        TEXT    NOT NULL, -- mute or ban
    name        TEXT    NOT NULL,
    account     INTEGER NOT NULL, -- 0 for none
    keys        TEXT    NOT NULL,
    address     TEXT    NOT NULL,
    guests_only INTEGER NOT NULL,
    reason      TEXT    NOT NULL,
    until       INTEGER NOT NULL  -- 0 for good
) STRICT;

CREATE TABLE reports (
    id       INTEGER PRIMARY KEY,
    at       INTEGER NOT NULL,
    reporter TEXT    NOT NULL,
    subject  TEXT    NOT NULL,
    text     TEXT    NOT NULL,
    chat     TEXT    NOT NULL
) STRICT;

CREATE TABLE acts (
    id      INTEGER PRIMARY KEY,
    at      INTEGER NOT NULL,
    admin   TEXT    NOT NULL,
    key     TEXT    NOT NULL,
    command TEXT    NOT NULL
) STRICT;
