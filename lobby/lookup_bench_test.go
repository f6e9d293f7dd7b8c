package lobby

import (
	"database/sql"
	"fmt"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"

	"tsuefa/lobby/internal/store"
)

// oldFolder is a server with a long past. Account n has the key n and the name pn. For each account there
// are ten finished duels, an aborted one, an admin's act, a report and nine tournaments: one waits, one is over,
// and p1 has cancelled seven. p1 has also played a tenth of the duels against p2, and won a twentieth of the tournaments.
func oldFolder(b *testing.B, thousands int) Config {
	config := folderWithMatches(b, 1000*thousands, 0, 0)
	db, err := sql.Open("sqlite", filepath.Join(config.Dir, store.File))
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	_, err = db.Exec(fmt.Sprintf(`BEGIN;
		CREATE TEMP TABLE n AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 11 * %[1]d) SELECT i, unixepoch() * 1000 + i now FROM n;
		INSERT INTO standings (account, mode, mu, sigma, rated, wins, draws, losses) SELECT id, 'duel', 20 + id %% 997 / 100.0, 3, 20, 10, 0, 10 FROM accounts;
		INSERT INTO standings (account, mode, mu, sigma, rated, wins, draws, losses) SELECT id, 'pairs', 20 + id %% 997 / 100.0, 3, 2, 1, 0, 1 FROM accounts;
		INSERT INTO opponents (account, mode, other, match) SELECT id, 'duel', i, 1 FROM accounts, n WHERE i <= 3;
		INSERT INTO matches (id, code, invitation, mode, layout, clock, language, listed, rated, instant, played, guests_only, started, ended, result)
			SELECT i, i, i, 'duel', 1, '5+3', '', 0, 1, 0, 0, 0, now, now, iif(i > 10 * %[1]d, 'aborted', 'win') FROM n;
		INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional, won)
			SELECT id, seat, 1 + iif(id %% 10 = 0 OR result = 'aborted', turn, (id + turn) %% %[1]d), '', '', '', 0, 0, 0, 0, 0, 0, 1500, 1, turn
			FROM matches, (SELECT 'red' seat, 0 turn UNION SELECT 'blue', 1);
		INSERT INTO acts (at, admin, key, command) SELECT now, 'p1', '1', 'announce hello' FROM n WHERE i <= %[1]d;
		INSERT INTO reports (at, reporter_account, reporter, account, subject, subject_hash, keys, address, text)
			SELECT now, 1, 'p1', i, 'p' || i, '', '[]', '', 'spam' FROM n WHERE i <= %[1]d;
		INSERT INTO tournaments (code, organiser, format, mode, clock, language, listed, rated, length, rounds, pause, bots, repeats, repeat_at,
				state, created, starts, ends, schedule, too_few)
			SELECT 'T' || i, iif(i %% 9 > 1, 1, 1 + i %% %[1]d), 'swiss', 'duel', '3+2', '', 1, 0, 0, 5, 0, '', 0, 0,
				CASE i %% 9 WHEN 0 THEN 'waiting' WHEN 1 THEN 'over' ELSE 'cancelled' END, now, 0, iif(i %% 9, now, 0), 0, 0 FROM n WHERE i <= 9 * %[1]d;
		INSERT INTO entrants (tournament, number, slot, account, token, name, computer, rating, status, since)
			SELECT 'T' || i, 1, 0, 1 + i / 9 %% 20, '', '', '', 1500, 'active', 0 FROM n WHERE i %% 9 = 1 AND i <= 9 * %[1]d;
		INSERT INTO ranks (tournament, number, rank) SELECT tournament, 1, 1 FROM entrants;
		COMMIT`, 1000*thousands))
	if err != nil {
		b.Fatal(err)
	}
	config.Admins, config.KeepAddresses = []string{"1"}, month
	return config
}

// BenchmarkLookUps times each on a server with a thousand accounts, and on one of ten times that size.
// All the accounts are on. LAST stands for a page near the end.
func BenchmarkLookUps(b *testing.B) {
	lastPage := map[string]int{"who": 10, "leaders": 20, "tournaments": 180, "admin log": 5, "admin reports": 5, "admin shared": 5}
	commands := strings.Split("matches, inbox, offers, seeks, friends, recent, results, score p2, names p1, who, who LAST, tables, "+
		"leaders, leaders LAST, leaders pairs, profile, history, history p2, record 10, tournaments, tournaments LAST, standings T1, "+
		"admin who, admin tables, admin log, admin log LAST, admin reports, admin reports LAST, admin shared, admin shared LAST, admin shared p9, admin whois p2", ", ")
	for _, thousands := range []int{1, 10} {
		l := openFor(b, oldFolder(b, thousands))
		asker := connectAs(b, l, 1)
		for key := 2; key <= 1000*thousands; key++ {
			address := netip.AddrFrom4([4]byte{10, 0, byte(key / 512), byte(key / 2)})
			if _, err := l.Connect(Visitor{Key: fmt.Sprint(key), Address: address}); err != nil {
				b.Fatal(err)
			}
		}
		for _, command := range commands {
			line := command
			if name, deep := strings.CutSuffix(command, " LAST"); deep {
				line = fmt.Sprint(name, " page=", lastPage[name]*thousands)
			}
			b.Run(fmt.Sprint(command, "/", thousands, "000"), func(b *testing.B) {
				for b.Loop() {
					do(b, asker, line)
				}
			})
		}
	}
}
