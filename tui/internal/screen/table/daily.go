package table

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/screen/live"
	"tsuefa/tui/internal/widget"
)

// A daily table differs from a live one in this: a seat stays when its player
// goes, and the match starts when the last one is taken, with nobody asked.

func (t *table) daily() bool { return t.state.Clock.Daily() }

// dailyRows are the rows under the seats, for a viewer who has a seat.
func (t *table) dailyRows() []widget.Entry {
	l, state := t.Lang, t.state
	away, formation := widget.Entry{ID: "ready", Label: l.T("table.daily.step_away"), Do: t.Act("leave")}, t.Row("table.daily.formation", t.openFormation)
	if away.Loud = state.Chairs[state.You].Ready; away.Loud {
		formation.Label = l.T("table.daily.change")
	}
	formation.Loud = !away.Loud
	rows := append([]widget.Entry{away, formation}, t.lessonRows()...)
	if t.hosting() && t.openSeats() > 0 {
		rows = append(rows, t.Row("table.invite", func() { t.invite("") }), t.fillRow())
	}
	rows = append(rows, t.rateRow())
	end, line := "table.daily.give_up", "cancel "+state.Code
	if t.hosting() {
		end, line = "table.daily.call_off", "close"
	}
	return append(rows, t.Row(end, func() { t.Confirm(l.T(end), l.T(end+".about"), t.Act(line)) }))
}

func (t *table) openFormation() { t.Push(live.SetUp(t.App)) }

// openSeats counts the free ones that are kept for nobody.
func (t *table) openSeats() int { return t.freeSeats() - len(t.invited()) }

func (t *table) invited() (names []string) {
	for seat := range t.state.Mode.Seats().All() {
		if name := t.state.Chairs[seat].KeptFor; name != "" {
			names = append(names, name)
		}
	}
	return names
}

// invite keeps a seat for somebody: any, if none is named.
func (t *table) invite(seat string) {
	t.AskName(t.Lang.T("table.invite"), func(name string) error { return t.Attempt(strings.TrimSpace("invite " + name + " " + seat)) })
}

// dailyState says what the table waits for.
func (t *table) dailyState() string {
	switch l := t.Lang; {
	case t.openSeats() == 0:
		return l.T("table.daily.waits_for", "Names", l.List(t.invited()))
	case t.state.Listed:
		return l.T("table.daily.waits_for_anybody")
	}
	return t.Lang.T("table.daily.waits_for_friends")
}

func (t *table) dailySeatState(seat engine.Seat) string {
	switch chair := t.state.Chairs[seat]; {
	case chair.Ready && chair.Computer == 0:
		return t.Lang.T("table.daily.set_up")
	case hasPerson(chair) && !chair.Away && seat != t.state.You:
		return t.Lang.T("people.here")
	}
	return ""
}
