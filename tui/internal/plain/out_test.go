package plain_test

import (
	"testing"

	"tsuefa/tui/internal/tuitest"
)

func TestWhoeverGoesOutOfATwoOnTwoIsToldThatThePartnerPlaysOn(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron, marten, lynx := arrive(t, s, "otter"), arrive(t, s, "heron"), arrive(t, s, "marten"), arrive(t, s, "lynx")
		otter.send("new pairs")
		code := otter.await(`^Table (\w+):`)
		for _, r := range []*reader{heron, marten, lynx} {
			r.send("join " + code)
			r.await(code)
		}
		for _, r := range []*reader{otter, heron, marten, lynx} {
			r.await("^Set up")
			r.send("setup")
		}
		for r, sign := range map[*reader]string{otter: "rock", heron: "scissors", marten: "scissors", lynx: "scissors"} {
			r.await("^Your throw")
			r.send(sign)
		}
		otter.await("^Your move")
		otter.send("resign")
		otter.await(`^You are out, but your partner marten\S* can still win`)
		marten.await(`^Your partner otter\S* is out. You can still win`)
		heron.await(`^otter\S* is out. marten\S* plays on alone`)
		marten.send("resign")
		marten.await(`^You are out\.`)
	})
}
