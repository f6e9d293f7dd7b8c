package director

import (
	"slices"
	"strings"

	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
)

// News is what to tell of a change to a tournament.
type News struct {
	Personal []notice.Addressed
	Paired   []person.ID    // have a live match coming
	General  *notice.Notice // for the followers, the entrants and the organiser; mostly nil
}

func newsOf(before, t *tournament.Tournament, c tournament.Change) News {
	news := News{General: stateNotice(before, t)}
	tell := func(players []tournament.Player, n notice.Notice) {
		for _, p := range players {
			news.Personal = append(news.Personal, n.About(t.Code).On(t.Code).To(p.ID))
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
	for _, g := range c.Games {
		for _, chair := range t.Chairs(g) {
			switch player := []tournament.Player{chair.Player}; {
			case g.Outcome == tournament.Bye:
				tell(player, notice.Bye)
			case g.Outcome == tournament.Unfinished && !t.Clock.Daily():
				news.Paired = append(news.Paired, chair.ID)
			case slices.Contains(g.Absent, chair.Entrant) && t.Entrant(chair.Entrant).Status == tournament.Paused:
				tell(player, notice.Forfeited)
			case len(g.Absent) > 0 && slices.Contains(g.Winners(), chair.Entrant):
				tell(player, notice.WonByForfeit)
			}
		}
	}
	return news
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
