package daily

import (
	"errors"
	"strconv"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// Join takes a seat, or finds that the player has one. wanted may be empty.
func (d *Tables) Join(p Player, code, wanted string) (store.DailyChange, error) {
	return d.write(p.ID, func(tx store.Tx) (before, after *store.DailyTable, err error) {
		if before, err = tx.DailyTable(code); err != nil {
			return nil, nil, err
		}
		seat, err := before.ParseSeat(wanted)
		switch own := before.SeatOf(p.ID); {
		case err != nil:
			return nil, nil, err
		case own != engine.NoSeat && seat != engine.NoSeat && seat != own:
			return nil, nil, refuse.AlreadySeated.About(code)
		case own != engine.NoSeat:
			return before, before, nil
		}
		after = new(*before)
		return before, after, d.seatParty(tx, after, p, seat)
	})
}

// seatParty seats a player and, in pairs, their stored partner if the seat opposite is free for them.
func (d *Tables) seatParty(tx store.Tx, t *store.DailyTable, p Player, wanted engine.Seat) error {
	partner, err := partnerIn(tx, t.Mode, p)
	if err != nil {
		return err
	}
	seat, err := t.Offer(p.ID, partner.ID, wanted)
	if err != nil {
		return err
	}
	brings := partner.ID != 0 && t.SeatOf(partner.ID) == engine.NoSeat
	if wanted == engine.NoSeat && t.KeptFor(p.ID) == engine.NoSeat && t.SeatOf(partner.ID) == engine.NoSeat {
		seat = bestSeat(t, brings, seat)
	}
	if err := d.seat(tx, t, p, seat); err != nil || !brings {
		return err
	}
	opposite := t.Mode.Side(seat).Without(seat).First()
	if !t.Open().Has(opposite) && t.KeptFor(partner.ID) != opposite {
		return nil
	}
	err = d.seat(tx, t, Player{Named: partner}, opposite)
	if errors.Is(err, refuse.TooManyMatches) {
		return refuse.Unavailable.About(partner.Name)
	}
	return err
}

func partnerIn(tx store.Tx, mode engine.Mode, p Player) (store.Named, error) {
	if mode != engine.Pairs {
		return store.Named{}, nil
	}
	return tx.Partner(p.ID)
}

// emptySides returns the open seats whose whole side is open.
func emptySides(t *store.DailyTable) (seats engine.Seats) {
	for seat := range t.Open().All() {
		if t.Mode.Side(seat)&^t.Open() == 0 {
			seats = seats.With(seat)
		}
	}
	return seats
}

// bestSeat gives a pair a side of their own. At a seek, one alone leaves such a side to a pair.
func bestSeat(t *store.DailyTable, pair bool, otherwise engine.Seat) engine.Seat {
	empty := emptySides(t)
	switch beside := t.Open() &^ empty; {
	case pair && empty != 0:
		return empty.First()
	case !pair && beside != 0 && t.Kind == store.DailySeek:
		return beside.First()
	}
	return otherwise
}

func (d *Tables) seat(tx store.Tx, t *store.DailyTable, p Player, seat engine.Seat) error {
	if err := tx.CheckReachable(p.Named, 0); err != nil { // banned or deleted this very moment
		return err
	}
	if host := t.SeatOf(t.Host); host != engine.NoSeat {
		blocked, err := tx.Blocks(t.Host, p.ID)
		if err != nil {
			return err
		}
		if blocked || t.WasRemoved(p.ID) {
			return refuse.Unavailable.About(t.Chairs[host].Name)
		}
	}
	if err := checkWelcome(tx, t, p); err != nil {
		return err
	}
	switch matches, err := tx.CountDaily(p.ID); {
	case err != nil:
		return err
	case d.MaxMatches > 0 && matches >= d.MaxMatches:
		return refuse.TooManyMatches.About(strconv.Itoa(d.MaxMatches))
	}
	t.Seat(seat, seating.Chair{Player: p.ID, Name: p.Name, Bot: p.Bot, Wins: t.Chairs[seat].Wins})
	t.Chairs[seat].Ready = false // here that means having set up
	return nil
}
