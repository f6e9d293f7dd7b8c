package match_test

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/tuitest"
)

// latecomer follows the invitation to a full table, and joins the queue with one key.
func (tb *table) latecomer(name string, like tuitest.Client) *tuitest.Visitor {
	like.Name, like.First = name, append([]string{"visit " + tb.code}, like.First...)
	v := tb.Visit(like)
	press(v, "p")
	return v
}

var opening = []string{"red setup DRPSRCPS", "blue setup SPSRCDRP", "red throw rock", "blue throw scissors"}

func TestGoldenScreensOfALineup(t *testing.T) {
	t.Parallel()
	for _, language := range []string{"en", "ru"} {
		bubble(t, language, func(t *testing.T) {
			like := still("LANG=" + language)
			tb := newTable(t, "pairs clock=5+3", like)
			otter, heron := tb.seats[0], tb.seats[1]
			golden := func(v *tuitest.Visitor, name string) {
				v.Golden("lineup."+name+"."+language, tb.code, maskedCode)
			}
			tb.do(pairs(t)[:middle]...)
			wren := tb.latecomer("wren", like)
			crow := tb.latecomer("crow", like)
			golden(crow, "queued")
			tb.do("red rotate losers mix")
			tb.do(pairs(t)[middle:]...)
			golden(heron, "made-way")
			press(wren, "r")
			golden(crow, "seated")
			pass(10 * time.Second)
			golden(otter, "next")
			press(otter, "v")
			golden(otter, "table")
			press(heron, "v")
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
			press(otter, down, down, down, down, enter)
			golden(otter, "settings")
			press(heron, enter)
			golden(heron, "score")
		})
	}
}

func TestALoserMakesWayAndKeepsTheResultAndTheirLine(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := newTable(t, "duel", still())
		otter, heron := tb.seats[0], tb.seats[1]
		tb.do(opening...)
		wren := tb.latecomer("wren", tuitest.Client{})
		wren.Wait("#1 in the queue")
		tb.do("red rotate losers")
		press(heron, "t", "well pl")
		bells := wren.State().Bells
		tb.do("blue resign")
		press(heron, "ayed", enter)
		otter.Wait("heron: well played", "Waiting for otter and wren.")
		heron.Wait("─ You ─", "otter wins", "#1 in the queue")
		if rung := wren.State().Bells - bells; rung != 1 {
			t.Errorf("wren heard %d bells on getting a seat", rung)
		}
		press(wren, enter) // amid the confetti
		otter.Wait("Waiting for otter.")
		press(otter, "r")
		wren.Wait("Your formation")
		heron.Wait("The last match: otter wins")
	})
}

func TestAHostWhoWatchesRunsTheTableFromTheScreens(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := newTable(t, "duel", still())
		otter := tb.seats[0]
		tb.do(opening...)
		wren := tb.latecomer("wren", still())
		pass(time.Second)
		press(otter, "v")
		otter.Click("Mode, clock and rotation")
		press(otter, right, enter, esc)
		tb.do("red resign")
		otter.Wait("#1 in the queue")
		pass(time.Second)
		press(otter, "v")
		otter.Click("Mode, clock and rotation")
		press(otter, right, down, down, down, enter, "3d", enter)
		otter.Wait("only for live tables")
		press(otter, "\x15", "7+2", enter)
		otter.Click("Apply")
		wren.Wait("7+2", "Waiting for")
		at := otter.Session.Status().Table
		if at.Mode != engine.Modes()[1] || at.Invitation != tb.code || at.You == engine.NoSeat || at.Lineup.Rotation != protocol.RotateLosers {
			t.Errorf("the table is %+v, with %+v", at, at.Lineup)
		}
	})
}

func TestAThrowForAColourComesUpOverTheResult(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := newTable(t, "duel", still())
		otter, heron := tb.seats[0], tb.seats[1]
		tb.do(append(opening, "blue resign")...)
		press(heron, "v")
		heron.Click("red ")
		heron.Click("Throw for this colour")
		otter.Wait("heron and otter throw for red")
		press(heron, "1")
		press(otter, "3")
		pass(time.Second)
		press(otter, esc)
		otter.Wait("You win", "[I am ready]")
		if seat := otter.Session.Status().Table.You; seat != engine.Blue || !strings.Contains(otter.Text(), "otter          ★1") {
			t.Errorf("otter is %v, and sees:\n%s", seat, otter.Text())
		}
	})
}

func TestAGuestWhoFollowsTheInvitationAgainIsShownTheWayBack(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := newTable(t, "duel", tuitest.Client{Guest: true})
		tb.do(opening...)
		if err := tb.seats[1].HangUp(); err != nil {
			t.Fatal(err)
		}
		tb.Visit(tuitest.Client{Name: "stoat", Guest: true, First: []string{"visit " + tb.code}}).Wait("Are you heron", "resume")
	})
}
