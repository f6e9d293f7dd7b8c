package puzzle

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/internal/deal"
	"tsuefa/engine/internal/solve"
	"tsuefa/engine/record"
)

// Verdict says how an attempt stands.
type Verdict uint8

// The verdicts.
const (
	Open Verdict = iota
	Solved
	Failed
)

func (v Verdict) String() string { return [...]string{"open", "solved", "failed"}[v] }

// Flaw says why a wrong action fails.
type Flaw uint8

// The flaws.
const (
	NoFlaw  Flaw = iota
	Loses        // the solver's own captain falls
	Escapes      // the foe's captain is not taken in time
	Gamble       // it wins in some deals, but not in the one shown
	Throw        // a throw can go against the solver
	Guess        // it wins only if the solver later guesses the deal
	Drawn        // the match is drawn first
)

func (f Flaw) String() string {
	return [...]string{"", "loses", "escapes", "gamble", "throw", "guess", "drawn"}[f]
}

func refusal(code, message string) error { return engine.NewRefusal(code, message) }

var errNotAMove = refusal("puzzle_action", "a puzzle takes only a move or a settle")

// Attempt is a puzzle being solved. The foe's items are not fixed: the defence
// picks, among the deals that fit all that was shown, the one that suits it.
// An Attempt is a plain value, and its methods leave it unchanged.
type Attempt struct {
	Puzzle    Puzzle
	Seat      engine.Seat
	MovesLeft int
	Verdict   Verdict
	Flaw      Flaw

	plays    []record.Play // from the setups on; playsWithDeal fills in the foe's secrets
	latest   int           // the index of the solver's latest action among them
	position solve.Position
}

// Start returns the puzzle before the solver's first move.
func (p Puzzle) Start() Attempt {
	start, answer := p.Duel()
	v := replay(start.Plays).View(answer.Seat)
	return Attempt{
		Puzzle: p, Seat: answer.Seat, MovesLeft: p.Moves,
		plays: start.Plays, latest: len(start.Plays), position: solve.NewPosition(&v),
	}
}

// Play returns the attempt after the solver's action. Any action that still wins
// in time is met by the toughest defence, and any other by its refutation. One
// that the rules forbid is an *engine.Refusal. It may think for some hundredths of a second.
func (a Attempt) Play(action engine.Action) (Attempt, error) {
	if action.Verb != engine.Move && action.Verb != engine.Settle || a.Verdict != Open {
		return a, errNotAMove
	}
	match := replay(a.playsWithDeal())
	if v := match.View(a.Seat); action.Verb == engine.Settle && action.Item == v.Clash.Winner().Item && action.Item != engine.Captain && v.Fallen[a.Seat][action.Item] > 0 {
		action.Item = engine.NoItem // a swap for the same item is a pretence
	}
	if err := match.Apply(a.Seat, action); err != nil {
		return a, err
	}
	a.plays, a.latest = slices.Clip(a.plays), len(a.plays)
	var s solve.Solver
	if s.WinsAfter(&a.position, action, a.MovesLeft) {
		a.defend(&s, action)
	} else {
		a.refute(&s, action)
	}
	return a, nil
}

// defend plays a winning action, and the defence up to the solver's next one.
func (a *Attempt) defend(s *solve.Solver, action engine.Action) {
	a.MovesLeft = a.position.MovesAfter(a.MovesLeft)
	a.follow(s.Toughest(a.position.Outcomes(nil, action), a.MovesLeft))
	if a.position.Stage == solve.FoeMove {
		a.follow(s.Toughest(a.position.Replies(), a.MovesLeft))
	}
	if a.position.Stage == solve.Won {
		a.Verdict = Solved
	}
}

func (a *Attempt) refute(s *solve.Solver, action engine.Action) {
	r := s.Refute(a.position, action, a.MovesLeft)
	for _, o := range r.Line {
		a.follow(o)
	}
	a.Verdict = Failed
	switch end := a.View(); {
	case r.Guess:
		a.Flaw = Guess
	case r.Gamble:
		a.Flaw = Gamble
	case r.Throw:
		a.Flaw = Throw
	case end.Result == engine.Won:
		a.Flaw = Loses
	case end.Result == engine.Drawn:
		a.Flaw = Drawn
	default:
		a.Flaw = Escapes
	}
}

// follow adds the plays of an outcome: its action, a throw, and the foe's settle.
func (a *Attempt) follow(o solve.Outcome) {
	play := func(seat engine.Seat, action engine.Action) {
		a.plays = append(a.plays, record.Play{Seat: seat, Action: action})
	}
	foe := solve.Foe(a.Seat)
	if a.position.Stage == solve.FoeMove {
		play(foe, o.Action)
	} else {
		play(a.Seat, o.Action)
	}
	if winner := a.Seat; o.Tied {
		if o.FoeWon {
			winner = foe
		}
		play(winner, engine.Action{Verb: engine.Throw, Item: engine.Paper})
		play(solve.Foe(winner), engine.Action{Verb: engine.Throw, Item: engine.Rock})
	}
	if o.FoeWon && o.Stage != solve.Lost {
		play(foe, engine.Action{Verb: engine.Settle, Advance: o.FoeAdvanced})
	}
	a.position = o.Position
}

// Hint returns an action that wins in time, or false unless the attempt is open.
func (a Attempt) Hint() (engine.Action, bool) {
	if a.Verdict != Open {
		return engine.Action{}, false
	}
	var s solve.Solver
	moves, _ := s.Fastest(a.position, a.MovesLeft)
	return s.Winning(a.position, moves)[0], true
}

// View returns what the solver sees now. After a failure, that is the end of the
// refutation, with its deal shown.
func (a Attempt) View() engine.View { return a.view(replay(a.playsWithDeal())) }

// Step is a play with what the solver sees after it.
type Step struct {
	Play record.Play
	View engine.View
}

// Line returns the solver's latest action with all that followed it, and the view
// before them. A failure's line shows the deal; any other hides the foe's swaps.
func (a Attempt) Line() (before engine.View, steps []Step) {
	plays := a.playsWithDeal()
	match := replay(plays[:a.latest])
	before = a.view(match)
	for _, play := range plays[a.latest:] {
		apply(match, play)
		if play.Seat != a.Seat && play.Action.Verb == engine.Settle && a.Verdict != Failed {
			play.Action.Item = engine.NoItem
		}
		steps = append(steps, Step{play, a.view(match)})
	}
	return before, steps
}

func (a *Attempt) view(m *engine.Match) engine.View {
	if a.Verdict == Failed {
		return m.Revealed(a.Seat)
	}
	return m.View(a.Seat)
}

// playsWithDeal returns the plays, with the foe's secret choices made to fit a deal that is still possible.
func (a *Attempt) playsWithDeal() []record.Play {
	return withDeal(a.plays, solve.Foe(a.Seat), a.position.Deals[0])
}

func withDeal(plays []record.Play, seat engine.Seat, d deal.Deal) []record.Play {
	plays, swaps := slices.Clone(plays), d.Swaps[:]
	for i := range plays {
		switch action := &plays[i].Action; {
		case plays[i].Seat != seat:
		case action.Verb == engine.Setup:
			action.Formation = d.Setup
		case action.Verb == engine.Settle:
			action.Item, swaps = swaps[0], swaps[1:]
		}
	}
	return plays
}

func replay(plays []record.Play) *engine.Match {
	match := engine.NewMatch(engine.Duel)
	for _, play := range plays {
		apply(&match, play)
	}
	return &match
}

func apply(m *engine.Match, play record.Play) {
	if err := m.Apply(play.Seat, play.Action); err != nil {
		panic("puzzle: the solver and the rules disagree on " + play.String() + ": " + err.Error())
	}
}
