package lineup

import (
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// When tells a viewer who is in the queue when they play, and any other when they would if they joined it now.
func (t Table) When() string {
	ahead := len(t.Lineup.Queue)
	if t.Place() > 0 {
		ahead = t.Place() - 1
	}
	makeWay := t.Mode.Seats().Len()
	switch t.Lineup.Rotation {
	case protocol.RotateNone:
		return t.Lang.T("lineup.when.somebody_stands")
	case protocol.RotateLosers:
		makeWay -= t.Mode.Side(engine.Red).Len()
	}
	switch matches := ahead/makeWay + 1; {
	case matches > 1:
		return t.Lang.N("lineup.when.later", matches)
	case t.Running():
		return t.Lang.T("lineup.when.after_this")
	}
	return t.Lang.T("lineup.when.after_next")
}

// ClaimToAnswer returns a seat that a watching guest claims, if the viewer is asked about it, and else NoSeat.
func (t Table) ClaimToAnswer() engine.Seat {
	for seat := range t.Mode.Seats().All() {
		if t.Chairs[seat].ClaimedBy != "" && t.Asked.Has(t.You) {
			return seat
		}
	}
	return engine.NoSeat
}

// WayBack tells a watching guest how to get back the seat of a guest who is away. A guest who follows the invitation
// again is a new person to the server, so that seat may be their own. It is empty if there is no such seat.
func (t Table) WayBack() string {
	if t.You != engine.NoSeat || !t.Running() || !t.Lasts() {
		return ""
	}
	if i := slices.IndexFunc(t.Chairs[:], func(c protocol.Chair) bool { return c.ClaimedBy == t.Viewer }); i >= 0 {
		var asked []string
		for seat := range t.Asked.All() {
			asked = append(asked, t.Chairs[seat].Name)
		}
		if len(asked) == 0 {
			return t.Lang.T("lineup.nobody_to_ask", "Name", t.Chairs[i].Name)
		}
		return t.Lang.T("lineup.asking", "Name", t.Chairs[i].Name, "Asked", t.Lang.List(asked))
	}
	names := t.people(func(c protocol.Chair) bool { return c.Guest && c.Away })
	switch {
	case len(names) == 0:
		return ""
	case len(t.people(anybody)) == 1: // nobody could give the seat back
		return t.Lang.T("lineup.only_by_token", "Name", names[0])
	}
	return t.Lang.T("lineup.is_it_you", "Name", strings.Join(names, " / "))
}

// YourSeat words the notice that a seat seems to be the viewer's own. It is empty where WayBack says more.
func (t Table) YourSeat(name string) string {
	switch {
	case t.Table == nil || t.WayBack() != "":
		return ""
	case t.Tournament != "":
		return t.Lang.T("lineup.only_by_token", "Name", name)
	}
	return t.Lang.T("notice.your_seat", "Detail", name)
}

// SeatBack words the notice that a guest has a seat again, for that guest or for the others.
func (t Table) SeatBack(n *protocol.Notice) string {
	switch {
	case t.Table == nil || t.Code != n.Subject: // the viewer has gone elsewhere since
		return t.Lang.Notice(n.Code, n.Detail, n.Message)
	case t.You == n.Seat:
		return t.Lang.T("lineup.seat_back")
	}
	return t.Lang.Notice(n.Code, t.Chairs[n.Seat].Name, n.Message) // the guest has just taken the seat's name
}
