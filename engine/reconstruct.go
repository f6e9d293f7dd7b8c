package engine

import (
	"fmt"
	"strings"
)

// reconstruction is a match that is played again from a view's history, which has no secrets. Each figure holds a rock
// until an event needs it to be something else. The field possible keeps track of what it can really be.
type reconstruction struct {
	Match
	possible [MaxSeats]arrangements
}

// reconstruct plays the words by the rules, and so refuses those that no match could have.
func reconstruct(mode Mode, history string) (*reconstruction, error) {
	r := &reconstruction{Match: NewMatch(mode), possible: [MaxSeats]arrangements{{{}}, {{}}, {{}}, {{}}}}
	words := strings.Fields(history)
	for i, word := range words {
		if i == len(r.history.events) { // or else an earlier action has caused this event too
			r.play(parseWord(word))
		}
		if i == len(r.history.events) || string(r.history.events[i].appendWord(nil)) != word {
			return nil, fmt.Errorf("word %d of its history, %.20q, cannot have happened", i+1, word)
		}
	}
	if len(words) < len(r.history.events) {
		return nil, fmt.Errorf("its history ends too early, after %d words", len(words))
	}
	return r, nil
}

// play does what causes the event. If the rules refuse that, no event is added.
func (r *reconstruction) play(e Event) {
	s, h := &r.state, &r.history
	switch e.Kind {
	case EventSetup:
		if s.phase == PhaseSetup && s.waiting.Has(e.Seat) {
			s.setUp(e.Seat, Formation{Rock, Rock, Rock, Rock, Rock, Rock, Rock, Rock}, h)
		}
	case EventThrow:
		for seat := range (e.Signs.Throwers() & s.waiting).All() {
			_ = r.Apply(seat, Action{Verb: Throw, Item: e.Signs[seat]})
		}
	case EventMove:
		if s.board[e.To] == NoFigure {
			_ = r.Apply(s.turn, Action{Verb: Move, From: e.From, To: e.To})
		}
	case EventClash:
		if r.show(s.board[e.From], e.Clash.Attacker.Item) && r.show(s.board[e.To], e.Clash.Defender.Item) {
			_ = r.Apply(s.turn, Action{Verb: Move, From: e.From, To: e.To})
		}
	case EventSettle:
		winner := s.clash.Winner().Figure
		if r.Apply(winner.Seat(), Action{Verb: Settle, Advance: e.From != e.To}) == nil && h.maybeSwapped[winner] {
			r.possible[winner.Seat()].maySwap(winner, s)
		}
	case EventSkip:
		if s.phase == PhaseMove {
			r.skip()
		}
	case EventResign:
		_ = r.Apply(e.Seat, Action{Verb: Resign, Reason: e.Reason})
	case EventOffer, EventNoDraw:
		// The history may lack the offers before this one, so the rules cannot judge it.
		if s.phase >= PhaseMove && s.phase != PhaseOver && s.alive.Has(e.Seat) {
			h.add(Event{Kind: e.Kind, Seat: e.Seat})
		}
	case EventEnd:
		if s.phase != PhaseOver && (e.Result == Drawn && s.phase >= PhaseMove || e.Result == Aborted) {
			s.end(e.Result, h)
		}
	}
}

// show gives a figure the item that it was seen to hold, and reports whether it can have held that.
func (r *reconstruction) show(f FigureID, item Item) bool {
	if f == NoFigure {
		return false
	}
	r.state.items[f] = item
	r.possible[f.Seat()].show(f, item)
	return len(r.possible[f.Seat()]) > 0
}

// skip passes over the seat that has the turn. If a figure of its own could
// attack, that has to be the dynamite.
func (r *reconstruction) skip() {
	s := &r.state
	items := s.items
	for _, step := range s.Legal(s.turn, nil) {
		if !r.show(s.board[step.From], Dynamite) {
			return
		}
	}
	s.giveTurn(s.turn, &r.history)
	s.items = items // or a later skip would be played before the history tells of it
}
