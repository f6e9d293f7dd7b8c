package lobby

import (
	"maps"
	"slices"
	"strings"

	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
)

// announce tells those whom a change concerns.
func (d *director) announce(before *tournament.Tournament, c tournament.Change) {
	t := d.tournament
	news := map[person.ID][]notice.Notice{}
	tell := func(players []tournament.Player, n notice.Notice) {
		for _, p := range players {
			news[p.ID] = append(news[p.ID], n.About(d.code).On(d.code))
		}
	}
	for _, number := range c.Dropped {
		if e := before.Entrant(number); len(e.Players) == 2 || before.State != t.State {
			tell(slices.DeleteFunc(slices.Clone(e.Players), func(p tournament.Player) bool { _, in := t.EntrantOf(p.ID); return in }), notice.LeftOut)
		}
	}
	for _, e := range c.Entrants {
		if e.Status == tournament.Removed {
			tell(e.Players, notice.Expelled)
		}
	}
	var paired []person.ID
	for _, g := range c.Games {
		for _, chair := range t.Chairs(g) {
			switch player := []tournament.Player{chair.Player}; {
			case g.Outcome == tournament.Bye:
				tell(player, notice.Bye)
			case g.Outcome == tournament.Unfinished && !t.Clock.Daily():
				paired = append(paired, chair.ID)
			case slices.Contains(g.Absent, chair.Entrant) && t.Entrant(chair.Entrant).Status == tournament.Paused:
				tell(player, notice.Forfeited)
			case len(g.Absent) > 0 && slices.Contains(g.Winners(), chair.Entrant):
				tell(player, notice.WonByForfeit)
			}
		}
	}
	l, general := d.lobby, stateNotice(before, t)
	l.update(func() {
		for id, notices := range news {
			for _, n := range notices {
				l.players[id].tell(n)
			}
		}
		for _, id := range paired {
			if l.presence(id) == tournament.Busy {
				l.players[id].tell(notice.MatchWaits.On(d.code))
			}
		}
		if general != nil {
			d.tellAll(*general)
		}
	})
}

// stateNotice returns nil unless the tournament has begun or ended.
func stateNotice(before, t *tournament.Tournament) *notice.Notice {
	n := notice.TournamentCancelled
	switch {
	case before.State == t.State:
		return nil
	case t.State == tournament.Running:
		n = notice.TournamentBegun
	case t.State == tournament.Over:
		if winner, ok := t.Winner(); ok {
			return new(notice.TournamentWon.About(strings.Join(entrantNames(t.Entrant(winner)), " + ")).On(t.Code))
		}
		n = notice.TournamentDrawn
	case t.TooFew:
		n = notice.TooFew
	}
	return new(n.About(t.Code).On(t.Code))
}

// tellAll reaches the followers, and the entrants and the organiser wherever they are.
func (d *director) tellAll(n notice.Notice) {
	all := maps.Clone(d.followers)
	add := func(entered tournament.Player) {
		if p := d.lobby.players[entered.ID]; p != nil {
			for _, s := range p.sessions {
				all[s] = struct{}{}
			}
		}
	}
	add(d.tournament.Organiser)
	for _, e := range d.tournament.Entrants {
		for _, p := range e.Players {
			if e.Status != tournament.Removed {
				add(p)
			}
		}
	}
	all.tell(n)
}

// tellPartner leads the other one of a pair to the tournament that a player has entered for both.
func (d *director) tellPartner(e tournament.Entrant, by *player) {
	for _, entered := range e.Players {
		if p := d.lobby.players[entered.ID]; p != nil && p != by {
			p.tellFromAnother(notice.Entered.By(by.name()).On(d.code))
			if s := p.session(); s != nil && s.tournament == nil && s.table == nil {
				s.followTournament(d)
			}
		}
	}
}
