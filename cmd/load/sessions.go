package main

import (
	"errors"
	"fmt"
	"os"
	"time"
)

const (
	keyUp, keyDown    = "\x1b[A", "\x1b[B"
	keyRight, keyLeft = "\x1b[C", "\x1b[D"
	ctrlL             = 12 // redraws the whole screen
)

// weigh returns the resident memory that add takes for each session.
// Before that it adds a tenth as many, so that what is paid once is left out.
func (b *bench) weigh(p *process, add func(n int) error) (int64, error) {
	n := b.Sessions
	if err := add(max(n/10, 4)); err != nil {
		return 0, err
	}
	time.Sleep(b.settle)
	before := p.resident()
	err := add(n)
	time.Sleep(b.settle)
	return (p.resident() - before) / int64(n), err
}

// startFloor starts the echo server, which stays for the whole run, and weighs its sessions.
func (b *bench) startFloor() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	if b.floor, err = b.start(self, "--floor"); err != nil {
		return err
	}
	b.floorMemory, err = b.weigh(b.floor, b.floor.addIdle)
	return err
}

func (p *process) addIdle(n int) error {
	_, err := p.connectMany(n, "")
	return err
}

// compareKeys times keys on a terminal and echoes on the floor by turns, as a
// machine's speed drifts.
func (b *bench) compareKeys(t *terminal, keys ...string) (took, echoes []time.Duration, sizes []int64, err error) {
	for i := range b.Samples {
		echo, _, errFloor := b.floor.terminals[0].timeKey(keys[i%len(keys)])
		d, size, err := t.timeKey(keys[i%len(keys)])
		if err = errors.Join(errFloor, err); err != nil {
			return nil, nil, nil, err
		}
		took, echoes, sizes = append(took, d), append(echoes, echo), append(sizes, size)
	}
	return took, echoes, sizes, nil
}

// compareArrivals connects to the server and to the floor by turns.
func (b *bench) compareArrivals(p *process) error {
	const rounds = 12
	var took [2][]time.Duration
	each := max(b.Sessions/4, 1)
	for round := range 2 * rounds {
		start := time.Now()
		if err := []*process{p, b.floor}[round%2].addIdle(each); err != nil {
			return err
		}
		took[round%2] = append(took[round%2], time.Since(start))
	}
	ours, floor := float64(each)/median(took[0]).Seconds(), float64(each)/median(took[1]).Seconds()
	b.row("New sessions a second, to the first frame", fmt.Sprintf("%.0f, %.0f%%", ours, 100*ours/floor),
		fmt.Sprintf("%.0f", floor))
	b.floor.keep(1)
	return nil
}

func (b *bench) measureSessions() error {
	p, err := b.startServer("sessions")
	if err != nil {
		return err
	}
	defer p.stop()
	memory, err := b.weigh(p, p.addIdle)
	if err != nil {
		return err
	}
	compare(b, "Resident memory a session, at the menu", memory, b.floorMemory, kilobytes)
	took, echoes, _, err := b.compareKeys(p.terminals[0], keyDown, keyUp)
	if err != nil {
		return err
	}
	compare(b, "Key to output at the menu, median", median(took), median(echoes), millis)

	before := p.cpu()
	time.Sleep(b.Rest)
	idle := float64(p.cpu()-before) / float64(b.Rest)
	b.row(fmt.Sprintf("CPU for %d idle sessions", len(p.terminals)), fmt.Sprintf("%.2f%% of a core", 100*idle), "")
	return b.compareArrivals(p)
}

// measureFlatness asks what a visit (a join, a chat line and a leave) costs in
// a small lobby and in a large one.
func (b *bench) measureFlatness() error {
	p, err := b.startServer("flat")
	if err != nil {
		return err
	}
	defer p.stop()
	var cost [2]time.Duration
	var redrawn int
	sizes := [2]int{b.Sessions / 2, b.Sessions * 5}
	for i, size := range sizes {
		if _, err := p.connectMany(size-len(p.terminals), ""); err != nil {
			return err
		}
		time.Sleep(2 * b.settle)
		if cost[i], redrawn, err = b.timeVisits(p); err != nil {
			return err
		}
	}
	compare(b, fmt.Sprintf("CPU for a join, a chat line and a leave among %d sessions, against %d", sizes[1], sizes[0]), cost[1], cost[0], millis)
	b.row("Sessions at the menu that those redraw", fmt.Sprint(redrawn), "")
	return nil
}

func (b *bench) timeVisits(p *process) (each time.Duration, redrawn int, err error) {
	received := make([]int64, len(p.terminals))
	for i, t := range p.terminals {
		received[i] = t.bytes()
	}
	before, visits := p.cpu(), 5*b.Samples // enough to bear their share of garbage collections
	err = inParallel(visits, func(int) error {
		client, err := p.dial()
		if err != nil {
			return err
		}
		defer client.Close()
		_, err = command(client, "say hello")
		return err
	})
	time.Sleep(2 * b.settle) // for what is coalesced
	for i, t := range p.terminals {
		if t.bytes() > received[i] {
			redrawn++
		}
	}
	return (p.cpu() - before) / time.Duration(visits), redrawn, err
}
