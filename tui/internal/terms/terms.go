// Package terms has the form on which a match's mode, clock and rating are chosen, and the computer's level.
package terms

import (
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/homemap"
	"tsuefa/tui/internal/widget"
)

// OpenForm opens a page on which to choose the terms. more adds rows, and may be nil.
func OpenForm(r widget.Base, title string, t *Terms, start func() widget.Entry, more func() []widget.Entry) {
	r.Open(func() widget.Content {
		last, rows := start(), termRows(r, t)
		if last.Loud = true; more != nil {
			rows = append(rows, more()...)
		}
		typed := r.Row("choose.type_clock", func() { typeClock(r, t) })
		typed.Quiet = true
		return widget.Content{
			Title:   title,
			Picture: func(c *draw.Canvas, area draw.Rect) { homemap.Draw(c, area, t.Mode, t.Mode.Seats()) },
			Entries: append(rows, typed, last),
			Submit:  last.Do,
			Submits: last.Hint,
		}
	})
}

// Clocks, as the commands spell them.
const (
	NoClock    = "none"
	AnyClock   = "any"
	UsualClock = "5+3"
	UsualDays  = "3d"
	mostDays   = 14
)

var (
	liveClocks  = []string{NoClock, "3+2", UsualClock, "10+5", "15+10"}
	dailyClocks = func() (all []string) {
		for days := range mostDays {
			all = append(all, strconv.Itoa(days+1)+"d")
		}
		return all
	}()
)

// Terms is the kind of match that is being chosen.
type Terms struct {
	Mode  engine.Mode
	Clock string
	Rated bool

	MayRate  bool
	OnlyLive bool // the opponent is a guest, or the table is a live one
	Seek     bool // may take any clock
}

// Daily reports whether the clock counts days.
func (t *Terms) Daily() bool { return slices.Contains(dailyClocks, t.Clock) }

// String spells the terms for a command.
func (t *Terms) String() string {
	text := t.Mode.String() + " clock=" + t.Clock
	if t.Rated && t.MayRate {
		text += " rated"
	}
	return text
}

func termRows(r widget.Base, t *Terms) []widget.Entry {
	l := r.Lang
	pace := widget.Entry{Label: l.T("choose.pace"), Value: l.T("choose.live"), About: l.T("choose.live.about"), Turn: func(int) {
		if r.HasAccount() {
			t.Clock = UsualDays
		}
	}}
	clock, clocks := widget.Entry{ID: "clock", Label: l.T("choose.clock"), Value: r.Lang.BriefClock(t.Clock), About: l.T("choose.clock.about")}, liveClocks
	if t.Daily() {
		pace.Value, pace.About, pace.Turn = l.T("choose.daily"), l.T("choose.daily.about"), func(int) { t.Clock = UsualClock }
		clock.Label, clock.About, clocks = l.T("choose.days"), l.T("choose.days.about"), dailyClocks
	} else if t.Seek {
		clocks = append([]string{AnyClock}, clocks...)
	}
	clock.Turn = func(step int) { t.Clock = widget.Turned(clocks, t.Clock, step) }
	rows := []widget.Entry{{Label: l.T("choose.mode"), Value: l.Mode(t.Mode), About: l.T("choose.about_" + t.Mode.String()),
		Turn: func(step int) { t.Mode = widget.Turned(engine.Modes(), t.Mode, step) }}, pace, clock}
	if t.OnlyLive {
		rows = slices.Delete(rows, 1, 2)
	}
	if t.MayRate {
		rows = append(rows, widget.Entry{Label: l.T("table.rate"), Value: r.Lang.YesOrNo(t.Rated), About: l.T("choose.rated.about"), Turn: func(int) { t.Rated = !t.Rated }})
	}
	return rows
}

// typeClock takes any clock that the commands do.
func typeClock(r widget.Base, t *Terms) {
	r.Ask(r.Lang.T("choose.clock"), r.Lang.T("choose.type_clock.about"), widget.LongestClock, func(word string) error {
		clock, err := protocol.ParseClock(word)
		if err == nil && clock.Daily() && t.OnlyLive {
			return &engine.Refusal{Code: "live_only"}
		}
		if err == nil && (!clock.Daily() || r.HasAccount()) {
			t.Clock = clock.String()
		}
		return err
	})
}
