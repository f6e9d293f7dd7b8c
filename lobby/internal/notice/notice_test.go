package notice

import (
	"fmt"
	"testing"

	"tsuefa/lobby/internal/lobbytest"
	"tsuefa/lobby/protocol"
)

func TestANoticeCarriesItsDataInFields(t *testing.T) {
	n := Challenged.Offering(protocol.Offer{Code: "CDFGHJ", From: "otter"})
	lobbytest.Equal(t, "the message", n.Message, "otter challenges you.")
	lobbytest.Equal(t, "the fields", fmt.Sprint(n.From, " ", n.Detail, " ", n.Subject, " ", n.Offer.Code), "otter otter CDFGHJ CDFGHJ")
	lobbytest.Equal(t, "the notice that it was made from", Challenged.Message+Challenged.From, "%s challenges you.")
}

func TestTextInANoticeIsNoFormat(t *testing.T) {
	lobbytest.Equal(t, "the message", Announcement.About("100%s %d").Message, "From the server's admin: 100%s %d")
}
