-- +goose Up

-- The level of the losers, on each winner's seat, if they were all computer players of that level.
ALTER TABLE seats ADD COLUMN beat TEXT NOT NULL DEFAULT '';
UPDATE seats SET beat = level FROM (
    SELECT match, min(computer) AS level FROM seats WHERE NOT won GROUP BY match HAVING level != '' AND level = max(computer)
) losers WHERE losers.match = seats.match AND won;
CREATE INDEX beaten_levels ON seats (account, beat) WHERE beat != '';
