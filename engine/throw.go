package engine

// Signs holds a sign for each seat, and NoItem for those that threw none.
type Signs [MaxSeats]Item

// Throwers returns the seats that threw a sign.
func (s Signs) Throwers() (seats Seats) {
	for seat, sign := range s {
		if sign != NoItem {
			seats = seats.With(Seat(seat))
		}
	}
	return seats
}

// Contest is a dispute that is being settled by throwing. It is a plain value.
type Contest struct {
	in    Seats
	signs Signs
}

// NewContest starts a contest between the seats.
func NewContest(seats Seats) Contest { return Contest{in: seats} }

// In returns the seats that have not dropped out. The last one has won.
func (c *Contest) In() Seats { return c.in }

// Waiting returns the seats that have yet to throw in this round.
func (c *Contest) Waiting() Seats { return c.in &^ c.signs.Throwers() }

// Check says why the seat may not throw that sign now, or returns nil.
func (c *Contest) Check(seat Seat, sign Item) error {
	switch {
	case !c.in.Has(seat):
		return errNotInThrow
	case c.signs[seat] != NoItem:
		return errAlreadyThrown
	case !sign.Fighter():
		return errBadSign
	}
	return nil
}

// Throw takes a sign that has passed Check. The last sign of a round shows
// them all, and drops the seats that were beaten.
func (c *Contest) Throw(seat Seat, sign Item) (shown Signs, roundOver bool) {
	c.signs[seat] = sign
	if c.Waiting() != 0 {
		return Signs{}, false
	}
	shown, c.signs = c.signs, Signs{}
	var threw [Scissors + 1]Seats
	for seat, sign := range shown {
		threw[sign] = threw[sign].With(Seat(seat))
	}
	for sign := Rock; sign <= Scissors; sign++ {
		// A sign wins only if the one that it beats was thrown, and the third was not.
		beaten, third := (sign+1)%3+1, sign%3+1
		if threw[sign] != 0 && threw[beaten] != 0 && threw[third] == 0 {
			c.in = threw[sign]
		}
	}
	return shown, true
}
