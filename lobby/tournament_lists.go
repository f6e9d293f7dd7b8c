package lobby

import (
	"cmp"
	"slices"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/usage"
)

const (
	tournamentsPerPage = 50
	maxWinsShown       = 100
)

// Tournaments returns a page of them, counted from 0.
func (s *Session) Tournaments(page int) (Tournaments, error) {
	l, a := s.lobby, s.account()
	stored, err := l.store.Tournaments(a.ID, a.TokenHash, tournamentsPerPage+1, page*tournamentsPerPage)
	var found Tournaments
	if len(stored) > tournamentsPerPage {
		stored, found.Next = stored[:tournamentsPerPage], usage.Page{Number: page + 1, Command: "tournaments"}.Next()
	}
	l.update(func() {
		stored = slices.DeleteFunc(stored, func(t store.TournamentSummary) bool { return s.player.deafToTournament(&t.Header) })
	})
	found.List = l.shownTournaments(stored)
	return found, l.work.Refusal(err)
}

// deafToTournament holds back one that is new, as a partner could put a meaning into its options.
func (p *player) deafToTournament(h *tournament.Header) bool {
	return h.Organiser.ID != p.ID && p.deafTo(h.Created)
}

func (s *Session) listTournaments(args []string) (Reply, error) {
	_, page, err := usage.CutPage("tournaments", args, 0, tournamentsPerPage)
	if err != nil {
		return Reply{}, err
	}
	list, err := s.Tournaments(page.Number - 1)
	return Reply{Answer: list}, err
}

func (l *Lobby) shownTournaments(stored []store.TournamentSummary) (shown []Tournament) {
	for _, t := range stored {
		shown = append(shown, l.shownTournament(t))
	}
	return shown
}

func (l *Lobby) shownTournament(t store.TournamentSummary) Tournament {
	zone := l.config.TimeZone
	shown := Tournament{
		Code: t.Code, Format: string(t.Format), State: string(t.State), Mode: t.Mode, Clock: t.Clock, Rated: t.Rated, Listed: t.Listed,
		Organiser: cmp.Or(t.Organiser.Name, account.DeletedName), Repeat: t.Repeat.String(), Starts: t.Starts.In(zone), Ends: t.Ends.In(zone),
		Language: t.Language, Length: t.Length, Round: t.Round, Rounds: t.Rounds, Entrants: t.Entrants, TooFew: t.TooFew, Entered: t.Entered,
	}
	for _, name := range t.Winners {
		shown.Winners = append(shown.Winners, cmp.Or(name, account.DeletedName))
	}
	return shown
}

// NextTournaments are for the first screen: a few open ones that the player has
// entered, and the listed one to come for, which is a running arena or else the
// next to start. It never waits for the disk.
func (s *Session) NextTournaments() (next []Tournament) {
	const most = 3
	l := s.lobby
	l.update(func() {
		for _, v := range l.venues {
			page := v.Page()
			entered := page.HasEntrant(s.player.ID)
			if (v == l.featured || entered && page.Tournament.State.Open()) && !s.player.deafToTournament(&page.Tournament.Header) {
				summary := page.Summary()
				summary.Entered = entered
				next = append(next, l.shownTournament(summary))
			}
		}
	})
	slices.SortFunc(next, func(a, b Tournament) int {
		return cmp.Or(trueFirst(!a.Starts.IsZero(), !b.Starts.IsZero()), a.Starts.Compare(b.Starts), cmp.Compare(a.Code, b.Code))
	})
	return next[:min(len(next), most)]
}

// featureTournament chooses the listed one to come for.
func (l *Lobby) featureTournament() {
	var first *tournament.Tournament
	before := l.featured
	l.featured = nil
	for _, v := range l.venues {
		t := v.Tournament()
		enterable := t.State == tournament.Waiting || t.State == tournament.Running && t.Format == tournament.Arena
		if t.Listed && enterable && !t.Starts.IsZero() && (first == nil || cmp.Or(t.Starts.Compare(first.Starts), cmp.Compare(t.Code, first.Code)) < 0) {
			first, l.featured = t, v
		}
	}
	if l.featured != nil || before != nil {
		l.roomChanged()
	}
}
