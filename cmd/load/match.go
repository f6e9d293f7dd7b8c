package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"tsuefa/engine"
)

func (b *bench) measureMatch() error {
	p, err := b.startServer("match")
	if err != nil {
		return err
	}
	defer p.stop()
	// Without clocks, so that all that the server sends is an answer.
	var tables []*table
	memory, err := b.weigh(p, func(n int) (err error) {
		if tables, err = p.seatTables(n/4, "none"); err != nil {
			return err
		}
		return inParallel(len(tables), func(i int) error { _, err := tables[i].timeActions(20, 0); return err })
	})
	if err != nil {
		return err
	}
	compare(b, "Resident memory a session, in a match", memory, b.floorMemory, kilobytes)

	time.Sleep(3 * b.settle) // for the animations
	took, echoes, sizes, err := b.compareKeys(tables[0].players[0], keyRight, keyUp, keyLeft, keyDown)
	if err != nil {
		return err
	}
	compare(b, "Key to output on the board, median", median(took), median(echoes), millis)
	b.row("Bytes for a cursor step, in true colour", fmt.Sprintf("median %d, most %d", median(sizes), centile(sizes, 1)), "")
	return errors.Join(b.measureAction(tables, median(echoes)), b.measureFrozen(p), b.measureSpectators(p))
}

func (b *bench) measureAction(tables []*table, echo time.Duration) error {
	const pause = 10 * time.Millisecond
	file, err := os.Create(filepath.Join(b.dir, "sync"))
	if err != nil {
		return err
	}
	defer file.Close()
	var actions, syncs []time.Duration
	for i := range b.Samples {
		took, err := tables[i%len(tables)].timeActions(1, pause)
		if err != nil {
			return err
		}
		time.Sleep(pause)
		start := time.Now()
		if _, err = file.Write(make([]byte, 4096)); err == nil {
			err = file.Sync()
		}
		if err != nil {
			return err
		}
		actions, syncs = append(actions, took...), append(syncs, time.Since(start))
	}
	compare(b, "An action, stored, to the last of four screens, median; against an echo and an fsync", median(actions), echo+median(syncs), millis)
	return nil
}

// measureFrozen gives a player a second screen that reads nothing, and has it
// redrawn until SSH's window is full and the server's write blocks.
func (b *bench) measureFrozen(p *process) error {
	const pause = 50 * time.Millisecond
	tables, err := p.seatTables(1, "5+3")
	if err != nil {
		return err
	}
	t, samples := tables[0], max(b.Samples/8, 2)
	usual, err := t.timeActions(samples, pause)
	if err != nil {
		return err
	}
	frozen, err := openScreens(t.players[engine.Red].client, "")
	if err != nil {
		return err
	}
	if _, err := frozen.Write(bytes.Repeat([]byte{ctrlL}, 1<<17)); err != nil {
		return err
	}
	time.Sleep(b.settle)
	hindered, err := t.timeActions(samples, pause)
	compare(b, "The same while a screen at the table reads nothing, against none", median(hindered), median(usual), millis)
	return err
}

func (b *bench) measureSpectators(p *process) error {
	const pause = 300 * time.Millisecond
	tables, err := p.seatTables(1, "5+3")
	if err != nil {
		return err
	}
	t, samples := tables[0], max(b.Samples/8, 2)
	unwatched, err := t.timeActions(samples, pause)
	if err != nil {
		return err
	}
	spectators, err := p.connectMany(b.Spectators, "watch "+t.code)
	if err != nil {
		return err
	}
	watched, err := t.timeActions(samples, pause)
	if err != nil {
		return err
	}
	for _, spectator := range spectators { // they may be late, but none may be left behind
		spectator.expect(func(s *terminal) bool { return s.screen.waiting() == t.state.Waiting() })
		if _, err := spectator.await(); err != nil {
			return err
		}
	}
	compare(b, fmt.Sprintf("The same with %d spectators, against none", b.Spectators), median(watched), median(unwatched), millis)
	compare(b, "The slowest of those actions", centile(watched, 1), centile(unwatched, 1), millis)
	return nil
}
