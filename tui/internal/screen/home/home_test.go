package home_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

// start has a daily duel begin, and returns its code and whose turn it is. That is drawn by lot.
func start(t *testing.T, s *tuitest.Server, one, other, terms string) (code, toMove string) {
	t.Helper()
	code = s.LogInAndDo(one, "challenge "+other+" "+terms)
	s.LogInAndDo(one, "join "+code, tuitest.SetUp)
	player := s.LogIn(other)
	defer player.Close()
	tuitest.Do(t, player, "accept "+code, tuitest.SetUp)
	if v := player.Status().Table.View; v.Waiting.Has(v.You) {
		return code, other
	}
	return code, one
}

// turnOf starts a daily duel in which the first player is to move.
func turnOf(t *testing.T, s *tuitest.Server, name, other, terms string) string {
	t.Helper()
	code, toMove := start(t, s, name, other, terms)
	if toMove != name {
		player := s.LogIn(other)
		defer player.Close()
		tuitest.Do(t, player, "join "+code)
		tuitest.Move(t, player)
	}
	return code
}

func beat(t *testing.T, s *tuitest.Server, winner, loser string) {
	t.Helper()
	code := turnOf(t, s, loser, winner, "clock=3d rated")
	player := s.LogIn(loser)
	defer player.Close()
	tuitest.Do(t, player, "join "+code)
	tuitest.Move(t, player)
	tuitest.Do(t, player, "resign")
}

// week leaves the traces of players who were never on together. otter has much waiting.
func week(t *testing.T, s *tuitest.Server) {
	for _, name := range strings.Fields("otter heron badger marten Выдра") {
		s.LogInAndDo(name)
	}
	beat(t, s, "heron", "otter")
	tuitest.Pass(20 * time.Hour)
	beat(t, s, "badger", "Выдра")
	turnOf(t, s, "otter", "heron", "clock=3d rated")
	turnOf(t, s, "badger", "otter", "clock=7d")
	tuitest.Pass(7 * time.Hour)
	beat(t, s, "otter", "marten")
	turnOf(t, s, "otter", "Выдра", "clock=1d")
	s.LogInAndDo("badger", "challenge otter clock=5d rated", "play duel clock=3d")
	tuitest.Pass(time.Second)
	s.LogInAndDo("marten", "play pairs clock=2d")
	s.LogInAndDo("otter", "join "+s.LogInAndDo("otter", "follow heron", "follow marten", "challenge marten clock=14d"), tuitest.SetUp)
	tuitest.Pass(95 * time.Minute)
}

func TestGoldenHome(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		look := func(name string, client tuitest.Client, keys ...string) {
			client.Env = append(client.Env, "COLORTERM=truecolor")
			v := s.Visit(client)
			v.Light = strings.HasSuffix(name, "light")
			tuitest.Pass(time.Second)
			v.Press(keys...)
			v.GoldenWithoutCodes(name)
			_ = v.HangUp()
		}
		look("new-server", tuitest.Client{Name: "stoat"})
		look("new-server.120x36", tuitest.Client{Name: "stoat", Width: 120, Height: 36})
		look("new-server.100x30.ru", tuitest.Client{Name: "stoat", Width: 100, Height: 30, Env: []string{"LANG=ru"}})
		week(t, s)
		for _, l := range lang.All() {
			for _, size := range [][2]int{{80, 24}, {120, 36}, {40, 20}} {
				client := tuitest.Client{Name: "stoat", Width: size[0], Height: size[1], Env: []string{"LANG=" + l.Code}}
				suffix := "." + strconv.Itoa(size[0]) + "x" + strconv.Itoa(size[1]) + "." + l.Code
				look("newcomer"+suffix, client)
				heron := s.LogIn("heron")
				client.Name = "otter"
				look("regular"+suffix, client)
				heron.Close()
			}
		}
		look("regular.light", tuitest.Client{Name: "otter", Env: []string{"COLORFGBG=0;15"}})
		look("regular.nocolour", tuitest.Client{Name: "otter", Env: []string{"NO_COLOR=1"}})
		look("regular.vt100", tuitest.Client{Name: "otter", Term: "vt100"})
		look("matches", tuitest.Client{Name: "otter"}, tuitest.Left, tuitest.Down, tuitest.Down, tuitest.Enter)
		look("people", tuitest.Client{Name: "otter"}, tuitest.Left, tuitest.Down, tuitest.Down, tuitest.Down, tuitest.Down, tuitest.Enter)
		look("names", tuitest.Client{Name: "otter"}, tuitest.Left, tuitest.Down, tuitest.Enter, tuitest.Enter, tuitest.Up, tuitest.Up, tuitest.Enter)
		look("challenge", tuitest.Client{Name: "otter"}, tuitest.Left, tuitest.Down, tuitest.Enter, tuitest.Enter, tuitest.Up, tuitest.Up, tuitest.Enter, tuitest.Enter)
		look("answer", tuitest.Client{Name: "otter"}, tuitest.Down, tuitest.Down, tuitest.Enter)
		look("lobby", tuitest.Client{Name: "otter"}, tuitest.Left, tuitest.Down, tuitest.Down, tuitest.Down, tuitest.Enter)
		s.Options.Welcome = "Two on two on Fridays at eight. Ask heron if you need a partner."
		look("welcome", tuitest.Client{Name: "stoat", Guest: true})
		look("welcome.40x20.ru", tuitest.Client{Name: "stoat", Width: 40, Height: 20, Env: []string{"LANG=ru"}})
	})
}

func TestThePuzzleOnTheHomeScreenIsTheOneThatOpens(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		v := s.Visit(tuitest.Client{Name: "stoat", Width: 120, Height: 36})
		for range 2 {
			shown, _ := v.Session.PuzzleOfTheDay()
			if opened := v.Do("puzzle").Answer.(*protocol.Puzzle).View(); opened.Figures != shown.Figures {
				t.Errorf("home shows %v, and the puzzle is %v", shown.Figures, opened.Figures)
			}
			tuitest.Pass(24 * time.Hour)
		}
		v.Click("Take the captain")
		v.Wait("show the answer")
		v.Press(tuitest.Esc, "p")
		v.Wait("show the answer")
	})
}

func TestACrowdedRowDropsTheClockWhole(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		s.LogInAndDo("otter", "open pairs clock=2d listed")
		v := s.Visit(tuitest.Client{Name: "otter"})
		if v.Wait("for anybody", "two on two │"); v.Shows("…") {
			t.Error(v.Text())
		}
	})
}

func TestEnterAloneStartsAMatchAgainstTheComputer(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		s.Options.Welcome = "Fridays at eight"
		v := s.Visit(tuitest.Client{Name: "otter", Guest: true})
		v.Wait("You are otter", "change your name", "Русский", "new here?", "Fridays at eight")
		v.Press(tuitest.Enter)
		if table := v.Match(); table.Mode != engine.Duel || table.Players[engine.Blue].Computer != bot.Easy || table.Clock != (protocol.Clock{}) {
			t.Errorf("got %v against %+v with the clock %v", table.Mode, table.Players[engine.Blue], table.Clock)
		}
	})
}

func TestASeekIsTakenFromTheHomeScreen(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := s.VisitAs("otter"), s.VisitAs("heron")
		otter.ClickEach("New match", "With anybody")
		otter.Press(tuitest.Enter)
		otter.Wait("Nobody else is waiting")
		heron.Click("duel · 5+3")
		if table := heron.Match(); !table.Rated || otter.Match().Code != table.Code {
			t.Errorf("got %+v", table)
		}
	})
}

func TestANewcomerIsToldTheGameWhateverElseIsOnTheScreen(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		s.Options.Welcome = strings.Repeat("Fridays at eight. ", 20)
		week(t, s)
		s.LogInAndDo("stoat")
		s.LogInAndDo("heron", "challenge stoat clock=3d")
		v := s.VisitAs("stoat")
		for _, l := range lang.All() {
			v.Do("set language " + l.Code)
			for _, size := range [][2]int{{40, 20}, {80, 24}, {120, 36}} {
				v.Resize(size[0], size[1])
				v.Wait(append(strings.Fields(l.T("menu.pitch")), "Fridays", "► "+l.T("tag.challenge"), l.T("home.latest"))...)
			}
		}
		v.Do("set language en")
		v.Do("set tutorial done")
		v.WaitGone("A board game")
	})
}

func TestHomeShowsTheLevelsThatWereBeaten(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		for _, client := range []tuitest.Client{{Name: "otter"}, {Name: "heron", Guest: true}} {
			v := s.Visit(client)
			v.Wait("‹ easy ›")
			tuitest.BeatEasy(t, v.Session)
			v.React()
			v.Wait("‹ easy ★ ›", "★ Beaten: easy")
			v.WaitGone("new here?")
			v.Resize(40, 20)
			v.Press(tuitest.Right)
			v.Wait("‹ normal ›", "Beaten: easy.")
		}
	})
}

func TestHomeDoesNotOfferToWatchOnesOwnMatch(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		code := tuitest.Do(t, s.LogIn("heron"), "open duel clock=3d listed").Code
		s.LogInAndDo("otter", "join "+code)
		s.VisitAs("wren").Wait("heron vs otter")
		v := s.VisitAs("otter")
		if v.Wait("Your turn"); v.Shows("heron vs otter") {
			t.Error(v.Text())
		}
	})
}

func TestHomeCountsOnlyTheOthersWhoAreOnline(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		v := s.VisitAs("otter")
		v.Wait("nobody else here")
		s.LogIn("heron")
		v.Wait("1 other here")
	})
}

func TestARowSaysWhatHasHappenedInATournamentAndLeadsToItsPage(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		code := s.LogInAndDo("heron", "organise swiss duel clock=3d")
		s.LogInAndDo("otter", "enter "+code)
		s.LogInAndDo("heron", "title "+code+" Winter cup", "cancel "+code)
		otter := s.VisitAs("otter")
		otter.Click("Cancelled  Winter cup")
		otter.Wait(code)
		if inbox, err := s.LogIn("otter").Inbox(); err != nil || len(inbox) > 0 {
			t.Errorf("the inbox has %+v, %v", inbox, err)
		}
	})
}
