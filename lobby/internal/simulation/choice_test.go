package simulation

import (
	"slices"

	"tsuefa/lobby/protocol"
)

// varyWeights gives each seed its own mix, as a fault between two rare commands
// shows only where both are common.
func (w *world) varyWeights() {
	for i := range w.commands {
		if c := &w.commands[i]; c.weight < 10 {
			c.weight *= pick(w, 0, 0.3, 1, 1, 1, 3, 10)
		}
	}
}

// someCall returns a client that is not waiting for an answer and a line for it, or nil.
func (w *world) someCall(crowd []*client) (*client, string) {
	for range 20 {
		c, chosen := pick(w, w.weightedCall, w.weightedCall, w.weightedCall, w.weightedCall, w.rareCall)(crowd)
		if c != nil {
			chosen.sent++
			return c, w.fill(c, chosen.template)
		}
	}
	return nil, ""
}

// weightedCall picks a command by its weight, and then a client that it fits. Now and then any client will do.
func (w *world) weightedCall(crowd []*client) (*client, *command) {
	chosen, misplaced := w.pickCommand(func(c *command) float64 { return c.weight }), w.chance(0.02)
	var able []*client
	for _, c := range crowd {
		if c.maySend(chosen) && (misplaced || chosen.fits(c)) {
			able = append(able, c)
		}
	}
	return pick(w, able...), chosen
}

// rareCall picks a client, and then mostly the command that this seed has sent least of those that
// fit it. So a command that needs a rare state is sent when that state comes about.
func (w *world) rareCall(crowd []*client) (*client, *command) {
	c := pick(w, crowd...)
	if c.call != nil || !c.online() {
		return nil, nil
	}
	return c, w.pickCommand(func(candidate *command) float64 {
		if !c.maySend(candidate) || !candidate.fits(c) {
			return 0
		}
		return (0.01 + min(candidate.weight, 1)) / float64((1+candidate.sent)*(1+candidate.sent))
	})
}

func (c *client) maySend(chosen *command) bool {
	return c.call == nil && (c.session == nil) == (chosen.template == "Connect") && (!followsInbox(c) || inboxFollowerSends(chosen.template))
}

func (w *world) pickCommand(weight func(*command) float64) *command {
	w.weights = w.weights[:0]
	var total float64
	for i := range w.commands {
		total += weight(&w.commands[i])
		w.weights = append(w.weights, total)
	}
	i, _ := slices.BinarySearch(w.weights, (1-w.rng.Float64())*total)
	return &w.commands[i]
}

// related reports whether two clients are one player, partners, or at one table.
func related(a *client, at *protocol.Status, b *client, bt *protocol.Status) bool {
	return a.visitor.User == b.visitor.User || at.Name != "" && (at.Name == bt.Name || at.Name == bt.Partner) ||
		at.Table != nil && bt.Table != nil && at.Table.Invitation == bt.Table.Invitation
}
