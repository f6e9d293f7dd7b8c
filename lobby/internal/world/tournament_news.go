package world

import (
	"maps"
	"slices"
	"strings"

	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/standings"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/protocol"
)

// tellChange tells each player what a change means for them, and then everybody if the tournament has moved, begun or ended.
func (t *Tournament) tellChange(before *tournament.Tournament, c tournament.Change) {
	w := t.world
	tell := func(p tournament.Player, n protocol.Notice) { t.Tell(p.ID, n.About(t.Code), 0) }
	for _, number := range c.Dropped {
		e := before.Entrant(number)
		for _, p := range e.Players {
			t.updateReminder(p.ID)
			if _, stillIn := t.EntrantOf(p.ID); !stillIn && (len(e.Players) == 2 || before.State != t.State) {
				tell(p, notice.LeftOut)
			}
		}
	}
	for _, e := range c.Entrants {
		for _, p := range e.Players {
			t.updateReminder(p.ID)
		}
	}
	for _, g := range c.Games {
		for _, chair := range t.Chairs(g) {
			switch {
			case g.Void: // whoever voids it tells its players
			case g.Outcome == tournament.Bye:
				tell(chair.Player, notice.Bye)
			case g.Outcome == tournament.Unfinished && !t.Clock.Daily() && w.presence(chair.ID) == tournament.Busy:
				w.Tell(chair.ID, Message{Notice: notice.MatchWaits.On(t.Code)})
			case slices.Contains(g.Absent, chair.Entrant) && t.Entrant(chair.Entrant).Status == tournament.Paused && t.Entrant(chair.Entrant).HasPlace():
				tell(chair.Player, notice.Forfeited)
			case len(g.Absent) > 0 && slices.Contains(g.Winners(), chair.Entrant):
				tell(chair.Player, notice.WonByForfeit)
			}
		}
	}
	switch {
	case before.State != t.State:
		t.tellStage(t.stateNotice())
		if t.State == tournament.Over {
			w.tellClub(protocol.ClubPodium, t.Code)
		}
	case !before.Starts.Equal(t.Starts):
		t.tellStage(notice.TournamentMoved.About(t.Starts.In(w.TimeZone).Format("2006-01-02 15:04 MST")))
		t.scheduleReminder()
		w.tellClub(protocol.ClubTournamentMoved, t.Code)
	}
}

// Tell is World.Tell for something that has happened to one player in the tournament. The sender is 0 for the server.
func (t *Tournament) Tell(id person.ID, n protocol.Notice, from person.ID) {
	t.world.Tell(id, Message{Notice: n.On(t.Code), From: from})
	if !t.isShownTo(id) && (from == 0 || from.HasAccount()) { // an item can name only an account
		t.addItem(id, n, from)
	}
}

func (t *Tournament) addItem(id person.ID, n protocol.Notice, from person.ID) {
	if t.world.isBanned(id) { // the notices that follow from a ban are worded for the others
		return
	}
	t.world.addItem(id, store.Item{Kind: protocol.ItemTournament, Code: t.Code, Notice: n.Code, From: person.Named{ID: from}})
}

// isShownTo reports whether a player sees the tournament's news without an inbox item. They do if they are on its
// page or at one of its tables, or if their own command has caused the news.
func (t *Tournament) isShownTo(id person.ID) bool {
	p := t.world.Connected(id)
	return p != nil && slices.ContainsFunc(p.Sessions, func(s *Session) bool {
		return s == t.world.step.session || s.Tournament == t && (s.Table == nil || s.Table.TournamentCode() == t.Code)
	})
}

// outdatedByNextStage are the notices that are no longer true once the tournament has moved, begun or ended.
var outdatedByNextStage = []string{notice.TournamentMoved.Code, notice.TournamentSoon.Code, notice.TournamentBegun.Code}

func (t *Tournament) deleteStageItems(id person.ID) {
	for _, item := range t.world.Store.ItemsAbout(id, t.Code) {
		if slices.Contains(outdatedByNextStage, item.Notice) {
			t.world.Store.DeleteItem(id, item)
		}
	}
}

// tellStage tells everybody that the tournament has moved, is about to begin, has begun or has ended. Entrants who do
// not see that get an inbox item. A reminder becomes an item even for those who are on the page, because they may
// leave before the start. An organiser who has not entered gets an item only for a cancellation.
func (t *Tournament) tellStage(n protocol.Notice) {
	w := t.world
	t.notifyAll(n.On(t.Code))
	concerned := t.placedPlayers()
	if t.State == tournament.Cancelled && !slices.Contains(concerned, t.Organiser.ID) {
		concerned = append(concerned, t.Organiser.ID)
	}
	for _, id := range lists.Filter(concerned, person.ID.HasAccount) {
		t.deleteStageItems(id)
		w.ChangePlayer(id)
		switch {
		case !t.isShownTo(id):
			t.addItem(id, n, 0)
		case t.startsSoon():
			t.addItem(id, notice.TournamentSoon, 0)
		}
	}
}

func (t *Tournament) placedPlayers() (ids []person.ID) {
	for _, e := range t.Entrants {
		if e.HasPlace() {
			ids = append(ids, lists.Map(e.Players, func(p tournament.Player) person.ID { return p.ID })...)
		}
	}
	return ids
}

// updateReminder is called after a change to a player's entry. It removes the reminders of somebody who has left, and
// at once reminds somebody who enters shortly before the start.
func (t *Tournament) updateReminder(id person.ID) {
	w := t.world
	w.ChangePlayer(id)
	if !id.HasAccount() {
		return
	}
	switch e, entered := t.EntrantOf(id); {
	case !entered || !e.HasPlace():
		t.deleteStageItems(id)
	case t.startsSoon():
		t.addItem(id, notice.TournamentSoon, 0)
	}
}

// stateNotice says that the tournament has begun, or how it has ended.
func (t *Tournament) stateNotice() protocol.Notice {
	switch {
	case t.State == tournament.Running:
		return notice.TournamentBegun.About(t.Code)
	case t.State == tournament.Over:
		if winners := t.Winners(t.Standings()); len(winners) > 0 {
			return notice.TournamentWon.About(winnersInWords(winners))
		}
		return notice.TournamentDrawn.About(t.Code)
	case t.TooFew:
		return notice.TooFew.About(t.Code)
	}
	return notice.TournamentCancelled.About(t.Code)
}

// winnersInWords spells them as "anna + boris, clara + dmitri".
func winnersInWords(winners []tournament.Entrant) string {
	const most = 8 // hundreds can share the first place of a short arena
	var sides []string
	for _, e := range winners[:min(len(winners), most)] {
		sides = append(sides, strings.Join(standings.Names(e), " + "))
	}
	if len(winners) > most {
		sides = append(sides, "…")
	}
	return strings.Join(sides, ", ")
}

// notifyAll reaches the followers, whoever is at one of its tables, and the entrants and the organiser wherever they are.
func (t *Tournament) notifyAll(n protocol.Notice) {
	w, all := t.world, maps.Clone(t.followers)
	add := func(entered tournament.Player) {
		if p := w.Connected(entered.ID); p != nil {
			for _, s := range p.Sessions {
				all[s] = struct{}{}
			}
		}
	}
	for _, g := range t.Games {
		if table := w.tables[g.Match]; table != nil {
			for s := range table.Audience() {
				all[s] = struct{}{}
			}
		}
	}
	add(t.Organiser)
	for _, e := range t.Entrants {
		for _, p := range e.Players {
			if e.Status != tournament.Removed {
				add(p)
			}
		}
	}
	for s := range all {
		w.post(s, protocol.News{Notice: &n})
	}
}
