// Package premove is a move that a player enters before their turn in a live match.
// Only their own session knows of it, until it is sent as any other move.
package premove

import (
	"slices"

	"tsuefa/engine"
)

// Possible reports whether the viewer is still in, and the match waits for another player's move.
func Possible(v *engine.View) bool {
	return v.Phase == engine.PhaseMove && v.Alive.Has(v.You) && !v.Waiting.Has(v.You)
}

// Moves lists what the viewer may enter ahead: the moves that they would have if it were their turn.
func Moves(v *engine.View) (moves []engine.Action) {
	if !Possible(v) {
		return nil
	}
	for id, figure := range v.Figures {
		if engine.FigureID(id).Seat() != v.You || figure.Stone == engine.NoStone {
			continue
		}
		for to := range engine.NoStone {
			if figure.Stone.Distance(to) == 1 && v.Mode.Open(to) && mayEnter(v, figure.Item, v.At(to)) {
				moves = append(moves, engine.Action{Verb: engine.Move, From: figure.Stone, To: to})
			}
		}
	}
	return moves
}

func mayEnter(v *engine.View, mover engine.Item, there engine.FigureID) bool {
	return there == engine.NoFigure || mover != engine.Dynamite && !v.Mode.Side(v.You).Has(there.Seat())
}

// Premove is one move that waits for its turn. The zero Premove is none.
type Premove struct {
	Action engine.Action
	events int             // how many the match had when it was entered
	target engine.FigureID // what stood where it leads
}

// Enter returns the premove for an action, if it is one of Moves.
func Enter(v *engine.View, a engine.Action) (p Premove, ok bool) {
	if !slices.Contains(Moves(v), a) {
		return p, false
	}
	return Premove{a, len(v.Events), v.At(a.To)}, true
}

// Waits reports whether there is a move.
func (p Premove) Waits() bool { return p != Premove{} }

// Outcome is what becomes of a premove. Those that take it back name the message that says why.
type Outcome string

// The outcomes.
const (
	Waits       Outcome = ""
	Due         Outcome = "due"
	Clash       Outcome = "premove.clash"
	PlayerOut   Outcome = "premove.out"
	TileChanged Outcome = "premove.changed"
)

// In says what becomes of the premove in a later view. It is taken back by whatever
// may have changed the player's mind. So a step never turns into an attack.
func (p Premove) In(v *engine.View) Outcome {
	happened := func(kind engine.EventKind) bool {
		return slices.ContainsFunc(v.Events[min(p.events, len(v.Events)):], func(e engine.Event) bool { return e.Kind == kind })
	}
	switch {
	case happened(engine.EventClash):
		return Clash
	case happened(engine.EventOut) || v.Phase != engine.PhaseMove:
		return PlayerOut
	case v.At(p.Action.To) != p.target:
		return TileChanged
	case v.Waiting.Has(v.You):
		return Due
	}
	return Waits
}
