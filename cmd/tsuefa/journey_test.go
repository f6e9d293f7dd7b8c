package main

import (
	"slices"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

func TestQuickPairingIsRatedBetweenAccountsAndLeadsToARematch(t *testing.T) {
	h := start(t)
	bots := h.bots("anna", "boris", "vera")
	anna, boris, vera := bots[0], bots[1], bots[2]
	anna.OK("play duel")
	vera.Hear("notice", "seeking")
	boris.OK("play duel")
	first := anna.AwaitPhase("setup").Code
	if table := anna.Hear("table", first); !table.Rated {
		t.Fatal(table.Raw)
	}
	vera.OK("watch " + first)
	sshtest.Begin(anna, boris)
	moveOnce(anna, boris)
	boris.OK("resign")
	contains(t, anna.AwaitPhase("over").Raw, `"bot":true`, `"change":158`, `"change":-158`)

	boris.AwaitPhase("over")
	vera.AwaitPhase("over")
	anna.OK("rematch")
	boris.OK("rematch")
	second := vera.AwaitPhase("setup").Code
	late := h.guest().Bot(t)
	late.OK("watch " + first)
	if second == first || late.AwaitPhase("setup").Code != second {
		t.Fatal(first, second, late.View.Code)
	}
	succeeds(t, h.guest().Run(t, "record "+first, ""), "resign")
}

func TestAGuestFromQuickPairingGetsATokenAndComesBackWithIt(t *testing.T) {
	h := start(t)
	guest, other := h.guest().Bot(t), h.guest().Bot(t)
	guest.OK("play duel")
	other.OK("play duel")
	table := guest.Hear("table", "token")
	guest.Client.Wire.Close()
	other.Hear("table", `"away":true`)

	back := h.guest().Bot(t)
	back.OK("resume " + table.Token)
	if view := back.AwaitPhase("setup"); view.You != table.You || table.Rated {
		t.Fatal(table.Raw, view.Raw)
	}
	sshtest.PlayOut(t, back, other)
}

func TestAPairQueuesTogetherSitsOppositeAndMayOnlyWink(t *testing.T) {
	h := start(t)
	anna := h.player("anna")
	bots := append([]*sshtest.Bot{anna.Bot(t)}, h.bots("boris", "vera", "gleb")...)
	bots[1].OK("join " + bots[0].OK("pair").Code)
	bots[2].OK("play pairs")
	bots[0].OK("play pairs")
	bots[3].OK("play pairs")
	seats := []string{bots[0].AwaitPhase("setup").You, bots[1].AwaitPhase("setup").You}
	if slices.Sort(seats); seats[0]+seats[1] != "redyellow" && seats[0]+seats[1] != "bluegreen" {
		t.Fatal(seats)
	}

	watcher := h.guest().Bot(t)
	watcher.OK("watch " + bots[0].View.Code)
	watcher.OK("say the captain is on the left")
	bots[0].Refused("say mine is on a1", "silenced")
	anna.Bot(t).Refused("say mine is on a1", "silenced")
	bots[0].OK("emote wink")
	for _, b := range []*sshtest.Bot{bots[1], bots[2], watcher} {
		if emote := b.Hear("emote", "wink"); emote.Seat != bots[0].View.You {
			t.Fatal(emote.Raw)
		}
	}
	if bots[1].HasHeard("chat", "captain") {
		t.Fatal("a player heard a spectator")
	}
	sshtest.PlayOut(t, bots...)
	bots[0].OK("say well played")
	bots[3].Hear("chat", "well played")
}

func TestAChallengeByName(t *testing.T) {
	bots := start(t).bots("anna", "Борис")
	anna, boris := bots[0], bots[1]
	anna.Refused("challenge nobody", "unknown_name")
	anna.OK("challenge борис duel clock=3+2")
	boris.Hear("notice", "anna challenges")
	boris.OK("accept anna")
	for _, b := range bots {
		_, err := b.Do("ready")
		check(t, err)
	}
	contains(t, anna.AwaitPhase("setup").Raw, "Борис", `"control":"3+2"`)
}

func TestChatStaysTextAndCanBeMuted(t *testing.T) {
	h := start(t)
	bots := h.bots("anna", "boris", "vera")
	anna, boris, vera := bots[0], bots[1], bots[2]
	anna.OK("say hi \x1b[2J\u202e'); DROP TABLE accounts; -- 你好" + strings.Repeat("\u0301", 100))
	heard := boris.Hear("chat", "DROP TABLE")
	if heard.From != "anna" || strings.ContainsAny(heard.Text, "\x1b\u202e") || strings.Count(heard.Text, "\u0301") > 4 {
		t.Fatal(heard.Raw)
	}
	anna.Refused("say "+strings.Repeat("я", 301), "text_too_long")

	boris.OK("block anna")
	anna.OK("say again")
	vera.Hear("chat", "again")
	vera.OK("say last")
	if boris.Hear("chat", "last"); boris.HasHeard("chat", "again") {
		t.Fatal("a blocked player was heard")
	}
	succeeds(t, h.guest().Run(t, "api", strings.Repeat("say spam\n", 50)), "chat_too_fast", "20 messages a minute")
}

func TestWhoMayChat(t *testing.T) {
	for policy, code := range map[string]string{"nobody": "chat_closed", "established": "chat_established"} {
		t.Run(policy, func(t *testing.T) { start(t, "TSUEFA_CHAT="+policy).player("anna").Bot(t).Refused("say hi", code) })
	}
}

func TestASecondComputerIsLinkedOnceAndRemoved(t *testing.T) {
	h := start(t)
	desk, laptop := h.player("anna").Bot(t), h.player("laptop")
	code := desk.OK("link").Code
	h.guest().Bot(t).Refused("link "+code, "guest")
	laptop.Bot(t).OK("link " + code)
	h.player("thief").Bot(t).Refused("link "+code, "bad_link")

	desk.OK("new duel bots=easy")
	linked := laptop.Bot(t)
	if linked.AwaitPhase("setup"); linked.Hello.Name != "anna" {
		t.Fatal(linked.Hello.Raw)
	}
	desk.OK("unlink " + laptop.Fingerprint())
	linked.Hear("bye", "key_removed")
	if hello := laptop.Bot(t).Hello; hello.Name == "anna" {
		t.Fatal(hello.Raw)
	}
}
