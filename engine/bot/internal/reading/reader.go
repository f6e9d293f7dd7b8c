package reading

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
)

// The network's inputs.
const (
	seatBlock neural.Block = iota
	modeBlock
	mannerBlock
	homeBlock
	figureBlock
	deedsBlock
	motiveBlock
	blocks
)

// Its outputs are how far to trust each tell, which keeps the three fighters
// alike, the clues for the other two items, and how far to trust the motives for each role.
const (
	dynamiteOutput = tellCount + iota
	captainOutput
	motiveOutputs
	outputs = motiveOutputs + Roles
)

// strongestClue bounds a clue's logarithm. No way of playing rules an item out: people bluff.
const strongestClue = 6

// Raising all figures' clues for an item changes no odds. The anchor pulls them
// toward zero in training, or they would drift until they all met the bound.
const anchor = 0.001

// NewNet returns a blank network of the shape that a Reader needs.
func NewNet() neural.Net { return neural.New(int(blocks), outputs) }

// Reader turns traces into clues. It serves one goroutine.
type Reader struct {
	net    *neural.Net
	inputs neural.Inputs

	// The workings of the latest seat that was read.
	shared  []neural.Input
	figures [engine.FiguresPerSeat]struct {
		inputs []neural.Input
		layer  neural.Layer
		tells  [engine.Scissors + 1][tellCount]float64
		motive belief.Odds
	}
}

// NewReader returns a reader that goes by the network.
func NewReader(net *neural.Net) *Reader { return &Reader{net: net} }

// weigh brings a seat's odds up to date.
func (t *Table) weigh(seat engine.Seat) {
	t.WeighHunches(engine.Seats(0).With(seat))
	copy(t.Naive[seat.Figure(0):][:engine.FiguresPerSeat], t.Odds[seat.Figure(0):])
	r, foes := t.reader, t.Camps.Foes(t.Mode, seat)
	r.inputs.Reset()
	r.inputs.Put(seatBlock, 1, float64(t.Camps[seat].Len())/4-1.5, neural.Squash(float64(foes.Len())/4)-1)
	r.inputs.Mark(modeBlock, int(t.Mode))
	t.PutManner(&r.inputs, mannerBlock, seat)
	r.shared = r.inputs.Take()
	var shared neural.Layer
	r.net.Feed(&shared, r.shared)

	var clues belief.Clues
	for stone := range t.Camps[seat].All() {
		f := t.At(stone)
		t.describe(stone, foes)
		clues[belief.Place(f)] = r.clue(f, &t.traces[f], &shared)
	}
	t.Weigh(seat, clues)
}

func (t *Table) describe(stone engine.Stone, foes grid.Stones) {
	f, in := t.At(stone), &t.reader.inputs
	tr, gap, own := &t.traces[f], foes.Gap(stone), t.Camps[f.Seat()]
	shown, doubted := t.Shown(f)
	if shown == engine.NoItem {
		in.Mark(homeBlock, int(t.Mode)*engine.FiguresPerSeat+belief.Place(f))
	}
	in.Put(figureBlock, neural.Flag(shown != engine.NoItem), neural.Flag(doubted), neural.Flag(shown == engine.NoItem && inFrontRow(f)),
		neural.Flag(gap == 1), neural.Flag(gap == 2), float64(gap)/3-1,
		float64((grid.Around(stone)&own).Len())/2, float64((grid.Ring(stone, 2)&foes).Len())/2,
		float64(6-(grid.Around(stone)&grid.Open(t.Mode)).Len())/3,
		neural.Squash(float64(tr.steps)/2), neural.Flag(f == t.Manners[f.Seat()].Last),
		float64(grid.Distance(stone, t.Mode.Home(f.Seat())[belief.Place(f)]))/2)
	var deeds [deedCount]float64
	for i, count := range &tr.deeds {
		if count != 0 {
			deeds[i] = neural.Squash(float64(count))
		}
	}
	in.Put(deedsBlock, deeds[:]...)
	if t.Manners[f.Seat()].pondered > 0 {
		m := &tr.motive
		in.Put(motiveBlock, neural.Squash(m[engine.Dynamite]/2), neural.Squash(m[engine.Captain]/2),
			neural.Squash(max(m[engine.Rock], m[engine.Paper], m[engine.Scissors])/2))
	}
}

// clue runs the network on the figure that has just been described.
func (r *Reader) clue(f engine.FigureID, tr *trace, shared *neural.Layer) (clue belief.Odds) {
	w := &r.figures[belief.Place(f)]
	w.inputs, w.layer = r.inputs.Take(), *shared
	r.net.Feed(&w.layer, w.inputs)
	w.layer.Rectify()
	clear(w.tells[:])
	for tell := range tellCount {
		if tr.tells[engine.Rock][tell] == 0 && tr.tells[engine.Paper][tell] == 0 && tr.tells[engine.Scissors][tell] == 0 {
			continue
		}
		trust := r.net.Output(&w.layer, tell)
		for item := engine.Rock; item <= engine.Scissors; item++ {
			w.tells[item][tell] = neural.Squash(float64(tr.tells[item][tell]))
			clue[item] += trust * w.tells[item][tell]
		}
	}
	clue[engine.Dynamite], clue[engine.Captain] = r.net.Output(&w.layer, dynamiteOutput), r.net.Output(&w.layer, captainOutput)
	if w.motive = (belief.Odds{}); tr.motive != w.motive {
		var trust [Roles]float64
		for role := range trust {
			trust[role] = r.net.Output(&w.layer, motiveOutputs+role)
		}
		for item := engine.Rock; item <= engine.Captain; item++ {
			w.motive[item] = 3 * neural.Squash(tr.motive[item]/3)
			clue[item] += trust[Role(item)] * w.motive[item]
		}
	}
	for item := engine.Rock; item <= engine.Captain; item++ {
		clue[item] = neural.Exp(min(max(clue[item], -strongestClue), strongestClue))
	}
	return clue
}

// Learn adds to a gradient that of the logarithm of the probability that the
// table gives to a seat's true items.
func (t *Table) Learn(gradient *neural.Net, seat engine.Seat, truth *engine.State) {
	t.weigh(seat)
	r := t.reader
	var shared neural.Layer
	for stone := range t.Camps[seat].All() {
		f := t.At(stone)
		w, surprise := &r.figures[belief.Place(f)], belief.Sure(truth.Item(f))
		for item, odds := range &t.Odds[f] {
			surprise[item] -= odds
		}
		slopes := [outputs]float64{
			dynamiteOutput: surprise[engine.Dynamite] - anchor*r.net.Output(&w.layer, dynamiteOutput),
			captainOutput:  surprise[engine.Captain] - anchor*r.net.Output(&w.layer, captainOutput),
		}
		for item := engine.Rock; item <= engine.Scissors; item++ {
			for tell, value := range &w.tells[item] {
				slopes[tell] += surprise[item] * value
			}
		}
		for item := engine.Rock; item <= engine.Captain; item++ {
			slopes[motiveOutputs+Role(item)] += surprise[item] * w.motive[item]
		}
		back := r.net.Back(gradient, &w.layer, slopes[:]...)
		gradient.Credit(&back, w.inputs)
		shared.Add(&back, 1)
	}
	gradient.Credit(&shared, r.shared)
}
