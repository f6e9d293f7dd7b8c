package search

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/tactics"
)

// A side's strength is counted in fighters, and its chance goes with a power of that.
const (
	captainStrength  = 0.7
	dynamiteStrength = 0.7
	secrecy          = 0.2 // what a fighter loses by being recognised
	leadPower        = 2.5
)

// Try plays an action out from a position that holds a deal, and returns each seat's side's chance.
func Try(dealt *tactics.Position, a engine.Action, luck tactics.Luck) [engine.MaxSeats]float64 {
	p := *dealt
	p.Play(a, luck)
	return playOut(&p, luck)
}

// playOut plays on for some rounds, and returns each seat's side's chance by then.
func playOut(p *tactics.Position, luck tactics.Luck) [engine.MaxSeats]float64 {
	var buffer [tactics.MaxOptions]tactics.Option
	s := &p.State
	for moves := horizon * s.Alive().Len(); s.Phase() == engine.PhaseSettle || s.Phase() == engine.PhaseMove && moves > 0; {
		if s.Phase() == engine.PhaseMove {
			moves--
		}
		p.Play(tactics.Best(p.Rate(buffer[:0], luck.Mix(uint64(moves)), playoutBlur)), luck)
	}
	if s.Phase() == engine.PhaseOver {
		return EvenChances(s.Mode(), s.Alive())
	}
	var weights [engine.MaxSeats]float64
	for seat := range s.Alive().All() {
		weights[s.Mode().Side(seat).First()] += strength(p, seat)
	}
	for side, strength := range weights {
		weights[side] = math.Pow(strength, leadPower)
	}
	return share(s.Mode(), weights)
}

func strength(p *tactics.Position, seat engine.Seat) float64 {
	sum := captainStrength
	for place := range engine.FiguresPerSeat {
		f := seat.Figure(place)
		switch item := p.State.Item(f); {
		case p.State.Stone(f) == engine.NoStone:
		case item.Fighter():
			sum += 1 - secrecy*p.Odds(f)[item]
		case item == engine.Dynamite:
			sum += dynamiteStrength
		}
	}
	return sum
}

// EvenChances shares a certain win among the sides still in.
func EvenChances(mode engine.Mode, alive engine.Seats) [engine.MaxSeats]float64 {
	var weights [engine.MaxSeats]float64
	for seat := range alive.All() {
		weights[mode.Side(seat).First()] = 1
	}
	return share(mode, weights)
}

// share turns weights, each at its side's first seat, into chances for all seats.
func share(mode engine.Mode, weights [engine.MaxSeats]float64) (chances [engine.MaxSeats]float64) {
	total := weights[0] + weights[1] + weights[2] + weights[3]
	for seat := range chances {
		chances[seat] = weights[mode.Side(engine.Seat(seat)).First()] / total
	}
	return chances
}

// Scale returns the effort's share of a count: at least one, and at most all.
func Scale(count int, effort float64) int {
	if effort > 0 {
		return max(1, int(float64(count)*min(effort, 1)))
	}
	return 1
}
