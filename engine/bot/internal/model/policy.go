package model

import (
	"math"
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// The policy's matrices. An action is one more round, in which the figure stands where it would go.
var (
	policyShape   neural.Shape
	policyEncoder = newEncoder(&policyShape)
	actionRound   = newRound(&policyShape)
	stepSites     = [...]neural.Matrix{policyShape.Inputs(siteInputs), policyShape.Inputs(siteInputs), policyShape.Inputs(siteInputs)}
	attackSite    = policyShape.Inputs(siteInputs)
	targetMatrix  = policyShape.Inputs(targetInputs)
	swapMatrix    = policyShape.Inputs(swapInputs)
	safetyMatrix  = policyShape.Inputs(safetyInputs)
	actionHidden  = policyShape.Dense()
	actionScore   = policyShape.Outputs(1)
)

// NewPolicy returns a blank network of the shape that a Choice needs.
func NewPolicy() *neural.Net { return neural.New(&policyShape) }

// Option is an action with its score. Its probability goes with e to that power.
type Option struct {
	Action engine.Action
	Score  float64
	node   neural.Node
}

// Choice is one decision. It keeps the network's intermediate values for Learn. Its buffers are reused for the next
// decision.
type Choice struct {
	Options []Option

	scene
	seat     engine.Seat
	captain  engine.Stone
	messages neural.Node
}

// Rate lists and scores the moves or settles of the seat that is waited for. It
// reads no other seat's items, so nobody in a playout acts on what only the deal knows.
func (c *Choice) Rate(net *neural.Net, s *engine.State, t *reading.Table) {
	c.Options, c.seat = c.Options[:0], s.Waiting().First()
	c.set(net, s, t, engine.Seats(0).With(c.seat), s.Mode().Side(c.seat))
	for i := range c.pieces {
		if c.pieces[i].role == captainRole {
			c.captain = c.pieces[i].stone
		}
	}
	if s.Phase() == engine.PhaseSettle {
		c.rateSettles()
	} else {
		c.rateMoves()
	}
}

func (c *Choice) encode() {
	policyEncoder.encode(&c.scene)
	c.messages = actionRound.sendMessages(&c.scene)
}

func (c *Choice) rateMoves() {
	c.encode()
	for i := range c.pieces {
		p := &c.pieces[i]
		targets := grid.Around(p.stone)&c.free | p.reach(p.stone)&c.seats[c.seat].foes
		if p.seat != c.seat || targets == 0 {
			continue
		}
		shared := actionRound.begin(&c.scene, p)
		for to := range targets.All() {
			node, site := c.tape.Copy(shared), stepSites[p.role]
			if !c.free.Has(to) {
				site = attackSite
				c.describeTarget(node, p, to)
			}
			c.add(engine.Action{Verb: engine.Move, From: p.stone, To: to}, node, site, p, to)
		}
	}
}

func (c *Choice) rateSettles() {
	winner, loser, fallen := c.state.Clash().Winner(), c.state.Clash().Loser(), c.state.Fallen(c.seat)
	var items []engine.Item
	for item := engine.Rock; item <= engine.Captain; item++ {
		if item == winner.Item || fallen[item] > 0 && winner.Item != engine.Captain {
			c.compare(c.addPiece(winner.Stone, item))
			items = append(items, item)
		}
	}
	c.encode()
	for i, item := range items {
		p := &c.pieces[c.standing+i]
		shared := actionRound.begin(&c.scene, p)
		c.describeSwap(shared, item, winner.Item, fallen)
		if item == winner.Item {
			item = engine.NoItem
		}
		for _, to := range [...]engine.Stone{winner.Stone, loser.Stone} {
			c.add(engine.Action{Verb: engine.Settle, Advance: to != winner.Stone, Item: item}, c.tape.Copy(shared), stepSites[p.role], p, to)
		}
	}
}

// add finishes the node of an action that takes a piece to a stone, and scores it.
func (c *Choice) add(a engine.Action, node neural.Node, site neural.Matrix, p *piece, to engine.Stone) {
	kept := len(c.links)
	c.tape.Gather(node, actionRound.gates, c.messages, c.describeSite(node, site, p, to))
	c.links = c.links[:kept]
	c.describeSafety(node, p, to)
	c.tape.Rectify(node)
	last := c.tape.Copy(node)
	c.tape.Map(last, actionHidden, node)
	c.tape.Rectify(last)
	c.Options = append(c.Options, Option{a, c.tape.Output(last, actionScore, 0), last})
}

// Draw returns the index of an option, drawn by its probability once the scores are multiplied by the sharpness.
func (c *Choice) Draw(sharpness float64, rng *rand.Rand) (drawn int) {
	best := math.Inf(-1)
	for i := range c.Options {
		if score := sharpness*c.Options[i].Score - math.Log(rng.ExpFloat64()); score > best {
			drawn, best = i, score
		}
	}
	return drawn
}

// An option less likely than this is left out of the gradient, unless it was taken.
const negligible = 0.002

// Learn adds the policy gradient of the option that was taken, scaled by its advantage. It also adds the gradient of
// the entropy, scaled by its weight, which makes the options more even.
func (c *Choice) Learn(gradient *neural.Gradient, taken int, advantage, entropyWeight float64) {
	var room [engine.FiguresPerSeat * 6]float64
	odds := room[:len(c.Options)]
	for i := range odds {
		odds[i] = c.Options[i].Score
	}
	neural.Softmax(odds)
	var kept, mean float64
	for i := range odds {
		if odds[i] < negligible && i != taken {
			odds[i] = 0
		}
		kept, mean = kept+odds[i], mean+odds[i]*c.Options[i].Score
	}
	gradient.Start(&c.tape)
	for i, o := range c.Options {
		if p := odds[i] / kept; p > 0 {
			gradient.Output(o.node, actionScore, 0, advantage*(flag(i == taken)-p)-entropyWeight*p*(o.Score-mean/kept))
		}
	}
	gradient.Finish()
}
