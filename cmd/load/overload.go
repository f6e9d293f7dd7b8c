package main

import (
	"bytes"
	"fmt"
	"sync"
	"time"
)

// measureOverload plays with more sessions than the machine can carry, while newcomers knock.
func (b *bench) measureOverload() error {
	// Without a limit on connections, a server is never full.
	p, err := b.startServer("overload", fmt.Sprint("--max-connections=", 2*b.Overload+100))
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
	var dropped, toldFull int
	used := p.meter(func() {
		var knocking sync.WaitGroup
		knocking.Go(func() { answers, toldFull, err = p.knockFor(hold) })
		all, dropped = playAll(tables, hold)
		knocking.Wait()
	})
	b.row(fmt.Sprintf("%d sessions playing like that, for %s", b.Overload, hold),
		fmt.Sprintf("median %s, %.1f%% within 100 ms, 99%% within %s; %d matches dropped; %.2f packets a second to each; %.2f cores, and the clients' %.2f",
			millis(median(all)), 100*shareWithin(all, promptly), millis(centile(all, 0.99)), dropped, used.packets/float64(b.Overload), used.cores, used.clientCores),
		"", "none dropped; 99% within 1 s", dropped == 0 && centile(all, 0.99) <= time.Second)
	b.row("Newcomers meanwhile", fmt.Sprintf("%d of %d told that it is full; the slowest answer in %s", toldFull, len(answers), millis(centile(answers, 1))),
		"", "answered within 5 s", centile(answers, 1) <= 5*time.Second)
	return err
}

// knockFor has a newcomer come and go every second.
func (p *process) knockFor(hold time.Duration) (answers []time.Duration, toldFull int, err error) {
	for end := time.Now().Add(hold); time.Now().Before(end); time.Sleep(min(time.Second, time.Until(end))) {
		start := time.Now()
		full, err := p.knock()
		if err != nil {
			return answers, toldFull, err
		}
		if answers = append(answers, time.Since(start)); full {
			toldFull++
		}
	}
	return answers, toldFull, nil
}

func (p *process) knock() (full bool, err error) {
	client, err := p.dial()
	if err != nil {
		return false, err
	}
	defer client.Close()
	session, err := client.NewSession()
	if err != nil {
		return false, err
	}
	said, err := session.Output("api")
	if bytes.Contains(said, []byte(`"server_full"`)) {
		return true, nil
	}
	return false, err
}
