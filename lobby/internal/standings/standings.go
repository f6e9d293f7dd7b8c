// Package standings shows a tournament as anybody may see it, with names in place of numbers.
package standings

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/internal/words"
	"tsuefa/lobby/protocol"
)

// Page is a tournament at one moment. It never changes, and is safe for concurrent use.
type Page struct {
	Tournament *tournament.Tournament

	zone  *time.Location
	clock *uptime.Clock

	// Each is worked out once, and only if somebody looks.
	ranking   func() *ranking
	standings func() protocol.Standings
}

type ranking struct {
	summary   protocol.Tournament
	nextRound time.Time
	rows      []tournament.Row
	indexOf   map[person.ID]int // in the rows
}

// NewPage returns a page that shows its times in a zone.
func NewPage(t *tournament.Tournament, zone *time.Location, clock *uptime.Clock) *Page {
	p := &Page{Tournament: t, zone: zone, clock: clock}
	p.ranking, p.standings = sync.OnceValue(p.rank), sync.OnceValue(p.buildStandings)
	return p
}

// Standings are shared: read them, and do not change them.
func (p *Page) Standings() protocol.Standings { return p.standings() }

// PlacingOf returns a player's line, or nil.
func (p *Page) PlacingOf(id person.ID) *protocol.Placing {
	if i, placed := p.ranking().indexOf[id]; placed {
		return &p.standings().Placings[i]
	}
	return nil
}

// Summary is the tournament as a list shows it, but without its winners.
func (p *Page) Summary() protocol.Tournament {
	summary := store.TournamentSummary{Header: p.Tournament.Header, Round: p.Tournament.Round()}
	for _, e := range p.Tournament.Entrants {
		if e.HasPlace() {
			summary.Entrants++
		}
	}
	return show.Tournament(summary, p.zone)
}

func (p *Page) rank() *ranking {
	t := p.Tournament
	r := &ranking{summary: p.Summary(), nextRound: p.clock.Wall(t.NextRound()), rows: t.Standings(), indexOf: make(map[person.ID]int, len(t.Entrants))}
	for i := range r.rows {
		for _, player := range r.rows[i].Players {
			r.indexOf[player.ID] = i
		}
	}
	for _, e := range t.Winners(r.rows) {
		r.summary.Winners = append(r.summary.Winners, Names(e))
	}
	return r
}

func (p *Page) buildStandings() protocol.Standings {
	t, ranked := p.Tournament, p.ranking()
	all := protocol.Standings{Tournament: ranked.summary, Placings: make([]protocol.Placing, len(ranked.rows)), Matches: shownGames(t), NextRound: ranked.nextRound}
	game := func(number int) *protocol.TournamentMatch {
		if number == 0 {
			return nil
		}
		return &all.Matches[number-1]
	}
	for i, r := range ranked.rows {
		placing := &all.Placings[i]
		*placing = protocol.Placing{
			Rank: r.Rank, Names: Names(r.Entrant), Points: r.Points, Tiebreak: r.Tiebreak, Paused: r.Status == tournament.Paused,
			Playing: game(r.Playing), Results: make([]protocol.TournamentResult, len(r.Scores)),
		}
		if t.Format == tournament.Arena && t.State == tournament.Running {
			placing.OnStreak, placing.RestUntil = r.OnStreak(), p.clock.Wall(t.Rested(&r))
		}
		for j, s := range r.Scores {
			placing.Results[j] = protocol.TournamentResult{Kind: string(s.Kind), Points: s.Points, Doubled: s.Doubled, Match: game(s.Game)}
		}
	}
	return all
}

var gameResults = map[tournament.Outcome]engine.Result{
	tournament.FirstWon: engine.Won, tournament.SecondWon: engine.Won, tournament.Bye: engine.Won,
	tournament.Drawn: engine.Drawn, tournament.DrawnEarly: engine.Drawn, tournament.NobodyWon: engine.Aborted,
}

func shownGames(t *tournament.Tournament) []protocol.TournamentMatch {
	byNumber, played := map[pairing.Entrant][]string{}, map[pairing.Entrant]int{}
	for _, e := range t.Entrants {
		byNumber[e.Number] = Names(e)
	}
	names := func(entrants []pairing.Entrant) (all []string) {
		for _, e := range entrants {
			all = append(all, byNumber[e]...)
		}
		return all
	}
	shown := make([]protocol.TournamentMatch, len(t.Games))
	for i, g := range t.Games {
		shown[i] = protocol.TournamentMatch{
			Code: g.Match, Round: g.Round, Sides: [2][]string{names(g.Sides[0]), names(g.Sides[1])}, Result: gameResults[g.Outcome],
			Winners: names(g.Winners()), Forfeited: names(g.Absent), Bye: g.Outcome == tournament.Bye,
			Late: g.Late, Void: g.Void,
		}
		for _, e := range slices.Concat(g.Sides[0], g.Sides[1]) {
			played[e]++
			shown[i].Round = max(shown[i].Round, played[e])
		}
	}
	return shown
}

// Names returns the names of an entrant's players.
func Names(e tournament.Entrant) (names []string) {
	for _, p := range e.Players {
		names = append(names, cmp.Or(p.Name, words.Anonymous))
	}
	return names
}
