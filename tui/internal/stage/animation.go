package stage

import (
	"math"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
)

// animations are those of the latest events, in order. They only change how frames
// look: the view is already up to date, and any key ends them.
type animations []animation

// animation shows one event in a few steps.
type animation struct {
	event  engine.Event
	index  int
	before *engine.View
	start  time.Time
	steps  []time.Duration
	cheers bool
}

const ms = time.Millisecond

var (
	throwSteps = []time.Duration{230 * ms, 230 * ms, 230 * ms, 1200 * ms} // tsu, e, fa, the signs
	clashSteps = []time.Duration{350 * ms, 450 * ms}                      // hooded, revealed
	blastSteps = []time.Duration{350 * ms, 450 * ms, 600 * ms}
	endSteps   = []time.Duration{800 * ms} // shows nothing, but takes a hurried Enter
	winSteps   = []time.Duration{160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms}
)

const (
	revealStep   = 3 // of a throw
	mostAnimated = 4 // of the events that come at once
	finished     = math.MaxInt
)

// AnimateFrom animates what has happened between an earlier view and the one
// that is shown, unless the player has turned animations off.
func (s *Stage) AnimateFrom(before *engine.View) {
	if s.app.On("animations") {
		s.animations.begin(before, s.Shown(), time.Now())
	}
}

// AnimationEnd returns when the board is at rest, which is now at the earliest.
func (s *Stage) AnimationEnd() time.Time { return s.animations.end(time.Now()) }

// Revealing reports whether a throw or a clash is being shown at that time. Nothing
// that follows from its outcome may be on the screen yet.
func (s *Stage) Revealing(now time.Time) bool {
	a, _, _ := s.animations.at(now)
	return a != nil && a.event.Kind != engine.EventEnd
}

// begin animates what lies between two views, after any animation that is under way.
func (q *animations) begin(before, after *engine.View, now time.Time) {
	if len(after.Events) == len(before.Events) { // only the table has changed, and those that wait keep their place
		return
	}
	if a, _, _ := q.at(now); a != nil {
		*q, now = []animation{*a}, a.end()
	} else {
		*q = nil
	}
	for i := max(len(before.Events), len(after.Events)-mostAnimated); i < len(after.Events); i++ {
		a := animation{event: after.Events[i], index: i, before: before, start: now}
		switch e := a.event; {
		case e.Kind == engine.EventThrow:
			a.steps = throwSteps
		case e.Kind == engine.EventClash && e.Clash.Outcome == engine.BothFall:
			a.steps = blastSteps
		case known.IsClash(e):
			a.steps = clashSteps
		case e.Kind == engine.EventEnd && e.Result == engine.Won && (after.You == engine.NoSeat || e.Seats.Has(after.You)):
			a.steps, a.cheers = winSteps, true
		case e.Kind == engine.EventEnd:
			a.steps = endSteps
		default:
			continue
		}
		*q, now = append(*q, a), a.end()
	}
}

func (a *animation) end() time.Time {
	end := a.start
	for _, step := range a.steps {
		end = end.Add(step)
	}
	return end
}

// end returns when the last one is over, which is now at the earliest.
func (q *animations) end(now time.Time) time.Time {
	if a, _, _ := q.at(now); a != nil {
		return (*q)[len(*q)-1].end()
	}
	return now
}

// at returns the animation under way or nil, its step, and how long that still lasts.
func (q *animations) at(now time.Time) (*animation, int, time.Duration) {
	for i := range *q {
		left := (*q)[i].start.Sub(now)
		for step, length := range (*q)[i].steps {
			if left += length; left > 0 {
				return &(*q)[i], step, left
			}
		}
	}
	return nil, finished, 0
}

// now is at for a frame, and asks for the next one.
func (q *animations) now(c *draw.Canvas) (*animation, int) {
	a, step, left := q.at(c.Now)
	if a != nil {
		c.Again(left)
	}
	return a, step
}

// firstHidden returns the first event that the list of moves must not give away yet.
func (q *animations) firstHidden(c *draw.Canvas) int {
	if a, _ := q.now(c); a != nil && a.event.Kind != engine.EventEnd {
		return a.index
	}
	return finished
}

// holdBack keeps the board as it was before a throw or a clash, until that is decided.
func (q *animations) holdBack(c *draw.Canvas, scene *board.Scene) {
	a, step := q.now(c)
	if a == nil || a.event.Kind == engine.EventEnd {
		return
	}
	scene.Cursor, scene.Picked, scene.Marked = engine.NoStone, engine.NoStone, 0
	switch {
	case a.event.Kind == engine.EventThrow:
		if scene.View, scene.Fight = a.before, 0; a.before.Phase == engine.PhaseTiebreak {
			scene.Fight = Fighters(a.before.Clash)
		}
	case step < len(clashSteps):
		scene.View, scene.Fight = a.before, Fighters(a.event.Clash)
	default:
		scene.Blast = Fighters(a.event.Clash)
	}
}

// drawAnimation draws what lies over the board, and reports whether that is a throw.
func (s *Stage) drawAnimation(c *draw.Canvas, layout Layout) bool {
	a, step := s.animations.now(c)
	switch {
	case a == nil:
	case a.event.Kind == engine.EventThrow:
		s.drawThrow(c, layout, a.event, step)
		return true
	case a.cheers:
		confetti(c, layout.Board.Rect, step)
	}
	return false
}

func confetti(c *draw.Canvas, r draw.Rect, step int) {
	for i := range r.W * r.H / 24 {
		scatter := uint32(i+1) * 2654435761
		x, y := r.X+int(scatter>>8)%r.W, r.Y+(int(scatter>>20)+step*(1+i%2))%r.H
		if under := c.At(x, y); under.Rune == 0 {
			c.Set(x, y, [...]rune{'★', '*', '•'}[i%3], draw.Style{Fg: draw.SeatText(engine.Seat(i)), Bg: under.Style.Bg, Attr: draw.Bold})
		}
	}
}
