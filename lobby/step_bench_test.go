package lobby

import (
	"database/sql"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
)

// addRows runs a script on a closed folder. Each statement in it can select from n, which has the numbers i from 1.
func addRows(b *testing.B, config Config, numbers int, script string) {
	b.Helper()
	db, err := sql.Open("sqlite", filepath.Join(config.Dir, store.File))
	if err == nil {
		defer db.Close()
		_, err = db.Exec(fmt.Sprintf(`BEGIN; CREATE TEMP TABLE n AS WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < %d)
			SELECT i FROM c WHERE i <= %[1]d; %s; COMMIT`, numbers, script))
	}
	if err != nil {
		b.Fatal(err)
	}
}

const insertTournaments = `INSERT INTO tournaments (code, organiser, format, mode, clock, language, listed, rated, length, rounds, pause, bots,
	repeats, repeat_at, state, created, starts, ends, schedule, too_few) `

// addWaiting adds as many listed tournaments, listed daily tables and daily seeks, none of which is due.
func addWaiting(b *testing.B, config Config, each int) {
	b.Helper()
	addRows(b, config, each, insertTournaments+`
		SELECT 'T' || i, 100 + i % 9000, 'arena', 'duel', '3+2', '', 1, 0, 1800000000000, 0, 0, '', 0, 0, 'waiting', unixepoch() * 1000, i % 2 * (unixepoch() + 86400 + i) * 1000, 0, 0, 0 FROM n;
		INSERT INTO tables (invitation, code, kind, mode, clock, daily, language, listed, rated, instant, stage, follows, created, seating)
			SELECT kind || i, kind || i, kind, 'duel', '2d', 1, '', 1, 0, 0, 'gathering', '', unixepoch() * 1000,
				json_object('host', 100 + i % 9000, 'chairs', json_object('red', json_object('player', 100 + i % 9000)))
			FROM n, (SELECT 'table' kind UNION SELECT 'seek');
		INSERT INTO table_players (player, invitation) SELECT seating ->> 'host', invitation FROM tables`)
}

// BenchmarkStartWithMuchWaiting is BenchmarkStart with tournaments, daily tables and seeks, up to a first screen.
func BenchmarkStartWithMuchWaiting(b *testing.B) {
	for _, each := range []int{0, 30_000} {
		config := folderWithMatches(b, 10_000, 0, 0)
		addWaiting(b, config, each)
		b.Run(fmt.Sprint(each, "_of_each"), func(b *testing.B) {
			for b.Loop() {
				l := openFor(b, config)
				s := connectAs(b, l, 1)
				s.NextTournaments()
				do(b, s, "set figures letters")
				b.StopTimer()
				_ = l.Close()
				b.StartTimer()
			}
		})
	}
}

// playLongMatch has four players put off every clash for as long as they can.
func playLongMatch(b testing.TB, players []*Session) (code string, actions int) {
	code, rng := do(b, players[0], "new ffa4 clock=none").Code, rand.New(rand.NewPCG(1, 1))
	for _, s := range players[1:] {
		do(b, s, "join "+code)
	}
	for _, s := range players {
		do(b, s, "setup RPSRDCPS")
	}
	for {
		for _, s := range players {
			v := s.Status().Table.View
			if v.Phase == engine.PhaseOver {
				return code, v.Seq
			}
			wanted := slices.DeleteFunc(slices.Clone(v.Legal), func(a engine.Action) bool {
				if a.Verb != engine.Move {
					return false
				}
				target := v.At(a.To)
				return (target != engine.NoFigure) != (v.Quiet > 40) || target != engine.NoFigure && v.Figures[v.At(a.From)].Item == engine.Captain
			})
			if len(wanted) == 0 {
				wanted = v.Legal
			}
			if len(wanted) > 0 {
				do(b, s, wanted[rng.IntN(len(wanted))].String())
			}
		}
	}
}

// BenchmarkLongestStep sends the commands that write to a very large server, and reports the longest step of each group.
// Run it with -benchtime 20x.
func BenchmarkLongestStep(b *testing.B) {
	config := folderWithMatches(b, 10_000, 100_000, 0)
	addWaiting(b, config, 30_000)
	addRows(b, config, 50_000, insertTournaments+`VALUES ('HUGE', 1, 'arena', 'duel', '3+2', '', 1, 0, 1800000000000, 0, 0, '', 0, 0, 'over', 1, 1, 2, 0, 0);
		INSERT INTO entrants (tournament, number, slot, account, token, name, computer, rating, status, since)
			SELECT 'HUGE', i, 0, 100 + i, '', '', '', 1500, 'active', 1 FROM n WHERE i <= 2000;
		INSERT INTO tournament_games (tournament, number, round, sides, paired, ended, outcome, absent)
			SELECT 'HUGE', i, 0, json_array(json_array(1 + i % 2000), json_array(1 + (i + 7) % 2000)), 1, 1, 'first', '[]' FROM n`)
	var longest atomic.Int64
	config.OnStep = func(took time.Duration) { longest.Store(max(longest.Load(), int64(took))) }
	l := openFor(b, config)
	var sessions []*Session
	for key := range 10_000 {
		sessions = append(sessions, connectAs(b, l, 1+key))
	}
	long, actions := playLongMatch(b, sessions[10:14])
	for _, s := range sessions[10:14] {
		do(b, s, "leave")
	}
	for i := 2000; i < len(sessions); i += 2 {
		do(b, sessions[i+1], "join "+do(b, sessions[i], "open duel listed clock=none").Code)
	}
	for i, s := range sessions[1000:1500] { // no two want the same
		do(b, s, fmt.Sprintf("play duel clock=%d+%d", 1+i%100, i/100))
	}
	fmt.Println("the long match has", actions, "actions")

	next := 100 // each round has new players, so that no limit is reached
	for _, script := range []string{
		"",
		"name n$NUMBER; set figures letters; formation save RPSRDCPS; link",
		"follow p5; block p2; unblock p2; unfollow p5; report p3 rude; say hello",
		"new duel bots=easy; setup RPSRDCPS; resign; rematch; resign; leave",
		"open duel listed; terms pairs; rotate all; invite p4; close",
		"play ffa4 clock=1.$NUMBER+0; leave",
		"play duel clock=2d; play duel clock=5d; cancel $CODE",
		"open duel clock=2d listed; say hello; cancel $CODE",
		"organise swiss duel listed bots=easy; enter $CODE; begin $CODE; cancel $CODE; resign; leave; leave",
		"enter T$NUMBER; withdraw; leave",
		"watch HUGE; leave",
		"watch $LONG; leave",
		"playon $LONG $ACTIONS red easy; takeback; resign; leave",
	} {
		b.Run(script[:min(len(script), 24)], func(b *testing.B) {
			var steps []time.Duration
			for b.Loop() {
				next++
				longest.Store(0)
				s, code := sessions[next%900], ""
				for line := range strings.SplitSeq(script, "; ") {
					if line == "" {
						connectAs(b, l, -next).Close()
						continue
					}
					line = strings.NewReplacer("$NUMBER", strconv.Itoa(next), "$CODE", code, "$LONG", long, "$ACTIONS", strconv.Itoa(actions*9/10)).Replace(line)
					if reply, err := s.Do(line); err != nil && len(steps) == 0 {
						b.Log(line, ": ", err)
					} else if reply.Code != "" {
						code = reply.Code
					}
				}
				steps = append(steps, time.Duration(longest.Load()))
			}
			slices.Sort(steps)
			b.ReportMetric(steps[len(steps)/2].Seconds()*1000, "median-longest-step-ms")
			b.ReportMetric(steps[len(steps)-1].Seconds()*1000, "longest-step-ms")
		})
	}
}
