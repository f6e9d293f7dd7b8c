package main

import (
	"fmt"
	"sync"
	"time"
)

// measureOverload plays with more sessions than the machine can carry, while newcomers come and go.
func (b *bench) measureOverload() error {
	p, err := b.startServer("overload")
	if err != nil {
		return err
	}
	defer p.stop()
	tables, err := p.seatTables(b.Overload/4, "10+5")
	if err != nil {
		return err
	}
	time.Sleep(3 * b.settle)
	hold := b.Hold / 5
	var all, answers []time.Duration
	var dropped int
	used := p.meter(func() {
		var visiting sync.WaitGroup
		visiting.Go(func() { answers, err = p.visitFor(hold) })
		all, dropped = playAll(tables, hold)
		visiting.Wait()
	})
	b.row(fmt.Sprintf("%d sessions playing like that, for %s", b.Overload, hold),
		fmt.Sprintf("median %s, %.1f%% within 100 ms, 99%% within %s; %d matches dropped; %.2f packets a second to each; %.2f cores, and the clients' %.2f",
			millis(median(all)), 100*shareWithin(all, promptly), millis(centile(all, 0.99)), dropped, used.packets/float64(b.Overload), used.cores, used.clientCores), "")
	b.row("The slowest first frame of a newcomer meanwhile", millis(centile(answers, 1)), "")
	return err
}

// visitFor has a newcomer come and go every second, and returns how long each waited for the first frame.
func (p *process) visitFor(hold time.Duration) (answers []time.Duration, err error) {
	for end := time.Now().Add(hold); time.Now().Before(end); time.Sleep(min(time.Second, time.Until(end))) {
		start := time.Now()
		t, err := p.connect("")
		if t.close(); err != nil {
			return answers, err
		}
		answers = append(answers, time.Since(start))
	}
	return answers, nil
}
