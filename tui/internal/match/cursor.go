package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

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
	a := engine.Action{Verb: engine.Move, From: from, To: to}
	if slices.Contains(p.view().Legal, a) {
		p.scene.Cursor = to
	}
	p.send(a)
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
	if item := known.From(v).Could[id].Only(); item != engine.NoItem {
		p.Say(p.Lang.T("match.note_known", "Item", p.Lang.Item(item)))
		return
	}
	p.dialog = &question{text: p.Lang.T("match.note"), index: int(p.scene.Notes[id]), back: func() { p.dialog = nil }}
	for item := range engine.Captain + 1 {
		p.dialog.options = append(p.dialog.options, option{label: p.Lang.Item(item), item: item, do: func() { p.note(id, item) }})
	}
	p.dialog.options[0].label = p.Lang.T("match.no_note")
}

// note has the table keep a player's guess, so that it outlasts the connection.
func (p *controls) note(id engine.FigureID, item engine.Item) {
	p.scene.Notes[id], p.dialog = item, nil
	if p.table != nil && p.view().You != engine.NoSeat {
		_ = p.Session.Note(id, item) // fails only if the seat has just gone
	}
}

var (
	arrows = map[string][2]int{term.Left: {-1, 0}, term.Right: {1, 0}, term.Up: {0, -1}, term.Down: {0, 1}}
	// directions is in the order of term.Layout.Steps.
	directions = [...]engine.Direction{engine.NorthWest, engine.NorthEast, engine.West, engine.East, engine.SouthWest, engine.SouthEast}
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
	stone, clicked := ui.Clicked(k, 0, engine.StoneCount)
	arrow, isArrow := arrows[k.Name]
	step := p.Layout.Step(k)
	switch {
	case clicked:
		p.choose(engine.Stone(stone))
	case isArrow:
		p.roam(among, arrow)
	case k.Name == term.Tab || k.Name == term.BackTab:
		p.cycle(k.Name == term.Tab)
	case k.Name == "n":
		p.askNote()
	case s.Cursor == engine.NoStone:
		return false
	case step >= 0:
		p.step(directions[step])
	case k.Name == term.Enter || k.Name == term.Space:
		p.choose(s.Cursor)
	default:
		return false
	}
	return true
}

// clickWhere takes a click on either stone of a clash as the answer to "stay or advance".
func (p *controls) clickWhere(k term.Key) bool {
	stone, clicked := ui.Clicked(k, 0, engine.StoneCount)
	if !clicked || p.dialog != nil || !p.owes(engine.PhaseSettle) || !fight(p.view().Clash).Has(engine.Stone(stone)) {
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

// step moves the figure in hand at once. With none in hand it moves only the
// cursor, so that a stray letter plays nothing.
func (p *controls) step(d engine.Direction) {
	s := &p.scene
	if s.Picked == engine.NoStone {
		if to := s.Facing.Next(s.Cursor, d); p.view().Mode.Open(to) {
			s.Cursor, p.roamed = to, true
		}
	} else if to := s.Facing.Next(s.Picked, d); to != engine.NoStone {
		p.move(s.Picked, to)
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
