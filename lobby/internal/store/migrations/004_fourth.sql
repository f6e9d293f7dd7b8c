-- +goose Up

-- The server's own state.

-- Results.

-- Moderation.

-- Limits and listings.

-- What is forgotten.

-- Whether the file may still hold a copy of something that was erased.
CREATE TABLE wipe (wanted INTEGER NOT NULL) STRICT;
INSERT INTO wipe (wanted) VALUES (0);

CREATE INDEX named_guest_seats ON seats (match) WHERE guest AND name != '';

DROP INDEX reports_by_state;
CREATE INDEX reports_by_state ON reports (closed != 0);
