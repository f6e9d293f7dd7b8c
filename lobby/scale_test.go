package lobby

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// folderWithMatches makes a data folder with running daily duels, each waiting for red's second
// move. Account n has the key n, and sits in red in the match with the code n.
// due of the matches are due, evenly over the first minute, and the others in three days.
func folderWithMatches(b *testing.B, accounts, matches, due int) Config {
	b.Helper()
	config := Config{Dir: b.TempDir()}
	l, err := Open(config)
	if err != nil || l.Close() != nil {
		b.Fatal(err)
	}
	db, err := sql.Open("sqlite", filepath.Join(config.Dir, store.File))
	if err != nil {
		b.Fatal(err)
	}
	defer db.Close()
	numbers := func(n int) string {
		return fmt.Sprintf(`WITH RECURSIVE n(i) AS (SELECT 1 WHERE %[1]d UNION ALL SELECT i + 1 FROM n WHERE i < %[1]d) `, n)
	}
	_, err = db.Exec(fmt.Sprintf(`BEGIN;`+
		numbers(accounts)+`INSERT INTO accounts (id, name, skeleton, created) SELECT i, 'p' || i, 'p' || i, 1 FROM n;
		INSERT INTO keys (fingerprint, account, added) SELECT id, id, 1 FROM accounts;`+
		numbers(matches)+`INSERT INTO matches (id, code, invitation, mode, layout, clock, language, listed, rated, instant, played, guests_only, started, daily, waiting, deadline)
			SELECT i, i, i, 'duel', 1, '3d', '', 0, 1, 0, 0, 0, 1, 1, 1, iif(i > %[2]d - %[3]d, (%[2]d - i + 1) * %[4]d / %[3]d, %[5]d) FROM n;
		UPDATE matches SET due = deadline;
		INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional, running)
			SELECT id, seat, 1 + (id - 1 + turn) %% %[1]d, '', '', '', 0, 0, 0, 0, 0, 0, 1500, 1, 1 FROM matches, (SELECT 'red' seat, 0 turn UNION SELECT 'blue', 1);
		INSERT INTO actions (match, seq, seat, action, clocks) SELECT id, column1, column2, column3, '' FROM matches, (VALUES
			(1, 'red', 'setup RPSRDCPS'), (2, 'blue', 'setup RPSRDCPS'), (3, 'red', 'throw rock'), (4, 'blue', 'throw scissors'),
			(5, 'red', 'move c4 d5'), (6, 'blue', 'move g5 f5'));
		INSERT INTO inbox (account, code, kind, at) SELECT account, match, 'started', unixepoch() * 1000 FROM seats;
		COMMIT`, accounts, matches, due, time.Minute, 72*time.Hour))
	if err != nil {
		b.Fatal(err)
	}
	return config
}

func openFor(b *testing.B, config Config) *Lobby {
	b.Helper()
	l, err := Open(config)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = l.Close() })
	return l
}

func connectAs(b *testing.B, l *Lobby, key int) *Session {
	b.Helper()
	s, err := l.Connect(Visitor{Key: fmt.Sprint(key), User: "otter", Via: ViaAPI})
	if err != nil {
		b.Fatal(err)
	}
	return s
}

func do(b testing.TB, s *Session, line string) protocol.Reply {
	b.Helper()
	reply, err := s.Do(line)
	if err != nil {
		b.Fatal(line, ": ", err)
	}
	return reply
}

// BenchmarkStart opens a folder, lets a first player in, and reports the memory that is then in use.
// Run it with -benchtime 1x: a closed lobby stays in memory until its timers have run out.
func BenchmarkStart(b *testing.B) {
	for _, matches := range []int{0, 100_000} {
		config := folderWithMatches(b, 10_000, matches, 0)
		b.Run(fmt.Sprint(matches, "_matches"), func(b *testing.B) {
			var memory runtime.MemStats
			for b.Loop() {
				l := openFor(b, config)
				do(b, connectAs(b, l, 1), "matches")
				b.StopTimer()
				runtime.GC()
				runtime.ReadMemStats(&memory)
				_ = l.Close()
				b.StartTimer()
			}
			b.ReportMetric(float64(memory.HeapAlloc)/(1<<20), "heap-MB")
		})
	}
}

// BenchmarkDaily shows that what a player does costs the same on a large server.
// In both, each account has twenty matches. Run it with -benchtime 400x: they hold no more moves.
func BenchmarkDaily(b *testing.B) {
	for _, matches := range []int{20, 100_000} {
		l := openFor(b, folderWithMatches(b, matches/10, matches, 0))
		players := []*Session{connectAs(b, l, 1), connectAs(b, l, 2)}
		for _, command := range []string{"matches", "inbox"} {
			b.Run(fmt.Sprint(command, "/", matches), func(b *testing.B) {
				for b.Loop() {
					do(b, players[0], command)
				}
			})
		}
		moves, turn := []string{"d5 c4", "f5 g5", "c4 d5", "g5 f5"}, 0
		b.Run(fmt.Sprint("visit_and_move/", matches), func(b *testing.B) {
			const perMatch = 48 // short of a draw by quiet
			for b.Loop() {
				if turn == 10*perMatch {
					b.Skip("the matches are used up")
				}
				s := players[turn%2]
				do(b, s, fmt.Sprint("join ", 1+turn/perMatch*(matches/10)))
				do(b, s, "move "+moves[turn%4])
				do(b, s, "leave")
				turn++
			}
		})
	}
}

// timeLiveMoves plays live matches for as long as it is told to, and reports how long their actions took.
func timeLiveMoves(b *testing.B, l *Lobby, goOn func() bool) {
	players := []*Session{connectAs(b, l, -1), connectAs(b, l, -2)}
	var took []time.Duration
	for goOn() {
		do(b, players[1], "join "+do(b, players[0], "new duel clock=none").Code)
		opening := []string{"setup RPSRDCPS", "setup RPSRDCPS", "throw rock", "throw scissors"}
		for i, line := range slices.Concat(opening, slices.Repeat([]string{"move c4 d5", "move g5 f5", "move d5 c4", "move f5 g5"}, 10), []string{"resign"}) {
			time.Sleep(10 * time.Millisecond)
			start := time.Now()
			do(b, players[i%2], line)
			took = append(took, time.Since(start))
		}
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
}

// BenchmarkDeadlines plays a live match for a minute, while no deadlines fall due and while 10,000 do.
// Run it with -benchtime 1x.
func BenchmarkDeadlines(b *testing.B) {
	for _, due := range []int{0, 10_000} {
		config := folderWithMatches(b, 10_000, 100_000, due)
		b.Run(fmt.Sprint(due, "_due"), func(b *testing.B) {
			l := openFor(b, config)
			start := time.Now()
			timeLiveMoves(b, l, func() bool { return time.Since(start) < time.Minute+time.Second })
			b.ReportMetric(float64(100_000-l.Stats().Matches), "enforced")
		})
	}
}

// BenchmarkMove is for its allocations: a move with a clock, and what the two players' screens ask after it.
func BenchmarkMove(b *testing.B) {
	c := newBenchLobby(b)
	red, _ := c.come("")
	blue, _ := c.come("")
	players, moves := []*Session{red, blue}, []string{"move c4 d5", "move g5 f5", "move d5 c4", "move f5 g5"}
	b.ReportAllocs()
	for turn := 0; b.Loop(); turn++ {
		if turn%48 == 0 { // short of a draw by quiet
			b.StopTimer()
			_, _ = red.Do("resign") // there is no match before the first
			c.do(blue, "join "+c.do(red, "new duel clock=5+3").Code, "setup RPSRDCPS")
			c.do(red, "setup RPSRDCPS", "throw rock")
			c.do(blue, "throw scissors")
			b.StartTimer()
		}
		c.do(players[turn%2], moves[turn%4])
		for _, s := range players {
			s.Status()
			s.News()
			s.Talk()
		}
	}
}
