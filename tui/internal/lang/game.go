package lang

import "tsuefa/engine"

// ShortRules is the rules of a mode in three sentences.
func (l *Lang) ShortRules(mode engine.Mode) string {
	if mode == engine.Pairs {
		return l.T("table.game") + " " + l.T("table.game.goal_of_pairs")
	}
	return l.T("table.game") + " " + l.T("table.game.goal")
}
