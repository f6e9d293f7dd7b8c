package match

import (
	"math"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/ui"
)

// show is the animation of the latest events. It only changes how frames look:
// the view and the prompt are already up to date, and any key ends it.
type show struct{ acts []act }

// act animates one event in a few beats.
type act struct {
	event  engine.Event
	index  int
	before *engine.View
	start  time.Time
	beats  []time.Duration
	cheers bool
}

const ms = time.Millisecond

var (
	throwBeats = []time.Duration{230 * ms, 230 * ms, 230 * ms, 1200 * ms} // tsu, e, fa, the signs
	clashBeats = []time.Duration{350 * ms, 450 * ms}                      // hooded, revealed
	blastBeats = []time.Duration{350 * ms, 450 * ms, 600 * ms}
	endBeats   = []time.Duration{800 * ms} // shows nothing, but takes a hurried Enter
	winBeats   = []time.Duration{160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms, 160 * ms}
)

const (
	revealBeat = 3 // of a throw
	finished   = math.MaxInt
)

// begin animates what lies between two views, after any act that is under way.
func (s *show) begin(before, after *engine.View, now time.Time) {
	if a, _, _ := s.at(now); a != nil {
		s.acts, now = []act{*a}, a.end()
	} else {
		s.acts = nil
	}
	for i := max(len(before.Events), len(after.Events)-4); i < len(after.Events); i++ {
		a := act{event: after.Events[i], index: i, before: before, start: now}
		switch e := a.event; {
		case e.Kind == engine.EventThrow:
			a.beats = throwBeats
		case e.Kind == engine.EventClash && e.Clash.Outcome == engine.BothFall:
			a.beats = blastBeats
		case known.IsClash(e):
			a.beats = clashBeats
		case e.Kind == engine.EventEnd && e.Result == engine.Won && (after.You == engine.NoSeat || e.Seats.Has(after.You)):
			a.beats, a.cheers = winBeats, true
		case e.Kind == engine.EventEnd:
			a.beats = endBeats
		default:
			continue
		}
		s.acts, now = append(s.acts, a), a.end()
	}
}

func (a *act) end() time.Time {
	end := a.start
	for _, beat := range a.beats {
		end = end.Add(beat)
	}
	return end
}

// end returns when the show is over, which is now at the earliest.
func (s *show) end(now time.Time) time.Time {
	if a, _, _ := s.at(now); a != nil {
		return s.acts[len(s.acts)-1].end()
	}
	return now
}

// at returns the act under way or nil, its beat, and how long that still lasts.
func (s *show) at(now time.Time) (*act, int, time.Duration) {
	for i := range s.acts {
		left := s.acts[i].start.Sub(now)
		for beat, length := range s.acts[i].beats {
			if left += length; left > 0 {
				return &s.acts[i], beat, left
			}
		}
	}
	return nil, finished, 0
}

// now is at for a frame, and asks for the next one.
func (s *show) now(c *draw.Canvas) (*act, int) {
	a, beat, left := s.at(c.Now)
	if a != nil {
		c.Again(left)
	}
	return a, beat
}

// hides returns the first event that the list of moves must not give away yet.
func (s *show) hides(c *draw.Canvas) int {
	if a, _ := s.now(c); a != nil && a.event.Kind != engine.EventEnd {
		return a.index
	}
	return finished
}

// skip ends the show, and reports whether one was running.
func (s *show) skip() bool {
	a, _, _ := s.at(time.Now())
	*s = show{}
	return a != nil
}

// applyClash keeps the two in a clash on the board until it is decided.
func (s *show) applyClash(c *draw.Canvas, scene *board.Scene) {
	a, beat := s.now(c)
	switch {
	case a == nil || a.event.Kind != engine.EventClash:
	case beat < len(clashBeats):
		scene.View, scene.Fight = a.before, fight(a.event.Clash)
		scene.Cursor, scene.Picked, scene.Marked = engine.NoStone, engine.NoStone, 0
	default:
		scene.Blast = fight(a.event.Clash)
	}
}

// drawShow draws what lies over the board, and reports whether that is a throw.
func (s *stage) drawShow(c *draw.Canvas, p plan) bool {
	a, beat := s.show.now(c)
	switch {
	case a == nil:
	case a.event.Kind == engine.EventThrow:
		s.drawThrow(c, p, a.event, beat)
		return true
	case a.cheers:
		confetti(c, p.board.Rect, beat)
	}
	return false
}

func confetti(c *draw.Canvas, r draw.Rect, beat int) {
	for i := range r.W * r.H / 24 {
		scatter := uint32(i+1) * 2654435761
		x, y := r.X+int(scatter>>8)%r.W, r.Y+(int(scatter>>20)+beat*(1+i%2))%r.H
		if under := c.At(x, y); under.Rune == 0 {
			c.Set(x, y, [...]rune{'★', '*', '•'}[i%3], draw.Style{Fg: draw.SeatText(engine.Seat(i)), Bg: under.Style.Bg, Attr: draw.Bold})
		}
	}
}

// slots opens a dialog over the board with a column for each of count hands.
// Where the figures are too large, it has a row for each instead.
func slots(c *draw.Canvas, p plan, title string, count int) (first draw.Rect, drawn bool) {
	over := p.board.Rect
	if p.stacked {
		over.X, over.W = 0, c.Bounds().W
	}
	if width := count*(board.EmblemWidth+1) - 1; board.Drawn(c.Look) && width+4 <= over.W && over.H > board.EmblemHeight+5 {
		first = ui.Dialog(c, over, title, width, board.EmblemHeight+3).Below(1)
		first.W = board.EmblemWidth
		return first, true
	}
	return ui.Dialog(c, over, title, 30, count+2).Row(1), false
}

// drawThrow shows the chant, and then all the signs at once.
func (s *stage) drawThrow(c *draw.Canvas, p plan, e engine.Event, beat int) {
	throwers := e.Signs.Throwers()
	chant := [...]string{"match.chant.1", "match.chant.2", "match.chant.3", "match.chant.3"}[beat]
	r, drawn := slots(c, p, s.Lang.T(chant), throwers.Len())
	if s.narrator.ServerThrows {
		caption := r
		if caption.Y--; drawn { // the fists need that row, so it goes on the lower edge
			caption.Y, caption.W = r.Y+board.EmblemHeight+2, throwers.Len()*(r.W+1)-1
		}
		c.Centred(caption, " "+s.Lang.T("daily.server_throws")+" ", draw.Quiet)
	}
	for seat := range throwers.All() {
		hand, word, style := board.Emblem{Seat: seat}, "", draw.Heading
		if beat == revealBeat {
			hand.Item, hand.Beaten, word = e.Signs[seat], !e.Seats.Has(seat), s.Lang.Item(e.Signs[seat])
		}
		if hand.Beaten {
			style = draw.Quiet
		} else if beat == revealBeat && e.Seats != throwers {
			word = "★ " + word
		}
		if !drawn {
			board.Badge(c, c.Pen(c.Right(r, word, style)), seat).Skip(1).Put(s.narrator.Who(seat), draw.Plain)
			r.Y++
			continue
		}
		hand.Draw(c, r.X, r.Y-(beat+1)%2) // the fists go up and down
		c.Centred(r.Row(board.EmblemHeight), word, style)
		c.Centred(r.Row(board.EmblemHeight+1), s.narrator.Who(seat), draw.Style{Fg: draw.SeatText(seat)})
		r.X += r.W + 1
	}
}

// drawHands offers the signs of a throw as figures, beside the prompt's buttons.
func (s *stage) drawHands(c *draw.Canvas, p plan, q *question) {
	if !board.Drawn(c.Look) || p.board.W < 4*(board.EmblemWidth+1)+3 {
		return
	}
	r, drawn := slots(c, p, s.Lang.T("match.secret"), len(q.options))
	if !drawn {
		return
	}
	for i, o := range q.options {
		hand, style := board.Emblem{Seat: engine.NoSeat, Item: o.item}, draw.Quiet
		if i == q.index {
			hand.Seat, style = s.view().You, c.Look.Selected()
		}
		hand.Draw(c, r.X, r.Y)
		c.Centred(r.Row(board.EmblemHeight), o.label, style)
		c.Clickable(r, draw.Target{Index: firstOption + i})
		r.X += r.W + 1
	}
}
