package main

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	_ "modernc.org/sqlite" // the "sqlite" driver

	"tsuefa/engine"
)

const (
	actionEvery = 2 * time.Second
	promptly    = 100 * time.Millisecond
)

func (b *bench) measureCrowd() error {
	p, err := b.startServer("crowd")
	if err != nil {
		return err
	}
	defer p.stop()
	tables, err := p.seatTables(b.Crowd/4, "10+5")
	if err != nil {
		return err
	}
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // the clients' own collections would count as the server's delay
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))  // and they share the machine with it
	time.Sleep(3 * b.settle)
	cpu, start := p.cpu(), time.Now()
	took, errs := make([][]time.Duration, len(tables)), make([]error, len(tables))
	var playing sync.WaitGroup
	for i, t := range tables {
		playing.Go(func() {
			took[i], errs[i] = t.playSteadily(start.Add(actionEvery*time.Duration(i)/time.Duration(len(tables))), start.Add(b.Hold))
		})
	}
	playing.Wait()
	cores, all := float64(p.cpu()-cpu)/float64(time.Since(start)), slices.Concat(took...)
	dropped := len(slices.DeleteFunc(errs, func(err error) bool { return err == nil }))
	b.row(fmt.Sprintf("%d sessions in pairs matches with clocks, an action every 2 s each, for %s", b.Crowd, b.Hold),
		fmt.Sprintf("%d actions timed; median %s, %.1f%% within 100 ms, 99%% within %s; %d matches dropped; %s, %.2f cores",
			len(all), millis(median(all)), 100*shareWithin(all, promptly), millis(centile(all, 0.99)), dropped, megabytes(p.resident()), cores),
		"", "none dropped; 99% within 100 ms", dropped == 0 && centile(all, 0.99) <= promptly)
	p.stop()
	return b.measureRestart(len(tables))
}

// playSteadily acts on a fixed beat. An action that is late because the one
// before it was slow counts that delay too.
func (t *table) playSteadily(first, end time.Time) (took []time.Duration, err error) {
	for due := first; due.Before(end) && t.state.Phase() != engine.PhaseOver; due = due.Add(actionEvery) {
		late := max(time.Since(due), 0)
		time.Sleep(time.Until(due))
		d, err := t.act()
		if err != nil {
			return took, err
		}
		if d > 0 {
			took = append(took, late+d)
		}
	}
	return took, nil
}

// measureRestart starts on the crowd's folder, before and after finished matches are added.
func (b *bench) measureRestart(running int) error {
	var took [2]time.Duration
	var memory [2]int64
	for i, finished := range []int{0, b.Finished} {
		if err := addFinished(filepath.Join(b.dir, "crowd", "tsuefa.db"), finished); err != nil {
			return err
		}
		p, err := b.startServer("crowd")
		if err != nil {
			return err
		}
		took[i], memory[i] = p.startedIn, p.resident()
		p.stop()
	}
	atMost(b, fmt.Sprintf("Restart with %d running and %d finished matches, against none finished", running, b.Finished), took[1], took[0], 1.5, millis)
	atMost(b, "Resident memory after that restart", memory[1], memory[0], 1.5, megabytes)
	return nil
}

// addFinished stores copies of the first match's first hundred actions, as drawn matches.
func addFinished(path string, n int) error {
	db, err := sql.Open("sqlite", path)
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.Exec(`
		WITH RECURSIVE copies(i) AS (SELECT 1 WHERE ?1 > 0 UNION ALL SELECT i + 1 FROM copies WHERE i < ?1)
		INSERT INTO matches (code, invitation, mode, layout, clock, language, listed, rated, brisk, played, guests_only, started, ended, result)
		SELECT 'copy' || i, 'copy' || i, mode, layout, clock, language, listed, rated, brisk, played, guests_only, started, started, 'draw'
		FROM copies, matches WHERE id = 1;

		INSERT INTO seats (match, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional)
		SELECT id, seat, account, name, token, computer, guest, bot, host, stand_in, gone, score, points, provisional
		FROM matches CROSS JOIN seats WHERE code LIKE 'copy%' AND match = 1;

		INSERT INTO actions SELECT id, seq, seat, action, clocks
		FROM matches CROSS JOIN actions WHERE code LIKE 'copy%' AND match = 1 AND seq <= 100 ORDER BY id, seq`, n)
	return err
}
