package simulation

import (
	"testing"
	"time"

	"tsuefa/engine"
)

func TestClocksStandUntilAWriteSucceeds(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron")
		p[0].must("play duel clock=0+10")
		p[1].must("play duel clock=0+10")
		if p[0].table().You != engine.Red {
			p[0], p[1] = p[1], p[0]
		}
		begin(p...)
		moveRound(p...)
		w.pass(4 * time.Second)

		w.setDiskFull(true)
		move := p[0].send(p[0].quietMove())
		equal(w, "the move", move.refusal(), "storage")
		equal(w, "the opponent is told", p[1].heard("storage"), true)
		w.pass(5 * time.Minute)
		w.rest()
		equal(w, "paused", p[1].table().Time.Paused, true)
		equal(w, "red's clock", p[1].table().Time.Remaining(engine.Red, time.Now()), 16*time.Second)

		w.setDiskFull(false)
		p[0].must(move.line)
		equal(w, "whose clock runs", p[1].table().Time.Running, engine.Blue)
		equal(w, "red's clock after the move", p[1].table().Time.Remaining(engine.Red, time.Now()), 26*time.Second)
	})
}

func TestClocksRunAgainByThemselvesOnceThereIsRoom(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron")
		sitDown("duel clock=5+3", p...)
		begin(p...)
		w.setDiskFull(true)
		p[0].refused("storage", p[0].quietMove())
		w.pass(time.Minute)
		w.setDiskFull(false)
		w.pass(time.Minute)
		w.rest()
		equal(w, "whose clock runs", p[1].table().Time.Running, engine.Red)
	})
}

func TestASetupIsNotForcedByAFullDisk(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron")
		sitDown("duel clock=5+3", p...)
		w.setDiskFull(true)
		p[0].refused("storage", "setup RPSRDCPS")
		w.pass(5 * time.Minute)
		w.setDiskFull(false)
		w.pass(10 * time.Second)
		p[0].must("setup RPSRDCPS")
	})
}

func TestTheCheckFailsWhileWritesDo(t *testing.T) {
	script(t, func(w *world) {
		otter := w.member("otter")
		equal(w, "at first", w.lobby.Check(), nil)
		w.setDiskFull(true)
		otter.refused("storage", "set colour one")
		w.pass(25 * time.Minute) // housekeeping that has nothing to write proves nothing
		w.rest()
		equal(w, "it fails", w.lobby.Check() != nil, true)
		w.setDiskFull(false)
		w.pass(time.Minute)
		equal(w, "with room again, though nobody has written", w.lobby.Check(), nil)
	})
}

func TestARefusalForAFullDiskKeepsThePlace(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron lynx wren")
		code, link := playDuel(p[0], p[1]), w.member("crow").must("link").Code
		p[2].must("watch", code)
		p[3].must("play ffa4")
		w.setDiskFull(true)
		for _, line := range []string{"new duel bots=easy", "open pairs bots=easy", "delete account", "link " + link + " replace"} {
			for _, c := range []*client{p[0], p[2], p[3]} {
				c.refused("storage", line)
			}
		}
		equal(w, "the player's chair", p[0].table().You, engine.Red)
		equal(w, "the watcher's table", p[2].table().Code, code)
		equal(w, "the seek stands", p[3].status.Seek != nil, true)
		w.setDiskFull(false)
		p[3].must("link", link)
	})
}

func TestAFullTableStartsOnceThereIsRoom(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron")
		w.setDiskFull(true)
		code := sitDown("duel", p...)
		w.pass(time.Minute)
		w.setDiskFull(false)
		w.pass(time.Minute)
		w.rest()
		equal(w, "the match runs", w.stored.matches[code] != nil && playing(p[0]), true)
	})
}

func TestARestartKeepsWhatASeatKeepsToItself(t *testing.T) {
	for name, stop := range map[string]func(*world, time.Duration){"in good order": (*world).restart, "by a crash": (*world).crash} {
		t.Run(name, func(t *testing.T) {
			script(t, func(w *world) {
				otter, wren := w.member("otter"), w.guest("wren")
				sitDown("duel", otter, wren)
				otter.must("draft CDRRPPSS")
				otter.must("Note 9 5")
				offered := wren.table().Offered
				stop(w, time.Hour)

				otter.connect()
				wren.connect().must("resume", wren.token)
				equal(w, "the draft", otter.table().Offered.String(), "CDRRPPSS")
				equal(w, "the formation that was offered", wren.table().Offered, offered)
				equal(w, "the note", otter.table().Notes[9], engine.Captain)
				equal(w, "the other's notes", wren.table().Notes[9], engine.NoItem)
			})
		})
	}
}

func TestDowntimeIsChargedToNobody(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron")
		sitDown("duel clock=1+0", p...)
		begin(p...)
		w.pass(15 * time.Second)
		w.rest()
		w.restart(72 * time.Hour)
		p[0].connect()
		w.pass(5 * time.Minute)
		p[1].connect()
		equal(w, "red's clock", p[0].table().Time.Remaining(engine.Red, time.Now()), 45*time.Second)
		equal(w, "whose clock runs", p[0].table().Time.Running, engine.Red)
	})
}

// lastResultWaitsForTheDisk ends the only match of a tournament, whose own write fails. The guest has gone, and the disk has room again.
func lastResultWaitsForTheDisk(w *world) (code, token string) {
	otter, wren := w.member("otter"), w.guest("wren")
	code = otter.must("organise swiss duel rounds=1").Code
	otter.must("enter", code)
	token = wren.must("enter", code).Token
	otter.must("begin", code)
	w.holdCommits()
	otter.send("resign")
	w.releaseOneCommit()
	w.setDiskFull(true)
	w.rest()
	wren.must("Close")
	w.setDiskFull(false)
	equal(w, "games without a result", w.number(`SELECT count(*) FROM tournament_games WHERE outcome = ''`), 1)
	return code, token
}

func TestARefusedCommandMayBringATournamentUpToDate(t *testing.T) {
	script(t, func(w *world) {
		code, _ := lastResultWaitsForTheDisk(w)
		w.member("lynx").refused("tournament_over", "enter", code)
	})
}

func TestAGuestWhoResumesAsTheirTournamentEndsIsNotHalfLetIn(t *testing.T) {
	script(t, func(w *world) {
		_, token := lastResultWaitsForTheDisk(w)
		back := w.guest("stranger")
		resume := back.send("resume", token)
		w.rest()
		equal(w, "is wren again", back.status.Name == "wren", resume.err == nil)
	})
}

func TestAForfeitThatTheDiskHeldUpFollowsTheFirstWriteThatSucceeds(t *testing.T) {
	script(t, func(w *world) {
		boss, crow, otter := w.member(adminName), w.member("crow"), w.member("otter")
		sitDown("duel clock=3d", crow, otter)
		w.holdCommits()
		boss.send("admin ban crow forever spam")
		w.releaseOneCommit()
		w.setDiskFull(true)
		w.rest()
		w.setDiskFull(false)
		equal(w, "running matches while the disk was full", len(w.stored.running), 1)
		otter.must("setup RPSRDCPS")
		equal(w, "running matches", len(w.stored.running), 0)
	})
}
