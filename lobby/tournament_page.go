package lobby

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/usage"
)

const (
	standingsPerPage = 1000 // entrants, and as many matches
	redrawPageEvery  = 500 * time.Millisecond
)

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
type Placing struct {
	Rank      int
	Names     []string
	Points    float64
	Tiebreak  float64 // Sonneborn–Berger in a Swiss, and wins in an arena
	Results   []TournamentResult
	OnStreak  bool // an arena doubles the next result
	Paused    bool
	Playing   *TournamentMatch // nil between matches
	RestUntil time.Time        // in an arena
}

// TournamentResult is what a match, or a round without one, gave an entrant.
type TournamentResult struct {
	Kind    string // "win", "draw", "loss", "forfeit", "bye" or "none"
	Points  float64
	Doubled bool
	Match   *TournamentMatch // nil for a round that was missed
}

// TournamentMatch is one pairing, or a bye.
type TournamentMatch struct {
	Code      string // empty until it starts
	Round     int    // in an arena, the most matches that any of its players has had with it
	Sides     [2][]string
	Result    engine.Result // a forfeit is won; Aborted counts for nobody
	Winners   []string
	Forfeited []string
	Bye       bool
	Late      bool // ended after the tournament, and counts only for ratings
}

// TournamentPage is the Standings, and where the viewer stands in them.
type TournamentPage struct {
	Standings
	You  *Placing // nil unless they have entered
	Runs bool     // they may begin it, cancel it and remove entrants
}

// tournamentPage is a tournament at one moment. Its standings are worked out
// once, and only if somebody looks.
type tournamentPage struct {
	tournament *tournament.Tournament
	standings  func() standingsByPlayer
}

type standingsByPlayer struct {
	Standings
	of map[person.ID]*Placing
}

func newTournamentPage(t *tournament.Tournament) *tournamentPage {
	return &tournamentPage{t, sync.OnceValue(func() standingsByPlayer { return workOutStandings(t) })}
}

func (p *tournamentPage) summary() store.TournamentSummary {
	summary := store.TournamentSummary{Header: p.tournament.Header, Round: p.tournament.Round()}
	for _, e := range p.tournament.Entrants {
		if e.Status != tournament.Removed {
			summary.Entrants++
		}
	}
	return summary
}

func (l *Lobby) shownStandings(p *tournamentPage) Standings {
	shown := p.standings().Standings
	if shown.Tournament = l.shownTournament(p.summary()); p.tournament.State == tournament.Over && len(shown.Placings) > 0 && shown.Placings[0].Points > 0 {
		shown.Winners = shown.Placings[0].Names
	}
	return shown
}

// TournamentPage returns that of the tournament in the session's Status, or nil. It never waits for the disk.
func (s *Session) TournamentPage() *TournamentPage {
	var page *tournamentPage
	var id person.ID
	var runs bool
	s.lobby.update(func() {
		if s.tournament != nil {
			page, id = s.tournament.page.Load(), s.player.ID
			runs = s.runs(page.tournament)
		}
	})
	if page == nil {
		return nil
	}
	return &TournamentPage{Standings: s.lobby.shownStandings(page), You: page.standings().of[id], Runs: runs}
}

func (s *Session) standings(args []string) (Reply, error) {
	args, wanted, err := usage.CutPage("standings", args, 1, standingsPerPage)
	word := cmp.Or(optional(args, 0), s.followed())
	if err != nil || word == "" {
		return Reply{}, cmp.Or[error](err, refuse.Explained(refuse.Usage, "standings CODE [page=2]"))
	}
	var page *tournamentPage
	if err := s.atTournament(word, func(d *director) error { page = d.page.Load(); return nil }); err != nil {
		return Reply{}, err
	}
	shown := s.lobby.shownStandings(page)
	placings, afterPlacings := usage.Rows(wanted, shown.Placings)
	matches, afterMatches := usage.Rows(wanted, shown.Matches)
	shown.Placings, shown.Matches, shown.Next = placings, matches, cmp.Or(afterPlacings, afterMatches)
	return Reply{Answer: shown}, nil
}

// publish shows the tournament as it is now. Only screens that are on its page
// are redrawn, and for any number of changes at most twice a second.
func (d *director) publish() {
	l, before := d.lobby, d.page.Load().tournament
	if before == d.tournament {
		return
	}
	d.page.Store(newTournamentPage(d.tournament))
	l.update(func() {
		if before.State != d.tournament.State {
			l.featureTournament()
		}
		if !d.redrawDue {
			d.redrawDue = true
			l.work.After(time.Until(d.redrawnAt.Add(redrawPageEvery)), func() { l.update(d.redraw) })
		}
	})
}

func (d *director) redraw() {
	d.redrawDue, d.redrawnAt = false, time.Now()
	for s := range d.followers {
		if s.table == nil && s.visitor.Via == ViaScreens {
			s.wakeAmong(len(d.followers))
		}
	}
}

func workOutStandings(t *tournament.Tournament) standingsByPlayer {
	rows := t.Standings()
	all := standingsByPlayer{Standings{Placings: make([]Placing, len(rows)), Matches: shownGames(t), NextRound: t.NextRound()}, map[person.ID]*Placing{}}
	game := func(number int) *TournamentMatch {
		if number == 0 {
			return nil
		}
		return &all.Matches[number-1]
	}
	for i, r := range rows {
		p := &all.Placings[i]
		*p = Placing{
			Rank: i + 1, Names: entrantNames(r.Entrant), Points: r.Points, Tiebreak: r.Tiebreak, Paused: r.Status == tournament.Paused,
			Playing: game(r.Playing), Results: make([]TournamentResult, len(r.Scores)),
		}
		if t.Format == tournament.Arena && t.State == tournament.Running {
			p.OnStreak, p.RestUntil = r.OnStreak(), t.Rested(&r)
		}
		for j, s := range r.Scores {
			p.Results[j] = TournamentResult{Kind: string(s.Kind), Points: s.Points, Doubled: s.Doubled, Match: game(s.Game)}
		}
		for _, player := range r.Players {
			all.of[player.ID] = p
		}
	}
	return all
}

var gameResults = map[tournament.Outcome]engine.Result{
	tournament.FirstWon: engine.Won, tournament.SecondWon: engine.Won, tournament.Bye: engine.Won,
	tournament.Drawn: engine.Drawn, tournament.DrawnEarly: engine.Drawn, tournament.NobodyWon: engine.Aborted,
}

func shownGames(t *tournament.Tournament) []TournamentMatch {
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
	shown := make([]TournamentMatch, len(t.Games))
	for i, g := range t.Games {
		shown[i] = TournamentMatch{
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
