package live_test

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/tuitest"
)

func TestASeatIsHandedOverAndTakenBack(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		guest := tuitest.Still()
		guest.Guest = true
		tb := tuitest.NewTable(t, "duel clock=none", guest)
		tb.Play(tuitest.DuelPlays[:5]...)
		host, token := tb.Seats[0], tb.Seats[1].Session.Status().Token
		if err := tb.Seats[1].HangUp(); err != nil {
			t.Fatal(err)
		}
		pass(3 * time.Minute)
		host.Wait("heron is still away")
		watcher := tb.Visit(tuitest.Client{Name: "badger", Guest: true, First: []string{"watch " + tb.Code}})
		host.Click("hand the seat to badger")
		host.Wait("badger will see heron's figures")
		host.Press(enter)
		if host.Wait("heron is still away"); watcher.Session.Status().Table.You != engine.NoSeat {
			t.Fatal("Enter alone handed the seat over")
		}
		host.Click("hand the seat to badger")
		host.Click("hand it over")
		watcher.Wait("Choose a figure")
		host.WaitGone("still away")

		back := tb.Visit(tuitest.Client{Name: "stoat", Guest: true, First: []string{"resume " + token}})
		back.Wait("has seen your figures")
		back.Press(enter, esc)
		back.Click("Call the match off")
		back.Press(right, enter)
		host.Wait("The match is called off")
	})
}

func TestOneOfferTooManyIsExplained(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb, red, _ := onMove(t)
		for range 5 {
			tb.Play("red draw", "blue draw no")
		}
		red.Press(esc)
		red.Click("Offer a draw")
		red.Wait("used up your offers")
	})
}
