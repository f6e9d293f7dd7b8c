package stage

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/known"
)

// past is an earlier position on the board, while the match goes on.
type past struct {
	view    engine.View
	playing bool // it is part of a playback, so what comes after it is not listed yet
}

// BackKey is named under the list of moves of a stage that is Browsable.
const BackKey = "b"

// CanLookBack reports whether anybody has moved yet.
func (s *Stage) CanLookBack() bool { return known.Moves(s.View().Events) > 0 }

// LookingBack reports whether the board shows an earlier position.
func (s *Stage) LookingBack() bool { return s.past != nil }

// PlayingBack reports whether the earlier position is part of a playback.
func (s *Stage) PlayingBack() bool { return s.past != nil && s.past.playing }

// LookAt shows the board after n events, which for all of them is the present.
func (s *Stage) LookAt(n int) {
	v := s.View()
	if s.animations, s.past = nil, nil; n < len(v.Events) && s.CanLookBack() {
		s.past = &past{view: known.Past(v, max(n, known.Start(v)))}
	}
}

// PlayBackAt is LookAt for a step of a playback.
func (s *Stage) PlayBackAt(n int) {
	if s.LookAt(n); s.past != nil {
		s.past.playing = true
	}
}

// LeavePast returns to the present, and lets any animation run on.
func (s *Stage) LeavePast() { s.past = nil }

// scene returns the board of that time, without what the viewer has in hand now.
func (p *past) scene(now board.Scene) board.Scene {
	then := board.Scene{View: &p.view, Facing: now.Facing, Letters: now.Letters, Cursor: engine.NoStone, Picked: engine.NoStone}
	if e := p.view.Events[len(p.view.Events)-1]; e.Kind == engine.EventClash {
		then.Fight = Fighters(e.Clash)
	}
	return then
}
