package term

import (
	"context"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/vt"

	"tsuefa/tui/internal/draw"
)

// scoreboard shows a running clock, and counts the lobby's signals and the keys.
type scoreboard struct {
	until       time.Time
	wakes, keys int
}

func (b *scoreboard) Update(msg tea.Msg) tea.Cmd {
	switch msg.(type) {
	case Wake:
		b.wakes++
	case Key:
		b.keys++
	}
	return nil
}

func (b *scoreboard) Draw(c *draw.Canvas) {
	c.Text(c.Bounds(), "wakes "+strconv.Itoa(b.wakes)+" keys "+strconv.Itoa(b.keys), draw.Plain)
	c.RunClock(c.Bounds().Row(1), b.until, draw.Plain)
}

func TestUnderStrainTicksAndOnlookersGiveWayAndPlayersDoNot(t *testing.T) {
	for _, onlooker := range []bool{false, true} {
		synctest.Test(t, func(t *testing.T) {
			var wake func()
			done := make(chan struct{})
			terminal, signals := vt.NewSafeEmulator(80, 24), make(chan struct{}, 1)
			screen := NewScreen(terminal, Client{Term: "xterm"}, Size{})
			screen.Onlooker, screen.scheduler = onlooker, &alarmScheduler{}
			screen.scheduler.screens.Add(manyScreens)
			ctx, cancel := context.WithCancel(t.Context())
			in, keys := io.Pipe()
			defer keys.Close()
			defer cancel()
			go func() {
				_ = Run(ctx, &scoreboard{until: time.Now().Add(30 * time.Second)}, screen, Input{Keys: in, Wake: signals, Done: done, OnWake: func(f func()) { wake = f }})
			}()
			shows := func(after time.Duration, text string) {
				t.Helper()
				time.Sleep(after)
				if synctest.Wait(); !strings.Contains(terminal.Render(), text) {
					t.Fatalf("onlooker %v: %q is not on\n%s", onlooker, text, terminal.Render())
				}
			}
			shows(time.Second, "0:29")
			go func() { // no alarm is ever late on a fake clock
				for ; ctx.Err() == nil; time.Sleep(strainLasts / 2) {
					screen.scheduler.strainedAt.Store(time.Now().UnixNano())
				}
			}()
			shows(3*time.Second, "0:29")
			shows(time.Second, "0:25") // it never stands for long
			signals <- struct{}{}
			wake()
			shows(0, map[bool]string{false: "wakes 2", true: "wakes 1"}[onlooker])
			shows(longestPause, "wakes 2")
			_, _ = io.WriteString(keys, "x")
			shows(0, "keys 1")
			shows(2*time.Second, "0:19")
			shows(time.Second, "0:18") // it is urgent now
			close(done)
			signals <- struct{}{}
			wake()
			shows(0, "wakes 3") // the farewell waits for nothing
			cancel()
			time.Sleep(longestPause)
		})
	}
}

func TestALateBeatStrainsTheScheduler(t *testing.T) {
	for late, want := range map[time.Duration]bool{strainingDelay - 1: false, strainingDelay: true} {
		synctest.Test(t, func(t *testing.T) {
			c := alarmScheduler{waiting: map[beat][]*alarm{}, start: time.Now().Add(-late), next: 1}
			if c.ringSome(); c.strained(time.Now()) != want {
				t.Errorf("%v late: strained is not %v", late, want)
			}
		})
	}
}

// The bubble also fails if the scheduler's goroutine outlasts its alarms.
func TestAnAlarmRingsOnceAtTheLastTimeThatWasSet(t *testing.T) {
	for seed := range uint64(20) {
		synctest.Test(t, func(t *testing.T) {
			rng, c := rand.New(rand.NewPCG(seed, 0)), &alarmScheduler{}
			var mu sync.Mutex
			due, alarms := map[int]time.Time{}, make([]alarm, 100)
			for i := range alarms {
				alarms[i] = alarm{scheduler: c, ring: func() {
					mu.Lock()
					defer mu.Unlock()
					if late := time.Since(due[i]); late < 0 || late > beatLength {
						t.Errorf("seed %d: alarm %d rang %v after %v", seed, i, late, due[i])
					}
					delete(due, i)
				}}
			}
			for range 50 {
				c.screens.Store(manyScreens - rng.Int64N(2)) // the scheduler comes and goes
				mu.Lock()
				for _, i := range rng.Perm(len(alarms))[:rng.IntN(len(alarms))] {
					waits := [...]time.Duration{0, time.Millisecond, time.Second, time.Duration(rng.Int64N(int64(2 * longestPause)))}
					if due[i] = time.Now().Add(waits[rng.IntN(len(waits))]); rng.IntN(10) == 0 {
						delete(due, i)
					}
					alarms[i].set(due[i], due[i], time.Now())
				}
				mu.Unlock()
				time.Sleep(time.Duration(rng.Int64N(int64(2 * time.Second))))
				synctest.Wait()
			}
			time.Sleep(3 * longestPause)
			if synctest.Wait(); len(due) > 0 {
				t.Errorf("seed %d: these never rang: %v", seed, due)
			}
		})
	}
}
