package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/rating"
	"tsuefa/lobby/internal/terms"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func duel(red, blue person.ID) *Match {
	return &Match{
		Code: "A", Invitation: "A", Terms: terms.Terms{Rated: true}, Started: time.Now(),
		Seats: []Seat{{Seat: engine.Red, Player: red}, {Seat: engine.Blue, Player: blue}},
	}
}

func mustOpen(t testing.TB, dir string) *Database {
	t.Helper()
	d, err := Open(dir, nil)
	check(t, err)
	t.Cleanup(func() { _ = d.Close() })
	return d
}

// commit ends the Writer's step and its transaction, as the loop does.
func commit(d *Database) error {
	err := d.EndStep(true)
	if err == nil {
		err = d.Commit()
	}
	if err != nil {
		d.Rollback()
	}
	return err
}

func TestWhatStopsTheStartSaysWhatToDo(t *testing.T) {
	refused := func(dir, advice string) {
		t.Helper()
		if _, err := Open(dir, nil); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("got %v, want %q in it", err, advice)
		}
	}
	dir := filepath.Join(t.TempDir(), "odd ?name# 100%")
	d := mustOpen(t, dir)
	refused(dir, "stop it, or choose another folder")
	d.Writer.exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`)
	check(t, errors.Join(commit(d), d.Close()))
	refused(dir, "upgrade tsuefa")
	check(t, os.WriteFile(filepath.Join(dir, File), []byte(strings.Repeat("not a database", 100)), 0o600))
	refused(dir, "restore a backup")
}

func TestAFullDiskRefusesAndThenGoesOn(t *testing.T) {
	d := mustOpen(t, t.TempDir())
	id := d.Writer.CreateMatch(duel(0, 0), [engine.MaxSeats]Private{})
	check(t, errors.Join(commit(d), d.execute(`VACUUM`), d.execute(`PRAGMA max_page_count = 1`))) // SQLite keeps the pages that it has
	add := func(seq int) error {
		d.Writer.AddAction(id, Action{Seq: seq, Play: record.Play{Action: engine.Action{Verb: engine.Draw}}})
		return commit(d)
	}
	seq := 1
	for ; add(seq) == nil; seq++ {
		if seq > 1000 {
			t.Fatal("the disk never fills")
		}
	}
	if err := add(seq); !errors.Is(err, ErrDiskFull) {
		t.Errorf("got %v", err)
	}
	check(t, errors.Join(d.execute(`PRAGMA max_page_count = 100000`), add(seq)))
	if actions, _ := d.Writer.Actions(id); len(actions) != seq {
		t.Errorf("%d actions are stored, want %d", len(actions), seq)
	}
}

func TestAMatchForADeletedAccountIsNotStored(t *testing.T) {
	const gone = 7
	d := mustOpen(t, t.TempDir())
	d.Writer.CreateMatch(duel(gone, 0), [engine.MaxSeats]Private{})
	if err := commit(d); err == nil || d.Writer.CountRunning() != 0 {
		t.Errorf("got %v, and %d matches", err, d.Writer.CountRunning())
	}
}

func TestAResultChangesTheWinnersStanding(t *testing.T) {
	d := mustOpen(t, t.TempDir())
	s := d.Writer
	otter := s.CreateAccount("key 1", "otter", "", time.Now())
	m := duel(otter, s.CreateAccount("key 2", "heron", "", time.Now()))
	m.ID, m.Result, m.Ended = s.CreateMatch(m, [engine.MaxSeats]Private{}), engine.Won, time.Now()
	s.FinishMatch(m, engine.Seats(0).With(engine.Red))
	check(t, commit(d))
	if got := s.Standings(otter)[engine.Duel]; got.Wins != 1 || got.Rated != 1 || fmt.Sprintf("%.6f", got.Mu) != "27.635389" {
		t.Errorf("got %+v", got)
	}
}

// fill stores accounts with established ratings, and finished matches between them.
func fill(b *testing.B, d *Database, accounts, matches int) {
	b.Helper()
	const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) `
	s := d.Writer
	s.exec(numbers+`INSERT INTO accounts (id, name, skeleton, created) SELECT i, 'p' || i, 'p' || i, 1 FROM n`, accounts)
	s.exec(`INSERT INTO standings (account, mode, mu, sigma, rated, wins, draws, losses)
			SELECT id, 'duel', 15 + id * 7919 % 2000 / 100.0, 4, ?, 5, 0, 5 FROM accounts`, rating.ProvisionalMatches)
	s.exec(numbers+`INSERT INTO opponents (account, mode, other, match) SELECT id, 'duel', id + i, i FROM accounts, n`, 3)
	s.exec(numbers+`INSERT INTO matches (id, code, invitation, mode, layout, clock, language, listed, rated, instant, played, guests_only, started, ended, result)
			SELECT i, i, i, 'duel', 1, 'none', '', 1, 1, 0, 0, 0, 1, 2, 'win' FROM n`, matches)
	s.exec(`INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional, won, change)
			SELECT id, seat, 1 + (id + turn) % ?, '', '', '', 0, 0, 0, 0, 0, 0, 1500, 0, turn, 1
			FROM matches, (SELECT 'red' seat, 0 turn UNION SELECT 'blue', 1)`, accounts)
	check(b, commit(d))
}

// BenchmarkQueries shows that what a screen or a start asks does not grow with
// the community. Each answer has the same size in both.
func BenchmarkQueries(b *testing.B) {
	for _, size := range []struct{ accounts, matches int }{{10, 50}, {10_000, 100_000}} {
		d := mustOpen(b, b.TempDir())
		fill(b, d, size.accounts, size.matches)
		for _, query := range []struct {
			name string
			run  func(*Store) error
		}{
			{"leaders", func(s *Store) error { s.Leaders(engine.Duel, time.Now(), 10); return nil }},
			{"profile", func(s *Store) error { s.Account(7); return nil }},
			{"running", func(s *Store) error { s.LiveTablesOf(7, ""); return nil }},
			{"history", func(s *Store) (err error) {
				for _, ref := range s.History(7, 1<<62, 10) {
					_, err = s.Match(ref.Code)
				}
				return err
			}},
		} {
			b.Run(fmt.Sprintf("%s/%d_matches", query.name, size.matches), func(b *testing.B) {
				for b.Loop() {
					check(b, d.Read(query.run))
				}
			})
		}
	}
}
