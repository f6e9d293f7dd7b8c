package live

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/ui"
)

// absence asks the player of a live match about those who are away, and about guests who come back.
type absence struct {
	app      *ui.App
	stage    *stage.Stage
	controls *stage.Controls
	menu     *menu

	table     lineup.Table
	seat      engine.Seat // that is overdue, or NoSeat
	returners []string    // who might take it, as of the last question
	claim     claim
	mayAbort  bool
}

// follow brings up the questions that a new state of the table calls for.
func (a *absence) follow(t lineup.Table) {
	a.table = t
	a.followOverdue()
	a.followClaim()
	a.followReclaim()
}

// dismiss closes a dialog, and brings back the question about an overdue seat if there is one.
func (a *absence) dismiss() { a.controls.Dialog = a.question() }

// followOverdue offers the choice about somebody for whom the table has waited long enough.
func (a *absence) followOverdue() {
	t, v := a.table, a.stage.View()
	overdue := engine.NoSeat
	for seat := range v.Alive.Without(v.You).All() {
		if t.Chairs[seat].Overdue && v.Alive.Has(v.You) && !v.Waiting.Has(v.You) && v.Phase != engine.PhaseOver {
			overdue = seat
		}
	}
	if overdue == a.seat && (overdue == engine.NoSeat || slices.Equal(t.Returners, a.returners)) {
		return
	}
	if overdue != engine.NoSeat && (overdue != a.seat || len(t.Returners) > len(a.returners)) {
		a.app.Bell()
	}
	a.seat, a.returners = overdue, t.Returners
	a.controls.Dialog = a.question()
}

// question is nil unless somebody is overdue.
func (a *absence) question() *stage.Question {
	l, seat := a.app.Lang, a.seat
	if seat == engine.NoSeat {
		return nil
	}
	choice := func(word string) func() { return a.app.IfConfirmed(a.app.Act("absent " + seat.String() + " " + word)) }
	q := &stage.Question{Text: a.stage.Narrator.Says(seat, "match.absent")}
	q.Add(l.T("match.wait_on"), choice("wait"))
	if !a.table.Rated {
		q.Add(l.T("match.let_computer"), choice("computer"))
	}
	q.Add(l.T("match.resign_them"), choice("resign"))
	switch entries := a.handBackEntries(seat); len(entries) {
	case 0:
	case 1:
		q.Add(l.T("match.hand_to", "Name", a.table.Returners[0]), entries[0].Do)
	default:
		q.Add(l.T("match.hand_over"), func() { a.menu.open(l.T("pause.title"), entries) })
	}
	return q
}

// handBackEntries returns one for each watching guest whom the host could give the seat.
func (a *absence) handBackEntries(seat engine.Seat) (entries []stage.Option) {
	if chair := a.table.Chairs[seat]; chair.Guest && chair.Away && (chair.Overdue || chair.StandIn) {
		for _, name := range a.table.Returners {
			entries = append(entries, stage.Option{Label: a.app.Lang.T("pause.hand_back", "Seat", chair.Name, "Name", name), Do: func() { a.askHandBack(seat, name) }})
		}
	}
	return entries
}

// followReclaim asks, once, a guest who has taken their seat back from another.
func (a *absence) followReclaim() {
	if a.table.MayAbort && !a.mayAbort {
		a.askAbort()
	}
	a.mayAbort = a.table.MayAbort
}

func (a *absence) askHandBack(seat engine.Seat, name string) {
	l := a.app.Lang
	warning := l.T("match.hand_warning", "Seat", a.table.Chairs[seat].Name, "Name", name)
	a.controls.Confirm(warning, l.T("match.hand_no"), l.T("match.hand_yes"), a.dismiss, a.app.Act("handback "+seat.String()+" "+name))
}

func (a *absence) askAbort() {
	l := a.app.Lang
	a.controls.Confirm(l.T("match.was_seen"), l.T("match.play_on"), l.T("match.call_off"), a.dismiss, a.app.Act("abort"))
}
