package engine

// EventKind says what happened.
type EventKind uint8

// The kinds of event, each with the fields of Event that it fills.
const (
	EventSetup  EventKind = iota // Seat
	EventThrow                   // Signs of a whole round; Seats who are left in it
	EventMove                    // Seat, Figure, From, To: a step to an empty stone
	EventClash                   // Seat of the attacker, Clash; a Tie comes again once its tiebreak is decided
	EventSettle                  // Seat, Figure, From, To (the same for a stay), MaySwap
	EventSkip                    // Seat
	EventOffer                   // Seat
	EventResign                  // Seat, Reason
	EventOut                     // Seat
	EventEnd                     // Result; Seats who won
	EventNoDraw                  // Seat; Seats whose offers it ended: it withdrew if it is among them, and else declined
)

var eventNames = []string{"setup", "throw", "move", "clash", "settle", "skip", "offer", "resign", "out", "end", "no_draw"}

func (k EventKind) String() string { return eventNames[k] }

// Event is something that the whole table saw. It never holds a secret.
type Event struct {
	Kind     EventKind
	Seat     Seat
	Seats    Seats
	Figure   FigureID
	From, To Stone
	MaySwap  bool // the winner was no captain, and its owner had fallen figures
	Reason   Reason
	Result   Result
	Signs    Signs
	Clash    Clash
}

// inessential reports whether the event is an offer of a draw, the end of one, or a round of throws that put nobody
// out. The rules set no limit on these, and a match goes the same way without them.
func (e *Event) inessential() bool {
	return e.Kind == EventOffer || e.Kind == EventNoDraw || e.Kind == EventThrow && e.Seats == e.Signs.Throwers()
}

// history is the public record of a match: its events, and what they show of each figure.
type history struct {
	events       []Event
	index        eventIndex
	lastSeen     [MaxFigures]Item
	maybeSwapped [MaxFigures]bool
}

// eventIndex says where the decided clashes, the rounds of throws and the essential events are in a list of events.
// Ties and offers can make that list any length, so it is too slow to search for every view.
type eventIndex struct{ clashes, throws, essential []int }

func (x *eventIndex) add(i int, e *Event) {
	if !e.inessential() {
		x.essential = append(x.essential, i)
	}
	switch {
	case e.Kind == EventClash && e.Clash.Outcome != Tie:
		x.clashes = append(x.clashes, i)
	case e.Kind == EventThrow:
		x.throws = append(x.throws, i)
	}
}

func (h *history) add(e Event) {
	if h != nil {
		h.remember(e)
	}
}

func (h *history) remember(e Event) {
	h.index.add(len(h.events), &e)
	h.events = append(h.events, e)
	switch e.Kind {
	case EventClash:
		for _, c := range [...]Combatant{e.Clash.Attacker, e.Clash.Defender} {
			h.lastSeen[c.Figure], h.maybeSwapped[c.Figure] = c.Item, false
		}
	case EventSettle:
		h.maybeSwapped[e.Figure] = e.MaySwap
	}
}
