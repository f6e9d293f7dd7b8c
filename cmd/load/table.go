package main

import (
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"tsuefa/engine"
)

// table is four terminals in a pairs match. It keeps a state of its own, to
// choose legal actions and to know what the screens should come to show.
type table struct {
	code     string
	players  [engine.MaxSeats]*terminal
	state    engine.State
	rng      *rand.Rand
	restless int // after so many quiet moves; it varies, or all tables would clash at once
}

// seatTables starts pairs matches, and plays each up to its first move.
func (p *process) seatTables(n int, clock string) ([]*table, error) {
	tables := make([]*table, n)
	for i := range tables {
		tables[i] = &table{state: engine.NewState(engine.Pairs), rng: rand.New(rand.NewPCG(uint64(i), 0)), restless: i % 80}
	}
	err := inParallel(n, func(i int) error { return tables[i].sitDown(p, clock) })
	for _, t := range tables {
		p.terminals = append(p.terminals, t.players[:]...)
	}
	return tables, err
}

func (t *table) sitDown(p *process, clock string) error {
	host, err := p.dial()
	if err != nil {
		return err
	}
	// The protocol saves reading the menus, and the key keeps the seat.
	if t.code, err = command(host, "new pairs clock="+clock); err != nil {
		return errors.Join(err, host.Close())
	}
	t.players[engine.Red], err = openTerminal(host, "")
	for seat := engine.Blue; err == nil && seat <= engine.Green; seat++ {
		t.players[seat], err = p.connect("join " + t.code)
	}
	if err == nil {
		_, err = t.show(func() error { return nil })
	}
	for err == nil && t.state.Phase() < engine.PhaseMove {
		_, err = t.act()
	}
	return err
}

// act types the next action, and returns how long it took to reach the last of
// the four screens. That is 0 for the few that leave the same seats waited
// for, as the list of players is what is read.
func (t *table) act() (time.Duration, error) {
	before := t.state.Waiting()
	seat := before.First()
	action := t.choose(seat)
	if err := t.state.Apply(seat, action); err != nil {
		return 0, err
	}
	press := func() error { return t.players[seat].press(":" + action.String() + "\r") }
	if t.state.Waiting() == before {
		return 0, press()
	}
	return t.show(press)
}

// show times how long after cause all four screens point at the right seats.
func (t *table) show(cause func() error) (took time.Duration, err error) {
	waiting := t.state.Waiting()
	for _, player := range t.players {
		player.expect(func(t *terminal) bool { return t.screen.waiting() == waiting })
	}
	start := time.Now()
	if err := cause(); err != nil {
		return 0, err
	}
	for _, player := range t.players {
		at, err := player.await()
		if err != nil {
			return 0, err
		}
		took = max(took, at.Sub(start))
	}
	return took, nil
}

// choose plays at random, but keeps the match going: it spares captains, and
// makes for a clash before a quiet run would draw.
func (t *table) choose(seat engine.Seat) engine.Action {
	s := &t.state
	switch s.Phase() {
	case engine.PhaseSetup:
		formation, _ := engine.ParseFormation("RPSRDCPS")
		return engine.Action{Verb: engine.Setup, Formation: formation}
	case engine.PhaseOpening, engine.PhaseTiebreak: // never a tie: after ten, the server would throw for us
		if seat == s.Clash().Attacker.Figure.Seat() { // red, in the opening
			return engine.Action{Verb: engine.Throw, Item: engine.Rock}
		}
		return engine.Action{Verb: engine.Throw, Item: engine.Scissors}
	}
	legal := s.Legal(seat, nil)
	t.rng.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
	if s.Phase() != engine.PhaseMove {
		return legal[0]
	}
	return slices.MaxFunc(legal, func(a, b engine.Action) int { return t.appeal(a) - t.appeal(b) })
}

func (t *table) appeal(move engine.Action) int {
	s := &t.state
	switch target := s.At(move.To); {
	case target != engine.NoFigure && (s.Item(target) == engine.Captain || s.Item(s.At(move.From)) == engine.Captain):
		return -2
	case s.Quiet() < t.restless:
		return 0
	case target != engine.NoFigure:
		return 2
	}
	centre := engine.StoneAt(4, 4)
	return move.From.Distance(centre) - move.To.Distance(centre)
}

// timeActions plays until it has so many timings, or the match is over.
func (t *table) timeActions(n int, pause time.Duration) (took []time.Duration, err error) {
	for len(took) < n && t.state.Phase() != engine.PhaseOver {
		time.Sleep(pause)
		d, err := t.act()
		if err != nil {
			return nil, err
		}
		if d > 0 {
			took = append(took, d)
		}
	}
	return took, nil
}
