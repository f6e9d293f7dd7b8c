package stage

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/premove"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

func (ctl *Controls) movable() (stones board.Stones) {
	for _, a := range ctl.moves() {
		if a.Verb == engine.Move {
			stones = stones.With(a.From)
		}
	}
	return stones
}

// offerFigure puts the cursor on a figure that can move, unless the player is using it.
func (ctl *Controls) offerFigure() {
	switch movable := ctl.movable(); {
	case ctl.advice.Verb == engine.Move:
		ctl.stage.Scene.Cursor = ctl.advice.From
	case !movable.Has(ctl.stage.Scene.Cursor) && (!ctl.cursorMoved || ctl.stage.Scene.Cursor == engine.NoStone):
		ctl.stage.Scene.Cursor = ctl.foremost(movable)
	}
}

// foremost returns the stone of a set that is nearest to an opponent.
func (ctl *Controls) foremost(among board.Stones) engine.Stone {
	v, best, least := ctl.stage.View(), engine.NoStone, engine.StoneCount
	for stone := range among.All() {
		for id, f := range v.Figures {
			if f.Stone != engine.NoStone && !v.Mode.Side(v.You).Has(engine.FigureID(id).Seat()) && stone.Distance(f.Stone) < least {
				best, least = stone, stone.Distance(f.Stone)
			}
		}
	}
	return best
}

func (ctl *Controls) pick(from engine.Stone) {
	v := ctl.stage.View()
	ctl.stage.Scene.Picked, ctl.stage.Scene.Marked = from, 0
	ctl.setPremove(premove.Premove{})
	for _, a := range ctl.moves() {
		if a.From == from {
			ctl.stage.Scene.Marked = ctl.stage.Scene.Marked.With(a.To)
		}
	}
	start := ctl.stage.Scene.Marked
	if danger := known.DangerTo(v); from == danger.Captain { // so that Enter twice does not give it away
		for _, stone := range danger.Steps {
			start &^= board.Stones(0).With(stone)
		}
	}
	if ctl.stage.Scene.Cursor = ctl.foremost(cmp.Or(start, ctl.stage.Scene.Marked)); ctl.advice.Verb == engine.Move && ctl.advice.From == from {
		ctl.stage.Scene.Cursor = ctl.advice.To
	}
	id := "match.where_to"
	if premove.Possible(v) {
		id = "premove.where_to"
	}
	ctl.Question = Question{Text: ctl.app.Lang.T(id, "Item", ctl.app.Lang.Item(v.Figures[v.At(from)].Item), "Stone", from.String()), Back: func() {
		ctl.prompt()
		ctl.stage.Scene.Cursor = from
	}}
}

func (ctl *Controls) move(from, to engine.Stone) {
	ctl.cursorMoved = false
	a := engine.Action{Verb: engine.Move, From: from, To: to}
	if slices.Contains(ctl.moves(), a) {
		ctl.stage.Scene.Cursor = to
	}
	ctl.send(a)
}

// choose is Enter or a click on a stone.
func (ctl *Controls) choose(stone engine.Stone) {
	v, picked := ctl.stage.View(), ctl.stage.Scene.Picked
	owner := v.At(stone).Seat()
	switch {
	case stone == picked:
		ctl.Question.Back()
	case ctl.movable().Has(stone):
		ctl.pick(stone)
	case picked != engine.NoStone:
		ctl.move(picked, stone)
	case owner == engine.NoSeat && ctl.stage.Scene.Cursor == stone && ctl.movable() != 0:
		ctl.stage.Scene.Cursor = ctl.foremost(ctl.movable())
	case owner == engine.NoSeat:
		ctl.stage.Scene.Cursor = stone
	case owner != v.You:
		ctl.stage.Scene.Cursor = stone
		ctl.askNote()
	case ctl.movable() != 0:
		ctl.app.Warn(ctl.app.Lang.T("match.boxed_in"))
	default:
		ctl.app.Warn(ctl.app.Lang.T("error.not_your_turn"))
	}
}

// askNote lets the viewer write down, for themselves, what they take a figure for.
func (ctl *Controls) askNote() {
	v := ctl.stage.View()
	id := v.At(ctl.stage.Scene.Cursor)
	if id == engine.NoFigure || v.Figures[id].Item != engine.NoItem {
		ctl.app.Say(ctl.app.Lang.T("match.note_what"))
		return
	}
	if item := known.From(v).Could[id].Only(); item != engine.NoItem {
		ctl.app.Say(ctl.app.Lang.T("match.note_known", "Item", ctl.app.Lang.Item(item)))
		return
	}
	ctl.Dialog = &Question{Text: ctl.app.Lang.T("match.note"), Index: int(ctl.stage.Scene.Notes[id]), Back: ctl.CloseDialog}
	for item := range engine.Captain + 1 {
		ctl.Dialog.Options = append(ctl.Dialog.Options, Option{Label: ctl.app.Lang.Item(item), Item: item, Do: func() { ctl.note(id, item) }})
	}
	ctl.Dialog.Options[0].Label = ctl.app.Lang.T("match.no_note")
}

func (ctl *Controls) note(id engine.FigureID, item engine.Item) {
	ctl.stage.Scene.Notes[id], ctl.Dialog = item, nil
	if ctl.OnNote != nil {
		ctl.OnNote(id, item)
	}
}

var (
	arrows = map[string][2]int{term.Left: {-1, 0}, term.Right: {1, 0}, term.Up: {0, -1}, term.Down: {0, 1}}
	// directions is in the order of term.Layout.Steps.
	directions = [...]engine.Direction{engine.NorthWest, engine.NorthEast, engine.West, engine.East, engine.SouthWest, engine.SouthEast}
)

// Key reports whether the key was for the question or the board.
func (ctl *Controls) Key(k term.Key) bool {
	if q := ctl.Shown(); q.Key(k, &ctl.stage.letters) {
		ctl.pointWhere()
		return true
	} else if len(q.Options) > 0 {
		return ctl.clickWhere(k)
	}
	s := &ctl.stage.Scene
	among := board.Open(ctl.stage.View().Mode)
	if s.Picked != engine.NoStone {
		among = s.Marked
	}
	stone, clicked := ui.Clicked(k, 0, engine.StoneCount)
	arrow, isArrow := arrows[k.Name]
	step := ctl.app.Layout.Step(k)
	switch {
	case clicked:
		ctl.choose(engine.Stone(stone))
	case isArrow:
		ctl.moveCursor(among, arrow)
	case k.Name == term.Tab || k.Name == term.BackTab:
		ctl.cycle(k.Name == term.Tab)
	case k.Name == "n":
		ctl.askNote()
	case s.Cursor == engine.NoStone && k.Name == term.Enter:
		s.Cursor = ctl.foremost(ctl.movable())
	case s.Cursor == engine.NoStone:
		return false
	case step >= 0:
		ctl.step(directions[step])
	case k.Name == term.Enter || k.Name == term.Space:
		ctl.choose(s.Cursor)
	default:
		return false
	}
	return true
}

// ChooseStone is Key for a screen that wants one of some stones. It returns the one
// that was clicked or entered, or else NoStone.
func (ctl *Controls) ChooseStone(k term.Key, among board.Stones) engine.Stone {
	stone, clicked := ui.Clicked(k, 0, engine.StoneCount)
	switch arrow, isArrow := arrows[k.Name]; {
	case isArrow:
		ctl.moveCursor(among, arrow)
	case clicked && among.Has(engine.Stone(stone)):
		return engine.Stone(stone)
	case k.Name == term.Enter || k.Name == term.Space:
		return ctl.stage.Scene.Cursor
	}
	return engine.NoStone
}

// clickWhere takes a click on either stone of a clash as the answer to "stay or advance".
func (ctl *Controls) clickWhere(k term.Key) bool {
	stone, clicked := ui.Clicked(k, 0, engine.StoneCount)
	if !clicked || ctl.Dialog != nil || !ctl.stage.Awaits(engine.PhaseSettle) || !Fighters(ctl.stage.View().Clash).Has(engine.Stone(stone)) {
		return false
	}
	ctl.askSwap(engine.Stone(stone) == ctl.stage.View().Clash.Loser().Stone)
	ctl.stage.Scene.Cursor = engine.Stone(stone)
	return true
}

func (ctl *Controls) moveCursor(among board.Stones, arrow [2]int) {
	s := &ctl.stage.Scene
	if ctl.cursorMoved = true; s.Cursor == engine.NoStone {
		s.Cursor = engine.StoneAt(4, 4)
		return
	}
	s.Cursor = s.Facing.Toward(s.Cursor, among, arrow[0], arrow[1])
}

// step moves the figure in hand at once. With none in hand it moves only the
// cursor, so that a stray letter plays nothing.
func (ctl *Controls) step(d engine.Direction) {
	s := &ctl.stage.Scene
	if s.Picked == engine.NoStone {
		if to := s.Facing.Next(s.Cursor, d); ctl.stage.View().Mode.Open(to) {
			s.Cursor, ctl.cursorMoved = to, true
		}
	} else if to := s.Facing.Next(s.Picked, d); to != engine.NoStone {
		ctl.move(s.Picked, to)
	}
}

// cycle goes through the stones that the figure in hand may step on, or else the figures that can move.
func (ctl *Controls) cycle(forward bool) {
	among, by := ctl.stage.Scene.Marked, engine.NoStone
	if among == 0 {
		among = ctl.movable()
	}
	if forward {
		by = 1
	}
	for stone := ctl.stage.Scene.Cursor; among != 0; {
		if stone = (stone + by) % (engine.NoStone + 1); among.Has(stone) {
			ctl.stage.Scene.Cursor = stone
			return
		}
	}
}
