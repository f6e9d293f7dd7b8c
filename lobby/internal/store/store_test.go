package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/rating"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/terms"
)

func mustOpen(t testing.TB, dir string) *Store {
	t.Helper()
	s, err := Open(dir, Hooks{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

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

var redWins = Ending{Result: engine.Won, Standing: engine.Seats(0).With(engine.Red), At: time.Now()}

func offer(seq int) Action {
	return Action{Seq: seq, Play: record.Play{Action: engine.Action{Verb: engine.Draw}}}
}

func add(s *Store, m *Match, a Action) error {
	_, err := s.UpdateMatch(m, Update{Actions: []Action{a}})
	return err
}

func TestWhatStopsTheStartSaysWhatToDo(t *testing.T) {
	refused := func(dir, advice string) {
		t.Helper()
		if _, err := Open(dir, Hooks{}); err == nil || !strings.Contains(err.Error(), advice) {
			t.Errorf("got %v, want %q in it", err, advice)
		}
	}
	dir := filepath.Join(t.TempDir(), "odd ?name# 100%")
	s := mustOpen(t, dir)
	refused(dir, "stop it, or choose another folder")
	check(t, s.exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`))
	check(t, s.Close())
	refused(dir, "upgrade tsuefa")
	check(t, os.WriteFile(filepath.Join(dir, File), []byte(strings.Repeat("not a database", 100)), 0o600))
	refused(dir, "restore a backup")
}

func TestEveryCommitWaitsForTheDisk(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	const full = 2
	var level int
	check(t, s.write(func(q *queries) error { return q.get(`PRAGMA synchronous`).into(&level) }))
	if level != full {
		t.Errorf("synchronous is %d", level)
	}
}

func TestWritesShareACommitAndOneThatFailsSpoilsNoOther(t *testing.T) {
	commits := 0
	s, err := Open(t.TempDir(), Hooks{OnCommit: func(time.Duration) { commits++ }})
	check(t, err)
	defer s.Close()
	m := duel(0, 0)
	check(t, s.CreateMatch(NewMatch{Match: m}))

	// together queues writes behind one that is held up, and returns their errors.
	together := func(seqs ...int) (failed int) {
		jobs := make([]job, len(seqs))
		check(t, s.write(func(*queries) error {
			for i, seq := range seqs {
				jobs[i] = job{run: func(q *queries) error { return addAction(q, m.ID, offer(seq)) }, done: make(chan error, 1)}
				s.jobs <- jobs[i]
			}
			return nil
		}))
		for _, j := range jobs {
			if <-j.done != nil {
				failed++
			}
		}
		return failed
	}
	if failed := together(1, 2, 3, 4); failed != 0 || commits != 3 {
		t.Errorf("%d failed, in %d commits; want 0, in 3", failed, commits)
	}
	failed := together(5, 1, 6)
	if actions, _ := s.Actions(m.ID); failed != 1 || len(actions) != 6 || commits != 5 {
		t.Errorf("%d failed and %d are stored, in %d commits; want 1 and 6, in 5", failed, len(actions), commits)
	}
}

func TestAFullDiskRefusesAndThenGoesOn(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	m := duel(0, 0)
	check(t, s.CreateMatch(NewMatch{Match: m}))
	check(t, s.exec(`PRAGMA max_page_count = 1`)) // SQLite keeps the pages that it has
	seq := 1
	for ; add(s, m, offer(seq)) == nil; seq++ {
		if seq > 1000 {
			t.Fatal("the disk never fills")
		}
	}
	check(t, s.exec(`PRAGMA max_page_count = 100000`))
	check(t, s.Check())
	check(t, add(s, m, offer(seq)))
	if actions, _ := s.Actions(m.ID); len(actions) != seq {
		t.Errorf("%d actions are stored, want %d", len(actions), seq)
	}
}

func TestAMatchForADeletedAccountIsRefused(t *testing.T) {
	const gone = 7
	if err := mustOpen(t, t.TempDir()).CreateMatch(NewMatch{Match: duel(gone, 0)}); !errors.Is(err, refuse.Deleted) {
		t.Errorf("got %v", err)
	}
}

func TestAResultCountsOnce(t *testing.T) {
	s := mustOpen(t, t.TempDir())
	otter, errOtter := s.CreateAccount("key 1", "otter", "", time.Now())
	heron, errHeron := s.CreateAccount("key 2", "heron", "", time.Now())
	m := duel(otter, heron)
	check(t, errors.Join(errOtter, errHeron, s.CreateMatch(NewMatch{Match: m})))
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() { _, _ = s.UpdateMatch(m, Update{Ending: &redWins}) })
	}
	all.Wait()
	a, err := s.Account(otter)
	check(t, err)
	if got := a.Standings[engine.Duel]; got.Wins != 1 || got.Rated != 1 || fmt.Sprintf("%.6f", got.Mu) != "27.635389" {
		t.Errorf("got %+v", got)
	}
}

// fill stores accounts with established ratings, and finished matches between them.
func fill(b *testing.B, s *Store, accounts, matches int) {
	b.Helper()
	const numbers = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) `
	check(b, errors.Join(
		s.exec(numbers+`INSERT INTO accounts (id, name, skeleton, created) SELECT i, 'p' || i, 'p' || i, 1 FROM n`, accounts),
		s.exec(`INSERT INTO standings (account, mode, mu, sigma, rated, wins, draws, losses)
			SELECT id, 'duel', 15 + id * 7919 % 2000 / 100.0, 4, ?, 5, 0, 5 FROM accounts`, rating.ProvisionalMatches),
		s.exec(numbers+`INSERT INTO opponents (account, mode, other, match) SELECT id, 'duel', id + i, i FROM accounts, n`, 3),
		s.exec(numbers+`INSERT INTO matches (id, code, invitation, mode, layout, clock, language, listed, rated, instant, played, guests_only, started, ended, result)
			SELECT i, i, i, 'duel', 1, 'none', '', 1, 1, 0, 0, 0, 1, 2, 'win' FROM n`, matches),
		s.exec(`INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional, won, change)
			SELECT id, seat, 1 + (id + turn) % ?, '', '', '', 0, 0, 0, 0, 0, 0, 1500, 0, turn, 1
			FROM matches, (SELECT 'red' seat, 0 turn UNION SELECT 'blue', 1)`, accounts),
	))
}

// BenchmarkQueries shows that what a screen or a start asks does not grow with
// the community. Each answer has the same size in both.
func BenchmarkQueries(b *testing.B) {
	for _, size := range []struct{ accounts, matches int }{{10, 50}, {10_000, 100_000}} {
		s := mustOpen(b, b.TempDir())
		fill(b, s, size.accounts, size.matches)
		for _, query := range []struct {
			name string
			run  func() error
		}{
			{"leaders", func() error { _, err := s.Leaders(engine.Duel, 10); return err }},
			{"profile", func() error { _, err := s.Account(7); return err }},
			{"running", func() error { _, err := s.LiveMatches(7); return err }},
			{"history", func() error {
				refs, err := s.History(7, 1<<62, 10)
				for _, ref := range refs {
					_, err = s.Match(ref.Code)
				}
				return err
			}},
		} {
			b.Run(fmt.Sprintf("%s/%d_matches", query.name, size.matches), func(b *testing.B) {
				for b.Loop() {
					check(b, query.run())
				}
			})
		}
	}
}
