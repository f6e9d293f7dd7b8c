package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
)

// UnmarshalJSON reads the protocol's "view" message. Each message is complete, so
// it does not matter what v held before. One that no match could have led to is
// refused, and leaves v as it was.
//
// The view differs from the server's only in what no decision depends on:
//   - before the last 16, its Events lack offers of a draw, their ends, and tied throws;
//   - an EventNoDraw has no Seats, and the viewer's own Sign is not known;
//   - a seat's fallen figures have the right items, but perhaps in another order.
func (v *View) UnmarshalJSON(text []byte) error {
	var in *viewJSON
	if err := json.Unmarshal(text, &in); err != nil || in == nil { // by convention, null changes nothing
		return err
	}
	read, err := in.view()
	if err != nil {
		return fmt.Errorf("reading a view: %w", err)
	}
	*v = read
	return nil
}

func (in *viewJSON) view() (View, error) {
	if in.Type != "view" {
		return View{}, fmt.Errorf("the message has the type %.20q", in.Type)
	}
	if in.History == "" && len(in.Events) > 0 {
		return View{}, errors.New("it has no history, so its server needs an upgrade")
	}
	mode, err := ParseMode(in.Mode)
	if err != nil {
		return View{}, err
	}
	r, err := reconstruct(mode, in.History)
	if err != nil {
		return View{}, err
	}
	you := NoSeat
	if in.You != nil {
		you = (seatsNamed(*in.You) & mode.Seats()).First()
	}
	shown := in.shown().With(you)
	if err := in.giveItems(r, shown); err != nil {
		return View{}, err
	}
	in.copyCurrentState(&r.Match)
	v := r.view(you, shown)
	if !reflect.DeepEqual(v.position(), in.positionJSON) || v.Phase == PhaseMove && v.Turn == you && len(v.Legal) == 0 {
		return View{}, errors.New("its history does not lead to its position")
	}
	return v, nil
}

// shown returns the seats whose items the message tells.
func (in *viewJSON) shown() (seats Seats) {
	for name, fallen := range in.Fallen {
		if fallen.Items != nil {
			seats |= seatsNamed(name)
		}
	}
	return seats
}

// giveItems gives those seats' figures the items that the message has for them.
func (in *viewJSON) giveItems(r *reconstruction, shown Seats) error {
	s := &r.state
	for f := range NoFigure {
		stone := s.stones[f]
		if stone != NoStone && shown.Has(f.Seat()) && !r.show(f, parseItem(in.Figures[stone.String()].Item)) {
			return fmt.Errorf("the item on %s is missing, or cannot be there", stone)
		}
	}
	for seat := range (shown & s.mode.Seats()).All() {
		if first := seat.Figure(0); s.items[first] != NoItem { // it has set up
			items := r.possible[seat].first()
			copy(s.items[first:], items[:])
		}
	}
	return nil
}

// copyCurrentState copies from the message what its history does not tell. It leaves out values that are impossible,
// so that the caller's comparison of the positions fails.
func (in *viewJSON) copyCurrentState(m *Match) {
	s := &m.state
	m.seq = max(in.Seq, 0)
	if waiting := seatsNamed(in.Waiting...) & s.throw.In(); waiting != 0 {
		s.waiting = waiting
	}
	if s.phase >= PhaseMove && s.phase != PhaseOver {
		s.offers = seatsNamed(in.Offers...) & s.alive
	}
}

func seatsNamed(names ...string) (seats Seats) {
	for _, name := range names {
		if seat, err := ParseSeat(name); err == nil {
			seats = seats.With(seat)
		}
	}
	return seats
}
