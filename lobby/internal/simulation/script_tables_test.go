package simulation

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
)

func TestAGuestKeepsTheirNameInAScoreThatOnlySpectatorsSee(t *testing.T) {
	script(t, func(w *world) {
		wren, otter, watcher := w.guest("wren"), w.member("otter"), w.member("lynx")
		code := playDuel(wren, otter)
		watcher.must("watch", code)
		wren.must("Close")
		otter.must("Close")
		w.pass(2 * time.Hour)
		w.rest()
		equal(w, "guests that are stored", w.number(`SELECT count(*) FROM guests`), 1)
		equal(w, "the winner", watcher.table().Lineup.Scores[0].Name, "wren")
	})
}

func TestABanForfeitsATournamentGameThatWaitedForItsPlayer(t *testing.T) {
	script(t, func(w *world) {
		boss, crow, otter := w.member(adminName), w.member("crow"), w.member("otter")
		code := otter.must("organise swiss duel rounds=1").Code
		otter.must("enter", code)
		crow.must("enter", code)
		sitDown("duel", crow, w.member("lynx"))
		otter.must("begin", code)
		boss.must("admin ban crow forever spam")
		equal(w, "running matches", len(w.stored.running), 0)
		equal(w, "games that were won", w.number(`SELECT count(*) FROM tournament_games WHERE outcome IN ('first', 'second')`), 1)
	})
}

func TestALiveOfferEndsWithItsSender(t *testing.T) {
	for way, goes := range map[string]func(w *world, wren *client){
		"on a full disk": func(w *world, wren *client) {
			w.setDiskFull(true)
			wren.must("Close")
			w.setDiskFull(false)
			w.pass(3 * time.Second)
		},
		"by not coming back after a restart": func(w *world, _ *client) {
			w.restart(time.Second)
			w.pass(11 * time.Minute)
		},
	} {
		t.Run(way, func(t *testing.T) {
			script(t, func(w *world) {
				wren := w.member("wren")
				code := wren.must("pair").Code
				goes(w, wren)
				w.rest()
				w.member("otter").refused("unknown_code", "join", code)
			})
		})
	}
}

func TestARequestToPairEndsWithAGuestWhoCameForOneCommand(t *testing.T) {
	script(t, func(w *world) {
		otter, wren := w.member("otter"), w.addClient("wren", "", lobby.ViaText)
		wren.visitor.OneShot = true
		wren.connect().must("pair otter")
		equal(w, "invitations", len(otter.status.Invitations), 1)
		wren.must("Close")
		equal(w, "invitations after the guest has gone", len(otter.status.Invitations), 0)
	})
}

func TestAGuestWhoHasGoneKeepsTheirLastNameAtAFinishedMatch(t *testing.T) {
	script(t, func(w *world) {
		otter, wren := w.member("otter"), w.guest("wren")
		sitDown("duel", otter, wren)
		wren.must("resign")
		wren.must("name finch")
		wren.must("Close")
		w.pass(2 * time.Hour)
		otter.must("say anybody here")
		equal(w, "blue", otter.table().Players[engine.Blue].Name, "finch")
	})
}
