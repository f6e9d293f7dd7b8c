package live_test

import (
	"regexp"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/tuitest"
)

// latecomer follows the invitation to a full table, and joins the queue with one key.
func latecomer(tb *tuitest.Table, name string, like tuitest.Client) *tuitest.Visitor {
	like.Name, like.First = name, append([]string{"visit " + tb.Code}, like.First...)
	v := tb.Visit(like)
	v.Press("p")
	return v
}

var opening = []string{"red setup DRPSRCPS", "blue setup SPSRCDRP", "red throw rock", "blue throw scissors"}

func TestGoldenScreensOfALineup(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ru"} {
		bubble(t, language, func(t *testing.T) {
			like := tuitest.Still("LANG=" + language)
			tb := tuitest.NewTable(t, "pairs clock=5+3", like)
			otter, heron := tb.Seats[0], tb.Seats[1]
			golden := func(v *tuitest.Visitor, name string) {
				v.Golden("lineup."+name+"."+language, tb.Code, maskedCode)
			}
			tb.Play(tuitest.PairsPlays(t)[:tuitest.PairsMiddle]...)
			wren := latecomer(tb, "wren", like)
			crow := latecomer(tb, "crow", like)
			golden(crow, "queued")
			tb.Play("red rotate losers mix")
			tb.Play(tuitest.PairsPlays(t)[tuitest.PairsMiddle:]...)
			golden(heron, "made-way")
			wren.Press("r")
			golden(crow, "seated")
			pass(10 * time.Second)
			golden(otter, "next")
			otter.Press("v")
			golden(otter, "table")
			heron.Press("v")
			golden(heron, "watcher")
			for _, size := range []struct {
				name          string
				width, height int
			}{{"40x20", 40, 20}, {"120x36", 120, 36}} {
				otter.Resize(size.width, size.height)
				golden(otter, "table."+size.name)
				crow.Resize(size.width, size.height)
				golden(crow, "next."+size.name)
			}
			otter.Resize(80, 24)
			otter.Press(down, down, enter)
			golden(otter, "settings")
			heron.Press(enter)
			golden(heron, "score")
		})
	}
}

func TestALoserMakesWayAndKeepsTheResultAndTheirLine(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		otter, heron := tb.Seats[0], tb.Seats[1]
		tb.Play(opening...)
		wren := latecomer(tb, "wren", tuitest.Client{})
		wren.Wait("#1 in the queue")
		tb.Play("red rotate losers")
		heron.Press("t", "well pl")
		bells := wren.State().Bells
		tb.Play("blue resign")
		heron.Press("ayed", enter)
		otter.Wait("heron: well played", "Next match", "Queue: heron.")
		heron.Wait(" You ─", "otter wins", "#1 in the queue")
		if rung := wren.State().Bells - bells; rung != 1 {
			t.Errorf("wren heard %d bells on getting a seat", rung)
		}
		wren.Press(enter) // amid the confetti
		otter.Wait("wren      ready")
		otter.Press("r")
		wren.Wait("Your formation")
		heron.Wait("The last match: otter wins")
	})
}

func TestAHostWhoWatchesRunsTheTableFromTheScreens(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		otter := tb.Seats[0]
		tb.Play(opening...)
		wren := latecomer(tb, "wren", tuitest.Still())
		pass(time.Second)
		otter.Press("v")
		otter.Click("Mode, clock and rotation")
		otter.Press(left, enter, esc)
		tb.Play("red resign")
		otter.Wait("#1 in the queue")
		pass(time.Second)
		otter.Press("v")
		otter.Click("Mode, clock and rotation")
		otter.Press(right, "3", "d", enter)
		otter.Wait("only for live tables")
		otter.Press("\x15", "7+2", enter)
		otter.Click("Apply")
		wren.Wait("7+2", "Waiting for")
		at := otter.Session.Status().Table
		if at.Mode != engine.Modes()[1] || at.Invitation != tb.Code || at.You == engine.NoSeat || at.Lineup.Rotation != protocol.RotateLosers {
			t.Errorf("the table is %+v, with %+v", at, at.Lineup)
		}
	})
}

func TestAThrowForAColourComesUpOverTheResult(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		otter, heron := tb.Seats[0], tb.Seats[1]
		tb.Play(append(opening, "blue resign")...)
		lacks(t, otter, "1 win", "0 wins")
		tb.Play("red rematch", "blue rematch")
		tb.Play(append(opening, "blue resign")...)
		heron.Press("v")
		heron.Click("otter ·")
		heron.Click("Throw for this seat")
		otter.Wait("heron wants otter's seat")
		heron.Press("1")
		otter.Press("3")
		pass(time.Second)
		otter.Press(esc)
		otter.Wait("You win", "[I am ready]")
		if seat := otter.Session.Status().Table.You; seat != engine.Blue || !regexp.MustCompile(`otter +2 wins`).MatchString(otter.Text()) {
			t.Errorf("otter is %v, and sees:\n%s", seat, otter.Text())
		}
	})
}

func TestAGuestWhoFollowsTheInvitationAgainIsShownTheWayBack(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Client{Guest: true})
		tb.Play(opening...)
		if err := tb.Seats[1].HangUp(); err != nil {
			t.Fatal(err)
		}
		tb.Visit(tuitest.Client{Name: "stoat", Guest: true, First: []string{"visit " + tb.Code}}).Wait("Are you heron")
	})
}

func TestTheHostIsAskedAboutAGuestWhoIsBackAndCanStillMove(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		guest := tuitest.Still()
		guest.Guest = true
		tb := tuitest.NewTable(t, "duel clock=none", guest)
		host, follow := tb.Seats[0], tuitest.Client{Name: "heron", Guest: true, First: []string{"visit " + tb.Code}}
		tb.Play(opening...)
		if err := tb.Seats[1].HangUp(); err != nil {
			t.Fatal(err)
		}
		bells := host.State().Bells
		stranger := tb.Visit(follow)
		stranger.Golden("claim.guest", tb.Code, maskedCode)
		host.Golden("claim.host", tb.Code, maskedCode)
		if host.State().Bells != bells+1 {
			t.Error("the host heard no bell")
		}
		if host.Press(enter, enter); tb.View(engine.Red).Waiting.Has(engine.Red) {
			t.Errorf("the question kept the host from moving:\n%s", host.Text())
		}
		host.Press("o", right, enter)
		stranger.Wait("has not given you")
		host.WaitGone("Is it heron")

		heron := tb.Visit(follow)
		host.Press("o", enter)
		heron.Wait("Choose a figure")
		host.WaitGone("Is it heron")
	})
}

func TestAFifthFriendIsToldHowAndWhenTheyPlay(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(opening...)
		narrow := tuitest.Client{Name: "wren", Width: 40, Height: 20, First: []string{"visit " + tb.Code}}
		wren := tb.Visit(narrow)
		wren.Golden("lineup.arrived.40x20", tb.Code, maskedCode)
		wren.Click("Press p to play after this match.")
		wren.Wait("You play after this match.")
		latecomer(tb, "crow", narrow).Wait("You play after this match.")
		latecomer(tb, "finch", narrow).Wait("You play after 2 matches.")
		tb.Play("blue resign")
		wren.Wait("I am ready")
	})
}

func TestALatecomerChangesTheLanguageAndIsNotCountedToThemselves(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		tb.Play(opening...)
		wren := tb.Visit(tuitest.Client{Name: "wren", First: []string{"visit " + tb.Code}})
		tb.Seats[0].Wait("1 watching")
		lacks(t, wren, "watching")
		wren.Click("l Русский")
		wren.Wait("l English")
		tb.Seats[0].Press("l")
		tb.Seats[0].Wait("Choose a figure")
	})
}

func TestAPlayerInTheReplayIsToldWhenOnlyTheyAreMissing(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs", tuitest.Still())
		tb.Play(tuitest.PairsPlays(t)...)
		otter := tb.Seats[0]
		otter.Click("replay")
		otter.Wait("Replay")
		tb.Play("blue rematch", "yellow rematch")
		lacks(t, otter, "Everybody else")
		bells := otter.State().Bells
		tb.Play("green rematch")
		if otter.Wait("Replay", "Everybody else is"); otter.State().Bells != bells+1 {
			t.Error("no bell called otter back")
		}
	})
}
