package world

import (
	"maps"
	"slices"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/undo"
)

// RemoveFromPlay is what a ban and a deletion have in common. The player resigns their
// matches, leaves their tables and their pair, and loses their offers.
func (p *Player) RemoveFromPlay() error {
	w := p.world
	w.LoadLiveTables(p)
	p.StopSeeking()
	running := p.LiveMatches() // from memory, because the store cannot list a guest's matches
	for _, m := range w.Store.RunningMatches(p.ID) {
		if t, err := w.Table(m.Code); err == nil && t.Daily() { // a damaged match has been logged, and needs an admin in any case
			running = append(running, t)
		}
	}
	for _, t := range running {
		if err := t.Play(func(m *match.Match) error { return m.Forfeit(p.ID) }); err != nil {
			return err
		}
	}
	for _, t := range p.tables {
		t.dismiss(p)
	}
	for t := range w.LoadDailyTables(p.ID) {
		t.LeaveDaily(p)
	}
	p.DropOffers(func(o offer.Offer) bool { return o.To == p.ID || o.Kind == offer.Pair })
	p.dropPartner(p.ID)
	return nil
}

// dismiss takes from a player their chair, their place in the queue, and the table itself if they are its host.
func (t *Table) dismiss(p *Player) {
	t.Vacate(p.ID)
	next := t.Table
	next.Dequeue(p.ID)
	if next.Host == p.ID {
		next.PassOnHost()
	}
	t.SetSeating(next)
}

// LeaveDaily gives up a seat at a daily table that has not started. The table closes if the player was its last
// person, or the host of a challenge.
func (t *Table) LeaveDaily(p *Player) {
	if t.Kind == store.ChallengeTable && t.Host == p.ID || t.People().Len() == 1 {
		t.Close()
	} else {
		t.Vacate(p.ID)
	}
}

// Delete forgets an account, and leaves its matches anonymous. Its daily matches are
// resigned first, so that they count as any resignation does.
func (p *Player) Delete() error {
	w := p.world
	for _, t := range p.SoloMatches() { // if they were resigned, the computer players might go on for nobody
		if err := t.Play((*match.Match).Abort); err != nil {
			return err
		}
	}
	for _, s := range p.Sessions {
		s.End(refuse.Deleted)
	}
	if err := p.RemoveFromPlay(); err != nil {
		return err
	}
	if err := w.removeFromTournaments(p.ID, tournament.Deletion); err != nil {
		return err
	}
	if err := w.renameEntrant(p.ID, ""); err != nil {
		return err
	}
	for _, t := range w.tablesShowing(p.ID) {
		if t.Daily() && t.Stage != seating.Gathering {
			t.Vacate(p.ID)
		}
	}
	if err := w.Reconcile(); err != nil { // now, because the account's name is needed for it
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(w.players)) {
		if other := w.players[id]; other.Ignores(p.ID) {
			_ = other.EditAccount(func(a *account.Account) error { a.Unignore(p.ID); return nil })
		}
	}
	for _, id := range w.Store.Followers(p.ID) {
		w.ChangePlayer(id)
	}
	w.showEverywhere(p.ID)
	w.versions.results++
	w.Store.DeleteAccount(p.ID)
	w.ReloadSanctions()
	undo.Delete(w.Undo, w.players, p.ID)
	return nil
}
