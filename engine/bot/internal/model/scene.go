package model

import (
	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
	"tsuefa/engine/bot/internal/grid"
	"tsuefa/engine/bot/internal/neural"
	"tsuefa/engine/bot/internal/reading"
)

// scene is a position as a network sees it. Its buffers are reused for the next position.
type scene struct {
	*reading.Table
	state   *engine.State
	masters engine.Seats // who is known to play by the policy
	tape    neural.Tape

	pieces   []piece // the figures on the board, and then a winner as each item that it may take
	standing int     // how many of them are on the board
	free     grid.Stones
	seats    [engine.MaxSeats]seatScene
	links    []neural.Link
}

// piece is a figure, with what the network is told of its item.
type piece struct {
	figure       engine.FigureID
	seat         engine.Seat
	stone        engine.Stone
	role         int
	known        belief.Odds
	beats, loses [engine.MaxFigures]float64 // its odds against each standing piece

	node  neural.Node
	links []neural.Link
}

// The roles. Each has inputs of its own, as the same fact means something else to each.
const (
	fighterRole = iota
	dynamiteRole
	captainRole
	hiddenRole
	roles
)

// seatScene is what all of a seat's figures have in common.
type seatScene struct {
	foes                          grid.Stones
	threatened                    grid.Stones // next to a foe that may attack
	covered, doubled              grid.Stones // next to one, and to two, of the side's attackers
	ownItems, sideItems, foeItems belief.Odds // how many of each item it, its side and its foes are expected to have
	node                          neural.Node
}

// set looks at a position. It reads the items of the shown seats, and has the table's odds for the others.
func (sc *scene) set(net *neural.Net, s *engine.State, t *reading.Table, shown, masters engine.Seats) {
	sc.Table, sc.state, sc.masters, sc.pieces, sc.links = t, s, masters, sc.pieces[:0], sc.links[:0]
	sc.tape.Start(net)
	taken := t.Camps.Taken()
	sc.free, sc.standing = grid.Open(t.Mode)&^taken, taken.Len()
	for stone := range taken.All() {
		item := engine.NoItem
		if f := t.At(stone); shown.Has(f.Seat()) {
			item = s.Item(f)
		}
		sc.addPiece(stone, item)
	}
	for i := range sc.pieces {
		sc.compare(&sc.pieces[i])
	}
	for seat := range s.Alive().All() {
		sc.summariseSeat(seat)
	}
}

// addPiece adds the figure on a stone as an item, or with NoItem as the table sees it.
func (sc *scene) addPiece(stone engine.Stone, item engine.Item) *piece {
	if len(sc.pieces) == cap(sc.pieces) {
		sc.pieces = append(sc.pieces, piece{})[:len(sc.pieces)]
	}
	sc.pieces = sc.pieces[:len(sc.pieces)+1] // what is left there is overwritten before it is read
	p, f := &sc.pieces[len(sc.pieces)-1], sc.At(stone)
	p.figure, p.seat, p.stone, p.role, p.known = f, f.Seat(), stone, hiddenRole, sc.Odds[f]
	if item != engine.NoItem {
		p.role, p.known = max(int(item)-int(engine.Scissors), fighterRole), belief.Sure(item)
	}
	return p
}

func (sc *scene) compare(p *piece) {
	for i := range sc.standing {
		other := &sc.pieces[i].known
		p.beats[i], p.loses[i] = beats(&p.known, other), beats(other, &p.known)
	}
}

func (sc *scene) summariseSeat(seat engine.Seat) {
	v := &sc.seats[seat]
	*v = seatScene{foes: sc.Camps.Foes(sc.Mode, seat)}
	for i := range sc.standing {
		p := &sc.pieces[i]
		if v.foes.Has(p.stone) {
			v.foeItems.Add(&p.known, 1)
			v.threatened |= p.reach(p.stone)
			continue
		}
		v.sideItems.Add(&p.known, 1)
		if p.seat == seat {
			v.ownItems.Add(&p.known, 1)
		}
		v.doubled |= v.covered & p.reach(p.stone)
		v.covered |= p.reach(p.stone)
	}
}

// reach returns the stones that the piece may be able to attack from a stone.
func (p *piece) reach(from engine.Stone) grid.Stones {
	if p.known[engine.Dynamite] > 0.9 {
		return 0
	}
	return grid.Around(from)
}

// nextFoe returns the first of a seat's opponents, clockwise.
func (sc *scene) nextFoe(seat engine.Seat) engine.Seat {
	foes := sc.state.Alive() &^ sc.Mode.Side(seat)
	for !foes.Has(seat) {
		seat = (seat + 1) % engine.MaxSeats
	}
	return seat
}

// movesUntilTurn counts the moves that other seats make before this one's next.
func (sc *scene) movesUntilTurn(seat engine.Seat) (moves int) {
	next := sc.state.Waiting().First()
	if sc.state.Phase() != engine.PhaseMove {
		next = (sc.state.Clash().Attacker.Figure.Seat() + 1) % engine.MaxSeats
	}
	for ; next != seat; next = (next + 1) % engine.MaxSeats {
		if sc.state.Alive().Has(next) {
			moves++
		}
	}
	return moves
}

// beats returns the odds that one figure is a fighter that beats another, which is one too.
func beats(a, b *belief.Odds) float64 {
	return a[engine.Rock]*b[engine.Scissors] + a[engine.Paper]*b[engine.Rock] + a[engine.Scissors]*b[engine.Paper]
}

// ties returns the odds that two figures are the same fighter.
func ties(a, b *belief.Odds) float64 {
	return a[engine.Rock]*b[engine.Rock] + a[engine.Paper]*b[engine.Paper] + a[engine.Scissors]*b[engine.Scissors]
}
