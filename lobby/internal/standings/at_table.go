package standings

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/protocol"
)

// timeToRead is the shortest pause in which a player sees how their match has ended.
const timeToRead = 5 * time.Second

// AtTable returns how the tournament stands for a viewer of one of its matches. It needs
// only the ranking, which all viewers share, and not the page's lists of names and matches.
func (p *Page) AtTable(match string, viewer person.ID) *protocol.TournamentStanding {
	t, ranked := p.Tournament, p.ranking()
	shown := &protocol.TournamentStanding{Tournament: ranked.summary, NextRound: ranked.nextRound}
	game := gameOf(t, match)
	shown.Late = game.Late || game.Outcome == tournament.Unfinished && !t.State.Open()
	i, placed := ranked.indexOf[viewer]
	if !placed {
		return shown
	}
	rows, own := ranked.rows, &ranked.rows[i]
	shown.Placed, shown.Points, shown.OnStreak = true, own.Points, own.OnStreak() && t.Format == tournament.Arena && t.State == tournament.Running
	if rows[0].Points > 0 {
		shown.Rank, shown.Shared = own.Rank, i > 0 && rows[i-1].Rank == own.Rank || i+1 < len(rows) && rows[i+1].Rank == own.Rank
	}
	for _, s := range own.Scores {
		switch {
		case s.Game != 0 && s.Game == game.Number:
			shown.Result = resultOf(s)
		case s.Game != 0 && s.Kind != tournament.NoGame && t.Pause < timeToRead:
			shown.Previous = resultOf(s)
		}
	}
	return shown
}

func resultOf(s tournament.Score) *protocol.TournamentResult {
	return &protocol.TournamentResult{Kind: string(s.Kind), Points: s.Points, Doubled: s.Doubled}
}

// gameOf finds the game of a match. It searches from the end, because people mostly sit at the latest matches.
func gameOf(t *tournament.Tournament, match string) tournament.Game {
	for _, g := range slices.Backward(t.Games) {
		if g.Match == match {
			return g
		}
	}
	return tournament.Game{}
}
