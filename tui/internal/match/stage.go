// Package match holds the screens with a board on them: a match being played or
// watched, a replay, and a board to practise on. All are built on one stage.
package match

import (
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/ui"
)

// stage shows one viewer's view: the board, the players, the last clash and the moves so far.
type stage struct {
	*ui.App
	scene     board.Scene
	letters   board.Letters
	narrator  lang.Narrator
	table     *protocol.Table // nil in a replay and in practice
	emotes    [engine.MaxSeats]emote
	said      []panel.Talk
	truths    map[int]string // about settles, in a replay
	show      show
	past      *past // nil unless the viewer is looking back
	recapping bool  // at what they have missed
}

func (s *stage) open(app *ui.App, v *engine.View, names [engine.MaxSeats]string) {
	s.App, s.narrator.Names = app, names
	s.scene = board.Scene{Facing: board.Face(v.Mode, v.You), Letters: &s.letters, Cursor: engine.NoStone, Picked: engine.NoStone}
	s.jump(v)
}

// view returns the match as it is now.
func (s *stage) view() *engine.View { return s.scene.View }

// shown returns the match as it is on the board, which may be as it once was.
func (s *stage) shown() *engine.View {
	if s.past != nil {
		return &s.past.view
	}
	return s.view()
}

func (s *stage) panel(v *engine.View) panel.Panel {
	return panel.Panel{Narrator: s.narrator, View: v, Letters: &s.letters}
}

// jump shows a view that does not follow from the last, or the same in another language.
func (s *stage) jump(v *engine.View) {
	s.narrator.Lang, s.narrator.You = s.Lang, v.You
	s.letters = s.Lang.Letters()
	s.scene.View, s.show, s.past = v, show{}, nil
}

// advance shows the next view of the same match.
func (s *stage) advance(v *engine.View) {
	before := s.view()
	s.scene.View = v
	for _, e := range v.Events[len(before.Events):] {
		if e.Kind == engine.EventClash { // it has answered the guess
			s.scene.Notes[e.Clash.Attacker.Figure], s.scene.Notes[e.Clash.Defender.Figure] = engine.NoItem, engine.NoItem
		}
	}
	if s.On("animations") && s.past == nil {
		s.show.begin(before, v, time.Now())
	}
}

// draw paints the heading, the board and the players, and returns the plan for the rest.
func (s *stage) draw(c *draw.Canvas, h Heading) plan {
	p, scene := s.plan(c), s.scene
	h.draw(c, p)
	if v := scene.View; s.past != nil {
		scene = s.past.scene(scene)
	} else if v.Phase == engine.PhaseTiebreak || v.Phase == engine.PhaseSettle && !v.Waiting.Has(v.You) {
		scene.Fight = fight(v.Clash)
	}
	s.show.applyClash(c, &scene)
	scene.Draw(c, p.board)
	v := scene.View
	if v != s.view() { // who has fallen waits for the show, but whose turn it is does not
		v = new(*v)
		v.Waiting, v.Offers = s.view().Waiting, s.view().Offers
	}
	if players := s.players(c); p.stacked {
		s.panel(v).Brief(c, p.players, &players)
	} else {
		s.panel(v).Players(c, p.players, &players)
	}
	return p
}

func fight(clash engine.Clash) board.Stones {
	return board.Stones(0).With(clash.Attacker.Stone).With(clash.Defender.Stone)
}

// drawNotice gives the app's notice a place. A second line is one to copy, so it
// takes the prompt's whole row.
func (s *stage) drawNotice(c *draw.Canvas, p *plan) {
	text, style := s.Noticed(c)
	text, line, _ := strings.Cut(text, "\n")
	if line != "" {
		bottom := c.Bounds().H - 1
		p.raise(c, max(p.top-bottom+draw.Height(line, c.Bounds().W-2), 0))
		ui.Above(c, bottom, line, style)
	}
	if text != "" {
		p.say(c, text, style)
	}
}
