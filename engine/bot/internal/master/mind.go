package master

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/model"
	"tsuefa/engine/bot/internal/reading"
)

// misleadingShare is the share of players whose moves are taken to say nothing of where their captain is. No clash
// reveals such a player before the end. So however sure the reader is, this share of the odds stays spread evenly.
const misleadingShare = 1.0 / 12

// Mind thinks about one view. It serves one goroutine.
type Mind struct {
	Belief *belief.Belief

	weights   *Weights
	table     *reading.Table
	view      *engine.View
	overdealt [engine.MaxFigures]belief.Odds // how much more often than its odds say each figure has been dealt each item
	position  Position                       // of the playout under way
	choice    model.Choice
	estimate  model.Estimate
}

// Read returns a mind that has followed the view's match.
func (w *Weights) Read(v *engine.View) *Mind {
	return w.Mind(v, reading.Read(reading.NewReader(w.Reading), v))
}

// Mind is Read, for a caller whose table has seen the view's events already.
func (w *Weights) Mind(v *engine.View, t *reading.Table) *Mind {
	return &Mind{Belief: t.SpreadCaptainOdds(misleadingShare), table: t, weights: w, view: v}
}

// NewTable returns the table of a match that has yet to start.
func (w *Weights) NewTable(mode engine.Mode) *reading.Table {
	return reading.NewTable(reading.NewReader(w.Reading), mode)
}
