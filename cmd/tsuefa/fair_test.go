package main

import (
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

func TestAForgottenMatchAgainstTheComputerWaits(t *testing.T) {
	h := start(t)
	anna, boris := h.player("anna"), h.player("boris").Bot(t)
	succeeds(t, anna.Run(t, "text", "new duel bots=easy\n"), "Set up")
	succeeds(t, anna.Run(t, "text", ""), "To go on against the computer")
	if said := anna.Run(t, "api", ""); strings.Contains(said.Out, `"type":"view"`) {
		t.Fatal("a program that only connects must not start the person's clock:", said)
	}

	code := boris.OK("new duel").Code
	anna.Terminal(t, "join "+code).Wait("boris")
	succeeds(t, anna.Run(t, "text", "matches\n"), "Match "+code, "Paused until you join it")

	other := h.guest().Bot(t).OK("new duel").Code
	said := anna.Run(t, "text join "+other, "")
	if contains(t, said.Err, "You already have a seat", "To go back to it:"); said.Status != 1 || strings.Contains(said.Err, code) {
		t.Fatal(said)
	}
}

func TestAGuestWhoJoinsAgainIsShownTheWayBack(t *testing.T) {
	h := start(t)
	masha := h.guest()
	masha.User = "masha"
	code := sshtest.Seat("duel", h.player("anna").Bot(t), masha.Bot(t))
	succeeds(t, masha.Run(t, "text join "+code, ""), "Are you masha? Stay")
	contains(t, masha.Run(t, "api join "+code, "").Err, "Are you masha?", " watch "+code)
}

func TestTheTextModeAsksTheHostAboutAGuestWhoIsBack(t *testing.T) {
	h := start(t)
	masha, anna := h.guest(), h.player("anna").Terminal(t, "text")
	masha.User = "masha"
	first := masha.Bot(t)
	anna.Type("join " + first.OK("new duel").Code + enter)
	code := first.AwaitPhase("setup").Code
	first.Client.Close()
	anna.Wait("waits for masha")
	again := masha.Terminal(t, "text join "+code)
	again.Wait("Asking anna")
	anna.Wait("handback red masha2 no")
	anna.Type("handback red masha2" + enter)
	again.Wait("Set up")
}

func TestTheResultSaysWhyAMatchDidNotCount(t *testing.T) {
	h := start(t)
	anna, boris := h.player("anna"), h.player("boris").Bot(t)
	first := anna.Bot(t)
	code := sshtest.Seat("duel rated clock=3d", first, boris)
	for _, b := range []*sshtest.Bot{first, boris} {
		b.OK("setup RPSRDCPS")
	}
	first.OK("leave")
	boris.OK("resign")
	contains(t, boris.AwaitPhase("over").Raw, `"rating_note":"unplayed"`)

	const why = "Not rated: one of the players never made a move."
	succeeds(t, anna.Run(t, "inbox", ""), why)
	succeeds(t, anna.Run(t, "api", "inbox\n"), `"rated":false`, `"rating_note":"unplayed"`)
	succeeds(t, anna.Run(t, "text join "+code, ""), why)
	anna.Terminal(t, "join "+code).Wait("never")
}
