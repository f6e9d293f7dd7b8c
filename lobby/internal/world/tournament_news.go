package world

import (
	"maps"
	"slices"
	"strings"

	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/standings"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/protocol"
)

// tellChange tells each player what a change means for them, and then everybody if the tournament has begun or ended.
func (t *Tournament) tellChange(before *tournament.Tournament, c tournament.Change) {
	w := t.world
	tell := func(p tournament.Player, n protocol.Notice) {
		w.Tell(p.ID, Message{Notice: n.About(t.Code).On(t.Code)})
	}
	for _, number := range c.Dropped {
		e := before.Entrant(number)
		for _, p := range e.Players {
			w.ChangePlayer(p.ID)
			if _, stillIn := t.EntrantOf(p.ID); !stillIn && (len(e.Players) == 2 || before.State != t.State) {
				tell(p, notice.LeftOut)
			}
		}
	}
	for _, e := range c.Entrants {
		for _, p := range e.Players {
			w.ChangePlayer(p.ID)
		}
	}
	for _, g := range c.Games {
		for _, chair := range t.Chairs(g) {
			switch {
			case g.Void: // its players hear of that by itself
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
	if before.State != t.State {
		t.notifyAll(t.stateNotice().On(t.Code))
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
