package protocol

import (
	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// Events is a page of what a whole table has seen of its match.
type Events struct {
	Code    string
	Skipped int // how many came before
	Events  []engine.Event
	Paged
}

func (Events) isAnswer() {}

// Hint is what the computer would do in the player's place.
type Hint bot.Advice

func (Hint) isAnswer() {}

// Odds are those of every figure on the board that is not the player's.
type Odds []FigureOdds

func (Odds) isAnswer() {}

// FigureOdds is the chance of each item for the figure on a stone.
type FigureOdds struct {
	Stone   engine.Stone
	Chances [engine.Captain + 1]float64
}

// Notes are a player's guesses at the figures on the board.
type Notes []Note

func (Notes) isAnswer() {}

// Note is what a player takes the figure on a stone for.
type Note struct {
	Stone engine.Stone
	Item  engine.Item
}
