package main

import (
	"fmt"
	"os"
	"time"
)

const (
	keyUp, keyDown    = "\x1b[A", "\x1b[B"
	keyRight, keyLeft = "\x1b[C", "\x1b[D"
	ctrlL             = 12 // redraws the whole screen
)

// costs is what a server's sessions take while they do next to nothing.
type costs struct {
	memory    int64 // resident, for each
	key       time.Duration
	perSecond float64 // new sessions
}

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

func (b *bench) measureCosts(p *process) (c costs, err error) {
	c.memory, err = b.weigh(p, func(n int) error {
		start := time.Now()
		_, err := p.connectMany(n, "")
		c.perSecond = float64(n) / time.Since(start).Seconds()
		return err
	})
	if err != nil {
		return c, err
	}
	took, _, err := p.terminals[0].timeKeys(b.Samples, keyDown, keyUp)
	c.key = median(took)
	return c, err
}

func (b *bench) measureFloor() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	p, err := b.start(self, "--floor")
	if err != nil {
		return err
	}
	defer p.stop()
	b.floor, err = b.measureCosts(p)
	return err
}

func (b *bench) measureSessions() error {
	p, err := b.startServer("sessions")
	if err != nil {
		return err
	}
	defer p.stop()
	menu, err := b.measureCosts(p)
	if err != nil {
		return err
	}
	atMost(b, "Resident memory a session, at the menu", menu.memory, b.floor.memory, 2, kilobytes)
	atMost(b, "Key to output at the menu, median", menu.key, b.floor.key, 2.5, millis)
	share := menu.perSecond / b.floor.perSecond
	b.row("New sessions a second, to the first frame", fmt.Sprintf("%.0f, %.0f%%", menu.perSecond, 100*share),
		fmt.Sprintf("%.0f", b.floor.perSecond), "at least 70%", share >= 0.7)

	before := p.cpu()
	time.Sleep(b.Rest)
	idle := float64(p.cpu()-before) / float64(b.Rest)
	b.row(fmt.Sprintf("CPU for %d idle sessions", len(p.terminals)), fmt.Sprintf("%.2f%% of a core", 100*idle), "", "under 1%", idle < 0.01)
	return nil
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
	atMost(b, fmt.Sprintf("CPU for a join, a chat line and a leave among %d sessions, against %d", sizes[1], sizes[0]), cost[1], cost[0], 1.5, millis)
	b.row("Sessions at the menu that those redraw", fmt.Sprint(redrawn), "", "none", redrawn == 0)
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
