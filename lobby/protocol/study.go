package protocol

import (
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/puzzle"
	"tsuefa/engine/record"
)

// Puzzle is the answer to "puzzle" and "solve". It never changes.
type Puzzle struct {
	puzzle.Attempt
	Daily    bool
	Hint     engine.Action // after "puzzle answer": how to go on
	Helped   bool          // the player has asked for the answer
	Standing PuzzleStanding
	Change   int // of the level, by this puzzle
}

func (*Puzzle) isAnswer() {}

// MarshalJSON writes the attempt as "puzzle". Only a failed attempt shows the hidden items, as "deal".
func (p *Puzzle) MarshalJSON() ([]byte, error) {
	before, steps := p.Line()
	attempt := fields{
		"id": p.Puzzle.ID, "daily": p.Daily, "difficulty": p.Puzzle.Difficulty, "moves": p.Puzzle.Moves,
		"moves_left": p.MovesLeft, "state": p.Verdict.String(), "change": p.Change, "view": p.View(),
		"line": listOf(steps, func(step puzzle.Step) string { return step.Play.String() }),
	}
	if p.Verdict == puzzle.Failed {
		deal := fields{}
		for id, f := range before.Figures {
			if f.Stone != engine.NoStone && engine.FigureID(id).Seat() != p.Seat {
				deal[f.Stone.String()] = f.Item.String()
			}
		}
		attempt["deal"] = deal
	}
	help := optional{"answer": p.Hint.String(), "flaw": p.Flaw.String()}
	return object(fields{"puzzle": joined{attempt, help}, "standing": p.Standing})
}

// PuzzleStanding is how a player does at puzzles. A guest's lasts for the session.
type PuzzleStanding struct {
	Level       int       `json:"level"`
	Solved      int       `json:"solved"` // at the first try
	Streak      int       `json:"streak"` // days in a row with the puzzle of the day solved
	SolvedToday bool      `json:"solved_today"`
	NextPuzzle  time.Time `json:"-"` // when the puzzle of the day changes
}

// MarshalJSON adds NextPuzzle.
func (s PuzzleStanding) MarshalJSON() ([]byte, error) {
	type tagged PuzzleStanding
	return object(tagged(s), fields{"next_puzzle": timestamp(s.NextPuzzle)})
}

// Review is the moments that decided a finished match for one seat.
type Review struct {
	Code    string
	Seat    engine.Seat
	Moments []review.Moment
	Record  record.Record
}

func (*Review) isAnswer() {}

// MarshalJSON leaves out the record.
func (r *Review) MarshalJSON() ([]byte, error) {
	return object(fields{"code": r.Code, "seat": r.Seat, "moments": listOf(r.Moments, momentJSON)})
}

func momentJSON(m review.Moment) joined {
	reason, parts := m.Reason, fields{}
	if reason.Does.Why != bot.NoWhy {
		parts["does"] = effectJSON(reason.Does)
	}
	if reason.Clue.Kind != bot.NoClue {
		parts["clue"] = clueJSON(reason.Clue)
	}
	return joined{
		fields{"actions": m.Play, "kind": m.Kind.String(), "high": round(m.High, 2), "low": round(m.Low, 2), "why": reason.Why.String()},
		optional{"better": m.Better.String(), "worse": m.Worse.String()},
		optional{"stone": reason.Stone.String(), "item": reason.Item.String(), "odds": round(reason.Odds, 2), "moves": reason.Moves},
		parts,
	}
}
