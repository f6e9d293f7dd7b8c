package main

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/internal/deal"
	"tsuefa/engine/internal/solve"
)

// traits is what makes a puzzle hard, and worth solving.
type traits struct {
	answer engine.Action
	moves  int

	quiet        bool // the answer is no attack
	indirect     bool // it goes no nearer to any figure that can be the captain
	byNonFighter bool // it is the captain's or the dynamite's
	needsSwap    bool // the main line wins only with a swap
	suspects     int  // figures that can be the captain
	gambles      int  // other moves that win in some deals
	attacks      int  // other moves that are attacks
	defenders    int  // the foe's figures within two steps of the answer, other than suspects
	onlyMoves    int  // later actions of the main line that have no alternative
	legalMoves   int
}

// examine returns the traits of a view in which exactly one move wins fastest.
func examine(s *solve.Solver, v *engine.View) (t traits, ok bool) {
	if v.Phase != engine.PhaseMove || !solve.Promising(v, solve.MaxMoves) {
		return t, false
	}
	p := solve.NewPosition(v)
	if t.moves, ok = s.Fastest(p, solve.MaxMoves); !ok {
		return t, false
	}
	answers := s.Winning(p, t.moves)
	if len(answers) != 1 {
		return t, false
	}
	t.answer = answers[0]
	t.readBoard(v)
	t.countGambles(s, p)
	t.followMainLine(s, p)
	return t, true
}

func (t *traits) readBoard(v *engine.View) {
	suspects := solve.Suspects(v)
	t.suspects, t.legalMoves = len(suspects), len(v.Legal)
	t.quiet = v.At(t.answer.To) == engine.NoFigure
	t.byNonFighter = !v.Figures[v.At(t.answer.From)].Item.Fighter()
	t.indirect = !slices.ContainsFunc(suspects, func(s engine.Stone) bool { return t.answer.To.Distance(s) < t.answer.From.Distance(s) })
	for _, a := range v.Legal {
		t.attacks += oneIf(a != t.answer && v.At(a.To) != engine.NoFigure)
	}
	for place := range engine.FiguresPerSeat {
		f := v.Figures[solve.Foe(v.You).Figure(place)]
		t.defenders += oneIf(f.Stone != engine.NoStone && f.LastSeen != engine.NoItem && f.Stone.Distance(t.answer.To) <= 2)
	}
}

func (t *traits) countGambles(s *solve.Solver, p solve.Position) {
	if len(p.Deals) == 1 {
		return
	}
	for _, a := range p.Actions(nil) {
		t.gambles += oneIf(a != t.answer && slices.ContainsFunc(p.Deals, func(d deal.Deal) bool {
			known := p
			known.Deals = deal.Set{d}
			return s.WinsAfter(&known, a, min(t.moves, solve.MaxMoves-1))
		}))
	}
}

func (t *traits) followMainLine(s *solve.Solver, p solve.Position) {
	outcomes := p.Outcomes(nil, t.answer)
	for moves := t.moves; ; {
		moves = p.MovesAfter(moves)
		switch p = s.Toughest(outcomes, moves).Position; p.Stage {
		case solve.Won:
			return
		case solve.FoeMove:
			outcomes = p.Replies()
		default:
			winning := s.Winning(p, moves)
			t.onlyMoves += oneIf(len(winning) == 1 && moves > 1)
			t.needsSwap = t.needsSwap || winning[0].Item != engine.NoItem // pretences are listed first
			outcomes = p.Outcomes(nil, winning[0])
		}
	}
}

// interest prefers answers that are no attack, and those that take reasoning about what a figure can be.
func (t *traits) interest() int {
	return 14*oneIf(t.quiet) + 2*oneIf(t.indirect) + oneIf(t.byNonFighter) + 3*oneIf(t.needsSwap) +
		4*(t.suspects-1) + 2*min(t.gambles, 3) + min(t.attacks, 3) + min(t.defenders, 3) + t.onlyMoves
}

// difficulty is an estimate on a scale like Elo's. No person's results went into it.
func (t *traits) difficulty() int {
	return 200 + 300*t.moves + 100*oneIf(t.quiet) + 150*oneIf(t.indirect) + 80*oneIf(t.byNonFighter) + 150*oneIf(t.needsSwap) +
		100*(t.suspects-1) + 40*min(t.gambles, 4) + 30*min(t.attacks, 4) + 30*t.defenders + 50*t.onlyMoves + 4*t.legalMoves
}

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}
