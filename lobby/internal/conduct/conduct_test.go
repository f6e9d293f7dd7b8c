package conduct

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/undo"
)

const otter, heron, lynx person.ID = 1, 2, 3

var (
	noon   = time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)
	school = netip.MustParsePrefix("192.0.2.1/32")
)

func TestTheWaitAfterAbortsDoublesUpToALimitAndIsForgottenLater(t *testing.T) {
	b := NewBook(&undo.Log{})
	var waits []time.Duration
	for range 8 {
		b.Aborted(otter, []person.ID{heron}, noon)
		waits = append(waits, b.Wait(otter, noon))
	}
	lobbytest.Equal(t, "the waits", fmt.Sprint(waits), "[0s 0s 2m0s 4m0s 8m0s 16m0s 32m0s 32m0s]")
	after := noon.Add(32 * time.Minute)
	lobbytest.Equal(t, "whom the other is kept from", fmt.Sprint(b.KeptApart(heron, after), b.KeptApart(lynx, after)), "[1] []")
	lobbytest.Equal(t, "and later", len(b.KeptApart(heron, after.Add(keptApart))), 0)
	b.Aborted(otter, nil, noon.Add(abortWindow))
	lobbytest.Equal(t, "the wait six hours later", b.Wait(otter, noon.Add(abortWindow)), 0)
}

func TestOffersStopAfterTwoRefusalsOrFiveWithoutAnAnswer(t *testing.T) {
	b := NewBook(&undo.Log{})
	for range maxUnanswered {
		lobbytest.Equal(t, "too often, early", b.AskedTooOften(otter, heron, noon), false)
		b.CountOffer(otter, heron, noon)
	}
	lobbytest.Equal(t, "too often", b.AskedTooOften(otter, heron, noon), true)
	lobbytest.Equal(t, "another, the other way, or later", b.AskedTooOften(otter, lynx, noon) || b.AskedTooOften(heron, otter, noon) || b.AskedTooOften(otter, heron, noon.Add(askPause)), false)
	b.ForgetOffers(otter, heron)
	b.CountDecline(otter, heron, noon)
	lobbytest.Equal(t, "after one no", b.AskedTooOften(otter, heron, noon), false)
	b.CountDecline(otter, heron, noon)
	lobbytest.Equal(t, "after two", b.AskedTooOften(otter, heron, noon), true)
}

func TestAGuestMuteIsOnlyForThoseWhoArriveLaterFromThatNetwork(t *testing.T) {
	const guest person.ID = -1
	b := NewBook(&undo.Log{})
	b.MuteLaterGuestsFrom(Arrival{school, 5}, otter, guest, noon)
	later := Arrival{school, 6}
	lobbytest.Equal(t, "a later arrival", b.GuestMutes(otter).Cause(later, noon), guest)
	lobbytest.Equal(t, "a classmate who was there", b.GuestMutes(otter).Cause(Arrival{school, 5}, noon), 0)
	lobbytest.Equal(t, "an account", b.GuestMutes(otter).Cause(Arrival{}, noon), 0)
	lobbytest.Equal(t, "for another listener", b.GuestMutes(heron).Cause(later, noon), 0)
	lobbytest.Equal(t, "after an hour", b.GuestMutes(otter).Cause(later, noon.Add(guestMuteLasts)), 0)
	b.UnmuteLaterGuests(otter, guest)
	lobbytest.Equal(t, "once unblocked", b.GuestMutes(otter).Cause(later, noon), 0)
}

func TestASweepForgetsOnlyWhatIsOver(t *testing.T) {
	b := NewBook(&undo.Log{})
	b.Aborted(otter, nil, noon)
	b.CountOffer(otter, heron, noon)
	b.MuteLaterGuestsFrom(Arrival{school, 1}, otter, -1, noon)
	for _, c := range []struct {
		after time.Duration
		kept  int
	}{{0, 3}, {askPause, 2}, {guestMuteLasts, 1}, {abortWindow, 0}} {
		b.Sweep(noon.Add(c.after))
		lobbytest.Equal(t, "kept after "+c.after.String(), len(b.aborts)+len(b.asks)+len(b.guestMutes), c.kept)
	}
}

func TestAnAbandonedSeatCountsOnce(t *testing.T) {
	b := NewBook(&undo.Log{})
	b.AddAbandonedSeat(otter, "TABLE1", school)
	b.AddAbandonedSeat(otter, "TABLE1", school)
	lobbytest.Is(t, b.CheckAbandonedSeats(school, 2), nil)
	b.AddAbandonedSeat(heron, "TABLE1", school)
	lobbytest.Is(t, b.CheckAbandonedSeats(school, 2), refuse.Abandoned)
	lobbytest.Is(t, b.CheckAbandonedSeats(school, 0), nil)
	b.RemoveAbandonedSeat(otter, "TABLE1")
	lobbytest.Is(t, b.CheckAbandonedSeats(school, 2), nil)
}

func TestEveryChangeCanBeTakenBack(t *testing.T) {
	var log undo.Log
	b := NewBook(&log)
	contents := func() string { return fmt.Sprint(b.aborts, b.asks, b.guestMutes, b.abandonedFrom, b.abandonedSeats) }
	fill := func() {
		b.Aborted(otter, []person.ID{heron}, noon)
		b.CountOffer(otter, heron, noon)
		b.MuteLaterGuestsFrom(Arrival{school, 1}, otter, -1, noon)
		b.AddAbandonedSeat(otter, "TABLE1", school)
	}
	fill()
	before, mark := contents(), log.Mark()
	fill()
	b.UnmuteLaterGuests(otter, -1)
	b.RemoveAbandonedSeat(otter, "TABLE1")
	b.Sweep(noon.Add(abortWindow))
	log.Rollback(mark)
	lobbytest.Equal(t, "the book", contents(), before)
}
