package menus_test

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/tuitest"
)

// come connects a player to the screens, a while after whoever was there before.
func (c club) come(name string) *tuitest.Visitor {
	pass(time.Hour)
	v := c.Visit(tuitest.Client{Name: name})
	v.Wait(menuText)
	return v
}

// setUpAndGo takes the offered formation, and hangs up.
func setUpAndGo(v *tuitest.Visitor, texts ...string) {
	pass(time.Second)
	v.Press(enter)
	v.Wait(texts...)
	_ = v.HangUp()
}

// move plays any move, if it is the session's turn.
func move(t *testing.T, s *lobby.Session) {
	t.Helper()
	if v := s.Status().Table.View; v.Waiting.Has(v.You) {
		do(t, s, v.Legal[0].String())
	}
}

// moveUntilRated has both move, whoever is first: a match that ends sooner does not count.
func (c club) moveUntilRated(code, one, other string) {
	c.t.Helper()
	for _, name := range []string{one, other, one} {
		s := connect(c.t, c.Server, name)
		do(c.t, s, "join "+code)
		move(c.t, s)
		s.Close()
	}
}

func (c club) matches(name string) protocol.Matches {
	c.t.Helper()
	s := connect(c.t, c.Server, name)
	defer s.Close()
	return do(c.t, s, "matches").Answer.(protocol.Matches)
}

func TestAChallengeReachesSomebodyWhoIsOffline(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		c.connectAndDo("hedgehog")
		c.connectAndDo("heron")
		otter := c.come("otter")
		choose(otter, "New match", "Challenge a player")
		otter.Press("her")
		otter.WaitGone("hedgehog")
		otter.Press(tuitest.Tab)
		otter.Wait("› heron")
		otter.Press(enter, down, down, left, left, left, down, right, enter)
		setUpAndGo(otter, "14 days a turn · rated", "invited", "set up")

		heron := c.come("heron")
		heron.Wait("► Challenge  otter", "otter challenges you: duel, 14 days a turn, rated.")
		if title := heron.State().Title; title != "(1) Tsu-e-fa" {
			t.Errorf("the window's title is %q", title)
		}
		heron.Press(enter, enter)
		code := match(heron).Code
		setUpAndGo(heron)
		c.moveUntilRated(code, "otter", "heron")
		c.connectAndDo("heron", "join "+code, "resign")

		otter = c.come("otter")
		otter.Wait("► You won    heron", "+158 → 1658?", "otter beat heron")
		otter.Press(enter)
		if match(otter).Code != code {
			t.Error("the result leads to another match")
		}
		_ = otter.HangUp()
		if otter = c.come("otter"); otter.Shows("Waiting for you") {
			t.Errorf("the result is told twice:\n%s", otter.Text())
		}
		choose(otter, "Friends and ratings", "heron")
		otter.Wait("You against them: won 1, drawn 0, lost 0")
	})
}

func TestADailyChallengeIsDeclinedOrCalledOff(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		c.connectAndDo("heron")
		c.connectAndDo("otter", "challenge heron clock=2d")
		heron := c.come("heron")
		heron.Press(enter)
		heron.Click("Decline")
		heron.WaitGone("Waiting for you")
		_ = heron.HangUp()

		c.connectAndDo("otter", "join "+c.connectAndDo("otter", "challenge heron clock=5d"), setUp)
		otter := c.come("otter")
		choose(otter, "Your matches", "Invited", "Call it off")
		otter.Press(down, enter)
		if otter.Wait(menuText); len(c.matches("otter")) != 0 || c.come("heron").Shows("Challenge  ") {
			t.Errorf("a challenge is left: %+v", c.matches("otter"))
		}
	})
}

func TestAnOpenChallengeWaitsForWhoeverComesNext(t *testing.T) {
	for _, rated := range []bool{true, false} {
		t.Run(map[bool]string{true: "rated", false: "unrated"}[rated], func(t *testing.T) {
			inClub(t, func(t *testing.T, c club) {
				otter := c.come("otter")
				if otter.Click("Leave one"); !rated {
					otter.Click("Play for rating")
				}
				otter.Click("Leave the challenge")
				pass(time.Second)
				otter.Press(enter)
				otter.Click("Leave a word")
				otter.Press("Good luck!", enter)
				otter.Wait("otter: Good luck!")
				_ = otter.HangUp()
				if otter = c.come("otter"); !otter.Shows("Yours") {
					t.Errorf("otter's own challenge is not listed:\n%s", otter.Text())
				}
				_ = otter.HangUp()

				guest := c.Visit(tuitest.Client{Name: "stoat", Guest: true})
				guest.Click("duel · 3 days")
				guest.Wait("ssh-keygen")

				heron := c.come("heron")
				heron.Press(tuitest.Tab, enter)
				if table := match(heron); table.Rated != rated || table.Players[engine.Red].Name != "otter" {
					t.Errorf("heron is at %+v", table)
				}
			})
		})
	}
}

func TestFourWhoAreNeverOnTogetherGatherForPairs(t *testing.T) {
	inClub(t, func(_ *testing.T, c club) {
		for _, name := range strings.Fields("heron badger marten") {
			c.connectAndDo(name)
		}
		c.connectAndDo("otter", "pair heron")
		heron := c.come("heron")
		heron.Press(enter, enter)
		heron.Wait("You are a pair with otter.", "While they are not here")
		heron.Press(esc)
		choose(heron, "New match", "Table for friends")
		heron.Press(left, down, right, enter)
		pass(time.Second)
		heron.Press(enter)
		code := strings.TrimPrefix(shown(heron, `join \w+`), "join ")
		heron.Press(down)
		choose(heron, "blue", "Invite a player", "badger")
		heron.Wait("invited")
		heron.Press("t", "Bring a friend", enter)
		_ = heron.HangUp()

		otter := c.come("otter")
		otter.Wait("► Set up")
		otter.Press(enter)
		setUpAndGo(otter, "heron · partner", "[1 h ago] heron: Bring a friend")

		badger := c.come("badger")
		badger.Press(enter, enter)
		setUpAndGo(badger, "badger · you")

		marten := c.come("marten")
		choose(marten, "New match", "Enter a code")
		marten.Press(code, enter)
		match(marten)
		setUpAndGo(marten)
		for _, name := range []string{"badger", "marten"} {
			c.connectAndDo(name, "join "+code, "resign")
		}

		otter = c.come("otter")
		otter.Wait("You won    badger, marten", "heron, otter beat")
		otter.Press("x")
		otter.WaitGone("Waiting for you")
		choose(otter, "Friends and ratings", "heron", "Profile")
		otter.Wait("You as partners: won 1, drawn 0, lost 0", "badger, marten · with otter")
	})
}

func TestALiveMatchLostWhileAwayIsTold(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		otter, heron := connect(t, c.Server, "otter"), connect(t, c.Server, "heron")
		do(t, heron, "join "+do(t, otter, "new duel clock=1+0 rated").Code, setUp)
		do(t, otter, setUp, "throw rock")
		do(t, heron, "throw scissors")
		move(t, otter)
		move(t, heron)
		otter.Close()
		pass(10 * time.Minute)

		stranger := c.come("badger")
		stranger.Click("heron beat otter")
		stranger.Wait("That was at a private table")
		heron.Close()
		pass(time.Minute)
		stranger.Click("heron beat otter")
		stranger.WaitGone(menuText)

		v := c.come("otter")
		v.Wait("► You lost   heron", "-158 → 1342?")
		v.Press(enter)
		if table := match(v); table.View.Result != engine.Won {
			t.Errorf("the row leads to %+v", table)
		}
		v.Do("leave")
		if v.Wait(menuText); v.Shows("You lost") {
			t.Errorf("the result is told twice:\n%s", v.Text())
		}
	})
}

func TestARequestToPairIsWithdrawn(t *testing.T) {
	inClub(t, func(_ *testing.T, c club) {
		heron, otter := c.come("heron"), c.come("otter")
		choose(otter, "New match", "Two on two", "Invite by name", "heron")
		heron.Wait("Pair up?")
		otter.Click("Withdraw the invitation")
		heron.WaitGone("Pair up?")
	})
}
