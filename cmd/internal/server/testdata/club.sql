-- A club's year, for BenchmarkFeatures. It needs the temporary tables "size" and "scripts" of club_test.go.
-- Account n is named pn, and match n has the code n. Every eighth match is a two on two.
-- p1 has red in every twentieth match. p2 plays as much, and meets p1 in a tenth of those.
CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n, size WHERE i < finished + accounts)
    SELECT i, (unixepoch() - 365 * 86400 * max(finished - i, 0) / finished) * 1000 AS at FROM n, size;

INSERT INTO accounts (id, name, skeleton, created, address, seen)
    SELECT i, 'p' || i, 'p' || replace(replace(i, '1', 'l'), '0', 'o'), at, '10.0.' || (i / 512) || '.' || (i / 2 % 256), unixepoch() * 1000
    FROM n, size WHERE i <= accounts;
UPDATE accounts SET settings = '{"bots": "on", "last_anybody": "duel_5+3"}' WHERE id = 1;
INSERT INTO keys (fingerprint, account, added) SELECT fingerprint, 1, 1 FROM size;
INSERT INTO follows (account, other) SELECT id, 1 + (id + i) % accounts FROM accounts, n, size WHERE i <= iif(id = 1, min(accounts / 4, 100), 5);
INSERT INTO standings (account, mode, mu, sigma, rated, wins, draws, losses)
    SELECT id, mode, 25 + (id - 1) % 997 / 100.0, 3, 2 * half, half, 0, half
    FROM (SELECT id, iif(id <= 2, finished / 80, 20) AS half FROM accounts, size), (SELECT DISTINCT mode FROM scripts);
INSERT INTO opponents (account, mode, other, match) SELECT account, mode, i, 1 FROM standings, (SELECT i FROM n LIMIT 20);

-- After the finished matches come the daily ones, which wait for red's second move. In most of those p1 has blue.
INSERT INTO matches (id, code, invitation, mode, layout, clock, language, listed, rated, instant, played, guests_only, started, ended, finished, result)
    SELECT i, i, i, iif(i % 8 = 4, 'pairs', 'duel'), 1, '5+3', '', 1, 1, 0, 0, 0, at, at, i, 'win' FROM n, size WHERE i <= finished;
INSERT INTO matches (id, code, invitation, mode, layout, clock, language, listed, rated, instant, played, guests_only, started, daily, waiting, deadline, due)
    SELECT i, i, i, 'duel', 1, '3d', '', 0, 1, 0, 0, 0, at, 1, 1, 259200e9, 259200e9 FROM n, size WHERE i > finished;
INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional, running, won, change)
    SELECT id, column1,
        CASE WHEN column2 = 0 AND id % iif(daily, 400, 20) = 0 OR column2 = 1 AND daily AND id % 100 = 50 THEN 1
            WHEN column2 = 1 AND (id % 20 = 1 OR id % 200 = 0) THEN 2 ELSE 3 + (id + column2) % (accounts - 2) END,
        '', '', '', 0, 0, 0, 0, 0, 0, 1500, 0, daily, NOT daily AND column2 % 2 = 0, iif(daily, NULL, 8 - column2 % 2 * 16)
    FROM matches CROSS JOIN size CROSS JOIN (VALUES ('red', 0), ('blue', 1), ('yellow', 2), ('green', 3)) WHERE column2 < 2 OR mode = 'pairs';
INSERT INTO actions (match, seq, seat, action, clocks)
    SELECT id, seq, seat, action, iif(daily, '', '300000 300000 300000 300000') FROM matches CROSS JOIN scripts USING (mode) WHERE NOT daily OR seq <= 6;
INSERT INTO trends (account, mode, points) SELECT account, mode, 1500 + id % 97 FROM seats CROSS JOIN matches ON id = match WHERE NOT daily;
INSERT INTO inbox (account, code, kind, at)
    SELECT account, match, iif(running, 'started', 'result'), unixepoch() * 1000 FROM seats, size WHERE match > finished - finished / 200;

-- Each tournament is a Swiss of five rounds among 32, of whom p1 is one. p1 has won every tenth.
INSERT INTO tournaments (code, organiser, format, mode, clock, language, listed, rated, length, rounds, pause, bots, repeats, repeat_at,
        state, created, starts, ends, schedule, too_few)
    SELECT 'T' || i, 2, 'swiss', 'duel', '3+2', '', 1, 1, 0, 5, 0, '', 0, 0, 'over', at, at, at, 0, 0 FROM n, size WHERE i <= accounts / 5;
INSERT INTO entrants (tournament, number, slot, account, token, name, computer, rating, status, since)
    SELECT code, i, 0, i, '', '', '', 1500, 'active', 0 FROM tournaments, (SELECT i FROM n LIMIT 32);
INSERT INTO tournament_games (tournament, number, round, sides, match, paired, ended, outcome, absent)
    SELECT code, i + 1, 1 + i / 16, json_array(json_array(1 + i % 16), json_array(17 + (i + i / 16) % 16)), i + 1, starts, 1, 'first', '[]'
    FROM tournaments, (SELECT i - 1 AS i FROM n LIMIT 80);
INSERT INTO ranks (tournament, number, rank) SELECT tournament, number, 1 + (number - 1 + substr(tournament, 2) % 10) % 32 FROM entrants;

INSERT INTO acts (at, admin, key, command) SELECT at, 'p2', '2', 'announce hello' FROM n, size WHERE i <= accounts / 2;
INSERT INTO reports (at, reporter_account, reporter, account, subject, subject_hash, keys, address, text)
    SELECT unixepoch() * 1000, 2, 'p2', i, 'p' || i, '', '[]', '', 'spam' FROM n, size WHERE i <= accounts / 10;
