package lang

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/protocol"
)

// Opponents names the players against a seat.
func (l *Lang) Opponents(mode engine.Mode, own engine.Seat, players []protocol.Player) string {
	return l.Names(players, mode.Seats()&^mode.Side(own))
}

// PartnerOf names a seat's partner, if it has one.
func (l *Lang) PartnerOf(mode engine.Mode, own engine.Seat, players []protocol.Player) string {
	return l.Names(players, mode.Side(own).Without(own))
}

// MatchTerms spells the terms of a player's match, and names their partner.
func (l *Lang) MatchTerms(mode engine.Mode, clock protocol.Clock, rated bool, own engine.Seat, players []protocol.Player) string {
	parts := []string{l.Mode(mode), l.Clock(clock.String()), l.Rated(rated)}
	if partner := l.PartnerOf(mode, own, players); partner != "" {
		parts = append(parts, l.T("matches.with", "Name", partner))
	}
	return Dotted(parts...)
}

// KindOrRating says in a word what kind of player this is, or how strong.
func (l *Lang) KindOrRating(p protocol.Player) string {
	switch {
	case p.Computer != 0:
		return l.Level(p.Computer)
	case p.Bot:
		return l.T("player.bot")
	case p.Guest:
		return l.T("people.guest")
	}
	return Rating(p.Rating)
}

// OthersWaiting says how many wait for the same match as a seek, beside its own people.
func (l *Lang) OthersWaiting(s protocol.Seek) string {
	if s.Others == 0 {
		return l.T("seek.nobody_else")
	}
	return l.N("seek.others", s.Others)
}

// Beaten names the computer's levels that an account has beaten. It is empty if there are none.
func (l *Lang) Beaten(levels []bot.Level) string {
	if len(levels) == 0 {
		return ""
	}
	var names []string
	for _, level := range levels {
		names = append(names, l.Level(level))
	}
	return l.T("profile.beaten", "Levels", strings.Join(names, ", "))
}

// OthersOnline says how many are online beside the viewer.
func (l *Lang) OthersOnline(others int) string {
	if others < 1 {
		return l.T("people.nobody_else")
	}
	return l.N("people.others", others)
}
