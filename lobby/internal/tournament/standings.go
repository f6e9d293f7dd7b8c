package tournament

import (
	"cmp"
	"slices"

	"tsuefa/lobby/internal/pairing"
)

// Kind is what one game was for one entrant.
type Kind string

// The kinds.
const (
	Win     Kind = "win"
	Draw    Kind = "draw"
	Loss    Kind = "loss"
	Forfeit Kind = "forfeit"
	SatOut  Kind = "bye"
	NoGame  Kind = "none" // a round that was missed, a void game, or one that was not the entrant's to lose
)

// Score is one entry in an entrant's string of results.
type Score struct {
	Kind    Kind
	Points  float64
	Doubled bool
	Game    int // its number; zero for a round that was missed
}

// Row is an entrant's line in the standings. Points come in quarters, so their sums are exact.
type Row struct {
	Entrant
	Rank     int // from 1; equal entrants have the same, but before the start it only counts them
	Points   float64
	Tiebreak float64 // Sonneborn–Berger in a Swiss, and wins in an arena
	Scores   []Score // in a Swiss, one for each round
	Streak   int     // wins in a row
	Playing  int     // the number of an unfinished game, or zero

	games []*Game // all of them, also those that do not count
	wins  int
}

// OnStreak reports whether an arena doubles the entrant's next result.
func (r *Row) OnStreak() bool { return r.Streak >= 2 }

// Standings works out everybody's points from the games, best first. Equal points go
// by the tiebreak, and then by wins. Entrants who are equal in all three share a place.
func (t *Tournament) Standings() []Row { return t.rank(Entrant.HasPlace) }

// RanksWithoutBans returns the rank of each entrant who has scored, as if nobody were banned.
// A ban changes nobody's points, so the winners are the first of these who are not banned.
func (t *Tournament) RanksWithoutBans() map[pairing.Entrant]int {
	ranks := map[pairing.Entrant]int{}
	for _, r := range t.rank(func(e Entrant) bool { return e.Status != Removed }) {
		if r.Points > 0 {
			ranks[r.Number] = r.Rank
		}
	}
	return ranks
}

func (t *Tournament) rank(included func(Entrant) bool) []Row {
	rows, byNumber := make([]Row, len(t.Entrants)), make(map[pairing.Entrant]*Row, len(t.Entrants))
	for i, e := range t.Entrants {
		rows[i].Entrant, byNumber[e.Number] = e, &rows[i]
	}
	for i := range t.Games {
		for _, side := range t.Games[i].Sides {
			for _, number := range side {
				t.score(byNumber[number], &t.Games[i])
			}
		}
	}
	for i := range rows {
		rows[i].Tiebreak = float64(rows[i].wins)
		if t.Format == Swiss {
			rows[i].Tiebreak = t.sonnebornBerger(&rows[i], byNumber)
		}
	}
	rows = slices.DeleteFunc(rows, func(r Row) bool { return !included(r.Entrant) })
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(betterFirst(&a, &b), cmp.Compare(a.Number, b.Number)) })
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && t.State != Waiting && betterFirst(&rows[i-1], &rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

func betterFirst(a, b *Row) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(b.Tiebreak, a.Tiebreak), b.wins-a.wins)
}

var swissPoints = map[Kind]float64{Win: 1, SatOut: 1, Draw: 0.5}

func (t *Tournament) score(r *Row, g *Game) {
	r.games = append(r.games, g)
	for len(r.Scores) < g.Round-1 {
		r.Scores = append(r.Scores, Score{Kind: NoGame})
	}
	if g.Outcome == Unfinished {
		r.Playing = g.Number
	}
	if g.Void && !g.Late {
		r.Scores = append(r.Scores, Score{Kind: NoGame, Game: g.Number})
	}
	if !g.Counts() {
		return
	}
	s := Score{Kind: g.kindFor(r.Number), Game: g.Number}
	s.Points = swissPoints[s.Kind]
	if t.Format == Arena {
		s.Points *= 2
		if g.Outcome == DrawnEarly {
			s.Points = 0
		}
		s.Doubled = r.OnStreak() && s.Points > 0
		if s.Doubled {
			s.Points *= 2
		}
	}
	r.Scores, r.Points = append(r.Scores, s), r.Points+s.Points
	if s.Kind == Win {
		r.wins, r.Streak = r.wins+1, r.Streak+1
	} else if s.Kind != NoGame {
		r.Streak = 0
	}
}

func (g Game) kindFor(e pairing.Entrant) Kind {
	own, _ := g.sidesOf(e)
	switch {
	case g.Outcome == Bye:
		return SatOut
	case slices.Contains(g.Winners(), e):
		return Win
	case g.Outcome == Drawn || g.Outcome == DrawnEarly:
		return Draw
	case slices.Contains(g.Absent, e):
		return Forfeit
	case g.Outcome == NobodyWon || slices.ContainsFunc(own, func(partner pairing.Entrant) bool { return slices.Contains(g.Absent, partner) }):
		return NoGame
	}
	return Loss
}

func (g Game) sidesOf(e pairing.Entrant) (own, opponents []pairing.Entrant) {
	if slices.Contains(g.Sides[0], e) {
		return g.Sides[0], g.Sides[1]
	}
	return g.Sides[1], g.Sides[0]
}

// sonnebornBerger adds up the points of the opponents who were beaten, and half of those who drew.
func (t *Tournament) sonnebornBerger(r *Row, all map[pairing.Entrant]*Row) (sum float64) {
	for _, g := range r.games {
		if _, opponents := g.sidesOf(r.Number); len(opponents) > 0 && g.Counts() {
			sum += swissPoints[g.kindFor(r.Number)] * all[opponents[0]].Points
		}
	}
	return sum
}

// Winners picks from the standings those who have won a tournament that is over. It takes a point to win.
func (t *Tournament) Winners(standings []Row) (winners []Entrant) {
	for _, r := range standings {
		if t.State == Over && r.Rank == 1 && r.Points > 0 {
			winners = append(winners, r.Entrant)
		}
	}
	return winners
}
