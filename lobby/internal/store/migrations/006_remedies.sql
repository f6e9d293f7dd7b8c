-- What an admin can put right. Reports and acts outlive the accounts that they
-- name, so they hold plain numbers, and 0 for a guest.

-- +goose Up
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
