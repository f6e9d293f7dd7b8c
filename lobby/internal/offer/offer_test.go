package offer

import (
	"testing"
	"time"

	"tsuefa/lobby/internal/terms"
)

func TestLiveOffersComeFirstAndANameMeansTheLatestOfThem(t *testing.T) {
	days, err := terms.ParseClock("3d")
	if err != nil {
		t.Fatal(err)
	}
	ago := func(minutes time.Duration) time.Time { return time.Now().Add(-minutes * time.Minute) }
	offers := []Offer{
		{Code: "DAILY", From: "anna", Clock: days, Since: ago(1)},
		{Code: "LATEST", From: "anna", Since: ago(2)},
		{Code: "STALE", From: "boris", Pair: true, Since: ago(30)},
		{Code: "EARLIER", From: "anna", Since: ago(5)},
		{Code: "OLDEST", From: "boris", Clock: days, Since: ago(60)},
	}
	Sort(offers)
	for i, want := range []string{"EARLIER", "LATEST", "OLDEST", "STALE", "DAILY"} {
		if offers[i].Code != want {
			t.Errorf("place %d: got %s, want %s", i, offers[i].Code, want)
		}
	}
	for word, want := range map[string]string{"Anna": "LATEST", "boris": "OLDEST", "daily": "DAILY", "vera": ""} {
		if found, ok := Find(offers, word); found.Code != want || ok != (want != "") {
			t.Errorf("%s: got %q, want %q", word, found.Code, want)
		}
	}
}
