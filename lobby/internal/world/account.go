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

// EditAccount changes the player's settings, formations or ignore list in memory, and
// has their seeks follow. The edit stores what it changes.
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
	if !p.ID.Stored() || p.Bot == bot {
		return
	}
	_ = p.EditAccount(func(a *account.Account) error { a.Bot = bot; return nil })
	w.Store.SetBot(p.ID, bot)
	w.showEverywhere(p.ID)
	if bot {
		return
	}
	for _, t := range w.LoadDailyTables(p.ID) { // a chair that is a bot's would bring the mark back when its match starts
			next := t.Table
			next.Chairs[next.SeatOf(p.ID)].Bot = false
			t.SetSeating(next)
	}
}

// markBot follows a seat's being played through the bot protocol. Only a match against people marks the account.
func (t *Table) markBot(p *Player, seat engine.Seat) {
	if t.Match.People()&^t.Mode.Side(seat) != 0 {
		p.SetBot(true)
	}
}

// PairingPoints is the rating that the player is paired by. A guest has none, and counts as a new account.
func (p *Player) PairingPoints(mode engine.Mode) int {
	return cmp.Or(show.Rating(&p.Account, mode).Points, rating.New().Points())
}

// ReloadStandings follows a change to the stored ratings or results of an account.
func (w *World) ReloadStandings(id person.ID) {
	if p := w.players[id]; p != nil && id.Stored() {
		w.Change(p)
		p.Standings = w.Store.Standings(id)
	}
	w.versions.results++
	w.changed.room = true
}

// RatingChanged is ReloadStandings after a change that tables and lists show.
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

// MuteLaterGuestsFrom follows the player's block of a guest. See conduct.Book.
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

