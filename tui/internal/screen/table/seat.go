package table

import (
	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/widget"
)

// seat opens what can be done about a seat, or takes it if that is all.
func (t *table) seat(seat engine.Seat) {
	if at := t.at; !at.Chairs[seat].Taken && !t.hosting() {
		t.Do(sitting(at, seat))
		return
	}
	t.Open(func() widget.Content {
		page := widget.Content{Title: t.Lang.T("table.seat", "Seat", t.Lang.Seat(seat))}
		if at := t.Status.Table; at != nil {
			page.Entries = append(t.seatRows(at, seat), t.hostRows(at, seat)...)
		}
		page.Entries = append(page.Entries, t.Back())
		return page
	})
}

func sitting(at *protocol.Table, seat engine.Seat) string {
	if at.You == engine.NoSeat {
		return "join " + at.Invitation + " " + seat.String()
	}
	return "sit " + seat.String()
}

func (t *table) choice(label, line string) widget.Entry {
	return widget.Entry{Label: label, Do: func() { t.Finish(line) }}
}

func (t *table) seatRows(at *protocol.Table, seat engine.Seat) (rows []widget.Entry) {
	l, chair := t.Lang, at.Chairs[seat]
	switch person := chair.Taken && chair.Computer == 0; {
	case seat == at.You && t.lineup().Lasts() && !t.lineup().Running():
		return []widget.Entry{{Label: l.T("account.rename"), Do: t.Rename}, t.choice(l.T("lineup.stand"), "stand")}
	case seat == at.You:
		return []widget.Entry{{Label: l.T("account.rename"), Do: t.Rename}}
	case chair.KeptFor != "", chair.Computer != 0 && (at.You == engine.NoSeat || t.lineup().Running()):
		return nil
	case !person:
		return []widget.Entry{t.choice(l.T("table.sit"), sitting(at, seat))}
	case at.You != engine.NoSeat && !at.Clock.Daily() && !t.lineup().Running():
		rows = append(rows, t.choice(l.T("table.dispute"), sitting(at, seat)))
	}
	return append(rows, widget.Entry{Label: l.T("table.about", "Name", chair.Name), Do: func() { t.ShowPerson(chair.Name) }})
}

func (t *table) hostRows(at *protocol.Table, seat engine.Seat) (rows []widget.Entry) {
	l, chair := t.Lang, at.Chairs[seat]
	if !t.hosting() || t.lineup().Running() {
		return nil
	}
	if chair.KeptFor != "" {
		return []widget.Entry{t.choice(l.T("table.uninvite"), "remove "+seat.String())}
	}
	if !chair.Taken && at.View == nil {
		rows = append(rows, t.Row("table.invite", func() { t.Pop(); t.invite(seat.String()) }))
	}
	if !chair.Taken || chair.Computer != 0 {
		for _, level := range terms.Levels {
			rows = append(rows, t.choice(l.T("table.computer", "Level", l.Level(level)), "computer "+seat.String()+" "+level.String()))
		}
	}
	if !chair.Taken {
		return rows
	}
	for other := range at.Mode.Seats().Without(seat).All() {
		rows = append(rows, t.choice(l.T("table.reseat", "Seat", l.Seat(other)), "reseat "+seat.String()+" "+other.String()))
	}
	if chair.Computer != 0 {
		return append(rows, t.choice(l.T("table.remove"), "computer "+seat.String()+" none"))
	}
	if seat != at.You {
		rows = append(rows, t.choice(l.T("table.remove"), "remove "+seat.String()))
	}
	return rows
}
