package lang

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/known"
)

// Attackers warns of the opponents next to the viewer's captain, if there are any.
func (l *Lang) Attackers(d known.Danger) string {
	return l.aboutStones("danger.attackers", d.Attackers)
}

// RiskySteps warns of the steps that would bring the viewer's captain to an opponent, if there are any.
func (l *Lang) RiskySteps(d known.Danger) string { return l.aboutStones("danger.steps", d.Steps) }

func (l *Lang) aboutStones(id string, stones []engine.Stone) string {
	if len(stones) == 0 {
		return ""
	}
	var names []string
	for _, stone := range stones {
		names = append(names, stone.String())
	}
	return l.T(id, "Stones", l.join("list.or", names))
}
