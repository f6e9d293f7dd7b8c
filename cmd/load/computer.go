package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// measureComputer times a table of people, alone and then while many others play the hard computer.
func (b *bench) measureComputer() error {
	const pause = 100 * time.Millisecond
	p, err := b.startServer("computer")
	if err != nil {
		return err
	}
	defer p.stop()
	tables, err := p.seatTables(1, "10+5")
	if err != nil {
		return err
	}
	samples := max(b.Samples/5, 2)
	quiet, err := tables[0].timeActions(samples, pause)
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(b.ctx)
	var players errgroup.Group
	for range b.Opponents {
		players.Go(func() error { return p.playComputer(ctx) })
	}
	time.Sleep(5 * b.settle)
	busy, err := tables[0].timeActions(samples, pause)
	stop()
	compare(b, fmt.Sprintf("An action while %d tables play the hard computer, against none", b.Opponents), median(busy), median(quiet), millis)
	return errors.Join(err, players.Wait())
}

// playComputer plays duels at random through the protocol, at a quick person's pace, until the context ends.
func (p *process) playComputer(ctx context.Context) error {
	client, err := p.dial()
	if err != nil {
		return err
	}
	defer context.AfterFunc(ctx, func() { _ = client.Close() })()
	channel, err := openScreens(client, "api")
	if err == nil {
		_, err = fmt.Fprintln(channel, "new duel bots=hard")
	}
	for lines, acted := bufio.NewScanner(channel), -1; err == nil && lines.Scan(); {
		var view struct {
			Type, Phase, You string
			Seq              int
			Waiting, Legal   []string
		}
		if json.Unmarshal(lines.Bytes(), &view) != nil || view.Type != "view" {
			continue
		}
		line := "setup RPSRDCPS"
		switch {
		case view.Phase == "over":
			line, acted = "new duel bots=hard", -1
		case view.Seq <= acted || !slices.Contains(view.Waiting, view.You):
			continue
		default:
			if acted = view.Seq + len(view.Waiting) - 1; len(view.Legal) > 0 {
				line = view.Legal[rand.N(len(view.Legal))]
			}
		}
		if view.Phase == "move" {
			time.Sleep(rand.N(actionEvery))
		}
		_, err = fmt.Fprintln(channel, line)
	}
	if ctx.Err() != nil {
		return nil
	}
	return errors.Join(err, errDropped)
}
