package protocol

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/puzzle"
	"tsuefa/engine/record"
)

// Puzzle is the answer to "puzzle" and "solve". It never changes.
type Puzzle struct {
	puzzle.Attempt
	Daily    bool
	Hint     engine.Action // after "puzzle answer": how to go on
	Helped   bool          // that was asked for
	Standing PuzzleStanding
	Change   int // of the level, by this puzzle
}

func (*Puzzle) isAnswer() {}

// PuzzleStanding is how a player does at puzzles. A guest's lasts for the session.
type PuzzleStanding struct {
	Level       int
	Solved      int // at the first try
	Streak      int // days in a row with the puzzle of the day solved
	SolvedToday bool
}

// Review is the moments that decided a finished match for one seat.
type Review struct {
	Code    string
	Seat    engine.Seat
	Moments []review.Moment
	Record  record.Record
}

func (*Review) isAnswer() {}
