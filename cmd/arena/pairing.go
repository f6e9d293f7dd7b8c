package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"tsuefa/engine"
)

// pairing is one row of the table: a player on one side, and its opponent on all the others.
type pairing struct {
	mode             engine.Mode
	player, opponent player
}

// parsePairing reads MODE:PLAYER:OPPONENT.
func parsePairing(word string, effort float64) (p pairing, err error) {
	parts := strings.Split(word, ":")
	if len(parts) != 3 {
		return p, fmt.Errorf("%q is no pairing: write one like duel:hard:rusher", word)
	}
	if p.mode, err = engine.ParseMode(parts[0]); err != nil {
		return p, err
	}
	if p.player, err = newPlayer(parts[1], effort); err != nil {
		return p, err
	}
	p.opponent, err = newPlayer(parts[2], effort)
	return p, err
}

// side returns the player's seats in the nth match. They go round the table.
func (p pairing) side(n int) engine.Seats {
	return p.mode.Side(engine.Seat(n % p.mode.Seats().Len()))
}

func (p pairing) playerAt(seat engine.Seat, n int) player {
	if p.side(n).Has(seat) {
		return p.player
	}
	return p.opponent
}

// score plays a seed's first matches.
func (p pairing) score(seed uint64, matches int) (*score, error) {
	s := new(score)
	for n := range matches {
		end, err := p.play(seed, n)
		if err != nil {
			return nil, err
		}
		s.add(&end, p.side(n))
		s.addSuspectLists(&end, p.side(n).First())
	}
	return s, nil
}

// play plays the nth match of a seed, and returns a spectator's view of its end.
func (p pairing) play(seed uint64, n int) (engine.View, error) {
	var rngs [engine.MaxSeats]*rand.Rand
	for seat := range rngs {
		rngs[seat] = rand.New(rand.NewPCG(seed, uint64(n*engine.MaxSeats+seat)))
	}
	match := engine.NewMatch(p.mode)
	for {
		public := match.View(engine.NoSeat)
		if public.Phase == engine.PhaseOver {
			return public, nil
		}
		seat, action := p.answerOffers(&match, &public, n), engine.Action{Verb: engine.Draw}
		if seat == engine.NoSeat {
			seat = public.Waiting.First()
			v := match.View(seat)
			action = p.playerAt(seat, n).act(&v, rngs[seat])
		}
		if err := match.Apply(seat, action); err != nil {
			return public, fmt.Errorf("match %d: %s as %s sent %q: %w", n, p.playerAt(seat, n).name, seat, action, err)
		}
	}
}

// answerOffers returns a seat that joins the offers of a draw, or NoSeat.
func (p pairing) answerOffers(match *engine.Match, public *engine.View, n int) engine.Seat {
	if public.Offers != 0 {
		for seat := range (public.Alive &^ public.Offers).All() {
			if v := match.View(seat); p.playerAt(seat, n).acceptsDraw(&v) {
				return seat
			}
		}
	}
	return engine.NoSeat
}
