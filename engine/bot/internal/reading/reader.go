package reading

import (
	"math"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
)

// The network's matrices.
var (
	shape           neural.Shape
	seatInputs      = shape.Inputs(6)
	styleInputs     = shape.Inputs(StyleInputs)
	homeInputs      = shape.Inputs(homeCount)
	figureInputs    = shape.Inputs(14)
	behaviourInputs = shape.Inputs(behaviourCount)
	hidden          = shape.Dense()
	outputs         = shape.Outputs(captainOutput + 1)
)

// homeCount is the number of places in a formation, over all the seats of a duel, of three and of four.
const homeCount = (1 + 1 + 2) * engine.FiguresPerSeat

// The network's outputs are a weight for each tell, and the likelihoods of the dynamite and the captain. The three
// fighters share the weights, so the network cannot favour one of them.
const (
	dynamiteOutput = tellCount + iota
	captainOutput
)

// greatestLikelihood bounds a likelihood's logarithm. No way of playing rules an item out: people bluff.
const greatestLikelihood = 6

// Raising all figures' likelihoods for an item changes no odds. So training pulls those outputs toward zero by this
// much, or they would drift until they all met the bound.
const outputPenalty = 0.001

// NewNet returns a blank network of the shape that a Reader needs.
func NewNet() *neural.Net { return neural.New(&shape) }

// Reader turns traces into likelihoods. It serves one goroutine.
type Reader struct {
	net *neural.Net

	// The intermediate values for the latest seat that was read, which Learn needs.
	tape    neural.Tape
	figures [engine.FiguresPerSeat]struct {
		node  neural.Node
		tells [engine.Scissors + 1][tellCount]float64
	}
}

// NewReader returns a reader that goes by the network.
func NewReader(net *neural.Net) *Reader { return &Reader{net: net} }

// weigh brings a seat's odds up to date.
func (t *Table) weigh(seat engine.Seat) {
	t.WeighByHeuristics(engine.Seats(0).With(seat))
	copy(t.HeuristicOdds[seat.Figure(0):][:engine.FiguresPerSeat], t.Odds[seat.Figure(0):])
	tape, foes := &t.reader.tape, t.Camps.Foes(t.Mode, seat)
	tape.Start(t.reader.net)
	shared := tape.Zero()
	tape.Feed(shared, seatInputs, 1, float64(t.Camps[seat].Len())/4-1.5, neural.Squash(float64(foes.Len())/4)-1,
		neural.Flag(t.Mode != engine.Duel), neural.Flag(t.Mode == engine.Pairs), float64(t.Unseen(seat).Len())/4-1)
	t.FeedStyle(tape, shared, styleInputs, seat)

	var likelihoods belief.Likelihoods
	for stone := range t.Camps[seat].All() {
		f, first := t.At(stone), tape.Copy(shared)
		t.describe(first, stone, foes)
		tape.Rectify(first)
		second := tape.Copy(first)
		tape.Map(second, hidden, first)
		tape.Rectify(second)
		likelihoods[belief.Place(f)] = t.reader.likelihood(f, &t.traces[f], second)
	}
	t.Weigh(seat, likelihoods)
}

func (t *Table) describe(node neural.Node, stone engine.Stone, foes grid.Stones) {
	f, tape := t.At(stone), &t.reader.tape
	tr, gap, own := &t.traces[f], foes.DistanceTo(stone), t.Camps[f.Seat()]
	shown, maybeSwapped := t.Shown(f)
	if shown == engine.NoItem {
		var home [homeCount]float64
		home[homeOf(t.Mode, f)] = 1
		tape.Feed(node, homeInputs, home[:]...)
	}
	tape.Feed(node, figureInputs, neural.Flag(shown != engine.NoItem), neural.Flag(maybeSwapped), neural.Flag(shown == engine.NoItem && inFrontRow(f)),
		neural.Flag(gap == 1), neural.Flag(gap == 2), float64(gap)/3-1,
		float64((grid.Around(stone)&own).Len())/2, float64((grid.Ring(stone, 2)&foes).Len())/2,
		float64(6-(grid.Around(stone)&grid.Open(t.Mode)).Len())/3,
		neural.Squash(float64(tr.steps)/2), neural.Flag(f == t.Styles[f.Seat()].Last),
		float64(grid.Distance(stone, t.Mode.Home(f.Seat())[belief.Place(f)]))/2,
		2*t.HeuristicOdds[f][engine.Captain], 2*t.HeuristicOdds[f][engine.Dynamite])
	var behaviour [behaviourCount]float64
	for i, count := range &tr.behaviour {
		behaviour[i] = neural.Squash(float64(count))
	}
	tape.Feed(node, behaviourInputs, behaviour[:]...)
}

// homeOf numbers a figure's first stone. Stones that a turn of the board exchanges have the same number.
func homeOf(mode engine.Mode, f engine.FigureID) int {
	home := int(mode)
	if mode >= engine.FFA4 {
		home = int(engine.FFA4) + int(f.Seat())%2
	}
	return home*engine.FiguresPerSeat + belief.Place(f)
}

// likelihood reads the network's outputs for a figure.
func (r *Reader) likelihood(f engine.FigureID, tr *trace, node neural.Node) (likelihood belief.Odds) {
	w := &r.figures[belief.Place(f)]
	w.node = node
	clear(w.tells[:])
	for tell := range tellCount {
		if tr.tells[engine.Rock][tell] == 0 && tr.tells[engine.Paper][tell] == 0 && tr.tells[engine.Scissors][tell] == 0 {
			continue
		}
		trust := r.tape.Output(node, outputs, tell)
		for item := engine.Rock; item <= engine.Scissors; item++ {
			w.tells[item][tell] = neural.Squash(float64(tr.tells[item][tell]))
			likelihood[item] += trust * w.tells[item][tell]
		}
	}
	likelihood[engine.Dynamite], likelihood[engine.Captain] = r.tape.Output(node, outputs, dynamiteOutput), r.tape.Output(node, outputs, captainOutput)
	for item := engine.Rock; item <= engine.Captain; item++ {
		likelihood[item] = math.Exp(min(max(likelihood[item], -greatestLikelihood), greatestLikelihood))
	}
	return likelihood
}

// Learn adds the gradient of the log probability that the table gives to a seat's true items.
func (t *Table) Learn(gradient *neural.Gradient, seat engine.Seat, truth *engine.State) {
	t.weigh(seat)
	r := t.reader
	gradient.Start(&r.tape)
	for stone := range t.Camps[seat].All() {
		f := t.At(stone)
		w, surprise := &r.figures[belief.Place(f)], belief.Sure(truth.Item(f))
		surprise.Add(&t.Odds[f], -1)
		slopes := [...]float64{
			dynamiteOutput: surprise[engine.Dynamite] - outputPenalty*r.tape.Output(w.node, outputs, dynamiteOutput),
			captainOutput:  surprise[engine.Captain] - outputPenalty*r.tape.Output(w.node, outputs, captainOutput),
		}
		for item := engine.Rock; item <= engine.Scissors; item++ {
			for tell, value := range &w.tells[item] {
				slopes[tell] += surprise[item] * value
			}
		}
		for output, slope := range slopes {
			gradient.Output(w.node, outputs, output, slope)
		}
	}
	gradient.Finish()
}
