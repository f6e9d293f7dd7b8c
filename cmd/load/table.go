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

	watchesAnimations bool // to their end
	animated          bool // the last action had an animation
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
		err = t.awaitPointers(false)
	}
	for err == nil && t.state.Phase() < engine.PhaseMove {
		_, err = t.act()
	}
	return err
}

// act types the next action, and returns how long it took to reach the last of the four screens.
// It returns once they all point at the seats that are now awaited, which they do after any animation.
func (t *table) act() (took time.Duration, err error) {
	const clockTick = 64 // bytes at most
	before := t.state.Waiting()
	seat := before.First()
	action := t.choose(seat)
	if err := t.state.Apply(seat, action); err != nil {
		return 0, err
	}
	for _, player := range t.players {
		received := player.bytes()
		player.expect(func(p *terminal) bool { return p.screen.waiting() != before || p.received > received+clockTick })
	}
	start := time.Now()
	if err := t.players[seat].press(":" + action.String() + "\r"); err != nil {
		return 0, err
	}
	for _, player := range t.players {
		at, err := player.await()
		if err != nil {
			return 0, err
		}
		took = max(took, at.Sub(start))
	}
	return took, t.awaitPointers(!t.watchesAnimations)
}

// awaitPointers waits until all four screens point at the right seats.
func (t *table) awaitPointers(skipAnimation bool) error {
	waiting := t.state.Waiting()
	t.animated = false
	for _, player := range t.players {
		player.expect(func(p *terminal) bool { return p.screen.waiting() == waiting })
		t.animated = t.animated || !player.already
		if !player.already && skipAnimation {
			if err := player.press(":\r"); err != nil { // any key ends an animation
				return err
			}
		}
	}
	for _, player := range t.players {
		if _, err := player.await(); err != nil {
			return err
		}
	}
	return nil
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
		took = append(took, d)
	}
	return took, nil
}
