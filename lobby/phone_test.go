package lobby

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func TestATopicIsKeptUntilItIsTurnedOffAndGoesWithItsAccount(t *testing.T) {
	config, phones, _, _ := withReceivers()
	inClub(t, config, func(c *club) {
		otter := c.member("otter")
		c.guest("wren").refused("guest", "notify on")
		otter.refused("no_topic", "notify test")
		on := otter.must("notify on")
		equal(t, "the link", len(on.Topic) >= 20 && on.URL == "https://ntfy.example.org/"+on.Topic, true)
		equal(t, "asked again", otter.must("notify on").Topic, on.Topic)
		equal(t, "the status", otter.Status().Phone, protocol.PhoneOn)
		otter.must("notify test")
		c.pass(0)
		equal(t, "the test's topic", phones.take()[0].Phone.Topic, on.Topic)
		otter.must("notify off")
		second := otter.must("notify on").Topic
		equal(t, "a new topic", second != on.Topic, true)

		c.SetReceivers(Receivers{})
		otter.refused("notify_off", "notify on")
		equal(t, "the status without --notify", otter.Status().Phone, protocol.PhoneUnavailable)
		otter.must("delete account")
		c.pass(time.Minute)
		equal(t, "files with the topic", c.filesWith(second), "")
	})
}

func TestAPhoneHearsOnceOfWhatWaitsAndNotOfWhatWasSeen(t *testing.T) {
	config, phones, _, _ := withReceivers()
	inClub(t, config, func(c *club) {
		c.withPhone("otter")
		heron, wren := c.member("heron"), c.member("wren")
		heard := func(what, want string) {
			t.Helper()
			c.pass(gathered)
			equal(t, what, phones.heard(), want)
		}
		code := heron.must("challenge otter clock=3d").Code
		c.pass(2 * time.Second)
		wren.must("pair otter")
		heard("two at once", "pair challenge")

		wren.must("cancel", wren.must("challenge otter clock=1d").Code)
		heard("what was withdrawn", "")
		wren.must("challenge otter clock=2d")
		otter := c.member("otter")
		otter.must("accept", code)
		otter.must("setup RPSRDCPS")
		heron.must("join", code)
		heron.must("setup RPSRDCPS")
		if otter.view().Turn == otter.view().You {
			otter.step()
		}
		otter.Close()
		heard("what was seen on a visit", "")

		heron.step()
		heron.must("say your move")
		heard("a turn", "turn chat")
		heron.must("say still there?")
		heard("more of a chat that is unread", "")
		heron.must("draw")
		heard("an offer", "draw")
		c.pass(3*day - 18*time.Hour)
		equal(t, "the time left at the reminder", time.Until(phones.take()[0].Phone.Items[0].Due).Round(time.Minute), 18*time.Hour)
		c.pass(18 * time.Hour)
		heard("the end", "result")
	})
}

func TestAConnectedPlayersPhoneHearsOnlyOfADeadline(t *testing.T) {
	config, phones, _, _ := withReceivers()
	inClub(t, config, func(c *club) {
		c.withPhone("otter")
		c.withPhone("heron")
		_, p := beginDaily("duel clock=1d", c.members("otter heron")...)
		p[1].must("leave")
		p[0].step()
		c.pass(17 * time.Hour)
		equal(t, "before the reminder", phones.heard(), "")
		c.pass(2 * time.Hour)
		equal(t, "after it", phones.heard(), "deadline")
	})
}

func TestAPhoneHasTheLanguageThatWasSetOrElseTheClients(t *testing.T) {
	config, phones, _, _ := withReceivers()
	inClub(t, config, func(c *club) {
		otter := c.visit(Visitor{Key: keyOf("otter"), User: "otter", Language: "ru"})
		otter.must("notify on")
		for _, want := range []string{"ru", "en"} {
			otter.must("notify test")
			c.pass(0)
			equal(t, "the language", phones.take()[0].Phone.Language, want)
			otter.must("set language en")
		}
	})
}

func TestAPhoneIsOfferedOnceWithTheFirstDailyMatch(t *testing.T) {
	config, _, _, _ := withReceivers()
	inClub(t, config, func(c *club) {
		offers := func(p client) int { return strings.Count(p.heard(), "notify_offer") }
		otter, heron := c.member("otter"), c.member("heron")
		code := otter.must("challenge heron clock=3d").Code
		equal(t, "before a match", offers(otter), 0)
		otter.Close()
		heron.must("accept", code)
		equal(t, "at the start", offers(heron), 1)
		otter = c.member("otter")
		equal(t, "at the next visit", offers(otter), 1)
		sitDown("duel clock=1d", otter, heron)
		equal(t, "later", offers(otter)+offers(heron)+offers(c.member("otter")), 0)
	})
}

func TestAMessageIsTriedWithGrowingPausesOverARestartUntilItIsStale(t *testing.T) {
	config, phones, _, _ := withReceivers()
	inClub(t, config, func(c *club) {
		c.withPhone("otter")
		phones.refuse(true)
		c.member("heron").must("challenge otter clock=3d")
		c.pass(40 * time.Second)
		var pauses []time.Duration
		for i := 1; i < len(phones.tries); i++ {
			pauses = append(pauses, phones.tries[i].Sub(phones.tries[i-1]))
		}
		equal(t, "the pauses", fmt.Sprint(pauses), "[2s 4s 8s 16s]")
		status := func() string { return fmt.Sprint(c.member("boss").must("admin status").Rows[:3]) }
		equal(t, "the status", status(), "[[state failing] [messages_failing --notify, the server answered 503] [messages_waiting 1]]")

		c.restartAfter(time.Hour)
		phones.refuse(false)
		c.pass(time.Minute)
		equal(t, "after the restart", phones.heard(), "challenge")
		equal(t, "the status then", strings.HasPrefix(status(), "[[state ok] [version"), true)

		c.member("wren").must("challenge otter clock=3d")
		c.restartAfter(day)
		c.pass(time.Hour)
		equal(t, "after a day", phones.heard(), "")
	})
}

func TestAReceiverThatHangsDelaysNoOther(t *testing.T) {
	config, phones, chat, _ := withReceivers()
	stuck := &endpoint{hangs: func(protocol.Outgoing) bool { return true }}
	config.Receivers.Announce = []Send{stuck.send, chat.send}
	phones.hangs = func(m protocol.Outgoing) bool { return m.Phone.Items[0].Kind == protocol.ItemPair }
	inClub(t, config, func(c *club) {
		c.withPhone("otter")
		c.withPhone("wren")
		heron := c.member("heron")
		heron.must("pair otter")
		heron.must("challenge wren clock=3d")
		heron.must("play duel clock=1d")
		heron.must("play duel clock=2d")
		c.pass(gathered)
		equal(t, "the other phone", phones.heard(), "challenge")
		equal(t, "the other chat", chat.heard(), "seek | seek")
	})
}

func TestAPlayerWhoLetsASettleRunOutIsToldOfTheMoveThatFollows(t *testing.T) {
	config, phones, _, _ := withReceivers()
	inClub(t, config, func(c *club) {
		c.withPhone("otter")
		c.withPhone("heron")
		_, p := beginDaily("duel clock=1d", c.members("otter heron")...)
		rng := rand.New(rand.NewPCG(1, 1))
		for { // until an attacker has lost, so that the defender has to settle and then to move
			mover := p[slices.IndexFunc(p, func(each client) bool { return len(each.view().Legal) > 0 })]
			v := mover.view()
			if v.Phase == engine.PhaseSettle && v.Turn != v.You {
				break
			}
			mover.must(v.Legal[rng.IntN(len(v.Legal))].String())
			if mover.view().Phase == engine.PhaseOver {
				_, p = beginDaily("duel clock=1d", p...)
			}
		}
		closeAll(p...)
		c.pass(47 * time.Hour)
		equal(t, "the messages", phones.heard(), "deadline | turn | deadline")
	})
}

func TestABannedPlayerHasNoMessageAndNoItemThatIsWordedForOthers(t *testing.T) {
	config, phones, _, _ := withReceivers()
	inClub(t, config, func(c *club) {
		c.withPhone("otter")
		p := c.members("heron otter")
		p[0].must("begin", organise("swiss duel clock=14d", p...))
		p[1].Close()
		c.member("boss").must("admin ban otter 1h spam")
		c.pass(2 * time.Hour)
		equal(t, "the inbox and the messages", c.inboxOf("otter")+phones.heard(), "")
	})
}
