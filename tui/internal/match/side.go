package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/panel"
)

// The rows that the list of moves wants, at least and when it shares a tall panel.
const (
	fewMoves  = 5
	manyMoves = 10
)

// drawSide shares the rest of the panel among the boxes that matter most just now.
func (s *stage) drawSide(c *draw.Canvas, p plan) {
	r, v := p.rest, s.shown()
	if v.Phase == engine.PhaseSettle && v.Waiting.Has(v.You) && known.CanSwap(v) && s.show.hides(c) == finished {
		text := s.Lang.Exposure(v)
		if p.stacked {
			c.Paragraph(r, text, draw.Style{Fg: draw.Accent})
			return
		}
		box := r
		box.H = min(draw.Height(text, r.W-4)+2, r.H)
		box.Y, r.H = r.Bottom()-box.H, r.H-box.H
		c.Paragraph(panel.Frame(c, box, s.Lang.T("panel.they_know")), text, draw.Style{Fg: draw.Accent})
	}
	if !p.stacked {
		r = s.drawKey(c, s.drawCard(c, r))
	}
	s.drawMoves(c, r, !p.stacked)
}

// lastClash returns the index of the latest clash among the events, or -1.
func lastClash(v *engine.View) int {
	for i, e := range slices.Backward(v.Events) {
		if e.Kind == engine.EventClash {
			return i
		}
	}
	return -1
}

// drawCard fills the top of the room with the latest clash while it is news, or
// with the winners, and returns what is left.
func (s *stage) drawCard(c *draw.Canvas, r draw.Rect) draw.Rect {
	v, spare := s.shown(), r.H-panel.CardHeight
	if spare < 0 || !board.Drawn(c.Look) || s.past != nil && !s.past.playing && spare < manyMoves {
		return r
	}
	at := lastClash(v)
	switch act, beat := s.show.now(c); {
	case act != nil && act.event.Kind == engine.EventClash:
		return s.panel(v).Clash(c, r, act.event.Clash, beat)
	case v.Result == engine.Won && s.show.hides(c) == finished:
		if last := len(s.said) - 1; spare < fewMoves && last >= 0 && s.said[last].After == len(v.Events) {
			return r
		}
		return s.panel(v).Winners(c, r)
	case at < 0:
		return r
	}
	if since := known.Moves(v.Events[at+1:]); spare < manyMoves && since > 0 || spare < fewMoves && v.Events[len(v.Events)-1].Kind == engine.EventSettle {
		return r
	}
	clash := v.Events[at].Clash
	if at > s.show.hides(c) { // the throw that decided it is still being shown
		clash.Outcome = engine.Tie
	}
	return s.panel(v).Clash(c, r, clash, finished)
}

// drawKey explains the letters at the bottom of the room, for as long as there
// is little else to tell, and returns what is left.
func (s *stage) drawKey(c *draw.Canvas, r draw.Rect) draw.Rect {
	v, wanted := s.view(), manyMoves
	switch {
	case len(s.said) > 0 || lastClash(v) >= 0 || s.past != nil || v.Alive != v.Mode.Seats():
	case v.Phase > engine.PhaseSetup && known.Moves(v.Events) < v.Alive.Len():
		wanted = 0
	default:
		wanted = fewMoves + 1
	}
	if r.H < panel.KeyHeight+wanted {
		return r
	}
	return s.panel(v).Key(c, r)
}

// drawMoves lists the moves and the talk, or until there are any says what the match is about.
func (s *stage) drawMoves(c *draw.Canvas, r draw.Rect, framed bool) {
	v, log := s.view(), panel.Log{Until: s.show.hides(c), Talk: s.said, Truths: s.truths, Age: s.Age}
	if s.table != nil {
		log.Click = firstEvent
	}
	if s.past != nil {
		if log.Current = len(s.past.view.Events); s.past.playing {
			log.Until = min(log.Until, log.Current)
		}
	}
	title, opening := "panel.moves", v.You != engine.NoSeat && !slices.ContainsFunc(v.Events[:min(log.Until, len(v.Events))], known.Told)
	if opening {
		title = "panel.goal"
	}
	if box := r; framed {
		if r.H < 3 {
			return
		}
		if r = panel.Frame(c, box, s.Lang.T(title)); s.table != nil && s.past == nil && s.canLookBack() {
			c.Clickable(panel.Footnote(c, box, backKey, s.Lang.T("hint.look_back")), draw.Target{Key: backKey})
		}
	}
	if opening {
		r = s.drawGoal(c, r)
	}
	s.panel(v).Moves(c, r, log)
}

// drawGoal says as much as fits beside the talk, and returns the room that is left.
func (s *stage) drawGoal(c *draw.Canvas, r draw.Rect) draw.Rect {
	v, texts := s.view(), [...]string{s.Lang.T("match.goal"), s.Lang.T("match.secret_items")}
	if v.Mode == engine.Pairs {
		partner := v.Mode.Side(v.You).Without(v.You).First()
		texts[0] = s.Lang.T("match.partner_home", "Sign", board.MarkText(c.Look, partner))
		if s.daily() {
			texts[1] = s.Lang.T("daily.no_talk")
		}
	}
	for _, text := range texts {
		if draw.Height(text, r.W)+min(2*len(s.said), fewMoves) <= r.H {
			r = c.Paragraph(r, text, draw.Plain)
		}
	}
	return r
}

// drawText fills the panel with a text and a task, under the latest clash if there is room.
func (s *stage) drawText(c *draw.Canvas, p plan, text string, style draw.Style, task string) {
	r := p.rest
	if s.show.hides(c) != finished {
		text, task = "", ""
	}
	if framed := draw.Height(text, r.W-4) + draw.Height(task, r.W-4) + 2; !p.stacked && framed <= r.H {
		if framed+panel.CardHeight <= r.H {
			r = s.drawCard(c, r)
		}
		r = panel.Frame(c, r, "")
	} else if draw.Height(text, r.W)+draw.Height(task, r.W) > r.H { // the players give way
		c.Fill(p.players, ' ', draw.Plain)
		if above := p.players.Inset(1, 0); p.stacked {
			c.Paragraph(above, text, style)
			text = ""
		} else {
			r.Y, r.H = above.Y, r.Bottom()-above.Y
		}
	}
	c.Paragraph(c.Paragraph(r, text, style), task, draw.Heading)
}
