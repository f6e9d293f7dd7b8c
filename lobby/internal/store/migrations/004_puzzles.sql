-- +goose Up
ALTER TABLE matches ADD COLUMN practice INTEGER NOT NULL DEFAULT 0; -- it began as a copy of another's position

CREATE TABLE puzzle_progress (
    account  INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    progress TEXT    NOT NULL -- in JSON
) STRICT;
