package lobby

import (
	"cmp"
	"time"

	"tsuefa/lobby/internal/director"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/usage"
)

const standingsPerPage = 1000 // entrants, and as many matches

// Standings are a tournament as anybody may see it. They are shared: read them, and do not change them.
type Standings struct {
	Tournament
	NextRound time.Time // while a Swiss rests between two
	Placings  []Placing // best first
	Matches   []TournamentMatch
	Paged
}

func (Standings) isAnswer() {}

// Placing is an entrant's line in the standings.
type Placing = director.Placing

// TournamentResult is what a match, or a round without one, gave an entrant.
type TournamentResult = director.Score

// TournamentMatch is one pairing, or a bye.
type TournamentMatch = director.Game

// TournamentPage is the Standings, and where the viewer stands in them.
type TournamentPage struct {
	Standings
	You  *Placing // nil unless they have entered
	Runs bool     // they may begin it, cancel it and remove entrants
}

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
