-- +goose Up

-- The server's own state.

-- Results.

-- Moderation.

-- Limits and listings.

-- What is forgotten.

SELECT 1;
