package twin

import (
	"errors"
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

// played returns the record and the view of a duel after some moves, which are separated by commas.
func played(t *testing.T, formation, moves string) (*record.Record, *engine.View) {
	t.Helper()
	r, m := &record.Record{}, engine.NewMatch(engine.Duel)
	lines := []string{"setup " + formation, "setup " + formation, "throw rock", "throw scissors"}
	for move := range strings.SplitSeq(moves, ",") {
		lines = append(lines, "move "+move)
	}
	for i, line := range lines {
		a, err := engine.ParseAction(line)
		if err := errors.Join(err, m.Apply(engine.Seat(i%2), a)); err != nil {
			t.Fatal(err)
		}
		r.Plays = append(r.Plays, record.Play{Seat: engine.Seat(i % 2), Action: a})
	}
	return r, new(m.View(engine.NoSeat))
}

func TestACopyIsKnownByItsPositionsPastTheOpening(t *testing.T) {
	const (
		thereAndBack = "c4 d5,g5 f5,d5 c4,f5 g5,"
		onward       = "c4 d5,g5 f5,c3 d3,g7 f7"
	)
	finished, _ := played(t, "RPSRDCPS", thereAndBack+onward)
	for name, c := range map[string]struct {
		moves string
		want  bool
	}{
		"the same moves":       {thereAndBack + onward, true},
		"in another order":     {"c3 d3,g7 f7," + thereAndBack + "c4 d5,g5 f5", true},
		"and played on":        {thereAndBack + onward + ",d5 c4,f5 g5", true},
		"turned round":         {thereAndBack + "c5 d5,g6 f5,c3 d3,g7 f7", true},
		"still in the opening": {onward, false},
		"to another position":  {thereAndBack + "c4 d5,g5 f5,c3 d3,f5 g5", false},
	} {
		_, running := played(t, "SSPPRRCD", c.moves)
		if got := Of(finished).Shadows(running); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
