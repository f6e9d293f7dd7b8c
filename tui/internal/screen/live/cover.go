package live

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/stage"
)

// At an unrated daily table a seat can be covered: the computer then plays for
// it if it misses a deadline, so that one absence does not end the others' match.

func (m *live) cover(seat engine.Seat, covered bool) bool {
	verdict := " wait"
	if covered {
		verdict = " computer"
	}
	_, ok := m.Do("absent " + seat.String() + verdict)
	return ok
}

// openCover lists what happens to each seat, and Enter changes it.
func (m *live) openCover(index int) {
	var entries []stage.Option
	for seat := range m.table.Coverable.All() {
		id, covered, row := "daily.late_resigns", m.Status.Table.Chairs[seat].Covered, len(entries)
		if covered {
			id = "daily.late_covered"
		}
		entries = append(entries, stage.Option{Label: m.stage.Narrator.Says(seat, id), Do: func() {
			if m.cover(seat, !covered) {
				m.openCover(row)
			}
		}})
	}
	m.menu.open(m.Lang.T("daily.late"), append(entries, stage.Option{Label: m.Lang.T("pause.back"), Do: func() {}}))
	m.menu.list.Index = index
}

func (m *live) askCover(seat engine.Seat) {
	l, dismiss := m.Lang, m.controls.CloseDialog
	m.controls.Dialog = &stage.Question{Text: m.stage.Narrator.Says(seat, "daily.ask_cover"), Back: dismiss}
	m.controls.Dialog.Add(l.T("daily.count_resigned"), func() { dismiss(); m.cover(seat, false) })
	m.controls.Dialog.Add(l.T("match.let_computer"), func() { dismiss(); m.cover(seat, true) })
	m.controls.Dialog.Index = 1
}

// drawCover offers to cover a seat that has used half its time, or says that it
// is covered. Like an offer of a draw, it takes no key but its own.
func (m *live) drawCover(c *draw.Canvas, layout *stage.Layout) {
	seat, offerFrom := m.table.Absentee()
	if seat == engine.NoSeat || m.controls.Dialog != nil {
		return
	}
	switch untilHalf := offerFrom.Sub(c.Now); {
	case m.table.Chairs[seat].Covered:
		c.Clickable(layout.Say(c, m.stage.Narrator.Says(seat, "daily.is_covered"), draw.Quiet), draw.Target{Key: answerKey})
	case untilHalf > 0:
		c.Again(untilHalf)
	default:
		c.Clickable(layout.Say(c, m.stage.Narrator.Says(seat, "daily.may_cover", "Key", answerKey), draw.Heading), draw.Target{Key: answerKey})
	}
}
