// Package match holds the screens with a board on them: a match being played or
// watched, a replay, and the tutorial. All three are built on one stage.
package match

import (
	"time"
	"unicode/utf8"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/ui"
)

// stage shows one viewer's view: the board, the players, the last clash and the story so far.
type stage struct {
	*ui.App
	scene    board.Scene
	letters  board.Letters
	narrator lang.Narrator
	table    *lobby.Table // nil in a replay and in the tutorial
	emotes   [engine.MaxSeats]emote
	story    story
	show     show
	clash    int // the index of the latest clash among the events, or -1
}

func (s *stage) open(app *ui.App, v *engine.View, names [engine.MaxSeats]string) {
	s.App, s.narrator.Names = app, names
	s.scene = board.Scene{Facing: board.Face(v.Mode, v.You), Letters: &s.letters, Cursor: engine.NoStone, Picked: engine.NoStone}
	s.jump(v)
}

func (s *stage) view() *engine.View { return s.scene.View }

// jump shows a view that does not follow from the last, or the same in another language.
func (s *stage) jump(v *engine.View) {
	s.narrator.Lang, s.narrator.You = s.Lang, v.You
	s.letters[engine.NoItem] = '?'
	for item := engine.Rock; item <= engine.Captain; item++ {
		s.letters[item], _ = utf8.DecodeRuneInString(s.Lang.T("letter." + item.String()))
	}
	s.scene.View, s.show, s.story, s.clash = v, show{}, nil, -1
	s.take(0)
}

// advance shows the next view of the same match.
func (s *stage) advance(v *engine.View) {
	before := s.view()
	s.scene.View = v
	s.take(len(before.Events))
	if s.On("animations") {
		s.show.begin(before, v, time.Now())
	}
}

// take notes the events from an index on.
func (s *stage) take(from int) {
	events := s.view().Events
	for i := from; i < len(events); i++ {
		switch e := events[i]; e.Kind {
		case engine.EventSetup, engine.EventMove, engine.EventEnd: // the board and the prompt tell these
			continue
		case engine.EventClash:
			s.clash = i
			s.scene.Notes[e.Clash.Attacker.Figure], s.scene.Notes[e.Clash.Defender.Figure] = engine.NoItem, engine.NoItem
		}
		if len(events)-i <= storyEvents {
			s.story.add(line{text: s.narrator.Tell(events[i]), event: i, seat: teller(events[i])})
		}
	}
}

// The side panel's width, and the narrowest window that has one.
const (
	minSide   = 23
	maxSide   = 46
	minBeside = 62
)

// plan is where everything goes in a window.
type plan struct {
	board   board.Layout
	players draw.Rect
	rest    draw.Rect // for the clash and the story
	stacked bool
}

func (s *stage) plan(c *draw.Canvas) plan {
	all, mode := c.Bounds(), s.view().Mode
	room, seats := draw.Rect{Y: 1, W: all.W, H: all.H - 3}, mode.Seats().Len()
	beside := board.Fit(draw.Rect{Y: 1, W: all.W - minSide, H: room.H}, mode, c.Look)
	rows := (seats + 1) / 2
	under := board.Fit(draw.Rect{Y: 1 + rows, W: all.W, H: room.H - rows - 5}, mode, c.Look)
	if all.W < minBeside || under.W > beside.W {
		under.Y = min(under.Y, 2+rows)
		return plan{board: under, stacked: true, players: draw.Rect{Y: 1, W: all.W, H: rows}, rest: room.Below(under.Bottom()-1).Inset(1, 0)}
	}
	spare := all.W - beside.W - minSide
	gap := min(spare/4, 4)
	side := draw.Rect{W: min(minSide+spare-3*gap, maxSide), H: min(max(beside.H, 21), room.H)}
	beside.X = (all.W - beside.W - gap - side.W) / 2
	side.X, side.Y = beside.X+beside.W+gap, room.Y+(room.H-side.H)/2
	if side.H > 2*seats+13 {
		side = side.Below(1)
	}
	players := draw.Rect{X: side.X, Y: side.Y, W: side.W, H: 2 * seats}
	if side.H >= 40 {
		players.H = 3 * seats
	}
	return plan{board: beside, players: players, rest: side.Below(max(players.H, 2*seats+1)).After(1)}
}

// draw paints the board and the players, and returns the plan for the rest.
func (s *stage) draw(c *draw.Canvas) plan {
	p, scene := s.plan(c), s.scene
	if v := scene.View; v.Phase == engine.PhaseTiebreak || v.Phase == engine.PhaseSettle && !v.Waiting.Has(v.You) {
		scene.Fight = fight(v.Clash)
	}
	s.show.dress(c, &scene)
	scene.Draw(c, p.board)
	players := *scene.View // who has fallen waits for the show, but whose turn it is does not
	players.Waiting = s.view().Waiting
	s.drawPlayers(c, p, &players)
	return p
}

func fight(clash engine.Clash) board.Stones {
	return board.Stones(0).With(clash.Attacker.Stone).With(clash.Defender.Stone)
}

// header draws the top line with the mode and any other details.
func (s *stage) header(c *draw.Canvas, note string, details ...string) {
	var room [6]string
	ui.Header(c, note, s.Lang.T("frame.title"), append(append(room[:0], s.Lang.Mode(s.view().Mode)), details...)...)
}
