package terms

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/homemap"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

var (
	liveClocks  = []string{NoClock, "3+2", UsualClock, "10+5", "15+10"}
	dailyClocks = []string{"1d", UsualDays, "7d", "14d"}
)

// OpenForm opens a page on which to choose the terms. Enter on any choice does what the row from start does. Of the
// rows from more, the choices go above that row and the actions below it.
func OpenForm(r widget.Base, title string, t *Terms, start func() widget.Entry, more func() []widget.Entry) {
	r.Open(func() widget.Content {
		submit, choices := start(), termRows(r, t)
		submit.Loud = true
		actions := []widget.Entry{submit}
		for _, row := range more() {
			if row.Quiet = row.Do != nil; row.Quiet {
				actions = append(actions, row)
			} else {
				choices = append(choices, row)
			}
		}
		return widget.Content{
			Title:   title,
			Picture: func(c *draw.Canvas, area draw.Rect) { homemap.Draw(c, area, t.Mode, t.Mode.Seats()) },
			Entries: append(choices, actions...),
			Submit:  submit.Do,
			Submits: submit.Hint,
			Digit:   func(digit string) { typeClock(r, t).Set(digit) },
		}
	})
}

func termRows(r widget.Base, t *Terms) []widget.Entry {
	l := r.Lang
	clock := widget.Choice(l.T("choose.clock"), l.T("choose.clock.about"), &t.Clock, clocks(r, t), l.BriefClock)
	if t.Daily() {
		clock.Value, clock.About = l.Clock(t.Clock), l.T("choose.days.about")
	}
	rows := []widget.Entry{widget.Choice(l.T("choose.mode"), l.T("choose.about_"+t.Mode.String()), &t.Mode, engine.Modes(), l.Mode), clock}
	if t.MayRate {
		rows = append(rows, widget.Choice(l.T("table.rate"), l.T("choose.rated.about"), &t.Rated, []bool{false, true}, l.YesOrNo))
	}
	return rows
}

// clocks lists those that the arrows turn through.
func clocks(r widget.Base, t *Terms) []string {
	all := liveClocks
	if t.WithAnybody && !t.Listed {
		all = slices.Concat([]string{AnyClock}, all)
	}
	if !t.OnlyLive && !r.Status.Guest {
		all = slices.Concat(all, dailyClocks)
	}
	if !slices.Contains(all, t.Clock) { // it was typed, and the arrows lead on from the usual one of its kind
		usual := UsualClock
		if t.Daily() {
			usual = UsualDays
		}
		all = slices.Insert(slices.Clone(all), slices.Index(all, usual)+1, t.Clock)
	}
	return all
}

// typeClock takes any clock that the commands do.
func typeClock(r widget.Base, t *Terms) *ui.Field {
	return r.Ask(r.Lang.T("choose.clock"), r.Lang.T("choose.type_clock"), widget.LongestClock, func(word string) error {
		clock, err := protocol.ParseClock(word)
		if err == nil && clock.Daily() && t.OnlyLive {
			return &engine.Refusal{Code: "live_only"}
		}
		if err == nil && (!clock.Daily() || r.RequireAccount()) {
			t.Clock = clock.String()
		}
		return err
	})
}
