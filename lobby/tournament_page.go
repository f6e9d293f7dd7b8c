package lobby

import (
	"cmp"

	"tsuefa/lobby/internal/director"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/usage"
)

const standingsPerPage = 1000 // entrants, and as many matches

func (l *Lobby) shownStandings(p *director.Page) Standings {
	all := p.Standings()
	shown := Standings{Tournament: l.shownTournament(p.Summary()), NextRound: all.NextRound, Placings: all.Placings, Matches: all.Games}
	if p.Tournament.State == tournament.Over && len(all.Placings) > 0 && all.Placings[0].Points > 0 {
		shown.Winners = all.Placings[0].Names
	}
	return shown
}

// TournamentPage returns that of the tournament in the session's Status, or nil. It never waits for the disk.
func (s *Session) TournamentPage() *TournamentPage {
	var page *director.Page
	var id person.ID
	var runs bool
	s.lobby.update(func() {
		if s.tournament != nil {
			page, id = s.tournament.Page(), s.player.ID
			runs = s.runs(page.Tournament)
		}
	})
	if page == nil {
		return nil
	}
	return &TournamentPage{Standings: s.lobby.shownStandings(page), You: page.Standings().ByPlayer[id], Runs: runs}
}

func (s *Session) standings(args []string) (Reply, error) {
	args, wanted, err := usage.CutPage("standings", args, 1, standingsPerPage)
	word := cmp.Or(optional(args, 0), s.followed())
	if err != nil || word == "" {
		return Reply{}, cmp.Or[error](err, refuse.Explained(refuse.Usage, "standings CODE [page=2]"))
	}
	var page *director.Page
	if err := s.atTournament(word, func(v *venue) error { page = v.Page(); return nil }); err != nil {
		return Reply{}, err
	}
	shown := s.lobby.shownStandings(page)
	placings, afterPlacings := usage.Rows(wanted, shown.Placings)
	matches, afterMatches := usage.Rows(wanted, shown.Matches)
	shown.Placings, shown.Matches, shown.Next = placings, matches, cmp.Or(afterPlacings, afterMatches)
	return Reply{Answer: shown}, nil
}
