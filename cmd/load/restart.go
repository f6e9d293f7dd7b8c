package main

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	_ "modernc.org/sqlite" // the "sqlite" driver

	"tsuefa/engine"
)

// measureReturn restarts the crowd's server, and has everybody connect again at once.
func (b *bench) measureReturn(old *process, tables []*table) error {
	if err := old.shutDown(); err != nil {
		return err
	}
	stored, err := storedClocks(filepath.Join(b.dir, "crowd", "tsuefa.db"))
	if err != nil {
		return err
	}
	start := time.Now()
	p, err := b.startServer("crowd")
	if err != nil {
		return err
	}
	defer p.stop()
	var returning errgroup.Group
	var mu sync.Mutex
	var lost time.Duration
	for _, t := range tables {
		clocks, running := stored[t.code]
		for _, before := range t.players {
			if !running {
				continue
			}
			returning.Go(func() error {
				back, shown, err := p.returnTo(t, before)
				mu.Lock()
				defer mu.Unlock()
				if p.terminals = append(p.terminals, back); t.state.Phase() == engine.PhaseMove && err == nil {
					lost = max(lost, clocks[t.state.Waiting().First()]-shown)
				}
				return err
			})
		}
	}
	if err := returning.Wait(); err != nil {
		return err
	}
	took := time.Since(start)
	b.row(fmt.Sprintf("%d players connecting at once after a restart", len(p.terminals)),
		fmt.Sprintf("serving in %s, all at their boards in %s; the most that a clock had run by then: %s", millis(p.startedIn), millis(took), millis(lost)), "")
	return nil
}

// returnTo connects with a terminal's key, and returns the clock of the seat to move as the first board shows it.
func (p *process) returnTo(t *table, before *terminal) (back *terminal, shown time.Duration, err error) {
	client, err := p.dialWith(before.client.key)
	if err != nil {
		return nil, 0, err
	}
	if back, err = openTerminal(client, ""); err != nil {
		return back, 0, err
	}
	back.expect(func(s *terminal) bool {
		shown = s.screen.awaitedClock()
		return s.screen.waiting() == t.state.Waiting() && shown > 0
	})
	_, err = back.await()
	return back, shown, err
}

// storedClocks returns those of each running match, by its code.
func storedClocks(path string) (map[string][engine.MaxSeats]time.Duration, error) {
	db, err := sql.Open("sqlite", path)
	if err != nil {
		return nil, err
	}
	defer db.Close()
	rows, err := db.Query(`SELECT code, (SELECT clocks FROM actions WHERE match = id ORDER BY seq DESC LIMIT 1) FROM matches WHERE result = ''`)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	all := map[string][engine.MaxSeats]time.Duration{}
	for rows.Next() {
		var code, text string
		var clocks [engine.MaxSeats]time.Duration
		if err := rows.Scan(&code, &text); err != nil {
			return nil, err
		}
		for seat, ms := range strings.Fields(text) {
			clocks[seat], _ = time.ParseDuration(ms + "ms")
		}
		all[code] = clocks
	}
	return all, rows.Err()
}
