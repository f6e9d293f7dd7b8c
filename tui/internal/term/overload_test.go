package term

import (
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/vt"

	"tsuefa/tui/internal/draw"
)

// scoreboard shows a running clock, and counts the keys.
type scoreboard struct {
	until time.Time
	keys  int
}

func (b *scoreboard) Update(msg tea.Msg) tea.Cmd {
	if _, ok := msg.(Key); ok {
		b.keys++
	}
	return nil
}

func (b *scoreboard) Draw(c *draw.Canvas) {
	c.Text(c.Bounds(), "keys "+strconv.Itoa(b.keys), draw.Plain)
	c.RunClock(c.Bounds().Row(1), b.until, draw.Plain)
}

func TestOnlyManyLateAlarmsAreAnOverload(t *testing.T) {
	o, now := newOverload(), time.Now()
	for range manyLateAlarms {
		if o.noteAlarm(now.Add(-time.Minute), now) || o.noteAlarm(now.Add(1-lateAlarm), now) {
			t.Fatal("overloaded too soon")
		}
	}
	if !o.noteAlarm(now.Add(-lateAlarm), now) || !o.noteAlarm(now, now) {
		t.Error("one more late alarm is no overload")
	}
	if later := now.Add(overloadLasts); o.noteAlarm(later, later) {
		t.Error("the overload does not end")
	}
}

func TestUnderOverloadTicksGiveWayAndKeysDoNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		terminal := vt.NewEmulator(80, 24)
		model := &scoreboard{until: time.Now().Add(30 * time.Second)}
		p := &program{model: model, screen: NewScreen(terminal, Client{Term: "xterm"}, Size{}), alarm: time.NewTimer(0), overload: newOverload()}
		p.input = NewDecoder(p.screen.client)
		shows := func(alarms int, text string) {
			t.Helper()
			for range alarms {
				<-p.alarm.C
				p.overload.noticedAt.Store(time.Now().UnixNano()) // no alarm is ever late on a fake clock
				p.Update(alarmRang{})
			}
			if !strings.Contains(terminal.String(), text) {
				t.Fatalf("%q is not on\n%s", text, terminal.String())
			}
		}
		p.Update(Wake{})
		shows(3, "0:30")
		shows(1, "0:26") // it never stands for long
		p.Update(received{"x\x1b", time.Now()})
		shows(0, "keys 1")
		shows(1, "keys 2") // the wait after a lone Esc is not put off
		shows(6, "0:20")
		shows(1, "0:19") // it is urgent now
	})
}
