package store

import (
	"context"
	"fmt"
	"path/filepath"
	"testing"
	"time"
)

// format3 has a Swiss that ended in a draw, and a running arena with a result. The server stopped five minutes after its start.
const format3 = `
UPDATE uptime SET reading = 3600e9;
INSERT INTO accounts (id, name, skeleton, created) VALUES (1, 'anna', 'anna', 1), (2, 'boris', 'boris', 1), (3, 'crow', 'crow', 1);
INSERT INTO sanctions (kind, name, account, keys, address, guests_only, reason, until) VALUES ('ban', 'crow', 3, '[]', '', 0, 'cheating', 0);
INSERT INTO tournaments VALUES
	('SWISS', 1, 'swiss', 'duel', '3+2', '', 1, 0, 0, 1, 0, '', 0, 0, 'over', 1, 1000, 5000, 0, 0, 1),
	('ARENA', 1, 'arena', 'duel', '3+2', '', 1, 0, 1800e9, 0, 15e9, '', 0, 0, 'running', 1, 1000000, 2800000, 0, 0, 0),
	('CHEAT', 1, 'arena', 'duel', '3+2', '', 1, 0, 9e9, 0, 0, '', 0, 0, 'over', 1, 1000, 10000, 0, 0, 3);
INSERT INTO entrants SELECT code, id, 0, id, '', '', '', 1500, 'active', 1 FROM tournaments, accounts WHERE id < 3 OR code = 'CHEAT';
INSERT INTO tournament_games VALUES
	('SWISS', 1, 1, '[[1],[2]]', '', 1000, 5000, 'draw', 'null'),
	('ARENA', 1, 0, '[[1],[2]]', '', 1000000, 1300000, 'second', 'null'),
	('CHEAT', 1, 0, '[[3],[1]]', '', 1000, 2000, 'first', 'null'), ('CHEAT', 2, 0, '[[3],[1]]', '', 2000, 3000, 'first', 'null'),
	('CHEAT', 3, 0, '[[2],[1]]', '', 3000, 4000, 'first', 'null'), ('CHEAT', 4, 0, '[[1],[2]]', '', 4000, 10001, 'first', 'null');`

// folderOfFormat makes one whose database has an earlier format, and the rows that some SQL inserts.
func folderOfFormat(t *testing.T, format int64, rows string) string {
	dir := t.TempDir()
	db, err := openFile(filepath.Join(dir, File), "")
	check(t, err)
	provider, err := migrator(db)
	check(t, err)
	_, err = provider.UpTo(context.Background(), format)
	check(t, err)
	_, err = db.Exec(rows)
	check(t, err)
	check(t, db.Close())
	return dir
}

func TestTournamentsOfFormat3KeepTheirStandingsAndTheirTime(t *testing.T) {
	d := mustOpen(t, folderOfFormat(t, 3, format3))
	s := d.Writer
	for code := s.TakeTournamentToRank(); code != ""; code = s.TakeTournamentToRank() {
		old, err := s.Tournament(code)
		check(t, err)
		s.SaveRanks(old)
	}
	check(t, commit(d))
	var winners string
	for _, won := range s.TournamentsWon(2, 10) {
		winners += fmt.Sprint(won.Code, won.Winners)
	}
	if want := "CHEAT[[boris]]SWISS[[anna] [boris]]"; winners != want {
		t.Errorf("boris has won %s, want %s", winners, want)
	}
	arena, err := s.Tournament("ARENA")
	check(t, err)
	first, now := arena.Standings()[0], d.Uptime.Started
	if left, rest := arena.Deadline.Sub(now).Round(time.Second), arena.Rested(&first).Sub(now).Round(time.Second); first.Points != 2 || left != 25*time.Minute || rest != 15*time.Second {
		t.Errorf("its leader has %v points and a rest of %v, and %v is left", first.Points, rest, left)
	}
}
