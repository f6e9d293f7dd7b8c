// Package twin tells whether a match was played as a copy of a running one. It compares where
// the figures stand, which is public. The order of the moves does not count, and nor do the
// seats' colours or the way in which the board is turned or mirrored.
package twin

import (
	"hash/fnv"
	"maps"
	"slices"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

// Opening is the number of moves during which unrelated matches often look alike.
const Opening = 8

// recent is how many of a running match's latest positions are protected. Advice on an older one would be of no use.
const recent = 20

// Position is a hash of the mode, and of which figures stand where. It is stored, so a change to it needs a migration.
type Position int64

// board is the seat of whatever stands on each stone.
type board [engine.StoneCount]engine.Seat

// position numbers the seats in the order in which their figures come, so that exchanging colours changes nothing.
func (b *board) position(mode engine.Mode) Position {
	var numbers [engine.MaxSeats]byte
	var seen byte
	text := [engine.StoneCount + 1]byte{engine.StoneCount: byte(mode)}
	for stone, seat := range b {
		if seat == engine.NoSeat {
			continue
		}
		if numbers[seat] == 0 {
			seen++
			numbers[seat] = seen
		}
		text[stone] = numbers[seat]
	}
	hash := fnv.New64a()
	_, _ = hash.Write(text[:]) // it cannot fail
	return Position(hash.Sum64())
}

// Latest returns the protected positions of a running match, and how many positions came before them.
func Latest(running *engine.View) (latest []Position, skipped int) {
	all := boards(running)
	skipped = max(len(all)-recent, 0)
	for _, b := range all[skipped:] {
		latest = append(latest, b.position(running.Mode))
	}
	return latest, skipped
}

// Suspect is the positions of a match that advice is asked on, in each of the board's symmetries.
type Suspect map[Position]bool

// Of returns the positions of a recorded match.
func Of(r *record.Record) Suspect {
	end := engine.NewMatch(r.Mode)
	for _, match := range r.Replay() {
		end = *match
	}
	return OfView(new(end.View(engine.NoSeat)))
}

// OfView returns the positions of a match as far as it has been played.
func OfView(v *engine.View) Suspect {
	s, all := Suspect{}, boards(v)
	for _, moved := range symmetries(v.Mode) {
		for _, b := range all {
			var turned board
			for stone, seat := range b {
				turned[moved[stone]] = seat
			}
			s[turned.position(v.Mode)] = true
		}
	}
	return s
}

// Positions lists them in no order.
func (s Suspect) Positions() []Position { return slices.Collect(maps.Keys(s)) }

// Shadows reports whether the match went through one of a running match's latest positions.
func (s Suspect) Shadows(running *engine.View) bool {
	latest, _ := Latest(running)
	return slices.ContainsFunc(latest, func(p Position) bool { return s[p] })
}

// boards returns the board after each move or settle, past the opening.
func boards(v *engine.View) (all []board) {
	var p board
	for stone := range p {
		p[stone] = engine.NoSeat
	}
	moves := 0
	for i := range v.Events {
		switch e := &v.Events[i]; e.Kind {
		case engine.EventSetup:
			for _, stone := range v.Mode.Home(e.Seat) {
				p[stone] = e.Seat
			}
		case engine.EventClash:
			if c := e.Clash; c.Outcome == engine.BothFall {
				p[c.Attacker.Stone], p[c.Defender.Stone] = engine.NoSeat, engine.NoSeat
			} else if c.Outcome != engine.Tie {
				p[c.Loser().Stone] = engine.NoSeat
			}
		case engine.EventOut:
			for stone, seat := range p {
				if seat == e.Seat {
					p[stone] = engine.NoSeat
				}
			}
		case engine.EventMove, engine.EventSettle:
			p[e.From], p[e.To] = engine.NoSeat, e.Seat
			moves++
			if moves >= Opening {
				all = append(all, p)
			}
		}
	}
	return all
}
