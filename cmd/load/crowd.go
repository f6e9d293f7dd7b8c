package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"tsuefa/engine"
)

const (
	actionEvery = 2 * time.Second
	promptly    = 100 * time.Millisecond
)

// usage is what a server has done for a crowd over a while.
type usage struct {
	cores, clientCores float64
	packets, bytes     float64 // a second
}

// meter measures the process and its clients while work runs.
func (p *process) meter(work func()) usage {
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // the clients' own collections would count as the server's delay
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))  // and they share the machine with it
	totals := func() (u usage) {
		for _, t := range p.terminals {
			packets, bytes := t.traffic()
			u.packets, u.bytes = u.packets+float64(packets), u.bytes+float64(bytes)
		}
		u.cores, u.clientCores = p.cpu().Seconds(), cpuOf(os.Getpid()).Seconds()
		return u
	}
	before, start := totals(), time.Now()
	work()
	after, seconds := totals(), time.Since(start).Seconds()
	return usage{
		(after.cores - before.cores) / seconds, (after.clientCores - before.clientCores) / seconds,
		(after.packets - before.packets) / seconds, (after.bytes - before.bytes) / seconds,
	}
}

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
	time.Sleep(3 * b.settle)
	var all []time.Duration
	var dropped int
	used := p.meter(func() { all, dropped = playAll(tables, b.Hold) })
	b.row(fmt.Sprintf("%d sessions in pairs matches with clocks, an action every 2 s each, for %s", b.Crowd, b.Hold),
		fmt.Sprintf("%d actions timed; median %s, %.1f%% within 100 ms, 99%% within %s; %d matches dropped; %s; the clients took %.2f cores",
			len(all), millis(median(all)), 100*shareWithin(all, promptly), millis(centile(all, 0.99)), dropped, megabytes(p.resident()), used.clientCores), "")
	if err := b.measureReturn(p, tables); err != nil {
		return err
	}
	return b.compareWithFloor(used)
}

// playAll has the tables act in turn, evenly, and returns how long each action took.
func playAll(tables []*table, hold time.Duration) (all []time.Duration, dropped int) {
	took, errs := make([][]time.Duration, len(tables)), make([]error, len(tables))
	start := time.Now()
	var playing sync.WaitGroup
	for i, t := range tables {
		playing.Go(func() {
			took[i], errs[i] = t.playSteadily(start.Add(actionEvery*time.Duration(i)/time.Duration(len(tables))), start.Add(hold))
		})
	}
	playing.Wait()
	return slices.Concat(took...), len(slices.DeleteFunc(errs, func(err error) bool { return err == nil }))
}

// playSteadily acts on a fixed beat. An action that is late because the one
// before it was slow counts that delay too.
func (t *table) playSteadily(first, end time.Time) (took []time.Duration, err error) {
	t.watchesAnimations = true
	for due := first; due.Before(end) && t.state.Phase() != engine.PhaseOver; due = due.Add(actionEvery) {
		late := max(time.Since(due), 0)
		time.Sleep(time.Until(due))
		d, err := t.act()
		if err != nil {
			return took, err
		}
		if took = append(took, late+d); t.animated && time.Since(due) > actionEvery {
			due = due.Add(actionEvery) // an animation is no delay
		}
	}
	return took, nil
}

// compareWithFloor has the floor write as many packets a second, of the same mean size, to as many sessions.
func (b *bench) compareWithFloor(server usage) error {
	every := time.Duration(float64(b.Crowd) / server.packets * float64(time.Second))
	if _, err := b.floor.connectMany(b.Crowd, fmt.Sprintf("%d %d", int(server.bytes/server.packets), every)); err != nil {
		return err
	}
	defer b.floor.keep(1)
	floor := b.floor.meter(func() { time.Sleep(b.Hold / 10) })
	ratio := server.cores / floor.cores
	b.row(fmt.Sprintf("The server's processor time there, for %.0f packets a second of %.0f bytes", server.packets, server.bytes/server.packets),
		fmt.Sprintf("%.2f cores, %.1f×", server.cores, ratio), fmt.Sprintf("%.2f cores", floor.cores))
	return nil
}
