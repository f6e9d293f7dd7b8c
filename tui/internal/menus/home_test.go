package menus_test

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

// club is a server in a bubble, where days pass at once.
type club struct {
	*tuitest.Server
	t *testing.T
}

func inClub(t *testing.T, test func(*testing.T, club)) {
	tuitest.InBubble(t, func(t *testing.T) {
		c := club{tuitest.NewServer(t, lobby.Config{}), t}
		c.Options.Name = "Riverside"
		test(t, c)
	})
}

// connectAndDo connects, sends commands and goes. It returns the last code.
func (c club) connectAndDo(name string, lines ...string) string {
	c.t.Helper()
	s := connect(c.t, c.Server, name)
	defer s.Close()
	return do(c.t, s, lines...).Code
}

const setUp = "setup RPSRDCPS"

// start has a daily duel begin, and returns its code and whose turn it is. That is drawn by lot.
func (c club) start(one, other, terms string) (code, toMove string) {
	c.t.Helper()
	code = c.connectAndDo(one, "challenge "+other+" "+terms)
	c.connectAndDo(one, "join "+code, setUp)
	s := connect(c.t, c.Server, other)
	defer s.Close()
	do(c.t, s, "accept "+code, setUp)
	if v := s.Status().Table.View; v.Waiting.Has(v.You) {
		return code, other
	}
	return code, one
}

// turnOf starts a daily duel in which the first player is to move.
func (c club) turnOf(name, other, terms string) string {
	c.t.Helper()
	code, toMove := c.start(name, other, terms)
	if toMove != name {
		s := connect(c.t, c.Server, other)
		defer s.Close()
		do(c.t, s, "join "+code)
		move(c.t, s)
	}
	return code
}

func (c club) beat(winner, loser string) {
	c.t.Helper()
	code := c.turnOf(loser, winner, "clock=3d rated")
	s := connect(c.t, c.Server, loser)
	defer s.Close()
	do(c.t, s, "join "+code)
	move(c.t, s)
	do(c.t, s, "resign")
}

// week leaves the traces of players who were never on together. otter has much waiting.
func (c club) week() {
	for _, name := range strings.Fields("otter heron badger marten Выдра") {
		c.connectAndDo(name)
	}
	c.beat("heron", "otter")
	pass(20 * time.Hour)
	c.beat("badger", "Выдра")
	c.turnOf("otter", "heron", "clock=3d rated")
	c.turnOf("badger", "otter", "clock=7d")
	pass(7 * time.Hour)
	c.beat("otter", "marten")
	c.turnOf("otter", "Выдра", "clock=1d")
	c.connectAndDo("badger", "challenge otter clock=5d rated", "play duel clock=3d")
	pass(time.Second)
	c.connectAndDo("marten", "play pairs clock=2d")
	c.connectAndDo("otter", "join "+c.connectAndDo("otter", "follow heron", "follow marten", "challenge marten clock=14d"), setUp)
	pass(95 * time.Minute)
}

func TestGoldenHome(t *testing.T) {
	inClub(t, func(_ *testing.T, c club) {
		look := func(name string, client tuitest.Client, keys ...string) {
			client.Env = append(client.Env, "COLORTERM=truecolor")
			v := c.Visit(client)
			v.Light = strings.HasSuffix(name, "light")
			pass(time.Second)
			v.Press(keys...)
			golden(v, "home/"+name)
			_ = v.HangUp()
		}
		look("new-server", tuitest.Client{Name: "stoat"})
		look("new-server.120x36", tuitest.Client{Name: "stoat", Width: 120, Height: 36})
		look("new-server.100x30.ru", tuitest.Client{Name: "stoat", Width: 100, Height: 30, Env: []string{"LANG=ru"}})
		c.week()
		for _, l := range lang.All() {
			for _, size := range [][2]int{{80, 24}, {120, 36}, {40, 20}} {
				client := tuitest.Client{Name: "stoat", Width: size[0], Height: size[1], Env: []string{"LANG=" + l.Code}}
				suffix := "." + strconv.Itoa(size[0]) + "x" + strconv.Itoa(size[1]) + "." + l.Code
				look("newcomer"+suffix, client)
				heron := connect(c.t, c.Server, "heron")
				client.Name = "otter"
				look("regular"+suffix, client)
				heron.Close()
			}
		}
		look("regular.light", tuitest.Client{Name: "otter", Env: []string{"COLORFGBG=0;15"}})
		look("regular.nocolour", tuitest.Client{Name: "otter", Env: []string{"NO_COLOR=1"}})
		look("regular.vt100", tuitest.Client{Name: "otter", Term: "vt100"})
		look("matches", tuitest.Client{Name: "otter"}, left, down, down, enter)
		look("people", tuitest.Client{Name: "otter"}, left, down, down, down, down, enter)
		look("names", tuitest.Client{Name: "otter"}, left, down, enter, down, enter)
		look("challenge", tuitest.Client{Name: "otter"}, left, down, enter, down, enter, enter)
		look("answer", tuitest.Client{Name: "otter"}, down, down, enter)
		look("lobby", tuitest.Client{Name: "otter"}, left, down, down, down, enter)
		c.Options.Welcome = "Two on two on Fridays at eight. Ask heron if you need a partner."
		look("welcome", tuitest.Client{Name: "stoat", Guest: true})
	})
}

func TestThePuzzleOnTheHomeScreenIsTheOneThatOpens(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		v := c.Visit(tuitest.Client{Name: "stoat", Width: 120, Height: 36})
		for range 2 {
			shown, _ := v.Session.PuzzleOfTheDay()
			if opened := v.Do("puzzle").Answer.(*protocol.Puzzle).View(); opened.Figures != shown.Figures {
				t.Errorf("home shows %v, and the puzzle is %v", shown.Figures, opened.Figures)
			}
			pass(24 * time.Hour)
		}
		v.Click("Take the captain")
		v.Wait("show the answer")
		v.Press(esc, "p")
		v.Wait("show the answer")
	})
}

func TestACrowdedRowDropsTheClockWhole(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		c.connectAndDo("otter", "open pairs clock=2d listed")
		v := c.Visit(tuitest.Client{Name: "otter"})
		if v.Wait("for anybody", "two on two │"); v.Shows("…") {
			t.Error(v.Text())
		}
	})
}
