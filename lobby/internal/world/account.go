package world

import (
	"cmp"
	"net/netip"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/rating"
	"tsuefa/lobby/internal/show"
)

// EditAccount changes the player's settings, formations or ignore list in memory, and updates their seeks to match.
// It writes nothing: the caller stores what it has changed.
func (p *Player) EditAccount(edit func(*account.Account) error) error {
	w := p.world
	w.Change(p)
	if err := edit(&p.Account); err != nil {
		return err
	}
	if p.Seek != nil {
		p.Seek.refreshPreferences()
	}
	w.dailyTablesChanged()
	return nil
}

// SetBot marks an account as a bot's, or takes the mark off.
func (p *Player) SetBot(bot bool) {
	w := p.world
	if !p.ID.HasAccount() || p.Bot == bot {
		return
	}
	_ = p.EditAccount(func(a *account.Account) error { a.Bot = bot; return nil })
	w.Store.SetBot(p.ID, bot)
	w.showEverywhere(p.ID)
	if bot {
		return
	}
	for t := range w.LoadDailyTables(p.ID) { // a chair that stays marked would mark the account again when its match starts
		next := t.Table
		next.Chairs[next.SeatOf(p.ID)].Bot = false
		t.SetSeating(next)
	}
}

// markBot marks the account of a player whose seat is played through the bot protocol. A match in which all opponents
// are computer players does not mark it.
func (t *Table) markBot(p *Player, seat engine.Seat) {
	if t.Match.People()&^t.Mode.Side(seat) != 0 {
		p.SetBot(true)
	}
}

// PairingPoints is the rating that the player is paired by. A guest has none, and counts as a new account.
func (p *Player) PairingPoints(mode engine.Mode) int {
	return cmp.Or(show.Rating(&p.Account, mode).Points, rating.New().Points())
}

// ReloadStandings reads an account's ratings and results again. Call it after changing them in the store.
func (w *World) ReloadStandings(id person.ID) {
	if p := w.players[id]; p != nil && id.HasAccount() {
		w.Change(p)
		p.Standings = w.Store.Standings(id)
	}
	w.versions.results++
	w.changed.room = true
}

// RatingChanged calls ReloadStandings, and also redraws the tables and lists that show the player's rating.
func (w *World) RatingChanged(id person.ID) {
	w.ReloadStandings(id)
	w.showEverywhere(id)
}

// showEverywhere redraws the tables and lists that show a player's name or rating.
func (w *World) showEverywhere(id person.ID) {
	tables := w.tablesShowing(id)
	if p := w.players[id]; p != nil {
		for _, s := range p.Sessions {
			if s.Table != nil {
				tables = append(tables, s.Table)
			}
		}
	}
	for _, t := range oldestFirst(tables) {
		w.Change(t)
		t.shown.lineup = nil
	}
	for _, o := range w.Store.OffersOf(id) {
		w.ChangePlayer(o.To)
	}
	w.dailyTablesChanged()
}

// MuteLaterGuestsFrom is called when the player blocks a guest. See conduct.Book.MuteLaterGuestsFrom.
func (p *Player) MuteLaterGuestsFrom(network netip.Prefix, blocked person.ID) {
	w := p.world
	w.Change(p)
	w.Conduct.MuteLaterGuestsFrom(conduct.Arrival{Network: network, Number: w.numbered}, p.ID, blocked, w.Now)
}

// Newcomer is the player as the rules of daily tables see them.
func (p *Player) Newcomer(viaAPI bool) *daily.Newcomer {
	w := p.world
	return &daily.Newcomer{Account: p.Account, ViaAPI: viaAPI, PartnerIsBot: w.Account(p.Partner).Bot, KeptApart: w.Conduct.KeptApart(p.ID, w.Now)}
}
