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
		equal(w, "at first", answerOf(w, w.lobby.Check), nil)
		w.setDiskFull(true)
		otter.refused("storage", "set colour one")
		w.pass(25 * time.Minute) // housekeeping that has nothing to write proves nothing
		w.rest()
		equal(w, "it fails", answerOf(w, w.lobby.Check) != nil, true)
		w.setDiskFull(false)
		w.pass(time.Minute)
		equal(w, "with room again, though nobody has written", answerOf(w, w.lobby.Check), nil)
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

func TestTheLastSeatAndTheStartAreStoredTogether(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		code := otter.must("new duel").Code
		w.setDiskFull(true)
		heron.refused("storage", "join", code)
		w.setDiskFull(false)
		w.disk.failCommits(2, 2)
		heron.must("join", code)
		equal(w, "the match runs", w.stored.matches[code] != nil && playing(otter), true)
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

// crashInTheSync sends a command, and cuts the power while its commit waits for the disk.
func (c *client) crashInTheSync(commitArrives bool, line string) {
	c.w.holdCommits()
	c.send(line)
	c.w.crashKeeping(time.Minute, func(unsynced int) int {
		if commitArrives {
			return unsynced
		}
		return max(0, unsynced-1)
	})
}

func wholeOrNotAtAll(t *testing.T, test func(w *world, commitArrives bool, rows int)) {
	t.Run("lost", func(t *testing.T) { script(t, func(w *world) { test(w, false, 0) }) })
	t.Run("stored", func(t *testing.T) { script(t, func(w *world) { test(w, true, 1) }) })
}

func TestACrashDoesNotPartAResultFromItsGameOrItsInboxItem(t *testing.T) {
	wholeOrNotAtAll(t, func(w *world, commitArrives bool, rows int) {
		otter, heron := w.member("otter"), w.member("heron")
		code := otter.must("organise swiss duel rounds=1").Code
		otter.must("enter", code)
		heron.must("enter", code)
		otter.must("begin", code)
		heron.must("Close")
		otter.crashInTheSync(commitArrives, "resign")
		equal(w, "results", w.number(`SELECT count(*) FROM matches WHERE result != ''`), rows)
		equal(w, "finished games", w.number(`SELECT count(*) FROM tournament_games WHERE outcome != ''`), rows)
		equal(w, "items that name the forfeit", w.number(`SELECT count(*) FROM inbox WHERE notice = 'won_by_forfeit'`), rows)
	})
}

func TestACrashDoesNotPartABanFromItsForfeitOrItsLineInTheLog(t *testing.T) {
	wholeOrNotAtAll(t, func(w *world, commitArrives bool, rows int) {
		boss := w.member(adminName)
		sitDown("duel clock=3d", w.members("crow otter")...)
		boss.crashInTheSync(commitArrives, "admin ban crow forever spam")
		equal(w, "bans", w.number(`SELECT count(*) FROM sanctions`), rows)
		equal(w, "lines in the log", w.number(`SELECT count(*) FROM acts`), rows)
		equal(w, "ended matches", 1-len(w.stored.running), rows)
	})
}

func TestAFailedBatchIsRunAgainStepByStep(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron lynx")
		w.beginBatch()
		first, second, third := p[0].send("name beaver"), p[1].send("name crane"), p[2].send("name crane")
		w.disk.failCommits(1, 1)
		w.releaseOneCommit() // the batch fails, and the first command alone then waits for its sync
		w.disk.failCommits(1, 1)
		w.rest()
		equal(w, "the refusals", [3]string{first.refusal(), second.refusal(), third.refusal()}, [3]string{"", "storage", ""})
		equal(w, "the names", p[0].name()+" "+p[1].name()+" "+p[2].name(), "beaver heron crane")
	})
}

func TestTheNextClockStandsUntilItsBatchIsShown(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron")
		sitDown("duel clock=1+0", p...)
		begin(p...)
		w.beginBatch()
		p[0].send(p[0].quietMove())
		w.pass(2 * time.Minute) // the batch of the move lasts until here, and so its timers are due
		w.rest()
		equal(w, "running matches", len(w.stored.running), 1)
		equal(w, "blue's clock", p[1].table().Time.Remaining(engine.Blue, time.Now()), time.Minute)
	})
}

func TestAMatchThatLeavesMemoryIsNotChargedForItsLastSync(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron")
		sitDown("duel clock=30+0", p...)
		p[1].must("setup RPSRDCPS")
		p[0].must("Close")
		p[1].must("Close")
		for w.stored.running[0].public.Phase != engine.PhaseMove { // the server sets up and throws for them, at a slow disk
			w.holdCommits()
			w.pass(3 * time.Minute)
			w.rest()
		}
		left := p[0].connect().table().Time.Left
		equal(w, "both clocks", left[engine.Red]+left[engine.Blue], time.Hour)
	})
}
