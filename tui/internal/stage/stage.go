// Package stage is what the screens with a board are made of. A screen holds the parts that it needs:
//
//   - a Stage shows a view: the board, the panel beside it, and the animations;
//   - Controls turn keys into the viewer's actions, and ask the screen's questions;
//   - a FormationEditor adds the choosing of a formation.
//
// A frame begins with Stage.Draw. The Layout that it returns goes to the other
// drawing methods in turn, and each takes its room from it.
package stage

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/ui"
)

// Stage shows one viewer's view of a match.
type Stage struct {
	Scene    board.Scene
	Narrator lang.Narrator

	Talk      []panel.Talk   // what has been said, oldest first
	Truths    map[int]string // what really happened in the settles with these indexes
	Browsable bool           // a click on the list of moves, or BackKey, leads into the past
	Daily     bool           // partners cannot talk

	app        *ui.App
	letters    board.Letters
	animations animations
	past       *past // nil unless the viewer is looking back

	armiesShown bool // the table of who has what is open
	stacked     bool // as in the last frame's Layout
	resultDrawn bool // the card of the result has been in a small window
	resultSeen  bool // and a key has come since
}

// New returns a stage that shows the view.
func New(app *ui.App, v *engine.View, names [engine.MaxSeats]string) *Stage {
	s := &Stage{app: app, Narrator: lang.Narrator{Names: names}}
	s.Scene = board.Scene{Facing: board.Face(v.Mode, v.You), Letters: &s.letters, Cursor: engine.NoStone, Picked: engine.NoStone}
	s.Jump(v)
	return s
}

// View returns the match as it is now.
func (s *Stage) View() *engine.View { return s.Scene.View }

// Shown returns the match as it is on the board, which may be as it once was.
func (s *Stage) Shown() *engine.View {
	if s.past != nil {
		return &s.past.view
	}
	return s.View()
}

// Awaits reports whether the match is in the phase, and waits for the viewer.
func (s *Stage) Awaits(phase engine.Phase) bool {
	v := s.View()
	return v.Phase == phase && v.Waiting.Has(v.You)
}

// Panel returns what draws the boxes beside the board, for a view.
func (s *Stage) Panel(v *engine.View) panel.Panel {
	return panel.Panel{Narrator: s.Narrator, View: v, Letters: &s.letters}
}

// Jump shows a view that does not follow from the last, or the same in another language.
func (s *Stage) Jump(v *engine.View) {
	s.Narrator.Lang, s.Narrator.You = s.app.Lang, v.You
	s.letters = s.app.Lang.Letters()
	s.Scene.View, s.animations, s.past = v, nil, nil
}

// Advance shows the next view of the same match, and animates what has happened.
func (s *Stage) Advance(v *engine.View) {
	before := s.View()
	s.Scene.View = v
	if v.Phase != engine.PhaseOver { // a takeback may have reopened the match
		s.resultDrawn, s.resultSeen = false, false
	}
	for _, e := range v.Events[len(before.Events):] {
		if e.Kind == engine.EventClash { // it has answered the guess
			s.Scene.Notes[e.Clash.Attacker.Figure], s.Scene.Notes[e.Clash.Defender.Figure] = engine.NoItem, engine.NoItem
		}
	}
	if s.past == nil {
		s.AnimateFrom(before)
	}
}

// Draw paints the heading, the board and the players, and returns the layout for the rest.
func (s *Stage) Draw(c *draw.Canvas, h Heading, players panel.Players) Layout {
	layout, scene := s.layout(c), s.Scene
	h.draw(c, layout)
	if v := scene.View; s.past != nil {
		scene = s.past.scene(scene)
	} else if v.Phase == engine.PhaseTiebreak || v.Phase == engine.PhaseSettle && !v.Waiting.Has(v.You) {
		scene.Fight = Fighters(v.Clash)
	}
	scene.TagOwn = s.armiesShown
	s.animations.holdBack(c, &scene)
	scene.Draw(c, layout.Board)
	v := scene.View
	if c.HoldBell = s.Revealing(c.Now); c.HoldBell { // whose turn it is would give the outcome away
		v = new(*v)
		v.Waiting, v.Turn = 0, engine.NoSeat
	} else if s.past != nil {
		v = new(*v)
		v.Waiting, v.Offers = s.View().Waiting, s.View().Offers
	}
	if layout.Stacked {
		s.Panel(v).Brief(c, layout.Players, &players)
	} else {
		s.Panel(v).Players(c, layout.Players, &players)
	}
	s.stacked = layout.Stacked
	s.drawArmies(c, &layout, s.Panel(v))
	return layout
}

// Fighters returns the two stones of a clash.
func Fighters(clash engine.Clash) board.Stones {
	return board.Stones(0).With(clash.Attacker.Stone).With(clash.Defender.Stone)
}

// DrawNotice gives the app's notice a place. A second line is one to copy, so it
// takes the prompt's whole row.
func (s *Stage) DrawNotice(c *draw.Canvas, layout *Layout) {
	text, style := s.app.Noticed(c)
	if s.Revealing(c.Now) {
		return
	}
	text, line, _ := strings.Cut(text, "\n")
	if line != "" {
		bottom := c.Bounds().H - 1
		layout.Raise(c, max(layout.PromptTop-bottom+draw.Height(line, c.Bounds().W-2), 0))
		ui.Above(c, bottom, line, style)
	}
	if text != "" {
		layout.Say(c, text, style)
	}
}
