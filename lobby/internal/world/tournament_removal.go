package world

import (
	"maps"
	"slices"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/tournament"
)

// RemoveEntrant takes an entrant out of an open tournament, and tells its players.
func (t *Tournament) RemoveEntrant(e tournament.Entrant, cause tournament.Cause) error {
	w := t.world
	c, err := t.Remove(e, cause, w.Uptime)
	n := notice.LeftOut // the partner of somebody who is banned or deleted
	if cause == tournament.Expulsion {
		n = notice.Expelled
	}
	if len(c.Entrants) > 0 {
		for _, p := range e.Players {
			t.Tell(p.ID, n.About(t.Code), 0)
		}
	}
	return t.SaveUnlessRefused(c, err)
}

// removeFromTournaments takes a banned or deleted player out of their open tournaments. It also cancels those that
// only that player could begin.
func (w *World) removeFromTournaments(id person.ID, cause tournament.Cause) (err error) {
	for _, t := range w.openTournamentsOf(id) {
		if e, entered := t.EntrantOf(id); entered && t.State.Open() {
			err = t.RemoveEntrant(e, cause)
		}
		if waitsForThem := t.Organiser.ID == id && t.State == tournament.Waiting && t.Starts.IsZero(); err == nil && waitsForThem {
			err = t.SaveUnlessRefused(t.Cancel(w.Now))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// BanFromTournaments takes the player whom a stored ban names out of the standings of every tournament, open or over.
func (w *World) BanFromTournaments(ban account.Sanction) error {
	p := w.playerBannedBy(ban)
	if p.ID == 0 {
		return nil
	}
	if err := w.removeFromTournaments(p.ID, tournament.Ban); err != nil {
		return err
	}
	w.reloadBans(w.Store.BanEntrant(p.ID, p.Token, ban.ID, ban.Until))
	return nil
}

// playerBannedBy returns the player whom a ban is against, or nobody for the ban of an address. A
// guest's ban has only their name. So a guest who has left is looked for among the entrants of the
// tournaments that are open, or ended in the last day.
func (w *World) playerBannedBy(ban account.Sanction) tournament.Player {
	if !ban.GuestsOnly {
		return tournament.Player{ID: ban.Account}
	}
	for _, id := range slices.Sorted(maps.Keys(w.players)) {
		if p := w.players[id]; id.Guest() && p.Name == ban.Name && ban.Address.Contains(p.Origin.Address) {
			return tournament.Player{ID: id, Token: p.TokenHash}
		}
	}
	if token := w.Store.LatestGuestEntrant(ban.Name, w.Now.Add(-terms.Day)); token != "" && w.Connected(person.OfGuest(token)) == nil {
		return tournament.Player{ID: person.OfGuest(token), Token: token}
	}
	return tournament.Player{}
}

// LiftFromTournaments gives back the places that a ban has taken.
func (w *World) LiftFromTournaments(ban int64) { w.reloadBans(w.Store.LiftEntrantsBan(ban)) }

func (w *World) reloadBans(codes []string) {
	slices.Sort(codes)
	w.versions.tournaments++
	for _, code := range codes {
		if t := w.tournaments[code]; t != nil {
			t.applyInMemory(t.SetBanned(w.Store.BannedEntrants(code)))
			t.rulesTimer.SetNow()
		}
	}
}
