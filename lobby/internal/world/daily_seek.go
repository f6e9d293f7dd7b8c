package world

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

// listSeekAgain is called when a match ends. If the match came from a daily seek, and whoever took the seek has left
// before their first move, it opens the seek again.
func (t *Table) listSeekAgain() {
	w, m := t.world, t.Match
	spoilers := m.Spoilers()
	if !m.FromSeek || spoilers == 0 {
		return
	}
	next := seating.Table{Terms: m.Terms}
	for _, seat := range m.Seats {
		p := w.Player(seat.Player)
		if p == nil || spoilers.Has(seat.Seat) {
			continue
		}
		pairedWithSpoiler := (m.Mode.Side(seat.Seat) & spoilers).Has(m.SeatOf(p.Partner)) // a pair leaves together
		if pairedWithSpoiler || w.hasDailySeek(p, m.Terms) {
			continue
		}
		chair := seating.Chair{Player: p.ID, Bot: seat.Bot}
		if lockedOut := func(k store.Key) bool { return k.LockedOutThroughMatch >= m.ID }; !slices.ContainsFunc(w.Store.Keys(p.ID), lockedOut) {
			chair.Formation = m.UnseenFormation(seat.Seat)
		}
		next.Seat(seat.Seat, chair)
		if seat.Host {
			next.Host = p.ID
		}
	}
	host := next.SeatOf(next.Host)
	if host == engine.NoSeat || !m.Seats[host].Host || next.People().Len() == 1 && w.joinDailySeek(next.Chairs[host], m.Terms) {
		return
	}
	w.NewTable(w.NewCode(), store.SeekTable, m.Terms).SetSeating(next)
}

func (w *World) hasDailySeek(p *Player, wanted terms.Terms) bool {
	return slices.ContainsFunc(w.Store.DailyTablesOf(p.ID), func(own store.TableRow) bool { return own.Kind == store.SeekTable && own.Same(wanted) })
}

// joinDailySeek seats a player at a seek that somebody else has left in the meantime, if one suits.
func (w *World) joinDailySeek(chair seating.Chair, wanted terms.Terms) bool {
	party := []*daily.Newcomer{w.Player(chair.Player).Newcomer(chair.Bot)}
	for _, seek := range w.Store.DailySeeks(wanted.Mode, wanted.Clock, daily.SeeksTried) {
		if !daily.Suits(&seek, party, w.Account) {
			continue
		}
		// The stored row may be behind what this step has done to the table.
		if t, err := w.Table(seek.Code); err == nil && t.Open() != 0 && t.People() != 0 {
			next := t.Table
			next.Seat(daily.BestSeat(&t.TableRow, false, t.Open().First()), chair)
			t.SetSeating(next)
			return true
		}
	}
	return false
}
