package stage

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
	FewMoves  = 5
	manyMoves = 10
)

// DrawSide shares the rest of the panel among the boxes that matter most just now.
func (s *Stage) DrawSide(c *draw.Canvas, layout Layout) {
	r, v := layout.Rest, s.Shown()
	if v.Phase == engine.PhaseSettle && v.Waiting.Has(v.You) && known.CanSwap(v) && !s.Revealing(c.Now) {
		text := s.app.Lang.Exposure(v)
		if layout.Stacked {
			c.Paragraph(r, text, draw.Style{Fg: draw.Accent})
			return
		}
		box := r
		box.H = min(draw.Height(text, r.W-4)+2, r.H)
		box.Y, r.H = r.Bottom()-box.H, r.H-box.H
		c.Paragraph(panel.Frame(c, box, s.app.Lang.T("panel.they_know")), text, draw.Style{Fg: draw.Accent})
	}
	if !layout.Stacked {
		r = s.drawKey(c, s.DrawCard(c, r))
	} else if s.hasResult(c) {
		r = s.drawStackedResult(c, layout)
	}
	s.DrawMoves(c, r, !layout.Stacked)
}

// DrawCard fills the top of the room with the result, or with the latest clash
// while that is news and hides no other. It returns what is left.
func (s *Stage) DrawCard(c *draw.Canvas, r draw.Rect) draw.Rect {
	v, spare := s.Shown(), r.H-panel.CardHeight
	if s.hasResult(c) {
		return s.drawResult(c, r)
	}
	at := known.LastClash(v)
	if spare < 0 || !board.Drawn(c.Look) || s.past != nil && !s.past.playing && spare < manyMoves {
		return r
	}
	switch a, step := s.animations.now(c); {
	case a != nil && a.event.Kind == engine.EventClash:
		return s.Panel(v).Clash(c, r, a.event.Clash, step)
	case at < 0, spare < manyMoves && known.Moves(v.Events[at+1:]) > 0:
		return r
	case v.Phase == engine.PhaseMove && spare <= s.Panel(v).NewsHeight(c, r.W-1, s.log(c)):
		return r
	}
	clash := v.Events[at].Clash
	if at > s.animations.firstHidden(c) { // the throw that decided it is still being shown
		clash.Outcome = engine.Tie
	}
	return s.Panel(v).Clash(c, r, clash, finished)
}

// drawKey explains the letters at the bottom of the room, for as long as there
// is little else to tell, and returns what is left.
func (s *Stage) drawKey(c *draw.Canvas, r draw.Rect) draw.Rect {
	v, wanted := s.View(), manyMoves
	switch {
	case len(s.Talk) > 0 || known.LastClash(v) >= 0 || s.past != nil || v.Alive != v.Mode.Seats():
	case v.Phase > engine.PhaseSetup && known.Moves(v.Events) < v.Alive.Len():
		wanted = 0
	default:
		wanted = FewMoves + 1
	}
	if r.H < panel.KeyHeight+wanted {
		return r
	}
	return s.Panel(v).Key(c, r)
}

// log says what the list of moves may show just now.
func (s *Stage) log(c *draw.Canvas) panel.Log {
	log := panel.Log{Until: s.animations.firstHidden(c), Talk: s.Talk, Truths: s.Truths, Age: s.app.Age}
	if s.Browsable {
		log.Click = FirstEvent
	}
	if s.past != nil {
		if log.Current = len(s.past.view.Events); s.past.playing {
			log.Until = min(log.Until, log.Current)
		}
	}
	return log
}

// DrawMoves lists the moves and the talk, or until there are any says what the match is about.
func (s *Stage) DrawMoves(c *draw.Canvas, r draw.Rect, headed bool) {
	v, log := s.View(), s.log(c)
	title, opening := "panel.moves", v.You != engine.NoSeat && !slices.ContainsFunc(v.Events[:min(log.Until, len(v.Events))], known.Told)
	if opening {
		title = "panel.goal"
	}
	switch l := s.app.Lang; {
	case !headed:
	case r.H < 2:
		return
	case s.Browsable && s.past == nil && s.CanLookBack():
		r = panel.Section(c, r, l.T(title), BackKey, l.T("hint.look_back"))
	default:
		r = panel.Section(c, r, l.T(title), "", "")
	}
	if opening {
		r = s.drawGoal(c, r)
	}
	s.Panel(v).Moves(c, r, log)
}

// drawGoal says as much as fits beside the talk, and returns the room that is left.
func (s *Stage) drawGoal(c *draw.Canvas, r draw.Rect) draw.Rect {
	v, texts := s.View(), [...]string{s.app.Lang.T("match.goal"), s.app.Lang.T("match.secret_items")}
	if v.Mode == engine.Pairs {
		partner := v.Mode.Side(v.You).Without(v.You).First()
		texts[0] = s.app.Lang.T("match.partner_home", "Sign", board.PartnerText(c.Look, partner))
		if s.Daily {
			texts[1] = s.app.Lang.T("daily.no_talk")
		}
	}
	if s.Awaits(engine.PhaseSetup) && (v.Mode != engine.Pairs || !s.Daily) { // daily partners need both of theirs
		texts[0], texts[1] = s.app.Lang.T("setup.why"), texts[0]
	}
	for _, text := range texts {
		if draw.Height(text, r.W)+min(2*len(s.Talk), FewMoves) <= r.H {
			r = c.Paragraph(r, text, draw.Plain)
		}
	}
	return r
}

// DrawText fills the panel with a text and a task, under the latest clash if there is room.
// Both wait for an animation that they might give away.
func (s *Stage) DrawText(c *draw.Canvas, layout Layout, text string, style draw.Style, task string) {
	r := layout.Rest
	if s.Revealing(c.Now) {
		text, task = "", ""
	}
	if framed := draw.Height(text, r.W-4) + draw.Height(task, r.W-4) + 2; !layout.Stacked && framed <= r.H {
		if framed+panel.CardHeight <= r.H {
			r = s.DrawCard(c, r)
		}
		r = panel.Frame(c, r, "")
	} else if draw.Height(text, r.W)+draw.Height(task, r.W) > r.H && !s.armiesShown { // the players give way
		c.Fill(layout.Players, ' ', draw.Plain)
		if above := layout.Players.Inset(1, 0); layout.Stacked {
			c.Paragraph(above, text, style)
			text = ""
		} else {
			r.Y, r.H = above.Y, r.Bottom()-above.Y
		}
	}
	c.Paragraph(c.Paragraph(r, text, style), task, draw.Heading)
}
