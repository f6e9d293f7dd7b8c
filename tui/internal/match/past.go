package match

import (
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// past is an earlier position on the board, while the match goes on.
type past struct {
	view    engine.View
	playing bool      // it goes forward by itself
	due     time.Time // of the next step
}

const (
	backKey    = "b"
	firstEvent = 1 << 20 // the click index of the first event in the list of moves

	// How long a playback rests on a step, after its animation.
	quietRest = 600 * time.Millisecond
	newsRest  = 1500 * time.Millisecond
)

func (s *stage) canLookBack() bool { return known.Moves(s.view().Events) > 0 }

// lookAt shows the board after n events, which for all of them is the present.
func (s *stage) lookAt(n int) {
	v := s.view()
	if s.show, s.past = (show{}), nil; n < len(v.Events) && s.canLookBack() {
		s.past = &past{view: known.Past(v, max(n, known.Start(v)))}
	}
	s.recapping = s.recapping && s.past != nil && n >= s.table.Seen
}

// playFrom shows the board after n events, and plays back all that has happened since.
func (s *stage) playFrom(n int) {
	if s.lookAt(n); s.past != nil {
		s.past.playing, s.past.due = true, time.Now().Add(quietRest)
	}
}

// playOn takes a playback's next step, if it is due. Call it on every message.
func (s *stage) playOn() {
	now := time.Now()
	if s.past == nil || !s.past.playing || now.Before(s.past.due) {
		return
	}
	before := &s.past.view
	n := known.Next(s.view(), len(before.Events), known.Told)
	s.lookAt(n)
	if s.On("animations") {
		s.show.begin(before, s.shown(), now)
	}
	if s.past != nil {
		rest := newsRest
		if s.view().Events[n-1].Kind == engine.EventMove {
			rest = quietRest
		}
		s.past.playing, s.past.due = true, s.show.end(now).Add(rest+s.readingTime(n))
	}
}

// pastKey reports whether the key was for looking back. While the past is shown,
// no key reaches the board, and typing a move leads back to the present.
func (s *stage) pastKey(k term.Key) bool {
	v, at := s.view(), len(s.shown().Events)
	event, clicked := ui.Clicked(k, firstEvent, len(v.Events))
	switch {
	case clicked:
		s.lookAt(event + 1)
	case k.Name == backKey || k.Name == term.PageUp || k.Name == term.WheelUp || k.Name == term.Left && s.past != nil:
		s.lookAt(known.Previous(v, at, known.Told))
	case s.past == nil || k.Name == ui.TalkKey:
		return false
	case k.Name == ui.MoveKey || k.Name == ui.UnshiftedMoveKey: // else the move that follows would be lost
		s.lookAt(len(v.Events))
		return false
	case k.Name == term.Right || k.Name == term.PageDown || k.Name == term.WheelDown:
		s.lookAt(known.Next(v, at, known.Told))
	case k.Name == term.Up:
		s.lookAt(known.Previous(v, at, known.IsClash))
	case k.Name == term.Down:
		s.lookAt(known.Next(v, at, known.IsClash))
	case k.Name == term.Home:
		s.lookAt(0)
	case k.Name == term.Space && !s.past.playing:
		s.playFrom(at)
	case k.Name == term.Space:
		s.lookAt(at)
	case k.Name == term.Esc || k.Name == term.Enter || k.Name == term.End || k.Name == term.Click || k.Name == "q":
		s.lookAt(len(v.Events))
	}
	return true
}

// scene returns the board of that time, without what the viewer has in hand now.
func (p *past) scene(now board.Scene) board.Scene {
	then := board.Scene{View: &p.view, Facing: now.Facing, Letters: now.Letters, Cursor: engine.NoStone, Picked: engine.NoStone}
	if e := p.view.Events[len(p.view.Events)-1]; e.Kind == engine.EventClash {
		then.Fight = fight(e.Clash)
	}
	return then
}

// drawPast takes the prompt's place, and says if the match is waiting for the viewer.
func (s *stage) drawPast(c *draw.Canvas, p *plan) {
	v, row := s.view(), p.raise(c, 1).Inset(1, 0)
	if s.past.playing {
		c.Again(s.past.due.Sub(c.Now))
	}
	if v.Waiting.Has(v.You) {
		row = c.Right(row, s.Lang.T("past.awaited"), draw.Warning)
	}
	text := s.Lang.T("past.at", "Move", strconv.Itoa(known.Moves(s.past.view.Events)), "Moves", strconv.Itoa(known.Moves(v.Events)))
	if s.recapping {
		text = s.Lang.T("daily.since")
	}
	c.Text(row, " "+text+" ", c.Look.Selected())
}

func (s *stage) pastHints(hints []ui.Hint) []ui.Hint {
	l, space := s.Lang, "past.play"
	if s.past.playing {
		space = "past.pause"
	}
	if s.recapping {
		return append(hints, ui.H(term.Space, l.T(space)), ui.H(ui.LeftRight, l.T("replay.step")), ui.H(ui.UpDown, l.T("replay.clash")), ui.H(term.Enter, l.T("daily.skip")))
	}
	return append(hints, ui.H(ui.LeftRight, l.T("replay.step")), ui.H(ui.UpDown, l.T("replay.clash")), ui.H(term.Space, l.T(space)), ui.H(term.Esc, l.T("past.now")))
}
