package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/engine/record"
)

var kills = flag.Int("kills", 10, "how often TestKillLosesNothing kills the server")

// ledger holds every action that the server has acknowledged.
type ledger struct {
	mu      sync.Mutex
	matches map[string]map[int]string // by code and seq
	count   atomic.Int64
}

func (l *ledger) note(code string, seq int, play string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.matches[code] == nil {
		l.matches[code] = map[int]string{}
	}
	if before, taken := l.matches[code][seq]; taken {
		return fmt.Errorf("%s: action %d was %q, and is now %q", code, seq, before, play)
	}
	l.matches[code][seq] = play
	l.count.Add(1)
	return nil
}

// regulars play one match after another at their table, whatever happens to the server.
type regulars struct {
	options string
	people  []sshtest.Visitor
}

// play goes on with their match, and with more set starts further ones.
func (r regulars) play(t *testing.T, h *host, l *ledger, more bool) error {
	var bots []*sshtest.Bot
	for _, person := range r.people {
		client, err := h.known(person).Dial()
		if err != nil {
			return err
		}
		defer client.Close()
		b, err := client.API(t, "api")
		if err != nil {
			return err
		}
		// The answer comes after the view of a match that has waited for them.
		if _, err := b.Do("nothing"); err != nil {
			return err
		}
		if b.View.Phase == "" { // a table that had not started has waited for them too
			if _, err := b.Do("giveup"); err != nil {
				return err
			}
		}
		bots = append(bots, b)
	}
	for {
		if err := finish(t, bots, l); err != nil || !more {
			return err
		}
		if err := r.begin(t, bots); err != nil {
			return err
		}
	}
}

func (r regulars) begin(t *testing.T, bots []*sshtest.Bot) error {
	command := "new " + r.options
	for _, b := range bots {
		answer, err := b.Do(command)
		if err == nil && answer.Type != "ok" {
			t.Error(command, answer.Raw)
			err = sshtest.ErrRefused
		}
		if err != nil {
			return err
		}
		command = "join " + answer.Code
	}
	for _, b := range bots {
		for b.View.Phase != "setup" {
			if _, err := b.Next(); err != nil {
				return err
			}
		}
	}
	return nil
}

func finish(t *testing.T, bots []*sshtest.Bot, l *ledger) error {
	errs := make([]error, len(bots))
	var playing sync.WaitGroup
	for i, b := range bots {
		if b.View.Phase == "" {
			continue
		}
		playing.Go(func() {
			errs[i] = b.Play(func(seq int, action string) {
				if err := l.note(b.View.Code, seq, b.View.You+" "+action); err != nil {
					t.Error(err)
				}
			})
		})
	}
	playing.Wait()
	return errors.Join(errs...)
}

func TestKillLosesNothing(t *testing.T) {
	t.Parallel()
	var tables []regulars
	for options, people := range map[string]int{
		"duel": 2, "duel clock=none": 2, "duel clock=10+5": 2, "ffa3": 3, "ffa4": 4, "pairs": 4, "duel bots=easy": 1, "pairs bots=easy": 1,
	} {
		table := regulars{options: options}
		for range people {
			table.people = append(table.people, sshtest.Player("", "regular"))
		}
		tables = append(tables, table)
	}
	dir, l := t.TempDir(), &ledger{matches: map[string]map[int]string{}}
	var playing sync.WaitGroup
	for kill := range *kills {
		h := startIn(t, dir, "--unlimited")
		enough := l.count.Load() + rand.Int64N(100)
		if kill%5 == 4 {
			enough = 0 // among the first connections
		}
		for _, table := range tables {
			playing.Go(func() {
				if err := table.play(t, h, l, true); errors.Is(err, sshtest.ErrRefused) {
					t.Error(err)
				}
			})
		}
		eventually(t, "some actions", func() bool { return l.count.Load() >= enough })
		time.Sleep(rand.N(30 * time.Millisecond)) // the random moment
		h.kill()
		playing.Wait()
	}

	h := startIn(t, dir, "--unlimited")
	for _, table := range tables {
		playing.Go(func() {
			if err := table.play(t, h, l, false); err != nil {
				t.Error(err)
			}
		})
	}
	playing.Wait()
	reader := h.guest().Connect(t)
	for code, acknowledged := range l.matches {
		stored, err := record.Read(strings.NewReader(succeeds(t, reader.Run(t, "record "+code, ""))))
		check(t, err)
		for seq, play := range acknowledged {
			if seq > len(stored.Plays) || stored.Plays[seq-1].String() != play {
				t.Fatalf("%s has lost action %d, %q:\n%s", code, seq, play, &stored)
			}
		}
	}
	t.Logf("%d kills: %d matches finished, with all %d acknowledged actions", *kills, len(l.matches), l.count.Load())
}
