package table

import (
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/widget"
)

// seats lists them in the order of their rows, partners together.
func (t *table) seats() (seats []engine.Seat) {
	for _, team := range t.lineup().Teams() {
		seats = slices.AppendSeq(seats, team.All())
	}
	return seats
}

// beside returns the seat of a seat's partner, in a two on two.
func (t *table) beside(seat engine.Seat) engine.Seat {
	return t.at.Mode.Side(seat).Without(seat).First()
}

// mayPartner reports whether a seat has a person of the other team, beside whom the viewer could sit.
func (t *table) mayPartner(seat engine.Seat) bool {
	at, person := t.at, func(c protocol.Chair) bool { return c.Taken && c.Computer == 0 }
	if at.Mode != engine.Pairs || at.You == engine.NoSeat || at.Mode.Side(at.You).Has(seat) || t.lineup().Running() || !person(at.Chairs[seat]) {
		return false
	}
	wanted := at.Chairs[t.beside(seat)]
	return wanted.KeptFor == "" && (!person(wanted) || t.hosting() || !t.daily())
}

// partner returns the command that moves the viewer beside a seat. If somebody sits there, the host swaps with them, and anybody else throws for it.
func (t *table) partner(seat engine.Seat) string {
	if t.hosting() {
		return "reseat " + t.at.You.String() + " " + t.beside(seat).String()
	}
	return "sit " + t.beside(seat).String()
}

// partnerKey is the number of the seat's row.
func (t *table) partnerKey(seat engine.Seat) string {
	return strconv.Itoa(slices.Index(t.seats(), seat) + 1)
}

func (t *table) possiblePartners() []engine.Seat {
	return slices.DeleteFunc(t.seats(), func(seat engine.Seat) bool { return !t.mayPartner(seat) })
}

// choosePartner reports whether the key was that of a possible partner.
func (t *table) choosePartner(k term.Key) bool {
	for _, seat := range t.possiblePartners() {
		if k.Name == t.partnerKey(seat) {
			t.Do(t.partner(seat))
			return true
		}
	}
	return false
}

// aboutSeat says what Enter offers on a seat's row.
func (t *table) aboutSeat(seat engine.Seat) string {
	switch l, chair := t.Lang, t.at.Chairs[seat]; {
	case seat == t.at.You:
		return l.T("table.seat.own")
	case t.lineup().Running():
	case t.mayPartner(seat):
		return l.T("table.seat.partner", "Name", chair.Name, "Key", t.partnerKey(seat))
	case !chair.Taken && chair.KeptFor == "" && t.hosting():
		return l.T("table.seat.to_give")
	case !chair.Taken && chair.KeptFor == "":
		return l.T("table.seat.to_take")
	}
	return ""
}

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
	case t.mayPartner(seat):
		rows = append(rows, t.choice(l.T("table.partner_with", "Name", chair.Name), t.partner(seat)))
	}
	if at.You != engine.NoSeat && !at.Clock.Daily() && !t.lineup().Running() {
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
		label := l.T("table.reseat", "Seat", l.Seat(other))
		if name := at.Chairs[other].Name; at.Chairs[other].Taken && at.Chairs[other].Computer == 0 {
			label = l.T("table.swap", "Name", name)
		}
		rows = append(rows, t.choice(label, "reseat "+seat.String()+" "+other.String()))
	}
	if chair.Computer != 0 {
		return append(rows, t.choice(l.T("table.remove"), "computer "+seat.String()+" none"))
	}
	if seat != at.You {
		rows = append(rows, t.choice(l.T("table.remove"), "remove "+seat.String()))
	}
	return rows
}
