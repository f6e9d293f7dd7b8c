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

// opponentsAndPartner says whom a seat plays, and with whom: "against anna and boris, with vera".
func (l *Lang) opponentsAndPartner(mode engine.Mode, own engine.Seat, players []protocol.Player) string {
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
		state += ", " + l.T("lists.left", "Time", l.SpanInWords(m.Due.Sub(now).Round(time.Minute)))
	}
	told := state + ": " + l.Terms(m.Mode, m.Clock.String(), m.Rated)
	if len(m.Invited) == len(m.Players)-1 { // it has named them all
		return told + "."
	}
	return told + "; " + l.opponentsAndPartner(m.Mode, m.Seat, m.Players) + "."
}

// ChatLine spells a kept line of chat, with its age.
func (l *Lang) ChatLine(line protocol.Line, now time.Time) string {
	if age := now.Sub(line.At); age >= time.Minute {
		return l.T("lists.said", "Name", line.From, "Time", l.SpanInWords(age.Truncate(time.Minute)), "Text", line.Text)
	}
	return l.T("lists.just_said", "Name", line.From, "Text", line.Text)
}
