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

func hasPerson(c protocol.Chair) bool { return c.Taken && c.Computer == 0 }

// mayPartner reports whether a seat has a person of the other team, beside whom the viewer could sit.
func (t *table) mayPartner(seat engine.Seat) bool {
	state := t.state
	if state.Mode != engine.Pairs || state.You == engine.NoSeat || state.Mode.Side(state.You).Has(seat) || t.lineup().Running() || !hasPerson(state.Chairs[seat]) {
		return false
	}
	wanted := state.Chairs[state.Mode.Partner(seat)]
	return wanted.KeptFor == "" && (!hasPerson(wanted) || t.hosting() || !t.daily())
}

// partnerCommand returns the command that moves the viewer beside a seat. If somebody sits there, the host swaps with them, and anybody else throws for it.
func (t *table) partnerCommand(seat engine.Seat) string {
	if t.hosting() {
		return "reseat " + t.state.You.String() + " " + t.state.Mode.Partner(seat).String()
	}
	return "sit " + t.state.Mode.Partner(seat).String()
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
			t.Do(t.partnerCommand(seat))
			return true
		}
	}
	return false
}

// aboutSeat says what Enter offers on a seat's row.
func (t *table) aboutSeat(seat engine.Seat) string {
	switch l, chair := t.Lang, t.state.Chairs[seat]; {
	case seat == t.state.You:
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

// chooseSeat opens what can be done about a seat, or takes it if that is all.
func (t *table) chooseSeat(seat engine.Seat) {
	if state := t.state; !state.Chairs[seat].Taken && !t.hosting() {
		t.Do(sitCommand(state, seat))
		return
	}
	t.Open(func() widget.Content {
		page := widget.Content{Title: t.Lang.T("table.seat", "Seat", t.Lang.Seat(seat))}
		if state := t.Status.Table; state != nil {
			page.Entries = append(t.seatRows(state, seat), t.hostRows(state, seat)...)
		}
		page.Entries = append(page.Entries, t.Back())
		return page
	})
}

func sitCommand(state *protocol.Table, seat engine.Seat) string {
	if state.You == engine.NoSeat {
		return "join " + state.Invitation + " " + seat.String()
	}
	return "sit " + seat.String()
}

func (t *table) commandRow(label, line string) widget.Entry {
	return widget.Entry{Label: label, Do: func() { t.Finish(line) }}
}

func (t *table) seatRows(state *protocol.Table, seat engine.Seat) (rows []widget.Entry) {
	l, chair := t.Lang, state.Chairs[seat]
	switch {
	case seat == state.You && t.lineup().Lasts() && !t.lineup().Running():
		return []widget.Entry{{Label: l.T("account.rename"), Do: t.Rename}, t.commandRow(l.T("lineup.stand"), "stand")}
	case seat == state.You:
		return []widget.Entry{{Label: l.T("account.rename"), Do: t.Rename}}
	case chair.KeptFor != "", chair.Computer != 0 && (state.You == engine.NoSeat || t.lineup().Running()):
		return nil
	case !hasPerson(chair):
		return []widget.Entry{t.commandRow(l.T("table.sit"), sitCommand(state, seat))}
	case t.mayPartner(seat):
		rows = append(rows, t.commandRow(l.T("table.partner_with", "Name", chair.Name), t.partnerCommand(seat)))
	}
	if state.You != engine.NoSeat && !state.Clock.Daily() && !t.lineup().Running() {
		rows = append(rows, t.commandRow(l.T("table.dispute"), sitCommand(state, seat)))
	}
	return append(rows, widget.Entry{Label: l.T("table.about", "Name", chair.Name), Do: func() { t.ShowPerson(chair.Name) }})
}

func (t *table) hostRows(state *protocol.Table, seat engine.Seat) (rows []widget.Entry) {
	l, chair := t.Lang, state.Chairs[seat]
	if !t.hosting() || t.lineup().Running() {
		return nil
	}
	if chair.KeptFor != "" {
		return []widget.Entry{t.commandRow(l.T("table.uninvite"), "remove "+seat.String())}
	}
	if !chair.Taken && state.View == nil {
		rows = append(rows, t.Row("table.invite", func() { t.Pop(); t.invite(seat.String()) }))
	}
	if !chair.Taken || chair.Computer != 0 {
		for _, level := range terms.Levels {
			rows = append(rows, t.commandRow(l.T("table.computer", "Level", l.Level(level)), "computer "+seat.String()+" "+level.String()))
		}
	}
	if !chair.Taken {
		return rows
	}
	for other := range state.Mode.Seats().Without(seat).All() {
		label := l.T("table.reseat", "Seat", l.Seat(other))
		if hasPerson(state.Chairs[other]) {
			label = l.T("table.swap", "Name", state.Chairs[other].Name)
		}
		rows = append(rows, t.commandRow(label, "reseat "+seat.String()+" "+other.String()))
	}
	if chair.Computer != 0 {
		return append(rows, t.commandRow(l.T("table.remove"), "computer "+seat.String()+" none"))
	}
	if seat != state.You {
		rows = append(rows, t.commandRow(l.T("table.remove"), "remove "+seat.String()))
	}
	return rows
}
