package engine

// Phase is the stage that a match is in.
type Phase uint8

// The phases.
const (
	PhaseSetup Phase = iota
	PhaseOpening
	PhaseMove
	PhaseTiebreak
	PhaseSettle
	PhaseOver
)

func (p Phase) String() string {
	return [...]string{"setup", "opening", "move", "tiebreak", "settle", "over"}[p]
}

// Verb returns the verb that the phase waits for, and 0 once the match is over.
func (p Phase) Verb() Verb { return [...]Verb{Setup, Throw, Move, Throw, Settle, 0}[p] }

// Result is how a match ended.
type Result uint8

// The results. NoResult is that of a running match.
const (
	NoResult Result = iota
	Won
	Drawn
	Aborted
)

var resultNames = []string{"", "win", "draw", "aborted"}

func (r Result) String() string { return resultNames[r] }

// MarshalText writes the result's name.
func (r Result) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// Reveals reports whether the result shows everything to everybody.
func (r Result) Reveals() bool { return r == Won || r == Drawn }

// QuietMovesPerPlayer times the players still in is the run of moves without
// a clash that draws a match.
const QuietMovesPerPlayer = 30

// State is a position with all its secrets and no history. It is a small plain
// value: copy it to try something out. Playing it allocates nothing.
type State struct {
	board  [StoneCount + 1]FigureID // NoStone has an entry, which stays NoFigure
	stones [MaxFigures]Stone        // NoStone once fallen, and before setting up
	items  [MaxFigures]Item
	throw  Contest
	clash  Clash

	mode    Mode
	phase   Phase
	result  Result
	turn    Seat // who moves, or whose move began the clash
	waiting Seats
	alive   Seats
	offers  Seats
	quiet   uint8
}

// NewState returns a match of the mode before anybody has set up.
func NewState(mode Mode) State {
	s := State{mode: mode, turn: NoSeat, waiting: mode.Seats(), alive: mode.Seats()}
	for i := range s.board {
		s.board[i] = NoFigure
	}
	for i := range s.stones {
		s.stones[i] = NoStone
	}
	return s
}

// Mode returns the mode being played.
func (s *State) Mode() Mode { return s.mode }

// Phase returns the stage that the match is in.
func (s *State) Phase() Phase { return s.phase }

// Result returns how the match ended.
func (s *State) Result() Result { return s.result }

// Waiting returns the seats that owe an action.
func (s *State) Waiting() Seats { return s.waiting }

// Alive returns the seats that are still in.
func (s *State) Alive() Seats { return s.alive }

// Winners returns the winning side, a partner who is out included.
func (s *State) Winners() Seats {
	if s.result != Won {
		return 0
	}
	return s.mode.Side(s.alive.First())
}

// At returns the figure on a stone, or NoFigure.
func (s *State) At(stone Stone) FigureID { return s.board[stone] }

// Stone returns where a figure stands, or NoStone.
func (s *State) Stone(f FigureID) Stone { return s.stones[f] }

// Item returns what a figure hides.
func (s *State) Item(f FigureID) Item { return s.items[f] }

// Clash returns the clash under way in the tiebreak and settle phases.
func (s *State) Clash() Clash { return s.clash }

// Quiet counts the moves since the last clash or going out.
func (s *State) Quiet() int { return int(s.quiet) }

// Fallen counts a seat's fallen figures.
func (s *State) Fallen(seat Seat) (fallen Tally) {
	for f := seat.Figure(0); f.Seat() == seat; f++ {
		if s.stones[f] == NoStone && s.items[f] != NoItem {
			fallen[s.items[f]]++
		}
	}
	return fallen
}

// fallenWith finds one of the seat's fallen by its item, or returns NoFigure.
func (s *State) fallenWith(seat Seat, item Item) FigureID {
	for f := seat.Figure(0); f.Seat() == seat; f++ {
		if s.stones[f] == NoStone && s.items[f] == item {
			return f
		}
	}
	return NoFigure
}

func (s *State) place(f FigureID, stone Stone) {
	s.takeOffBoard(f)
	s.board[stone], s.stones[f] = f, stone
}

func (s *State) takeOffBoard(f FigureID) {
	s.board[s.stones[f]], s.stones[f] = NoFigure, NoStone
}
