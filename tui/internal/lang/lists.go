package lang

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// Offer says who offers the viewer what.
func (l *Lang) Offer(o protocol.Offer) string {
	switch {
	case o.Pair:
		return l.T("invite.pair", "Name", o.From)
	case o.Rematch:
		return l.T("lists.rematch", "Name", o.From, "Terms", l.OfferTerms(o))
	}
	return l.T("lists.challenge", "Name", o.From, "Terms", l.OfferTerms(o))
}

// company says whom a seat plays, and with whom: "against anna and boris, with vera".
func (l *Lang) company(mode engine.Mode, own engine.Seat, players []protocol.Player) string {
	var foes, partners []string
	for seat, p := range players {
		switch seat := engine.Seat(seat); {
		case seat == own || p.Name == "":
		case mode.Side(own).Has(seat):
			partners = append(partners, l.Player(p.Name))
		default:
			foes = append(foes, l.Player(p.Name))
		}
	}
	company := l.T("lists.against_nobody")
	if len(foes) > 0 {
		company = l.T("lists.against", "Names", l.List(slices.Compact(foes)))
	}
	if len(partners) > 0 {
		company += ", " + l.T("lists.with", "Name", partners[0])
	}
	return company
}

// OwnMatch says how one of the viewer's matches stands.
func (l *Lang) OwnMatch(m protocol.OwnMatch, now time.Time) string {
	state := l.T("lists.not_started")
	var awaited []string
	for seat := range m.Waiting.All() {
		awaited = append(awaited, l.Player(m.Players[seat].Name))
	}
	switch {
	case m.YourTurn:
		state = l.T("lists.your_turn")
	case m.Adjourned:
		state = l.T("lists.adjourned")
	case m.Out:
		state = l.T("lists.out")
	case m.Started:
		state = l.T("lists.waiting_for", "Names", l.List(awaited))
	case len(m.Invited) > 0:
		state = l.T("lists.waiting_for", "Names", l.List(m.Invited))
	}
	if !m.Due.IsZero() && !m.Out {
		state += ", " + l.T("lists.left", "Time", l.Spoken(m.Due.Sub(now).Round(time.Minute)))
	}
	told := state + ": " + l.Terms(m.Mode, m.Clock.String(), m.Rated)
	if len(m.Invited) == len(m.Players)-1 { // it has named them all
		return told + "."
	}
	return told + "; " + l.company(m.Mode, m.Seat, m.Players) + "."
}

// InboxItem says what the viewer has missed.
func (l *Lang) InboxItem(i protocol.Item) string {
	switch m := i.Played; {
	case i.Offer != nil:
		return l.Offer(*i.Offer)
	case i.Kind == protocol.ItemChallenge:
		return l.T("notice.daily_challenge", "Detail", i.From)
	case i.Kind == protocol.ItemPair:
		return l.T("invite.pair", "Name", i.From)
	case i.Kind == protocol.ItemDeclined:
		return l.T("notice.declined", "Detail", i.From)
	case i.Kind == protocol.ItemExpired:
		return l.T("lists.expired")
	case i.Kind == protocol.ItemChat:
		return l.T("lists.chat", "Name", i.From)
	case i.Kind == protocol.ItemKey:
		return l.T("notice.key_added", "Detail", i.Code)
	case m == nil:
		return l.T("lists.news")
	case i.Kind == protocol.ItemStarted:
		return l.T("lists.started") + ": " + l.Mode(m.Mode) + "; " + l.company(m.Mode, m.Seat, m.Players) + "."
	default:
		return l.withRatingNote(l.outcome(m)+": "+l.Mode(m.Mode)+"; "+l.company(m.Mode, m.Seat, m.Players)+".", m)
	}
}

func (l *Lang) outcome(m *protocol.Played) string {
	outcome := l.T("lists.lost")
	switch {
	case m.Result == engine.Aborted:
		return l.T("lists.aborted")
	case m.Result == engine.Drawn:
		outcome = l.T("lists.drawn")
	case m.Winners.Has(m.Seat):
		outcome = l.T("lists.won")
	}
	if m.Rated {
		outcome += " (" + Signed(m.Players[m.Seat].Change) + ")"
	}
	return outcome
}

// Said spells a kept line of chat, with its age.
func (l *Lang) Said(line protocol.Line, now time.Time) string {
	if age := now.Sub(line.At); age >= time.Minute {
		return l.T("lists.said", "Name", line.From, "Time", l.Spoken(age.Truncate(time.Minute)), "Text", line.Text)
	}
	return l.T("lists.just_said", "Name", line.From, "Text", line.Text)
}
