package simulation

import (
	"math"
	"testing"
	"time"
)

// withPhones runs a script in which otter and heron have topics and a daily match, and otter is away. It is otter's move after heron's.
func withPhones(t *testing.T, test func(w *world, otter, heron *client)) {
	script(t, func(w *world) {
		w.setReceivers("1", "2", "2")
		otter, heron := w.member("otter"), w.member("heron")
		otter.must("notify on")
		heron.must("notify on")
		sitDown("duel clock=1d", otter, heron)
		otter.must("setup RPSRDCPS")
		heron.must("setup RPSRDCPS")
		if owesAction(otter) {
			otter.must(otter.quietMove())
		}
		otter.must("Close")
		test(w, otter, heron)
	})
}

// sentToPhonesWithin lets time pass, and counts the messages that arrive meanwhile.
func (w *world) sentToPhonesWithin(d time.Duration) int {
	before := w.receivers.accepted[phones]
	w.pass(d)
	w.rest()
	return w.receivers.accepted[phones] - before
}

func TestAMessageOutlivesACrashOnlyWithItsMove(t *testing.T) {
	for name, commitArrives := range map[string]bool{"lost": false, "stored": true} {
		t.Run(name, func(t *testing.T) {
			withPhones(t, func(w *world, _, heron *client) {
				heron.crashInTheSync(commitArrives, heron.quietMove())
				equal(w, "a message is sent", w.sentToPhonesWithin(toldWithin) == 1, commitArrives)
			})
		})
	}
}

func TestWhoComesWhileTheDiskFailsIsNotToldOnThePhone(t *testing.T) {
	withPhones(t, func(w *world, otter, heron *client) {
		heron.must(heron.quietMove())
		w.disk.failCommits(1, math.MaxInt)
		otter.connect()
		equal(w, "messages", w.sentToPhonesWithin(toldWithin), 0)
	})
}

func TestWhoFollowsTheirInboxIsToldOnThePhone(t *testing.T) {
	withPhones(t, func(w *world, otter, heron *client) {
		w.addInboxFollower(otter).connect()
		heron.must(heron.quietMove())
		equal(w, "messages", w.sentToPhonesWithin(toldWithin), 1)
	})
}

func TestADeadlineGoesWhenItsPlayerHasTheNextTurnToo(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		deadlines := func() int { return w.number(`SELECT count(*) FROM inbox WHERE kind = 'deadline'`) }
		sitDown("duel clock=1d", otter, heron)
		otter.must("setup RPSRDCPS")
		w.pass(19 * time.Hour)
		w.rest()
		equal(w, "deadlines before the setup", deadlines(), 1)
		heron.must("setup RPSRDCPS")
		equal(w, "the seed has given heron the first move", owesAction(heron), true)
		equal(w, "deadlines before the move", deadlines(), 0)
	})
}

func TestAPhoneHearsNoChallengeDuringATwoOnTwoThatIsNotInMemory(t *testing.T) {
	script(t, func(w *world) {
		w.setReceivers("1", "0", "1")
		players := w.members("otter heron crow stork")
		players[0].must("notify on")
		sitDown("pairs clock=none", players...)
		w.restart(time.Minute)
		w.member("finch").must("challenge otter clock=1d")
		equal(w, "messages", w.sentToPhonesWithin(toldWithin), 0)
	})
}

func TestAReceiverThatIsAddedAgainGetsNoMessageThatIsOnItsWay(t *testing.T) {
	withPhones(t, func(w *world, _, heron *client) {
		w.takeDown(phones, 6*time.Second, true)
		heron.must(heron.quietMove())
		w.sentToPhonesWithin(7 * time.Second)
		w.setReceivers("0", "2", "2")
		w.setReceivers("1", "2", "2")
		equal(w, "messages while the first try hangs", w.receivers.accepted[phones], 0)
		equal(w, "messages after it", w.sentToPhonesWithin(longestHang+toldWithin), 1)
	})
}

func TestAForfeitAfterItsTournamentIsToldAsAResult(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		code := otter.must("organise swiss duel rounds=1 clock=1d").Code
		otter.must("enter", code)
		heron.must("enter", code)
		otter.must("begin", code)
		otter.must("cancel", code)
		heron.must("Close")
		w.pass(25 * time.Hour)
		w.rest()
		equal(w, "heron's results", w.number(`SELECT count(*) FROM inbox JOIN accounts ON id = account WHERE kind = 'result' AND name = 'heron'`), 1)
	})
}

func TestAGuestEntersAPartnerWhoIsNotOnThePage(t *testing.T) {
	script(t, func(w *world) {
		otter, heron, guest := w.member("otter"), w.member("heron"), w.guest("crow")
		code := otter.must("organise swiss pairs").Code
		guest.must("pair heron")
		heron.must("accept", guest.name())
		heron.must("watch", otter.must("open duel").Code)
		guest.must("enter", code)
		equal(w, "entrants", w.number(`SELECT count(*) FROM entrants`), 2)
	})
}
