package lobby

import (
	"maps"
	"slices"
	"strings"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
)

var (
	noticeEntered             = notice("entered", "%s has entered you both in a tournament.")
	noticeTournamentBegun     = notice("tournament_started", "The tournament %s has begun.")
	noticeTournamentWon       = notice("tournament_over", "The tournament is over. First place: %s.")
	noticeTournamentDrawn     = notice("tournament_ended", "The tournament %s is over, and nobody has scored.")
	noticeTournamentCancelled = notice("tournament_cancelled", "The tournament %s was cancelled.")
	noticeTooFew              = notice("too_few_entrants", "The tournament %s is cancelled: too few have entered.")
	noticeBye                 = notice("tournament_bye", "You sit this round out, and get its point.")
	noticeMatchWaits          = notice("match_waits", "Your tournament match waits. Leave this table within a minute, or you forfeit it.")
	noticeForfeited           = notice("forfeited", "You have forfeited a match, and are paused. Enter the tournament %s again to play on.")
	noticeWonByForfeit        = notice("won_by_forfeit", "You win the match by forfeit.")
	noticeExpelled            = notice("expelled", "The organiser has removed you from the tournament %s.")
	noticeLeftOut             = notice("left_out", "You are no longer in the tournament %s, for lack of a partner.")
)

// announce tells those whom a change concerns.
func (d *director) announce(before *tournament.Tournament, c tournament.Change) {
	t := d.tournament
	news := map[person.ID][]Notice{}
	tell := func(players []tournament.Player, n Notice) {
		for _, p := range players {
			news[p.ID] = append(news[p.ID], n.about(d.code).on(d.code))
		}
	}
	for _, number := range c.Dropped {
		if e := before.Entrant(number); len(e.Players) == 2 || before.State != t.State {
			tell(slices.DeleteFunc(slices.Clone(e.Players), func(p tournament.Player) bool { _, in := t.EntrantOf(p.ID); return in }), noticeLeftOut)
		}
	}
	for _, e := range c.Entrants {
		if e.Status == tournament.Removed {
			tell(e.Players, noticeExpelled)
		}
	}
	var paired []person.ID
	for _, g := range c.Games {
		for _, chair := range t.Chairs(g) {
			switch player := []tournament.Player{chair.Player}; {
			case g.Outcome == tournament.Bye:
				tell(player, noticeBye)
			case g.Outcome == tournament.Unfinished && !t.Clock.Daily():
				paired = append(paired, chair.ID)
			case slices.Contains(g.Absent, chair.Entrant) && t.Entrant(chair.Entrant).Status == tournament.Paused:
				tell(player, noticeForfeited)
			case len(g.Absent) > 0 && slices.Contains(g.Winners(), chair.Entrant):
				tell(player, noticeWonByForfeit)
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
				l.players[id].tell(noticeMatchWaits.on(d.code))
			}
		}
		if general != nil {
			d.tellAll(*general)
		}
	})
}

// stateNotice returns nil unless the tournament has begun or ended.
func stateNotice(before, t *tournament.Tournament) *Notice {
	n := noticeTournamentCancelled
	switch {
	case before.State == t.State:
		return nil
	case t.State == tournament.Running:
		n = noticeTournamentBegun
	case t.State == tournament.Over:
		if winner, ok := t.Winner(); ok {
			return new(noticeTournamentWon.about(strings.Join(entrantNames(t.Entrant(winner)), " + ")).on(t.Code))
		}
		n = noticeTournamentDrawn
	case t.TooFew:
		n = noticeTooFew
	}
	return new(n.about(t.Code).on(t.Code))
}

// tellAll reaches the followers, and the entrants and the organiser wherever they are.
func (d *director) tellAll(n Notice) {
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
	for s := range all {
		s.post(News{Notice: &n})
		s.wakeAmong(len(all))
	}
}

// tellPartner leads the other one of a pair to the tournament that a player has entered for both.
func (d *director) tellPartner(e tournament.Entrant, by *player) {
	for _, entered := range e.Players {
		if p := d.lobby.players[entered.ID]; p != nil && p != by {
			p.tellFromAnother(noticeEntered.from(by.name()).on(d.code))
			if s := p.session(); s != nil && s.tournament == nil && s.table == nil {
				s.followTournament(d)
			}
		}
	}
}
