package panel_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/panel"
)

// played returns red's panel of a duel after the lines.
func played(t *testing.T, lines string) panel.Panel {
	m := engine.NewMatch(engine.Duel)
	for line := range strings.SplitSeq("red setup DRPSRCPS, blue setup SPSRCDRP, red throw rock, blue throw scissors, "+lines, ", ") {
		word, rest, _ := strings.Cut(line, " ")
		seat, _ := engine.ParseSeat(word)
		a, _ := engine.ParseAction(rest)
		if err := m.Apply(seat, a); err != nil {
			t.Fatal(line, err)
		}
	}
	v := m.View(engine.Red)
	narrator := lang.Narrator{Lang: lang.English, You: engine.Red, Names: [engine.MaxSeats]string{"otter", "heron"}}
	return panel.Panel{Narrator: narrator, View: &v, Letters: &board.Letters{'?', 'R', 'P', 'S', 'D', 'C'}}
}

func drawn(w, h int, paint func(*draw.Canvas)) string {
	var c draw.Canvas
	c.Reset(w, h, draw.Look{Depth: draw.TrueColour}, time.Time{})
	paint(&c)
	var text strings.Builder
	for y := range h {
		for _, cell := range c.Row(y) {
			text.WriteRune(max(cell.Rune, ' '))
		}
		text.WriteByte('\n')
	}
	return text.String()
}

const revenge = "red move c4 d5, blue move g5 f5, red move c5 d6, blue move f5 e5, red move d5 e5, red settle advance, " +
	"blue move g6 f6, red move d6 e6, blue move f6 e5, blue settle advance"

func TestTheNarrowestPanelsHoldALongClock(t *testing.T) {
	p, players := played(t, revenge), panel.Players{engine.Blue: {Clock: panel.Text{Words: "13d 23h"}}}
	for _, text := range []string{
		drawn(23, 8, func(c *draw.Canvas) { p.Players(c, c.Bounds(), &players) }),
		drawn(40, 2, func(c *draw.Canvas) { p.Brief(c, c.Bounds(), &players) }),
	} {
		for _, want := range []string{"heron", "13d 23h", "7 figures"} {
			if !strings.Contains(text, want) {
				t.Errorf("%q is missing:\n%s", want, text)
			}
		}
	}
}

func TestTheListKeepsTheCurrentEventInSight(t *testing.T) {
	p := played(t, revenge)
	for _, width := range []int{19, 40} {
		for height := 1; height < 14; height++ {
			for current := 3; current <= len(p.View.Events); current++ {
				text := drawn(width+1, height, func(c *draw.Canvas) {
					p.Moves(c, c.Bounds().After(1), panel.Log{Until: len(p.View.Events), Current: current})
				})
				if !strings.Contains(text, "►") {
					t.Fatalf("event %d is not marked:\n%s", current-1, text)
				}
			}
		}
	}
}

func TestAtTheEndALoserShowsHowItCame(t *testing.T) {
	for last, want := range map[string]string{
		"blue resign":      "resigned",
		"blue resign time": "out of time",
		"blue resign away": "away too long",
	} {
		p := played(t, last)
		if text := drawn(23, 8, func(c *draw.Canvas) { p.Players(c, c.Bounds(), new(panel.Players)) }); !strings.Contains(text, want) {
			t.Errorf("after %s:\n%s", last, text)
		}
	}
}

// The room is that of a two on two at 80x24.
func TestQuietStepsNeverPushTheLastClashOfARoundOutOfSight(t *testing.T) {
	random, checked := rand.New(rand.NewPCG(1, 2)), 0
	formation, _ := engine.ParseFormation("RPSCDRPS")
	for game := range 6 {
		m := engine.NewMatch(engine.Pairs)
		for v := m.View(engine.Red); v.Phase != engine.PhaseOver; v = m.View(engine.Red) {
			if last := known.LastClash(&v); v.Phase == engine.PhaseMove && last >= 0 && known.Moves(v.Events[last+1:]) < 4 {
				p := panel.Panel{Narrator: lang.Narrator{Lang: lang.All()[game%2], Names: [...]string{"otter", "kingfisher", "woodpecker", "salamander"}}, View: &v}
				text := drawn(22, 10, func(c *draw.Canvas) { p.Moves(c, c.Bounds(), panel.Log{Until: len(v.Events)}) })
				if want := p.Summary(&v, last, ""); !strings.Contains(strings.Join(strings.Fields(text), " "), want) {
					t.Fatalf("%q is missing:\n%s", want, text)
				}
				checked++
			}
			seat, action := v.Waiting.First(), engine.Action{Verb: engine.Setup, Formation: formation}
			if legal := m.View(seat).Legal; len(legal) > 0 {
				action = legal[random.IntN(len(legal))]
			}
			if err := m.Apply(seat, action); err != nil {
				t.Fatal(err)
			}
		}
	}
	if checked == 0 {
		t.Error("no match had a clash")
	}
}
