package known

import (
	"slices"

	"tsuefa/engine"
)

// Danger is how near the opponents are to the viewer's captain.
type Danger struct {
	Captain   engine.Stone   // NoStone if the viewer has none in play
	Attackers []engine.Stone // the opponents next to it
	Steps     []engine.Stone // where it could step now, and would meet an opponent or stand next to one
}

// DangerTo looks at where the figures stand, which everybody sees.
func DangerTo(v *engine.View) Danger {
	d := Danger{Captain: engine.NoStone}
	if v.You == engine.NoSeat || v.Phase == engine.PhaseOver {
		return d
	}
	for id, f := range v.Figures {
		if f.Item == engine.Captain && engine.FigureID(id).Seat() == v.You {
			d.Captain = f.Stone
		}
	}
	if d.Captain == engine.NoStone {
		return d
	}
	d.Attackers = opponentsNear(v, d.Captain)
	for _, a := range v.Legal {
		if a.Verb == engine.Move && a.From == d.Captain && len(opponentsNear(v, a.To)) > 0 {
			d.Steps = append(d.Steps, a.To)
		}
	}
	slices.Sort(d.Steps)
	return d
}

// opponentsNear lists the stones of those that stand on a stone or next to it.
func opponentsNear(v *engine.View, stone engine.Stone) (near []engine.Stone) {
	for id, f := range v.Figures {
		if f.Stone != engine.NoStone && f.Stone.Distance(stone) <= 1 && !v.Mode.Side(v.You).Has(engine.FigureID(id).Seat()) {
			near = append(near, f.Stone)
		}
	}
	slices.Sort(near)
	return near
}
