package match

import (
	"math/rand/v2"
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// controls turns keys into the viewer's throws, moves and settles.
type controls struct {
	stage
	send   func(engine.Action)
	ask    question      // what the match wants now
	aside  *question     // what the player asked for, which lies over that
	advice engine.Action // where the cursor and the buttons start
	roamed bool          // the cursor was moved since the viewer's last move
	odds   *odds
}

func (p *controls) question() *question {
	if p.aside != nil {
		return p.aside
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

// askSwap comes for every winner, so that how long a settle takes tells nothing.
func (p *controls) askSwap(advance bool) {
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
	if p.view().Clash.Winner().Item == engine.Captain {
		p.ask.text = p.Lang.T("match.no_swap.captain")
	} else if len(p.ask.options) == 1 {
		p.ask.text = p.Lang.T("match.no_swap")
	}
}

func (p *controls) movable() (stones board.Stones) {
	for _, a := range p.view().Legal {
		if a.Verb == engine.Move {
			stones = stones.With(a.From)
		}
	}
	return stones
}

// offerFigure puts the cursor on a figure that can move, unless the player is using it.
func (p *controls) offerFigure() {
	switch movable := p.movable(); {
	case p.advice.Verb == engine.Move:
		p.scene.Cursor = p.advice.From
	case !movable.Has(p.scene.Cursor) && (!p.roamed || p.scene.Cursor == engine.NoStone):
		p.scene.Cursor = p.foremost(movable)
	}
}

// foremost returns the stone of a set that is nearest to an opponent.
func (p *controls) foremost(among board.Stones) engine.Stone {
	v, best, least := p.view(), engine.NoStone, engine.StoneCount
	for stone := range among.All() {
		for id, f := range v.Figures {
			if f.Stone != engine.NoStone && !v.Mode.Side(v.You).Has(engine.FigureID(id).Seat()) && stone.Distance(f.Stone) < least {
				best, least = stone, stone.Distance(f.Stone)
			}
		}
	}
	return best
}

func (p *controls) pick(from engine.Stone) {
	v := p.view()
	p.scene.Picked, p.scene.Marked = from, 0
	for _, a := range v.Legal {
		if a.From == from {
			p.scene.Marked = p.scene.Marked.With(a.To)
		}
	}
	if p.scene.Cursor = p.foremost(p.scene.Marked); p.advice.Verb == engine.Move && p.advice.From == from {
		p.scene.Cursor = p.advice.To
	}
	p.ask = question{text: p.Lang.T("match.where_to", "Item", p.Lang.Item(v.Figures[v.At(from)].Item), "Stone", from.String()), back: func() {
		p.prompt()
		p.scene.Cursor = from
	}}
}

func (p *controls) move(from, to engine.Stone) {
	p.roamed = false
	if a := (engine.Action{Verb: engine.Move, From: from, To: to}); slices.Contains(p.view().Legal, a) {
		p.scene.Cursor = to
	}
	p.send(engine.Action{Verb: engine.Move, From: from, To: to})
}

// choose is Enter or a click on a stone.
func (p *controls) choose(stone engine.Stone) {
	v, picked := p.view(), p.scene.Picked
	owner := v.At(stone).Seat()
	switch {
	case stone == picked:
		p.ask.back()
	case p.movable().Has(stone):
		p.pick(stone)
	case picked != engine.NoStone:
		p.move(picked, stone)
	case owner == engine.NoSeat && p.scene.Cursor == stone && p.owes(engine.PhaseMove):
		p.scene.Cursor = p.foremost(p.movable())
	case owner == engine.NoSeat:
		p.scene.Cursor = stone
	case owner != v.You:
		p.scene.Cursor = stone
		p.askNote()
	case p.owes(engine.PhaseMove):
		p.Warn(p.Lang.T("match.boxed_in"))
	default:
		p.Warn(p.Lang.T("error.not_your_turn"))
	}
}

// askNote lets the viewer write down, for themselves, what they take a figure for.
func (p *controls) askNote() {
	v := p.view()
	id := v.At(p.scene.Cursor)
	if id == engine.NoFigure || v.Figures[id].Item != engine.NoItem {
		p.Say(p.Lang.T("match.note_what"))
		return
	}
	if f := v.Figures[id]; f.LastSeen != engine.NoItem && !f.MaybeSwapped {
		p.Say(p.Lang.T("match.note_known", "Item", p.Lang.Item(f.LastSeen)))
		return
	}
	p.aside = &question{text: p.Lang.T("match.note"), index: int(p.scene.Notes[id]), back: func() { p.aside = nil }}
	for item := range engine.Captain + 1 {
		p.aside.options = append(p.aside.options, option{label: p.Lang.Item(item), item: item, do: func() { p.scene.Notes[id], p.aside = item, nil }})
	}
	p.aside.options[0].label = p.Lang.T("match.no_note")
}

var (
	arrows = map[string][2]int{term.Left: {-1, 0}, term.Right: {1, 0}, term.Up: {0, -1}, term.Down: {0, 1}}
	steps  = map[string]engine.Direction{
		"w": engine.NorthWest, "e": engine.NorthEast, "a": engine.West, "d": engine.East, "z": engine.SouthWest, "x": engine.SouthEast,
	}
)

// key reports whether the key was for the question or the board.
func (p *controls) key(k term.Key) bool {
	if q := p.question(); q.key(k, &p.letters) {
		p.pointWhere()
		return true
	} else if len(q.options) > 0 {
		return p.clickWhere(k)
	}
	s := &p.scene
	among := board.Open(p.view().Mode)
	if s.Picked != engine.NoStone {
		among = s.Marked
	}
	if stone, ok := ui.Clicked(k, 0, engine.StoneCount); ok {
		p.choose(engine.Stone(stone))
	} else if arrow, ok := arrows[k.Name]; ok {
		p.roam(among, arrow)
	} else if direction, ok := steps[k.Name]; ok && s.Cursor != engine.NoStone {
		p.step(direction)
	} else if k.Name == term.Tab || k.Name == term.BackTab {
		p.cycle(k.Name == term.Tab)
	} else if (k.Name == term.Enter || k.Name == term.Space) && s.Cursor != engine.NoStone {
		p.choose(s.Cursor)
	} else if k.Name == "n" {
		p.askNote()
	} else {
		return false
	}
	return true
}

// clickWhere takes a click on either stone of a clash as the answer to "stay or advance".
func (p *controls) clickWhere(k term.Key) bool {
	stone, clicked := ui.Clicked(k, 0, engine.StoneCount)
	if !clicked || p.aside != nil || !p.owes(engine.PhaseSettle) || !fight(p.view().Clash).Has(engine.Stone(stone)) {
		return false
	}
	p.askSwap(engine.Stone(stone) == p.view().Clash.Loser().Stone)
	p.scene.Cursor = engine.Stone(stone)
	return true
}

func (p *controls) roam(among board.Stones, arrow [2]int) {
	s := &p.scene
	if p.roamed = true; s.Cursor == engine.NoStone {
		s.Cursor = engine.StoneAt(4, 4)
		return
	}
	s.Cursor = s.Facing.Toward(s.Cursor, among, arrow[0], arrow[1])
}

// step moves the figure in hand or under the cursor at once, and else the cursor.
func (p *controls) step(d engine.Direction) {
	s, from := &p.scene, p.scene.Picked
	if from == engine.NoStone {
		from = s.Cursor
	}
	switch to := s.Facing.Next(from, d); {
	case p.movable().Has(from) && to != engine.NoStone:
		p.move(from, to)
	case board.Open(p.view().Mode).Has(to):
		s.Cursor, p.roamed = to, true
	}
}

// cycle goes through the stones that the figure in hand may step on, or else the figures that can move.
func (p *controls) cycle(forward bool) {
	among, by := p.scene.Marked, engine.NoStone
	if among == 0 {
		among = p.movable()
	}
	if forward {
		by = 1
	}
	for stone := p.scene.Cursor; among != 0; {
		if stone = (stone + by) % (engine.NoStone + 1); among.Has(stone) {
			p.scene.Cursor = stone
			return
		}
	}
}

// describeWidth is the room for what is known of the stone under the cursor.
const describeWidth = 28

// drawPrompt draws the question with any notice above it, and returns the first row taken.
func (p *controls) drawPrompt(c *draw.Canvas, plan plan) int {
	all, q := c.Bounds(), p.question()
	top := q.draw(c, all.H-1)
	if len(q.options) == 0 && p.scene.Cursor != engine.NoStone {
		r := all.Row(all.H - 2).After(all.W - describeWidth - 1)
		if !plan.stacked && plan.rest.X < r.X {
			r = r.After(plan.rest.X - r.X)
		}
		if draw.Width(q.text)+2 >= r.X {
			top = ui.Above(c, top, "", draw.Plain).Y
			r = all.Row(top).After(1)
		}
		p.describe(c, r, p.odds)
	}
	return top
}

// drawOver draws what lies over the board and the story.
func (p *controls) drawOver(c *draw.Canvas, plan plan, top int) {
	if !p.drawShow(c, plan) && p.throwing() && p.aside == nil && p.show.hides(c) == finished {
		p.drawHands(c, plan, &p.ask)
	}
	p.Notice(c, top)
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
