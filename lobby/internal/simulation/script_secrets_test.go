package simulation

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
)

// droppedGuest starts a duel whose guest, in blue and on turn, has lost the
// connection. The third client watches, as the host's own second window might.
func droppedGuest(w *world) (host, guest, window *client) {
	host, guest, window = w.member("otter"), w.guest("wren"), w.guest("window")
	window.must("watch", sitDown("duel clock=none", host, guest))
	begin(host, guest)
	moveRound(host)
	guest.must("Close")
	return host, guest, window
}

func TestASeatIsHandedBackOnlyOnceItIsOverdue(t *testing.T) {
	script(t, func(w *world) {
		host, _, window := droppedGuest(w)
		host.refused("not_overdue", "handback blue window")
		w.pass(119 * time.Second)
		host.refused("not_overdue", "handback blue window")
		equal(w, "the window's seat", window.table().View.You, engine.NoSeat)

		watcher := w.member("lynx")
		watcher.must("watch", host.table().Code)
		w.pass(time.Second)
		equal(w, "the handback", host.send("handback blue window").refusal(), "")
		for _, c := range []*client{host, window, watcher} {
			equal(w, c.label+" is told", c.heard("handed_back"), true)
		}
		w.rest()
		equal(w, "the window's seat", window.table().View.You, engine.Blue)
	})
}

func TestTheEarlierTokenTakesTheSeatBack(t *testing.T) {
	for _, meanwhile := range []string{"nothing", "a restart", "everybody goes"} {
		t.Run(meanwhile, func(t *testing.T) {
			script(t, func(w *world) {
				host, guest, window := droppedGuest(w)
				code := host.table().Code
				w.pass(2 * time.Minute)
				host.must("handback blue window")
				for _, c := range []*client{host, window} {
					equal(w, "an abort by "+c.label+" is refused", c.send("abort").err != nil, true)
					w.rest()
				}
				switch meanwhile {
				case "a restart":
					w.crash(time.Minute)
				case "everybody goes":
					host.must("Close")
					window.must("Close")
					w.pass(10 * time.Minute)
				}

				equal(w, "the seat", guest.connect().must("resume", guest.token).Seat, "blue")
				equal(w, "the window still plays", playing(window), false)
				w.guest("again").refused("bad_token", "resume", window.token)
				guest.must("abort")
				equal(w, "the result", w.stored.matches[code].result, "aborted")
			})
		})
	}
}

func TestAHandbackThatMeetsTheGuestsReturnLeavesThemTheSeat(t *testing.T) {
	inBothOrders(t, func(w *world, race func(a, b func())) {
		host, guest, window := droppedGuest(w)
		w.pass(2 * time.Minute)
		guest.connect()
		race(func() { host.send("handback blue window") }, func() { guest.send("resume", guest.token) })
		equal(w, "the guest's seat", guest.table().View.You, engine.Blue)
		equal(w, "the window plays", playing(window), false)
	})
}

func TestAnAdminInPairsCannotTalkToTheirPartner(t *testing.T) {
	script(t, func(w *world) {
		p := w.members(adminName + " heron otter lynx")
		boss, partner := p[0], p[2]
		errand := w.addClient(adminName, keyOf(adminName), 0)
		errand.visitor.OneShot = true
		errand.connect()
		code := sitDown("pairs", p...)

		equal(w, "the report", partner.send("report heron my captain is on c3").refusal(), "")
		for _, c := range []*client{boss, errand} {
			equal(w, c.label+" hears of it", c.heard("reported"), false)
		}
		w.rest()
		for _, line := range []string{
			"announce captain on c3", "rename lynx c3", "reports", "report 1", "log", "kick otter c3", "mute otter 1m c3", "ban lynx 1m c3", "who",
		} {
			boss.refused("silenced", "admin", line)
			errand.refused("silenced", "admin", line)
		}

		w.restart(time.Minute) // the silence holds although nobody has loaded the match
		errand.connect().refused("silenced", "admin reports")
		boss.connect().must("resign")
		equal(w, "the match is over", w.stored.matches[code].result, "aborted")
		equal(w, "reports", len(errand.must("admin reports").Rows), 1)
	})
}

func TestASeekThatAResignationReopensMayMeetThePartners(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron lynx vole")
		quitter, partner, stranger := p[0], p[2], w.member("wren")
		stranger.must("play duel clock=3d")
		taken := quitter.must("play duel clock=3d").Code
		waiting := partner.must("play duel clock=3d").Code
		sitDown("pairs", p...)

		window := w.member("otter")
		window.must("join", taken)
		window.must("resign")
		equal(w, "the partner's seek has become a match", w.stored.matches[waiting] != nil, true)
	})
}

func TestAnAdminWhoIsOutAndHasLeftStaysSilent(t *testing.T) {
	script(t, func(w *world) {
		p := w.members(adminName + " heron otter lynx")
		sitDown("pairs", p...)
		begin(p...)
		moveRound(p...)
		p[0].must("resign")
		p[0].must("leave")
		p[0].must("Close")
		p[0].connect().refused("silenced", "admin announce their captain is on c3")
		p[0].refused("silenced", "say their captain is on c3")
	})
}

func TestTheSilenceHoldsIfTheWallClockIsSetBackWhileTheMatchIsOutOfMemory(t *testing.T) {
	script(t, func(w *world) {
		p, outsider := w.members("otter heron lynx wren"), w.member("crow")
		sitDown("pairs clock=none", p...)
		for _, player := range p {
			player.must("Close")
		}
		w.pass(3 * time.Minute)
		w.setWallClock(-time.Hour)
		outsider.must("say their captain is on c3")
		w.setWallClock(time.Hour)
		window := w.addClient("otter", keyOf("otter"), lobby.ViaText)
		window.visitor.OneShot = true // which stays in the lobby
		equal(w, "lines that a player reads", len(window.connect().session.Talk()), 0)
	})
}

func TestTheSilenceHoldsAcrossARestartAfterTheWallClockWasSetBack(t *testing.T) {
	script(t, func(w *world) {
		p, outsider := w.members("otter heron lynx wren"), w.member("crow")
		daily := sitDown("duel clock=3d", p[0], outsider)
		sitDown("pairs clock=none", p...)
		w.setWallClock(-time.Hour)
		outsider.must("say their captain is on c3")
		w.crash(time.Minute)
		p[0].connect().must("join", daily)
		equal(w, "lines that a player reads", len(p[0].session.Talk()), 0)
	})
}
