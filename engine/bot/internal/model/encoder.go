// Package model has the networks that look at a board: the policy, which scores
// a seat's actions, and the value, which foresees how a match will end.
//
// Both begin alike. Each figure gets a layer that describes it, and then takes
// in messages from the figures near it, for two rounds.
package model

import (
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// encoder is the matrices that turn a scene into a layer for each figure.
type encoder struct {
	seat, style, foeStyle neural.Matrix
	figure, site          [roles]neural.Matrix
	rounds                [2]round
}

// round is one exchange of messages.
type round struct{ send, gates, own neural.Matrix }

func newEncoder(shape *neural.Shape) encoder {
	e := encoder{seat: shape.Inputs(seatInputs), style: shape.Inputs(reading.StyleInputs), foeStyle: shape.Inputs(reading.StyleInputs)}
	for role := range roles {
		e.figure[role], e.site[role] = shape.Inputs(figureInputs), shape.Inputs(siteInputs)
	}
	for i := range e.rounds {
		e.rounds[i] = newRound(shape)
	}
	return e
}

func newRound(shape *neural.Shape) round {
	return round{send: shape.Dense(), gates: shape.Gates(linkKinds), own: shape.Dense()}
}

// encode gives each of the scene's pieces its node.
func (e *encoder) encode(sc *scene) {
	tape := &sc.tape
	for seat := range sc.state.Alive().All() {
		node := tape.Zero()
		sc.describeSeat(node, e.seat, seat)
		sc.FeedStyle(tape, node, e.style, seat)
		sc.FeedStyle(tape, node, e.foeStyle, sc.nextFoe(seat))
		sc.seats[seat].node = node
	}
	for i := range sc.pieces {
		p := &sc.pieces[i]
		p.node = tape.Copy(sc.seats[p.seat].node)
		sc.describeFigure(p.node, e.figure[p.role], p)
		p.links = sc.describeSite(p.node, e.site[p.role], p, p.stone)
		tape.Rectify(p.node)
	}
	for _, r := range e.rounds {
		messages := r.sendMessages(sc)
		for i := range sc.pieces {
			p := &sc.pieces[i]
			p.node = r.begin(sc, p)
			tape.Gather(p.node, r.gates, messages, p.links)
			tape.Rectify(p.node)
		}
	}
}

// sendMessages makes a node for each figure on the board, and returns the first.
func (r round) sendMessages(sc *scene) neural.Node {
	var last neural.Node
	for i := range sc.standing {
		last = sc.tape.Zero()
		sc.tape.Map(last, r.send, sc.pieces[i].node)
	}
	return last + 1 - neural.Node(sc.standing)
}

// begin returns a piece's next node, before the messages.
func (r round) begin(sc *scene, p *piece) neural.Node {
	next := sc.tape.Copy(p.node)
	sc.tape.Map(next, r.own, p.node)
	return next
}
