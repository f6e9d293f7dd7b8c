package offer

import (
	"slices"
	"testing"
	"time"

	"tsuefa/lobby/protocol"
)

func TestLiveOffersComeFirstAndANameMeansTheLatestOfThem(t *testing.T) {
	now, live, days := time.Now(), protocol.Clock{}, protocol.Clock{Base: 72 * time.Hour}
	made := func(code, from string, clock protocol.Clock, minutesAgo time.Duration) Shown {
		return Shown{Offer{Code: code, Created: now.Add(-minutesAgo * time.Minute)}, protocol.Offer{From: from, Clock: clock}}
	}
	offers := []Shown{
		made("DAILY", "anna", days, 1), made("LATEST", "anna", live, 2), made("STALE", "boris", live, 30),
		made("EARLIER", "anna", live, 5), made("OLDEST", "boris", days, 60),
	}
	slices.SortFunc(offers, func(a, b Shown) int { return Compare(a, b, now) })
	for i, want := range []string{"EARLIER", "LATEST", "OLDEST", "STALE", "DAILY"} {
		if offers[i].Code != want {
			t.Errorf("place %d: got %s, want %s", i, offers[i].Code, want)
		}
	}
	for word, want := range map[string]string{"Anna": "LATEST", "boris": "OLDEST", "daily": "DAILY", "vera": ""} {
		if found, ok := Find(offers, word, now); found.Code != want || ok != (want != "") {
			t.Errorf("%s: got %q, want %q", word, found.Code, want)
		}
	}
}
