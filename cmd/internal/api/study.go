package api

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/puzzle"
	"tsuefa/lobby/protocol"
)

type attempt struct {
	ID         string            `json:"id"`
	Daily      bool              `json:"daily"`
	Difficulty int               `json:"difficulty"`
	Moves      int               `json:"moves"`
	MovesLeft  int               `json:"moves_left"`
	State      string            `json:"state"`
	Line       []string          `json:"line"`
	Answer     string            `json:"answer,omitempty"`
	Flaw       string            `json:"flaw,omitempty"`
	Deal       map[string]string `json:"deal,omitempty"`
	Change     int               `json:"change"`
	View       engine.View       `json:"view"`
}

type puzzleStanding struct {
	Level       int  `json:"level"`
	Solved      int  `json:"solved"`
	Streak      int  `json:"streak"`
	SolvedToday bool `json:"solved_today"`
}

func describePuzzle(p *protocol.Puzzle) message {
	out := attempt{
		ID: p.Puzzle.ID, Daily: p.Daily, Difficulty: p.Puzzle.Difficulty, Moves: p.Puzzle.Moves, MovesLeft: p.MovesLeft,
		State: p.Verdict.String(), Line: []string{}, Answer: p.Hint.String(), Flaw: p.Flaw.String(), Change: p.Change, View: p.View(),
	}
	before, steps := p.Line()
	for _, step := range steps {
		out.Line = append(out.Line, step.Play.String())
	}
	if p.Verdict == puzzle.Failed {
		out.Deal = map[string]string{}
		for id, f := range before.Figures {
			if f.Stone != engine.NoStone && engine.FigureID(id).Seat() != p.Seat {
				out.Deal[f.Stone.String()] = f.Item.String()
			}
		}
	}
	return struct {
		kind
		Puzzle   attempt        `json:"puzzle"`
		Standing puzzleStanding `json:"standing"`
	}{kind{"ok"}, out, puzzleStanding(p.Standing)}
}

type keyMoment struct {
	Actions int     `json:"actions"`
	Kind    string  `json:"kind"`
	Better  string  `json:"better,omitempty"`
	Worse   string  `json:"worse,omitempty"`
	High    float64 `json:"high"`
	Low     float64 `json:"low"`
	Why     string  `json:"why"`
	Stone   string  `json:"stone,omitempty"`
	Item    string  `json:"item,omitempty"`
	Odds    float64 `json:"odds,omitempty"`
	Moves   int     `json:"moves,omitempty"`
}

func describeMoment(m review.Moment) keyMoment {
	round := func(share float64) float64 { return math.Round(100*share) / 100 }
	r := m.Reason
	return keyMoment{
		m.Play, m.Kind.String(), m.Better.String(), m.Worse.String(), round(m.High), round(m.Low),
		r.Why.String(), r.Stone.String(), r.Item.String(), round(r.Odds), r.Moves,
	}
}

func describeReview(r *protocol.Review) message {
	return struct {
		kind
		Code    string      `json:"code"`
		Seat    string      `json:"seat"`
		Moments []keyMoment `json:"moments"`
	}{kind{"ok"}, r.Code, r.Seat.String(), each(r.Moments, describeMoment)}
}
