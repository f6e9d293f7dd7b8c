package notice

import (
	"fmt"
	"testing"

	"tsuefa/lobby/protocol"
)

func TestANoticeCarriesItsDataInFields(t *testing.T) {
	n := Challenged.Offering(protocol.Offer{Code: "CDFGHJ", From: "otter"})
	equal(t, "the message", n.Message, "otter challenges you.")
	equal(t, "the fields", fmt.Sprint(n.From, " ", n.Detail, " ", n.Subject, " ", n.Offer.Code), "otter otter CDFGHJ CDFGHJ")
	equal(t, "the notice that it was made from", Challenged.Message+Challenged.From, "%s challenges you.")
}

func TestTextInANoticeIsNoFormat(t *testing.T) {
	equal(t, "the message", Announcement.About("100%s %d").Message, "From the server's admin: 100%s %d")
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
