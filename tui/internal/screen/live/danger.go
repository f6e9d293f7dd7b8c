package live

import (
	"time"

	"tsuefa/tui/internal/known"
)

// markDanger marks a beginner's captain if an opponent stands next to it. While the captain
// is in hand, it marks the stones where that would be so. It returns the same in a sentence.
func (m *live) markDanger(now time.Time) (warning string) {
	scene := &m.stage.Scene
	if scene.Threatened = 0; !m.Status.Beginner || m.stage.LookingBack() || m.stage.Revealing(now) {
		return ""
	}
	switch d := known.DangerTo(m.view()); {
	case scene.Picked == d.Captain && len(d.Steps) > 0:
		for _, stone := range d.Steps {
			scene.Threatened = scene.Threatened.With(stone)
		}
		return m.Lang.RiskySteps(d)
	case len(d.Attackers) > 0:
		scene.Threatened = scene.Threatened.With(d.Captain)
		return m.Lang.Attackers(d)
	}
	return ""
}
