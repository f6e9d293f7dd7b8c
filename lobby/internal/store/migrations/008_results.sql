-- +goose Up
CREATE INDEX latest_results ON matches (ended) WHERE result IN ('win', 'draw') AND NOT guests_only;
