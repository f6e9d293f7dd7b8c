package match

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// controls turns keys into the viewer's throws, moves and settles.
type controls struct {
	stage
	send   func(engine.Action)
	ask    question      // what the match wants now
	dialog *question     // one that the player opened, such as whether to resign; it hides ask
	advice engine.Action // where the cursor and the buttons start
	roamed bool          // the cursor was moved since the viewer's last move
	odds   *odds
}

func (p *controls) question() *question {
	if p.dialog != nil {
		return p.dialog
	}
	return &p.ask
}

func (p *controls) owes(phase engine.Phase) bool {
	v := p.view()
	return v.Phase == phase && v.Waiting.Has(v.You)
}

func (p *controls) throwing() bool {
	return p.owes(engine.PhaseOpening) || p.owes(engine.PhaseTiebreak)
}

// prompt starts afresh on what the view asks of the viewer.
func (p *controls) prompt() {
	v := p.view()
	p.scene.Picked, p.scene.Marked = engine.NoStone, 0
	switch {
	case p.throwing():
		p.askThrow()
	case p.owes(engine.PhaseSettle):
		p.askWhere()
	case p.owes(engine.PhaseMove):
		p.ask = question{text: p.Lang.T("match.choose_figure")}
		p.offerFigure()
	case v.Phase == engine.PhaseOver:
		p.ask = question{text: p.narrator.Tell(v.Events[len(v.Events)-1])}
	case v.Sign != engine.NoItem:
		p.ask = question{text: p.Lang.T("match.thrown", "Sign", p.Lang.Item(v.Sign), "Who", p.narrator.All(v.Waiting))}
	default:
		p.ask = question{text: p.Lang.T("match.wait."+v.Phase.Verb().String(), "Who", p.narrator.All(v.Waiting))}
	}
}

func (p *controls) askThrow() {
	throw := func(sign engine.Item) { p.send(engine.Action{Verb: engine.Throw, Item: sign}) }
	p.ask = question{text: p.Lang.T("match.throw." + p.view().Phase.String())}
	if events := p.view().Events; events[len(events)-1].Kind == engine.EventThrow {
		p.ask.text = p.Lang.T("match.throw.again")
	}
	for sign := engine.Rock; sign <= engine.Scissors; sign++ {
		p.ask.options = append(p.ask.options, option{label: p.Lang.Item(sign), item: sign, do: func() { throw(sign) }})
	}
	// Enter alone throws at random, or two impatient players would tie for ever.
	p.ask.add(p.Lang.T("match.at_random"), func() { throw(engine.Rock + engine.Item(rand.IntN(3))) })
	if p.ask.index = 3; p.advice.Verb == engine.Throw {
		p.ask.index = int(p.advice.Item - engine.Rock)
	}
	p.scene.Cursor = engine.NoStone
}

func (p *controls) askWhere() {
	clash := p.view().Clash
	p.ask = question{text: p.Lang.T("match.where")}
	p.ask.add(p.Lang.T("match.stay", "Stone", clash.Winner().Stone.String()), func() { p.askSwap(false) })
	p.ask.add(p.Lang.T("match.advance", "Stone", clash.Loser().Stone.String()), func() { p.askSwap(true) })
	if p.advice.Advance {
		p.ask.index = 1
	}
	p.scene.Marked = board.Stones(0).With(clash.Loser().Stone)
	p.pointWhere()
}

// pointWhere keeps the cursor on the stone that the chosen button names.
func (p *controls) pointWhere() {
	if clash := p.view().Clash; p.owes(engine.PhaseSettle) && p.ask.back == nil {
		p.scene.Cursor = [...]engine.Stone{clash.Winner().Stone, clash.Loser().Stone}[p.ask.index]
	}
}

// askSwap is left out only if the whole table knows that there is no choice, so
// that how long a settle takes tells nothing.
func (p *controls) askSwap(advance bool) {
	if !known.CanSwap(p.view()) {
		p.send(engine.Action{Verb: engine.Settle, Advance: advance})
		return
	}
	p.pointWhere()
	p.ask = question{text: p.Lang.T("match.swap"), back: p.askWhere}
	p.ask.add(p.Lang.T("match.pretend"), func() { p.send(engine.Action{Verb: engine.Settle, Advance: advance}) })
	for _, a := range p.view().Legal {
		if a.Advance == advance && a.Item != engine.NoItem {
			if a.Item == p.advice.Item {
				p.ask.index = len(p.ask.options)
			}
			p.ask.options = append(p.ask.options, option{label: p.Lang.Item(a.Item), item: a.Item, do: func() { p.send(a) }})
		}
	}
}

// describeWidth is the room for what is known of the stone under the cursor.
const describeWidth = 28

// drawPrompt draws the question, and beside or above it what is under the cursor.
func (p *controls) drawPrompt(c *draw.Canvas, plan *plan) {
	all, q := c.Bounds(), p.question()
	if q.draw(c, plan); len(q.options) > 0 || p.scene.Cursor == engine.NoStone {
		return
	}
	r := all.Row(all.H - 2).After(all.W - describeWidth - 1)
	if !plan.stacked && plan.rest.X < r.X {
		r = r.After(plan.rest.X + 2 - r.X)
	}
	if taken := draw.Width(q.text) + 3; taken > r.X && plan.stacked && plan.free() > 0 {
		r = plan.raise(c, 1).After(1)
	} else if taken > r.X {
		r = r.After(taken - r.X)
	}
	p.describe(c, r, p.odds)
}

// drawOver draws what lies over the board.
func (p *controls) drawOver(c *draw.Canvas, plan plan) {
	if !p.drawShow(c, plan) && p.throwing() && p.dialog == nil && p.past == nil && p.show.hides(c) == finished {
		p.drawHands(c, plan, &p.ask)
	}
}

// hints names the keys of the question or the board.
func (p *controls) hints(hints []ui.Hint) []ui.Hint {
	l := p.Lang
	switch {
	case len(p.question().options) > 0:
		return append(hints, ui.H(ui.LeftRight, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.confirm")))
	case p.scene.Picked != engine.NoStone:
		return append(hints, ui.H(ui.Arrows, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.move")))
	case p.owes(engine.PhaseMove):
		return append(hints, ui.H(ui.Arrows, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.take")))
	}
	return append(hints, ui.H(ui.Arrows, l.T("hint.look")))
}
