package live

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/stage"
)

// absence is what the player of a live match has been asked about somebody who is away.
type absence struct {
	seat      engine.Seat
	returners []string
	mayAbort  bool
}

// askAbsent offers the choice about somebody for whom the table has waited long enough.
func (m *live) askAbsent() {
	t, v := m.table, m.view()
	overdue := engine.NoSeat
	for seat := range v.Alive.Without(v.You).All() {
		if t.Chairs[seat].Overdue && v.Alive.Has(v.You) && !v.Waiting.Has(v.You) && v.Phase != engine.PhaseOver {
			overdue = seat
		}
	}
	if overdue == m.absence.seat && (overdue == engine.NoSeat || slices.Equal(t.Returners, m.absence.returners)) {
		return
	}
	if overdue != engine.NoSeat && (overdue != m.absence.seat || len(t.Returners) > len(m.absence.returners)) {
		m.Bell()
	}
	m.absence.seat, m.absence.returners = overdue, t.Returners
	m.controls.Dialog = m.absentQuestion()
}

// absentQuestion is nil unless somebody is overdue.
func (m *live) absentQuestion() *stage.Question {
	l, seat := m.Lang, m.absence.seat
	if seat == engine.NoSeat {
		return nil
	}
	choice := func(word string) func() { return m.IfConfirmed(m.Act("absent " + seat.String() + " " + word)) }
	q := &stage.Question{Text: m.stage.Narrator.Says(seat, "match.absent")}
	q.Add(l.T("match.wait_on"), choice("wait"))
	if !m.table.Rated {
		q.Add(l.T("match.let_computer"), choice("computer"))
	}
	q.Add(l.T("match.resign_them"), choice("resign"))
	switch entries := m.handBackEntries(seat); len(entries) {
	case 0:
	case 1:
		q.Add(l.T("match.hand_to", "Name", m.table.Returners[0]), entries[0].Do)
	default:
		q.Add(l.T("match.hand_over"), func() { m.openMenu(l.T("pause.title"), entries) })
	}
	return q
}

// handBackEntries returns one for each watching guest whom the host could give the seat.
func (m *live) handBackEntries(seat engine.Seat) (entries []stage.Option) {
	if chair := m.table.Chairs[seat]; chair.Guest && chair.Away && (chair.Overdue || chair.StandIn) {
		for _, name := range m.table.Returners {
			entries = append(entries, stage.Option{Label: m.Lang.T("pause.hand_back", "Seat", chair.Name, "Name", name), Do: func() { m.askHandBack(seat, name) }})
		}
	}
	return entries
}

func (m *live) askHandBack(seat engine.Seat, name string) {
	l, dismiss := m.Lang, func() { m.controls.Dialog = m.absentQuestion() }
	m.controls.Dialog = &stage.Question{Text: l.T("match.hand_warning", "Seat", m.table.Chairs[seat].Name, "Name", name), Back: dismiss}
	m.controls.Dialog.Add(l.T("match.hand_no"), dismiss)
	m.controls.Dialog.Add(l.T("match.hand_yes"), m.IfConfirmed(func() { dismiss(); m.Do("handback " + seat.String() + " " + name) }))
}

// noteReclaimed asks, once, a guest who has taken their seat back from another.
func (m *live) noteReclaimed() {
	if m.table.MayAbort && !m.absence.mayAbort {
		m.askAbort()
	}
	m.absence.mayAbort = m.table.MayAbort
}

func (m *live) askAbort() {
	l, dismiss := m.Lang, func() { m.controls.Dialog = m.absentQuestion() }
	m.controls.Dialog = &stage.Question{Text: l.T("match.was_seen"), Back: dismiss}
	m.controls.Dialog.Add(l.T("match.play_on"), dismiss)
	m.controls.Dialog.Add(l.T("match.call_off"), m.IfConfirmed(func() { dismiss(); m.Do("abort") }))
}
