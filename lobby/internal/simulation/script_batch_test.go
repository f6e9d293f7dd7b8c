package simulation

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

// veteranWithTwoKeys returns two windows of an account that has played, each with its own key.
func veteranWithTwoKeys(w *world) (desk, laptop *client) {
	desk, laptop = w.member("otter"), w.member("laptop")
	laptop.must("link", desk.must("link").Code)
	playDuel(desk, w.member("heron"))
	desk.must("leave")
	return desk, laptop
}

func (w *world) keysOf(name string) int {
	return w.number(`SELECT count(*) FROM keys JOIN accounts ON id = account WHERE name = ?`, name)
}

func TestALinkThatMeetsAnUnlinkDeletesNoAccount(t *testing.T) {
	inBothOrders(t, func(w *world, race func(a, b func())) {
		desk, _ := veteranWithTwoKeys(w)
		second, code := w.member("otter"), w.member("lynx").must("link").Code
		race(func() { second.send("unlink", keyOf("laptop")) }, func() { desk.send("link", code) })
		equal(w, "otter's keys", w.keysOf("otter"), 1)
	})
}

func TestTwoLinksAtOnceDeleteNoAccount(t *testing.T) {
	script(t, func(w *world) {
		desk, laptop := veteranWithTwoKeys(w)
		one, other := w.member("lynx").must("link").Code, w.member("wren").must("link").Code
		w.holdCommits()
		first, second := desk.send("link", one), laptop.send("link", other)
		w.rest()
		oneOf(w, first, second)
		equal(w, "otter's keys", w.keysOf("otter"), 1)
	})
}

func TestALinkThatMeetsTheDeletionOfItsAccountLosesNoKey(t *testing.T) {
	inBothOrders(t, func(w *world, race func(a, b func())) {
		otter, laptop := w.member("otter"), w.member("laptop")
		code := otter.must("link").Code
		var link *call
		race(func() { otter.send("delete account") }, func() { link = laptop.send("link", code) })
		equal(w, "laptop is still an account", w.keysOf("laptop") == 1, link.err != nil)
		equal(w, "and still connected", laptop.online(), link.err != nil)
	})
}

func TestALinkOpensNoAccountThatWasBannedMeanwhile(t *testing.T) {
	script(t, func(w *world) {
		boss, crow, laptop := w.member(adminName), w.member("crow"), w.member("laptop")
		code := crow.must("link").Code
		boss.must("admin ban crow forever spam")
		laptop.send("link", code)
		w.rest()
		equal(w, "online as crow", laptop.online() && laptop.status.Name == "crow", false)
	})
}

func TestABanThatMeetsAStartCostsTheSeat(t *testing.T) {
	for _, terms := range []string{"duel", "duel clock=3d"} {
		t.Run(terms, func(t *testing.T) {
			inBothOrders(t, func(w *world, race func(a, b func())) {
				boss, crow, otter := w.member(adminName), w.member("crow"), w.member("otter")
				code := crow.must("new", terms).Code
				race(func() { boss.send("admin ban crow forever spam") }, func() { otter.send("join", code) })
				equal(w, "running matches", len(w.stored.running), 0)
				equal(w, "otter plays", playing(otter), false)
			})
		})
	}
}

func TestAnAccountGoesOrIsSeatedButNotBoth(t *testing.T) {
	for _, way := range []struct{ name, goes, seats string }{
		{"deleted, and a partner's table", "delete account", "open pairs"},
		{"deleted, and a second window's table", "delete account", "new duel bots=easy"},
		{"linked, and a partner's table", "link", "open pairs bots=easy"},
		{"linked, and a second window's table", "link", "new duel"},
	} {
		t.Run(way.name, func(t *testing.T) {
			inBothOrders(t, func(w *world, race func(a, b func())) {
				otter, other, goes := w.member("otter"), w.member("otter"), way.goes
				if way.seats[0] == 'o' {
					other = w.member("heron")
					otter.must("pair", other.must("pair").Code)
				}
				if goes == "link" {
					goes += " " + w.member("lynx").must("link").Code
				}
				var gone *call
				race(func() { gone = otter.send(goes) }, func() { other.send(way.seats) })
				sits := slices.ContainsFunc(w.where(atTable), func(c *client) bool {
					return slices.ContainsFunc(c.table().Chairs[:], func(chair protocol.Chair) bool { return chair.Name == "otter" })
				})
				equal(w, "otter is stored", w.keysOf("otter") == 1, gone.err != nil)
				equal(w, "otter has a chair", sits, gone.err != nil)
				w.everybodyGoes()
			})
		})
	}
}

func TestADeletedAccountIsNotPaired(t *testing.T) {
	inBothOrders(t, func(w *world, race func(a, b func())) {
		otter, second, heron := w.member("otter"), w.member("otter"), w.member("heron")
		heron.must("play duel")
		var gone *call
		race(func() { gone = otter.send("delete account") }, func() { second.send("play duel") })
		equal(w, "a match runs", len(w.stored.running) == 1, gone.err != nil)
	})
}

func TestTwoWindowsGetOneSeat(t *testing.T) {
	for _, other := range []string{"new duel bots=easy", "play duel", "join"} {
		t.Run(other, func(t *testing.T) {
			inBothOrders(t, func(w *world, race func(a, b func())) {
				p, other := w.members("otter otter heron"), other
				if other == "join" {
					other += " " + p[2].must("new duel").Code
				} else {
					p[2].must("play duel")
				}
				var a, b *call
				race(func() { a = p[0].send("new ffa3 bots=easy") }, func() { b = p[1].send(other) })
				if a.err == nil && b.err == nil { // the first was against the computer, and now waits
					equal(w, "matches that wait", slices.ContainsFunc(w.stored.running, w.adjourned), true)
				} else {
					oneOf(w, a, b)
					equal(w, "matches", len(w.stored.running), 1)
				}
				equal(w, "windows at a table", len(w.where(func(c *client) bool { return c != p[2] && seated(c) })), 1)
			})
		})
	}
}

func TestABlockOutweighsAMute(t *testing.T) {
	inBothOrders(t, func(w *world, race func(a, b func())) {
		p := w.members("otter otter crow")
		race(func() { p[0].send("block crow") }, func() { p[1].send("mute crow") })
		equal(w, "in memory", answerOf(w, p[0].session.Ignored)[0], protocol.Ignored{Name: "crow", Blocked: true})
		equal(w, "stored", w.number(`SELECT blocked FROM ignores`), 1)
	})
}

func TestABlockGoesToWhoeverHasALookAlikeNameNow(t *testing.T) {
	script(t, func(w *world) {
		otter, ida := w.member("otter"), w.member("ida")
		otter.must("mute ida")
		ida.must("name heron")
		w.guest("lda")
		otter.must("block ida")
		equal(w, "lda is blocked", slices.Contains(answerOf(w, otter.session.Ignored), protocol.Ignored{Name: "lda", Blocked: true}), true)
	})
}

func TestOneNameGoesToOnePlayer(t *testing.T) {
	inBothOrders(t, func(w *world, race func(a, b func())) {
		otter, wren := w.member("otter"), w.guest("wren")
		var a, b *call
		race(func() { a = otter.send("name lynx") }, func() { b = wren.send("name LYNX") })
		oneOf(w, a, b)
	})
}

func TestARefusalCostsTheOthersInItsBatchNothing(t *testing.T) {
	script(t, func(w *world) {
		w.member("taken").must("Close")
		var crowd []*client
		for i := range 12 {
			crowd = append(crowd, w.member(fmt.Sprint("user", i)))
		}
		before := w.disk.count().done
		w.holdCommits()
		var calls []*call
		for i, c := range crowd {
			if i == 5 {
				calls = append(calls, c.send("name taken"))
			} else {
				calls = append(calls, c.send("set colour one"))
			}
		}
		w.rest()
		equal(w, "the refusal", calls[5].refusal(), "name_taken")
		equal(w, "settings stored", w.number(`SELECT count(*) FROM accounts WHERE settings LIKE '%one%'`), len(crowd)-1)
		equal(w, "commits", w.disk.count().done-before, 2)
	})
}

func TestAMoveIsNotChargedForAnothersWrite(t *testing.T) {
	for _, write := range []string{"leave", "draw", "draft", "Note 0 1", "set colour one"} {
		t.Run(write, func(t *testing.T) {
			script(t, func(w *world) {
				p := w.members("otter heron lynx")
				sitDown("ffa3 clock=0+10", p...)
				begin(p...)
				moveRound(p...)
				if write == "leave" {
					p[2].must("resign")
				}
				left := p[0].table().Time.Remaining(engine.Red, time.Now())
				w.holdCommits()
				p[2].send(write)
				move := p[0].send(p[0].quietMove())
				w.pass(time.Minute)
				w.rest()
				equal(w, "the move", move.refusal(), "")
				equal(w, "red's clock", p[0].table().Time.Remaining(engine.Red, time.Now()), left+10*time.Second)
				equal(w, "blue's", p[0].table().Time.Remaining(engine.Blue, time.Now()), left)
			})
		})
	}
}

func TestARefusedJoinKeepsTheOldChair(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron lynx wren crow")
		old := playDuel(p[0], p[1])
		code := p[2].must("new duel").Code
		w.holdCommits()
		p[3].send("join", code)
		late := p[0].send("join", code)
		w.rest()
		equal(w, "the refusal", late.refusal(), "table_full")
		equal(w, "otter's table", p[0].table().Code, old)
		equal(w, "otter's chair", p[0].table().You, engine.Red)
	})
}

func TestARefusedJoinKeepsTheChairOfAPlayerWhoIsOut(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron lynx wren crow")
		old := sitDown("ffa3", p[:3]...)
		begin(p[:3]...)
		moveRound(p[:3]...)
		p[2].must("resign")
		code := p[3].must("open duel").Code
		w.holdCommits()
		out, other := p[2].send("join", code), p[4].send("join", code)
		w.rest()
		oneOf(w, out, other)
		if out.err != nil {
			code = old
		}
		equal(w, "lynx's table", p[2].table().Code, code)
	})
}

func TestABadNoteIsAnError(t *testing.T) {
	script(t, func(w *world) {
		p := w.members("otter heron")
		sitDown("duel", p...)
		for _, note := range []string{fmt.Sprint(int(engine.NoFigure), " 1"), "255 1", "8 6"} {
			sent := p[0].send("Note", note)
			w.rest()
			equal(w, "Note "+note+" is refused", sent.err != nil, true)
		}
		equal(w, "running matches", len(w.stored.running), 1)
	})
}

func TestATableThatReopensMeanwhileGivesNoSecondSeat(t *testing.T) {
	script(t, func(w *world) {
		otter, heron := w.member("otter"), w.member("heron")
		playDuel(otter, heron)
		w.holdCommits()
		opened := otter.send("new duel bots=easy")
		heron.send("reopen")
		w.rest()
		equal(w, "otter's table", otter.table().Code, opened.reply.Code)
		equal(w, "otter's old chair is taken", heron.table().Chairs[engine.Red].Taken, false)
	})
}

func TestAGuestAndAnAccountThatUseOnePairCodeLeaveOnePair(t *testing.T) {
	inBothOrders(t, func(w *world, race func(a, b func())) {
		p, guest := w.members("otter heron lynx"), w.guest("wren")
		p[1].must("pair", p[0].must("pair").Code)
		code := p[0].must("pair").Code
		race(func() { guest.send("pair", code) }, func() { p[2].send("pair", code) })
		for _, c := range []*client{p[1], p[2], guest} {
			equal(w, c.label+" has otter", c.status.Partner == "otter", p[0].status.Partner == c.status.Name)
		}
	})
}

func TestOneWindowStandsUpFromTheChairThatAnotherHasJustTaken(t *testing.T) {
	script(t, func(w *world) {
		otter, heron, first, second := w.member("otter"), w.member("heron"), w.member("lynx"), w.member("lynx")
		code := playDuel(otter, heron)
		heron.must("leave")
		first.send("visit", code)
		second.send("join", code)
		second.send("stand")
		w.rest()
		equal(w, "the first window's seat", first.table().You, engine.NoSeat)
	})
}

func TestASessionThatEndsInTheBatchOfItsConnectHasAStatus(t *testing.T) {
	script(t, func(w *world) {
		otter, second := w.member("otter"), w.addClient("otter", keyOf("otter"), lobby.ViaText)
		w.beginBatch()
		second.send("Connect")
		otter.send("delete account")
		w.rest()
		equal(w, "it has ended", second.ended, true)
		equal(w, "its name", second.status.Name, "otter")
	})
}

// Each step of voidall takes one tournament, so the two matches end between its first and its second.
func TestAMatchThatEndsDuringAVoidallAgreesWithItsGame(t *testing.T) {
	script(t, func(w *world) {
		boss, crow, rivals := w.member(adminName), w.member("crow"), w.members("otter heron")
		for _, rival := range rivals {
			league := rival.must("organise swiss duel rounds=1 clock=3d").Code
			rival.must("enter", league)
			crow.must("enter", league)
			rival.must("begin", league)
			for _, c := range []*client{crow, rival} {
				c.must("join", w.texts(`SELECT code FROM matches WHERE tournament = ?`, league)[0])
				c.must("setup RPSRDCPS")
			}
		}
		w.holdCommits()
		boss.send("admin voidall crow")
		w.pass(time.Second)
		for _, rival := range rivals {
			rival.send("resign")
		}
		w.rest()
		equal(w, "void games", w.number(`SELECT count(*) FROM tournament_games WHERE void`), 1)
		equal(w, "void matches", w.number(`SELECT count(*) FROM matches WHERE void`), 1)
	})
}
