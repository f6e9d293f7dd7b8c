package simulation

import "slices"

// toldOfForfeit reports whether a player has the tournament's word on a forfeited match, which takes the place of its result.
func (w *world) toldOfForfeit(p player, m *match) bool {
	code := w.texts(`SELECT tournament FROM tournament_games WHERE match = ? AND absent != 'null'`, m.code)
	if len(code) == 0 {
		return false
	}
	if w.number(`SELECT count(*) FROM sanctions WHERE kind = 'ban' AND account = ?`, p) > 0 { // the ban is all that they are told
		return true
	}
	sawIt := func(c *client) bool {
		acted := slices.ContainsFunc(w.step.calls, func(sent *call) bool { return sent.client == c })
		return c.player() == p && (acted || c.before.Tournament == code[0] || c.status.Tournament == code[0])
	}
	return slices.ContainsFunc(w.clients, sawIt) || w.number(`SELECT count(*) FROM inbox WHERE account = ? AND code = ?
		AND notice IN ('forfeited', 'won_by_forfeit', 'expelled', 'left_out')`, p, code[0]) > 0
}
