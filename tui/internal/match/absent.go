package match

import (
	"slices"

	"tsuefa/engine"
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
	m.dialog = m.absentQuestion()
}

// absentQuestion is nil unless somebody is overdue.
func (m *live) absentQuestion() *question {
	l, seat := m.Lang, m.absence.seat
	if seat == engine.NoSeat {
		return nil
	}
	choice := func(word string) func() { return m.IfConfirmed(m.Act("absent " + seat.String() + " " + word)) }
	q := &question{text: m.narrator.Says(seat, "match.absent")}
	q.add(l.T("match.wait_on"), choice("wait"))
	if !m.table.Rated {
		q.add(l.T("match.let_computer"), choice("computer"))
	}
	q.add(l.T("match.resign_them"), choice("resign"))
	switch entries := m.handBackEntries(seat); len(entries) {
	case 0:
	case 1:
		q.add(l.T("match.hand_to", "Name", m.table.Returners[0]), entries[0].do)
	default:
		q.add(l.T("match.hand_over"), func() { m.openMenu(l.T("pause.title"), entries) })
	}
	return q
}

// handBackEntries returns one for each watching guest whom the host could give the seat.
func (m *live) handBackEntries(seat engine.Seat) (entries []option) {
	if chair := m.table.Chairs[seat]; chair.Guest && chair.Away && (chair.Overdue || chair.StandIn) {
		for _, name := range m.table.Returners {
			entries = append(entries, option{label: m.Lang.T("pause.hand_back", "Seat", chair.Name, "Name", name), do: func() { m.askHandBack(seat, name) }})
		}
	}
	return entries
}

func (m *live) askHandBack(seat engine.Seat, name string) {
	l, dismiss := m.Lang, func() { m.dialog = m.absentQuestion() }
	m.dialog = &question{text: l.T("match.hand_warning", "Seat", m.table.Chairs[seat].Name, "Name", name), back: dismiss}
	m.dialog.add(l.T("match.hand_no"), dismiss)
	m.dialog.add(l.T("match.hand_yes"), m.IfConfirmed(func() { dismiss(); m.Do("handback " + seat.String() + " " + name) }))
}

// noteReclaimed asks, once, a guest who has taken their seat back from another.
func (m *live) noteReclaimed() {
	if m.table.MayAbort && !m.absence.mayAbort {
		m.askAbort()
	}
	m.absence.mayAbort = m.table.MayAbort
}

func (m *live) askAbort() {
	l, dismiss := m.Lang, func() { m.dialog = m.absentQuestion() }
	m.dialog = &question{text: l.T("match.was_seen"), back: dismiss}
	m.dialog.add(l.T("match.play_on"), dismiss)
	m.dialog.add(l.T("match.call_off"), m.IfConfirmed(func() { dismiss(); m.Do("abort") }))
}
