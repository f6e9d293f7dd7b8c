// Package policy scores a seat's actions with a network, at a glance. It reads
// the seat's own items and the table's odds, and never another seat's items, so
// nobody in a playout acts on what only the deal knows.
package policy

import (
	"math"
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// The network's inputs. Those that describe a figure have a block for each role.
const (
	modeBlock neural.Block = iota
	seatBlock
	ownMannerBlock
	foeMannerBlock
	captainHomeBlock
	dynamiteHomeBlock
	formationBlock
	safetyBlock
	targetBlock
	swapBlock
	moveThumbBlock
	settleThumbBlock
	pieceBlocks
	fromBlocks   = pieceBlocks + reading.Roles
	stepBlocks   = fromBlocks + reading.Roles
	attackBlocks = stepBlocks + reading.Roles
	settleBlocks = attackBlocks + reading.Roles
	threatBlocks = settleBlocks + reading.Roles // of the four kinds of site above
	blocks       = threatBlocks + 4
)

// NewNet returns a blank network of the shape that a Choice needs.
func NewNet() neural.Net { return neural.New(int(blocks), 1) }

// Option is an action with its score. Its probability goes with e to that power.
type Option struct {
	Action engine.Action
	Score  float64
	Thumb  float64 // how far it is behind the best by the rules of thumb, in fighters

	piece  int // its index in the choice's pieces
	inputs []neural.Input
	layer  neural.Layer
}

// Choice is one decision. It keeps the network's workings, to learn from, and
// its room serves for the next decision.
type Choice struct {
	Options []Option

	net    *neural.Net
	inputs neural.Inputs
	shared []neural.Input   // of all the options
	pieces [][]neural.Input // of the options of one figure

	sharedLayer, pieceLayer neural.Layer
	slopes                  []float64
	thumb                   thumb
}

// Rate lists and scores the moves or settles of the seat that is waited for.
func (c *Choice) Rate(net *neural.Net, s *engine.State, t *reading.Table) {
	o := outlook{Table: t, state: s, seat: s.Waiting().First(), in: &c.inputs}
	o.survey()
	c.thumb.rate(s, t)
	c.inputs.Reset()
	o.putSeat()
	c.start(net)
	if s.Phase() == engine.PhaseSettle {
		c.rateSettles(&o)
	} else {
		c.rateMoves(&o)
	}
}

func (c *Choice) rateMoves(o *outlook) {
	for from := range o.Camps[o.seat].All() {
		pc, reach := o.piece(from, o.state.Item(o.At(from))), o.free
		if pc.item != engine.Dynamite {
			reach |= o.foes
		}
		if reach &= grid.Around(from); reach == 0 {
			continue
		}
		o.putPiece(&pc)
		o.putSite(fromBlocks, &pc, from)
		c.addPiece()
		for to := range reach.All() {
			if o.foes.Has(to) {
				o.putTarget(&pc, to)
				o.putSite(attackBlocks, &pc, to)
			} else {
				o.putSite(stepBlocks, &pc, to)
			}
			o.putSafety(&pc, to)
			c.addPlay(engine.Action{Verb: engine.Move, From: from, To: to})
		}
	}
}

func (c *Choice) rateSettles(o *outlook) {
	clash, fallen := o.state.Clash(), o.state.Fallen(o.seat)
	winner := clash.Winner()
	for item := engine.Rock; item <= engine.Captain; item++ {
		swap := item
		if item == winner.Item {
			swap = engine.NoItem
		} else if fallen[item] == 0 || winner.Item == engine.Captain {
			continue
		}
		pc := o.piece(winner.Stone, item)
		o.putSwap(&pc, winner.Item, fallen)
		c.addPiece()
		for _, to := range [...]engine.Stone{winner.Stone, clash.Loser().Stone} {
			o.putSite(settleBlocks, &pc, to)
			o.putSafety(&pc, to)
			c.addPlay(engine.Action{Verb: engine.Settle, Advance: to != winner.Stone, Item: swap})
		}
	}
}

// start, addPiece and addOption each feed the inputs that were put since the last of them.
func (c *Choice) start(net *neural.Net) {
	c.net, c.Options, c.pieces = net, c.Options[:0], c.pieces[:0]
	c.shared, c.sharedLayer = c.inputs.Take(), neural.Layer{}
	net.Feed(&c.sharedLayer, c.shared)
}

func (c *Choice) addPiece() {
	inputs := c.inputs.Take()
	c.pieces, c.pieceLayer = append(c.pieces, inputs), c.sharedLayer
	c.net.Feed(&c.pieceLayer, inputs)
}

func (c *Choice) addOption(a engine.Action) {
	c.Options = append(c.Options, Option{Action: a, piece: len(c.pieces) - 1, inputs: c.inputs.Take(), layer: c.pieceLayer})
	option := &c.Options[len(c.Options)-1]
	c.net.Feed(&option.layer, option.inputs)
	option.layer.Rectify()
	option.Score = c.net.Output(&option.layer, 0)
}

// addPlay adds a move or a settle, with what the rules of thumb make of it.
func (c *Choice) addPlay(a engine.Action) {
	behind := c.thumb.behind(a)
	if a.Verb == engine.Move {
		c.inputs.Put(moveThumbBlock, neural.Squash(behind), 2/(1+5*behind))
	} else {
		c.inputs.Put(settleThumbBlock, neural.Squash(behind))
	}
	c.addOption(a)
	c.Options[len(c.Options)-1].Thumb = behind
}

// Draw returns the index of an option, drawn by its probability.
func (c *Choice) Draw(rng *rand.Rand) (drawn int) {
	best := math.Inf(-1)
	for i := range c.Options {
		if score := c.Options[i].Score - math.Log(rng.ExpFloat64()); score > best {
			drawn, best = i, score
		}
	}
	return drawn
}
