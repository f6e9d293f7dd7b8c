package replay_test

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/screen/replay"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/tuitest"
	"tsuefa/tui/internal/ui"
)

// blunder has red walk its captain out, and up to a foe with the third move, and returns the table as the match ends.
func blunder(t *testing.T, like tuitest.Client) *tuitest.Table {
	tb := tuitest.NewTable(t, "duel", like)
	tb.Play("red setup RCSRDPPS", "blue setup RPSRDCPS", "red throw rock", "blue throw scissors",
		"red move c4 d5", "blue move g5 f5", "red move d5 e5", "blue move f5 e5")
	tb.Seats[0].React()
	return tb
}

func TestAKeyMomentLeadsToPlayingOnAndTakingBack(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		red := blunder(t, tuitest.Still()).Seats[0]
		red.Click("replay")
		red.Click("mistake")
		red.Wait("1/4", "Instead of c4–d5")
		red.Press(tuitest.Tab)
		red.Wait("as red saw it", "3/4", "Instead of d5–e5", "By what red knew then")
		if count := strings.Count(red.Text(), "%"); count != 2 {
			t.Errorf("the graph has a percentage of its own beside the moment's two:\n%s", red.Text())
		}
		red.Golden("moment.en")

		red.Press(tuitest.Right)
		red.Wait("all revealed", "3/4", "d5 to e5")
		red.Press(tuitest.Tab, tuitest.Tab, "p")
		red.Wait("practice", "computer")
		red.React()
		red.Press(tuitest.Tab, tuitest.Enter, tuitest.Enter)
		tuitest.Pass(5 * time.Second)
		before := red.Session.Status().Table
		red.React()
		red.Press("u")
		if after := red.Session.Status().Table; before.View.Seq <= 6 || after.View.Seq != 6 {
			t.Errorf("from action %d, a takeback leads to %d:\n%s", before.View.Seq, after.View.Seq, red.Text())
		}
	})
}

func TestTheKeyMomentsAreThoseOfTheView(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		blue := blunder(t, tuitest.Still()).Seats[1]
		blue.Click("replay")
		if blue.Wait("%"); blue.Shows("mistake") {
			t.Errorf("blue is shown red's mistake:\n%s", blue.Text())
		}
		blue.Press(tuitest.Enter)
		blue.Wait("as red saw it", "mistake")
	})
}

func TestASpectatorGetsEverybodysKeyMoments(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Still())
		wren := tb.Visit(tuitest.Client{Name: "wren", First: []string{"set animations off", "watch " + tb.Code}})
		tb.Play("red setup RPSRDCPS", "blue setup RCSRDPPS", "red throw scissors", "blue throw rock",
			"blue move g6 f5", "red move c5 d5", "blue move f5 e5", "red move d5 e5")
		wren.React()
		wren.Click("replay")
		wren.Click("mistake")
		wren.Wait("as blue saw it", "heron", "Instead of g6–f5")
		wren.Press(tuitest.Tab)
		wren.Wait("as blue saw it", "heron", "f5–e5")
		wren.Press("p")
		if wren.Wait("practice"); wren.Session.Status().Table.You != engine.Blue {
			t.Error("the spectator does not play on for blue")
		}
	})
}

func TestTabGoesRoundTheMomentsOfATwoOnTwoInTheSmallestWindow(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		like := tuitest.Still("LANG=ru")
		like.Width, like.Height = 40, 20
		tb := tuitest.NewTable(t, "pairs", like)
		tb.Play(tuitest.PairsPlays(t)...)
		blue := tb.Seats[1]
		blue.React()
		blue.Click("разбор")
		blue.Wait("Шансы, если знать всё", "▲", "2 ключевых момента")
		var screens []string
		for _, key := range []string{tuitest.Tab, tuitest.Tab, tuitest.Tab, "\x1b[Z"} {
			blue.Press(key)
			blue.Wait("вид: синий", "лучше было", "сыграть отсюда", "Шансы, если знать всё")
			screens = append(screens, blue.Text())
		}
		if screens[0] == screens[1] || screens[2] != screens[0] || screens[3] != screens[1] {
			t.Errorf("three times Tab and one back show:\n%s", strings.Join(screens, "\n"))
		}
	})
}

// No command is run here, so the graph and the review never come.
func TestSteppingWaitsForNoReview(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		s, err := tuitest.NewServer(t, lobby.Config{}).Connect(lobby.Visitor{User: "wren"})
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		terminal := tuitest.NewEmulator(t, 80, 24)
		app := ui.NewApp(t.Context(), s, term.NewScreen(terminal, term.Client{Term: "xterm-256color"}, term.Size{}), "", ui.Server{})
		screen := replay.New(app, "", tuitest.PairsRecord(t))
		for _, msg := range []any{term.Wake{}, term.Key{Name: term.Tab}, term.Key{Name: term.Down}, term.Key{Name: term.Down}} {
			screen.Update(msg)
		}
		if _, err := app.Screen.Show(screen, time.Now()); err != nil {
			t.Fatal(err)
		}
		terminal.Wait("6/47", "Looking for the key", "Weighing")
	})
}

func TestAReplayFromAProfileHasItsKeyMoments(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		s.Blunder("heron", "lynx")
		v := s.VisitAs("otter")
		v.Click("Friends and ratings")
		v.Click("Find a player")
		v.Press("heron", tuitest.Enter)
		v.Click("Profile")
		v.Wait(" lost ")
		v.Press(tuitest.Enter)
		v.Wait("Key moments", "mistake")
		v.Press(tuitest.Tab, tuitest.Tab)
		v.Wait("as red saw it", "Instead of d5–e5")
	})
}
