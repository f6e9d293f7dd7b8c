package api

import (
	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

type tournament struct {
	Code      string   `json:"code"`
	Format    string   `json:"format"`
	Mode      string   `json:"mode"`
	State     string   `json:"state"`
	Starts    *string  `json:"starts"`
	Ends      *string  `json:"ends"`
	Clock     string   `json:"clock"`
	Rated     bool     `json:"rated"`
	Organiser string   `json:"organiser"`
	Entrants  int      `json:"entrants"`
	Round     int      `json:"round,omitempty"`
	Rounds    int      `json:"rounds,omitempty"`
	Repeat    string   `json:"repeat,omitempty"`
	Winners   []string `json:"winners,omitempty"`
	Entered   bool     `json:"entered,omitempty"`
	Listed    bool     `json:"listed"`
}

func describeTournament(t protocol.Tournament) tournament {
	return tournament{
		t.Code, t.Format, t.Mode.String(), t.State, moment(t.Starts), moment(t.Ends), t.Clock.String(), t.Rated,
		t.Organiser, t.Entrants, t.Round, t.Rounds, t.Repeat, t.Winners, t.Entered, t.Listed,
	}
}

type tournaments struct {
	kind
	Tournaments []tournament `json:"tournaments"`
	paged
}

type standings struct {
	kind
	tournament
	Standings []placing         `json:"standings"`
	Matches   []tournamentMatch `json:"matches"`
	Byes      []roundOff        `json:"byes"`
	NextRound *string           `json:"next_round,omitempty"`
	paged
}

type placing struct {
	Rank     int       `json:"rank"`
	Names    []string  `json:"names"`
	Points   float64   `json:"points"`
	Tiebreak float64   `json:"tiebreak"`
	Scores   []float64 `json:"scores"`
	Paused   bool      `json:"paused,omitempty"`
}

type tournamentMatch struct {
	Code      string      `json:"code"`
	Round     int         `json:"round"`
	Sides     [2][]string `json:"sides"`
	Result    string      `json:"result,omitempty"`
	Winners   []string    `json:"winners,omitzero"`
	Forfeited []string    `json:"forfeited,omitempty"`
	Late      bool        `json:"late,omitempty"`
}

type roundOff struct {
	Round int      `json:"round"`
	Names []string `json:"names"`
}

func describeStandings(s protocol.Standings) standings {
	all := standings{
		kind: kind{"ok"}, tournament: describeTournament(s.Tournament), Standings: each(s.Placings, describePlacing),
		Matches: []tournamentMatch{}, Byes: []roundOff{}, NextRound: moment(s.NextRound), paged: pageEnd(s.Paged),
	}
	for _, m := range s.Matches {
		shown := tournamentMatch{Code: m.Code, Round: m.Round, Sides: m.Sides, Forfeited: m.Forfeited, Late: m.Late}
		if m.Result != engine.NoResult {
			shown.Result, shown.Winners = m.Result.String(), append([]string{}, m.Winners...)
		}
		if m.Bye {
			all.Byes = append(all.Byes, roundOff{m.Round, m.Sides[0]})
		} else {
			all.Matches = append(all.Matches, shown)
		}
	}
	return all
}

func describePlacing(p protocol.Placing) placing {
	return placing{p.Rank, p.Names, p.Points, p.Tiebreak, each(p.Results, func(r protocol.TournamentResult) float64 { return r.Points }), p.Paused}
}
