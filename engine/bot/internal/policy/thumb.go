package policy

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/reading"
	"tsuefa/engine/bot/internal/tactics"
)

// thumb holds the scores that Normal would give to a seat's actions. They tell
// the mimic what most players will do, and the policy what they will expect.
type thumb struct {
	position        tactics.Position
	options         []tactics.Option
	moves           [engine.StoneCount][engine.StoneCount]float32 // by From and To
	stays, advances [engine.Captain + 1]float32                   // by the item swapped for
	best            float32
}

func (t *thumb) rate(s *engine.State, table *reading.Table) {
	t.position.Set(s, table.Camps, &table.Naive, &table.Habits)
	t.options, t.best = t.position.Judge(t.options[:0]), -math.MaxFloat32
	for _, o := range t.options {
		*t.score(o.Action), t.best = float32(o.Score), max(t.best, float32(o.Score))
	}
}

func (t *thumb) score(a engine.Action) *float32 {
	switch {
	case a.Verb == engine.Move:
		return &t.moves[a.From][a.To]
	case a.Advance:
		return &t.advances[a.Item]
	}
	return &t.stays[a.Item]
}

// behind returns how much less an action scores than the best.
func (t *thumb) behind(a engine.Action) float64 { return float64(t.best - *t.score(a)) }
