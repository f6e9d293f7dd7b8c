package conduct

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
)

const otter, heron, lynx person.ID = 1, 2, 3

var (
	noon   = time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)
	school = netip.MustParsePrefix("192.0.2.1/32")
)

func TestTheWaitAfterAbortsDoublesUpToALimitAndEndsWithTheEvening(t *testing.T) {
	var b Book
	var waits []time.Duration
	for range 8 {
		b.Aborted(otter, []person.ID{heron}, noon)
		waits = append(waits, b.Wait(otter, noon))
	}
	lobbytest.Equal(t, "the waits", fmt.Sprint(waits), "[0s 0s 2m0s 4m0s 8m0s 16m0s 32m0s 32m0s]")
	after := noon.Add(32 * time.Minute)
	lobbytest.Equal(t, "whom the other is kept from", fmt.Sprint(b.Apart(heron, after), b.Apart(lynx, after)), "[1] []")
	lobbytest.Equal(t, "and later", len(b.Apart(heron, after.Add(keptApart))), 0)
	b.Aborted(otter, nil, noon.Add(evening))
	lobbytest.Equal(t, "the wait on another evening", b.Wait(otter, noon.Add(evening)), 0)
}

func TestOffersStopAfterTwoRefusalsOrFiveWithoutAnAnswer(t *testing.T) {
	var b Book
	for range maxUnanswered {
		lobbytest.Equal(t, "pesters early", b.Pesters(otter, heron, noon), false)
		b.Asked(otter, heron, noon)
	}
	lobbytest.Equal(t, "pesters", b.Pesters(otter, heron, noon), true)
	lobbytest.Equal(t, "another, the other way, or later", b.Pesters(otter, lynx, noon) || b.Pesters(heron, otter, noon) || b.Pesters(otter, heron, noon.Add(askPause)), false)
	b.Welcomed(otter, heron)
	b.Declined(otter, heron, noon)
	lobbytest.Equal(t, "after one no", b.Pesters(otter, heron, noon), false)
	b.Declined(otter, heron, noon)
	lobbytest.Equal(t, "after two", b.Pesters(otter, heron, noon), true)
}

func TestAHushIsOnlyForThoseWhoArriveLaterFromThatNetwork(t *testing.T) {
	const guest person.ID = -1
	var b Book
	b.Hush(otter, guest, Arrival{school, 5}, noon)
	later := Arrival{school, 6}
	lobbytest.Equal(t, "a later arrival", b.Hushed(otter, later, noon), guest)
	lobbytest.Equal(t, "a classmate who was there", b.Hushed(otter, Arrival{school, 5}, noon), 0)
	lobbytest.Equal(t, "an account", b.Hushed(otter, Arrival{}, noon), 0)
	lobbytest.Equal(t, "for another listener", b.Hushed(heron, later, noon), 0)
	lobbytest.Equal(t, "after an hour", b.Hushed(otter, later, noon.Add(hushFor)), 0)
	b.Unhush(otter, guest)
	lobbytest.Equal(t, "once unblocked", b.Hushed(otter, later, noon), 0)
}

func TestASweepForgetsOnlyWhatIsOver(t *testing.T) {
	var b Book
	b.Aborted(otter, nil, noon)
	b.Asked(otter, heron, noon)
	b.Hush(otter, -1, Arrival{school, 1}, noon)
	for _, c := range []struct {
		after time.Duration
		kept  int
	}{{0, 3}, {askPause, 2}, {hushFor, 1}, {evening, 0}} {
		b.Sweep(noon.Add(c.after))
		lobbytest.Equal(t, "kept after "+c.after.String(), len(b.aborts)+len(b.asks)+len(b.hushes), c.kept)
	}
}

func TestAnAbandonedSeatCountsOnce(t *testing.T) {
	var a AbandonedSeats
	a.Add(otter, school)
	a.Add(otter, school)
	lobbytest.Is(t, a.Check(school, 2), nil)
	a.Add(heron, school)
	lobbytest.Is(t, a.Check(school, 2), refuse.Abandoned)
	lobbytest.Is(t, a.Check(school, 0), nil)
	a.Remove(otter)
	lobbytest.Is(t, a.Check(school, 2), nil)
}
