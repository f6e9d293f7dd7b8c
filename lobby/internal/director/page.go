package director

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/protocol"
)

// Page is a tournament at one moment, and never changes.
type Page struct {
	Tournament *tournament.Tournament
	Standings  func() *Standings // worked out once, and only if somebody looks
}

// Standings are a tournament's results, with names in place of numbers.
type Standings struct {
	Placings  []Placing // best first
	Games     []Game
	NextRound time.Time // while a Swiss rests between two
	ByPlayer  map[person.ID]*Placing
}

// Placing is an entrant's line in the standings.
type Placing = protocol.Placing

// Score is what a match, or a round without one, gave an entrant.
type Score = protocol.TournamentResult

// Game is one pairing, or a bye.
type Game = protocol.TournamentMatch

func newPage(t *tournament.Tournament) *Page {
	return &Page{t, sync.OnceValue(func() *Standings { return workOutStandings(t) })}
}

// HasEntrant reports whether a player has entered, and has not been removed.
func (p *Page) HasEntrant(id person.ID) bool {
	e, entered := p.Tournament.EntrantOf(id)
	return entered && e.Status != tournament.Removed
}

// Summary is the tournament as a list shows it, but without its winners.
func (p *Page) Summary() store.TournamentSummary {
	summary := store.TournamentSummary{Header: p.Tournament.Header, Round: p.Tournament.Round()}
	for _, e := range p.Tournament.Entrants {
		if e.Status != tournament.Removed {
			summary.Entrants++
		}
	}
	return summary
}

func workOutStandings(t *tournament.Tournament) *Standings {
	rows := t.Standings()
	all := &Standings{Placings: make([]Placing, len(rows)), Games: shownGames(t), NextRound: t.NextRound(), ByPlayer: map[person.ID]*Placing{}}
	game := func(number int) *Game {
		if number == 0 {
			return nil
		}
		return &all.Games[number-1]
	}
	for i, r := range rows {
		p := &all.Placings[i]
		*p = Placing{
			Rank: i + 1, Names: entrantNames(r.Entrant), Points: r.Points, Tiebreak: r.Tiebreak, Paused: r.Status == tournament.Paused,
			Playing: game(r.Playing), Results: make([]Score, len(r.Scores)),
		}
		if t.Format == tournament.Arena && t.State == tournament.Running {
			p.OnStreak, p.RestUntil = r.OnStreak(), t.Rested(&r)
		}
		for j, s := range r.Scores {
			p.Results[j] = Score{Kind: string(s.Kind), Points: s.Points, Doubled: s.Doubled, Match: game(s.Game)}
		}
		for _, player := range r.Players {
			all.ByPlayer[player.ID] = p
		}
	}
	return all
}

var gameResults = map[tournament.Outcome]engine.Result{
	tournament.FirstWon: engine.Won, tournament.SecondWon: engine.Won, tournament.Bye: engine.Won,
	tournament.Drawn: engine.Drawn, tournament.DrawnEarly: engine.Drawn, tournament.NobodyWon: engine.Aborted,
}

func shownGames(t *tournament.Tournament) []Game {
	byNumber, played := map[pairing.Entrant][]string{}, map[pairing.Entrant]int{}
	for _, e := range t.Entrants {
		byNumber[e.Number] = entrantNames(e)
	}
	names := func(entrants []pairing.Entrant) (all []string) {
		for _, e := range entrants {
			all = append(all, byNumber[e]...)
		}
		return all
	}
	shown := make([]Game, len(t.Games))
	for i, g := range t.Games {
		shown[i] = Game{
			Code: g.Match, Round: g.Round, Sides: [2][]string{names(g.Sides[0]), names(g.Sides[1])}, Result: gameResults[g.Outcome],
			Winners: names(g.Winners()), Forfeited: names(g.Absent), Bye: g.Outcome == tournament.Bye,
			Late: g.Outcome != tournament.Unfinished && !t.Counts(g),
		}
		for _, e := range slices.Concat(g.Sides[0], g.Sides[1]) {
			played[e]++
			shown[i].Round = max(shown[i].Round, played[e])
		}
	}
	return shown
}

func entrantNames(e tournament.Entrant) (names []string) {
	for _, p := range e.Players {
		names = append(names, cmp.Or(p.Name, account.DeletedName))
	}
	return names
}
