package plain

import "tsuefa/tui/internal/known"

// dangerFacts warns a beginner of the opponents that are near their captain.
func (ts *textSession) dangerFacts() []string {
	t := ts.status.Table
	if !ts.status.Beginner || t == nil || t.View == nil {
		return nil
	}
	d := known.DangerTo(t.View)
	return []string{ts.lang.Attackers(d), ts.lang.RiskySteps(d)}
}
