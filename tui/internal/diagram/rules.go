package diagram

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/board"
)

var (
	rock, paper, scissors = red(engine.Rock), red(engine.Paper), red(engine.Scissors)
	dynamite, captain     = red(engine.Dynamite), red(engine.Captain)

	foe     = blue(engine.NoItem)
	partner = board.Sample{Seat: engine.Yellow, Partner: true}
	free    = board.Sample{Seat: engine.NoSeat}
)

func red(item engine.Item) board.Sample  { return board.Sample{Seat: engine.Red, Item: item} }
func blue(item engine.Item) board.Sample { return board.Sample{Seat: engine.Blue, Item: item} }

// Clashes shows who wins a clash. Its compact form has five rows.
var Clashes = Diagram{
	{rock, blue(engine.Scissors), '►', "legend.rock"},
	{scissors, blue(engine.Paper), '►', "legend.scissors"},
	{paper, blue(engine.Rock), '►', "legend.paper"},
	{red(engine.NoItem), blue(engine.Captain), '►', "diagram.captain"},
	{red(engine.NoItem), blue(engine.Dynamite), '×', "diagram.dynamite"},
}

// The other diagrams each go with a section of the rules.
var (
	Figures = Diagram{
		{rock, rock, ' ', "diagram.rocks"},
		{paper, paper, ' ', "diagram.papers"},
		{scissors, scissors, ' ', "diagram.scissors"},
		{dynamite, captain, ' ', "diagram.specials"},
	}
	Secrets = Diagram{
		{captain, rock, ' ', "diagram.you_see"},
		{red(engine.NoItem), red(engine.NoItem), ' ', "diagram.they_see"},
	}
	Attack = Diagram{
		{rock, foe, '►', "diagram.attack"},
		{rock, blue(engine.Scissors), '►', "diagram.shown"},
	}
	Settling = Diagram{
		{rock, free, '►', "diagram.advance"},
		{rock, dynamite, '↔', "diagram.swap"},
	}
	Throws = Diagram{
		{rock, blue(engine.Rock), '=', "diagram.tie"},
		{paper, blue(engine.Rock), '►', "diagram.throw"},
	}
	End = Diagram{
		{foe, captain, '►', "diagram.lost"},
		{rock, blue(engine.Captain), '►', "diagram.won"},
	}
	Teams = Diagram{
		{captain, partner, '+', "diagram.us"},
		{foe, board.Sample{Seat: engine.Green}, '+', "diagram.them"},
	}
	Clocks = Diagram{{rock, free, '►', "diagram.increment"}}
	Daily  = Diagram{{rock, blue(engine.Rock), '=', "diagram.server_throws"}}
)
