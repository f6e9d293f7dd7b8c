package match_test

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/tuitest"
)

func TestASeatIsHandedOverAndTakenBack(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		guest := still()
		guest.Guest = true
		tb := newTable(t, "duel clock=none", guest)
		tb.do(duel[:5]...)
		host, token := tb.seats[0], tb.seats[1].Session.Status().Token
		if err := tb.seats[1].HangUp(); err != nil {
			t.Fatal(err)
		}
		pass(3 * time.Minute)
		host.Wait("heron is still away")
		watcher := tb.Visit(tuitest.Client{Name: "badger", Guest: true, First: []string{"watch " + tb.code}})
		host.Click("hand the seat to badger")
		host.Wait("badger will see heron's figures")
		press(host, enter)
		if host.Wait("heron is still away"); watcher.Session.Status().Table.You != engine.NoSeat {
			t.Fatal("Enter alone handed the seat over")
		}
		host.Click("hand the seat to badger")
		host.Click("hand it over")
		watcher.Wait("Choose a figure")
		host.WaitGone("still away")

		back := tb.Visit(tuitest.Client{Name: "stoat", Guest: true, First: []string{"resume " + token}})
		back.Wait("has seen your figures")
		press(back, enter, esc)
		back.Click("Call the match off")
		press(back, right, enter)
		host.Wait("The match is called off")
	})
}

func TestOneOfferTooManyIsExplained(t *testing.T) {
	t.Parallel()
	bubble(t, "duel", func(t *testing.T) {
		tb, red, _ := onMove(t)
		for range 5 {
			tb.do("red draw", "blue draw no")
		}
		press(red, esc)
		red.Click("Offer a draw")
		red.Wait("used up your offers")
	})
}
