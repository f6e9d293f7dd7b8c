package pairing

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/terms"
)

var noon = time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)

func seeking(points int, players ...person.ID) *Seek {
	return &Seek{Players: players, Points: points, Since: noon}
}

func TestQuickPairingSeats(t *testing.T) {
	avoiding := seeking(1500, 1)
	avoiding.Avoids = []person.ID{2}
	for name, c := range map[string]struct {
		mode   engine.Mode
		seeks  []*Seek
		waited time.Duration
		want   [engine.MaxSeats]person.ID
	}{
		"the closest in rating":     {engine.Duel, []*Seek{seeking(1500, 1), seeking(1800, 2), seeking(1600, 3)}, 0, [4]person.ID{1, 3}},
		"nobody out of reach":       {engine.Duel, []*Seek{seeking(1000, 1), seeking(2000, 2)}, 6 * time.Second, [4]person.ID{}},
		"the reach widens":          {engine.Duel, []*Seek{seeking(1000, 1), seeking(2000, 2)}, 7 * time.Second, [4]person.ID{1, 2}},
		"nobody who is avoided":     {engine.Duel, []*Seek{seeking(1500, 2), avoiding}, time.Hour, [4]person.ID{}},
		"a pair sits opposite":      {engine.Pairs, []*Seek{seeking(1500, 1), seeking(1500, 2, 3), seeking(1400, 4)}, 0, [4]person.ID{2, 1, 3, 4}},
		"the best with the weakest": {engine.Pairs, []*Seek{seeking(1400, 1), seeking(1500, 2), seeking(1600, 3), seeking(1700, 4)}, 0, [4]person.ID{4, 3, 1, 2}},
	} {
		var got [engine.MaxSeats]person.ID
		if group := Group(c.mode, c.seeks, noon.Add(c.waited)); group != nil {
			got = Seats(c.mode, group)
		}
		if got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestWhichSeeksMeet(t *testing.T) {
	blitz, rapid := terms.Clock{Base: 3 * time.Minute}, terms.Clock{Base: 10 * time.Minute}
	for name, c := range map[string]struct {
		first, second Seek
		want          string // the clock
	}{
		"the same terms":          {Seek{Clock: blitz}, Seek{Clock: blitz}, "3+0"},
		"other clocks":            {Seek{Clock: blitz}, Seek{Clock: rapid}, ""},
		"other modes":             {Seek{}, Seek{Mode: engine.Pairs}, ""},
		"any clock":               {Seek{Clock: blitz, AnyClock: true}, Seek{Clock: rapid}, "10+0"},
		"any clock for both":      {Seek{Clock: blitz, AnyClock: true}, Seek{Clock: rapid, AnyClock: true}, "3+0"},
		"a bot that is shunned":   {Seek{RefusesBots: true}, Seek{Bot: true}, ""},
		"a bot that is welcome":   {Seek{}, Seek{Bot: true}, "none"},
		"somebody who has a wait": {Seek{}, Seek{Wait: time.Minute}, ""},
	} {
		c.first.Players, c.second.Players = []person.ID{1}, []person.ID{2}
		c.first.Since, c.second.Since = noon, noon
		var got string
		if group := Next([]*Seek{&c.first, &c.second}, noon); group != nil {
			got = ClockOf(group).String()
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
