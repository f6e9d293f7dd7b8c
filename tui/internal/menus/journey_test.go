package menus_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

const menuText = "Play now"

// onServer runs a test on a new server, whose admin is keeper.
func onServer(t *testing.T, test func(*testing.T, *tuitest.Server)) {
	tuitest.InBubble(t, func(t *testing.T) {
		test(t, tuitest.NewServer(t, lobby.Config{Admins: []string{"SHA256:keeper"}}))
	})
}

func visit(s *tuitest.Server, name string) *tuitest.Visitor {
	return s.Visit(tuitest.Client{Name: name})
}

// match waits until the visitor is in a match, and returns its table.
func match(v *tuitest.Visitor) *protocol.Table {
	v.Until("a match", func() bool { t := v.Session.Status().Table; return t != nil && t.View != nil })
	return v.Session.Status().Table
}

// choose clicks on rows, one after another.
func choose(v *tuitest.Visitor, labels ...string) {
	for _, label := range labels {
		v.Click(label)
	}
}

// shown waits for a pattern on the screen, and returns its text.
func shown(v *tuitest.Visitor, pattern string) (text string) {
	v.Until(pattern, func() bool { text = regexp.MustCompile(pattern).FindString(v.Text()); return text != "" })
	return text
}

func TestEnterAloneStartsAMatchAgainstTheComputer(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		s.Options.Welcome = "Fridays at eight"
		v := s.Visit(tuitest.Client{Name: "otter", Guest: true})
		v.Wait("You are otter", "change your name", "Русский", "new here?", "Fridays at eight")
		v.Press(enter)
		if table := match(v); table.Mode != engine.Duel || table.Players[engine.Blue].Computer != bot.Easy || table.Clock != (protocol.Clock{}) {
			t.Errorf("got %v against %+v with the clock %v", table.Mode, table.Players[engine.Blue], table.Clock)
		}
	})
}

func TestChoosingModeClockAndLevel(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		v := visit(s, "otter")
		choose(v, "New match", "Against the computer")
		v.Press(right, down, down, right, down, right, right, enter)
		if table := match(v); table.Mode != engine.FFA3 || table.Clock.String() != "3+2" || table.Players[engine.Yellow].Computer != bot.Hard {
			t.Errorf("got %v against %+v with the clock %v", table.Mode, table.Players[engine.Yellow], table.Clock)
		}
	})
}

func TestLanguageNameAndSettingsAreKeptWithTheAccount(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		visit(s, "heron")
		v := visit(s, "otter")
		v.Click("Русский")
		v.Press("т", "\x15hеron", enter) // n in the Russian layout, and a Cyrillic е
		v.Wait("Имя")
		if !v.Shows("hеron") || v.Session.Status().Name != "otter" {
			t.Fatalf("a name that looks like another's was not refused in place:\n%s", v.Text())
		}
		v.Press("\x15Выдра", enter)
		v.Click("Настройки")
		v.Click("Мышь")
		if v.State().Mouse {
			t.Error("the mouse is still on")
		}
		v.Press(esc, "q")
		if err := v.Ended(); err != nil {
			t.Fatal(err)
		}
		again := visit(s, "otter")
		if again.Wait("Вы — Выдра", "English"); again.State().Mouse {
			t.Error("the mouse is on again")
		}
	})
}

func TestFourFriendsGatherForPairs(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		host := visit(s, "otter")
		choose(host, "New match", "Table for friends")
		host.Press(left, enter)
		line := shown(host, `ssh -t -p 2222 example\.org join \w+`)
		if host.State().Mouse {
			t.Error("the invitation cannot be selected")
		}
		if host.Press(down); !host.State().Mouse {
			t.Error("the mouse stays off away from the invitation")
		}
		var friends []*tuitest.Visitor
		for _, name := range []string{"heron", "badger", "marten"} {
			v := s.Visit(tuitest.Client{Name: name, Guest: true})
			choose(v, "New match", "Enter a code")
			v.Press("\x1b[200~"+line+"\x1b[201~", enter)
			v.Wait(name + " · you")
			friends = append(friends, v)
		}
		heron, badger := friends[0], friends[1]

		badger.Press("?") // the throw must come out from under the rules
		heron.Wait("marten")
		heron.Click("yellow")
		heron.Click("Throw for this colour")
		for _, v := range []*tuitest.Visitor{heron, badger} {
			v.Wait("heron and badger throw for yellow.")
			v.Click("rock")
		}
		heron.Wait("You both threw rock")
		heron.Click("paper")
		badger.Wait("You both threw rock")
		badger.Press(enter)
		heron.Wait("You won the throw")
		host.Wait("heron · partner")

		for _, v := range append(friends, host) {
			v.Press("r")
		}
		if got := match(host).Players; got[engine.Yellow].Name != "heron" || got[engine.Blue].Name != "badger" {
			t.Errorf("the players are %+v", got)
		}
	})
}

func TestTheHostArrangesTheTable(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		host := s.Visit(tuitest.Client{Name: "otter", First: []string{"open ffa3"}})
		code := host.Session.Status().Table.Code
		guest := s.Visit(tuitest.Client{Name: "heron", First: []string{"join " + code}})
		if guest.Wait("otter"); guest.Shows("Close the table") || guest.Shows("Add computer") {
			t.Errorf("a guest is offered the host's powers:\n%s", guest.Text())
		}
		host.Press(down)
		host.Click("heron")
		host.Click("Move to yellow")
		guest.Wait("yellow  heron")
		host.Click("heron")
		host.Click("Remove from the table")
		guest.Wait("The host has removed you", menuText)
		host.Click("free")
		host.Click("Computer, hard")
		host.Press("f", enter)
		if got := match(host).Players; got[engine.Blue].Computer != bot.Hard || got[engine.Yellow].Computer != bot.Easy {
			t.Errorf("the players are %+v", got)
		}
	})
}

func TestATableThatAllAgreeToRate(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		host := s.Visit(tuitest.Client{Name: "otter", First: []string{"open duel listed"}})
		guest := visit(s, "heron")
		guest.Click("Lobby")
		guest.Click("duel · 5+3")
		if host.Wait("► I am ready"); host.State().Bells != 1 {
			t.Errorf("the host heard %d bells when the table filled", host.State().Bells)
		}
		for _, v := range []*tuitest.Visitor{host, guest} {
			v.Wait("otter", "heron")
			v.Click("Play for rating")
		}
		host.Wait("5+3 · rated")
		guest.Press(esc, down, enter)
		guest.Wait(menuText)
		host.Wait("free")
	})
}

func TestAWrongCodeOrNameOrAFullTableHasAWayOn(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		code := do(t, connect(t, s, "heron"), "open duel bots=easy").Code
		v := visit(s, "otter")
		v.Click("Friends and ratings")
		v.Click("Find a player")
		v.Press("nobody", enter)
		v.Wait(`Nobody here is called "nobody".`)
		v.Press(esc, esc)
		choose(v, "New match", "Enter a code")
		v.Press(strings.Repeat("A", 26), enter)
		v.Wait("No seat waits for that token")
		v.Press("\x15"+strings.ToLower(code)+"x", enter)
		v.Wait("No table has the code")
		v.Press(tuitest.Backspace, enter)
		v.Wait("p join the queue")
		if table := match(v); table.Code != code || table.You != engine.NoSeat {
			t.Errorf("is in seat %q at %s", table.You, table.Code)
		}
	})
}

func TestAGuestComesBackWithTheirToken(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		first := s.Visit(tuitest.Client{Name: "otter", Guest: true})
		first.Press(enter)
		code, token := match(first).Code, first.Session.Status().Token
		if err := first.HangUp(); err != nil {
			t.Fatal(err)
		}
		second := s.Visit(tuitest.Client{Name: "stoat", Guest: true})
		choose(second, "New match", "Enter a code")
		second.Press(token, enter)
		if table := match(second); table.Code != code || table.You != engine.Red {
			t.Errorf("is in seat %q at %s, and was red at %s", table.You, table.Code, code)
		}
	})
}

func TestASeekIsTakenFromTheHomeScreen(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := visit(s, "otter"), visit(s, "heron")
		choose(otter, "New match", "Quick pairing")
		otter.Press(enter)
		otter.Wait("1 player waiting")
		heron.Click("duel · 5+3")
		if table := match(heron); !table.Rated || match(otter).Code != table.Code {
			t.Errorf("got %+v", table)
		}
	})
}

func TestAPairWaitsTogetherAndIsOfferedComputerPlayers(t *testing.T) {
	inClub(t, func(t *testing.T, c club) {
		otter, heron := visit(c.Server, "otter"), visit(c.Server, "heron")
		choose(otter, "New match", "Two on two")
		otter.Press(enter)
		choose(heron, "New match", "Enter a code")
		heron.Press(shown(otter, `join \w+`), enter)
		otter.Wait("You are a pair with heron.")
		otter.Click("Find another pair")
		heron.Wait("2 players waiting")
		heron.Press(esc)
		otter.Wait("Your pair has stopped waiting")
		otter.Click("Find another pair")
		heron.Click("Add computer players")
		if table := match(otter); table.Players[(table.You+2)%4].Name != "heron" || table.Players[(table.You+1)%4].Computer == 0 {
			t.Errorf("otter is %v among %+v", table.You, table.Players)
		}
	})
}

func TestAChallengeIsDeclinedAndThenAccepted(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		otter, heron := visit(s, "otter"), visit(s, "heron")
		challenge := func() {
			otter.Click("Lobby")
			otter.Click("heron")
			otter.Press(enter, enter)
			heron.Wait("otter challenges you: duel, 5+3.")
		}
		challenge()
		heron.Press("i", down, enter)
		otter.Wait("heron has declined.")
		otter.Press(esc)
		challenge()
		heron.Click("Challenge")
		heron.Press(enter)
		if match(otter).Code != match(heron).Code {
			t.Error("they are in different matches")
		}
	})
}

func TestHistoryIsPagedAndLeadsToTheReplay(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		winner, loser := connect(t, s, "heron"), connect(t, s, "badger")
		duel(t, loser, winner)
		for range 10 {
			duel(t, winner, loser)
		}
		v := visit(s, "otter")
		v.Click("Friends and ratings")
		v.Click("Find a player")
		v.Press("HERON", enter)
		v.Click("Profile")
		if v.Wait("page 1", "10 / 0 / 1"); strings.Count(v.Text(), " won ") != 10 {
			t.Errorf("the first page:\n%s", v.Text())
		}
		v.Click("older")
		v.Wait("page 2", " lost ")
		v.Press(enter)
		v.WaitGone("page 2")
		v.Wait("heron", "badger")
		v.Press(esc, left)
		v.Wait("page 1")
	})
}

func TestLinkingAndRemovingASecondKey(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		home, work := visit(s, "otter"), visit(s, "laptop")
		duel(t, work.Session, connect(t, s, "heron"))
		choose(home, "Settings", "Account")
		home.Click("Add another computer")
		choose(work, "Settings", "Account")
		work.Click("Use a code")
		work.Press(shown(home, `[A-Z2-7]{26}`), enter)
		work.Wait("own account has matches")
		work.Press(down, enter)
		work.Wait("You are otter.")

		home.Press(esc)
		home.Click("Keys")
		home.Click("SHA256:laptop")
		home.Press(down, enter)
		home.WaitGone("SHA256:laptop")
		work.Wait("This key was removed")
	})
}

func TestFormationsAndDeletingTheAccount(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		v := visit(s, "otter")
		choose(v, "Settings", "Account")
		v.Click("Saved formations")
		v.Wait("replays show")
		v.Press(enter, "rrrr", enter)
		v.Wait("A formation is the eight letters")
		v.Press("\x15rpsr dcps", enter)
		v.Click("RPSR DCPS")
		if v.WaitGone("RPSR DCPS"); len(v.Session.Status().Formations) != 0 {
			t.Error("the formation is still saved")
		}
		v.Press(esc)
		v.Click("Delete the account")
		if v.Press(enter); v.Session.Err() != nil {
			t.Fatal("Enter alone deleted the account")
		}
		if v.Press(enter, down+enter); v.Session.Err() != nil {
			t.Fatal("a burst of keys deleted the account")
		}
		v.Press(enter)
		v.Wait("Your account was deleted.")
	})
}

func TestAReportReachesAnAdminWhoBansAndRelents(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		admin, otter, troll := visit(s, "keeper"), visit(s, "otter"), connect(t, s, "troll")
		if otter.Click("Settings"); otter.Shows("Moderation") {
			t.Error("a player is offered the admins' tools")
		}
		otter.Press(esc)
		do(t, troll, "say you all stink")
		otter.Click("1 new line")
		otter.Wait("troll: you all stink")
		otter.Click("troll")
		otter.Click("Report")
		otter.Press("rude?", enter)
		otter.Click("Mute")
		otter.Press(esc)
		otter.WaitGone("you all stink")

		admin.Wait("A report about troll")
		choose(admin, "Settings", "Moderation")
		admin.Click("Open reports")
		admin.Click("rude?")
		admin.Click("Read the chat")
		admin.Wait("you all stink")
		admin.Press(esc)
		admin.Click("Close the report")
		admin.Wait("Nothing here")
		admin.Press(esc)
		admin.Click("Who is on")
		admin.Click("troll")
		admin.Click("Ban")
		admin.Click("For 7 days")
		admin.Press("manners", enter)
		if err := troll.Err(); err == nil || !strings.Contains(err.Error(), "manners") {
			t.Fatalf("the troll's session ended with %v", err)
		}
		admin.Press(esc, esc)
		admin.Click("Bans and mutes")
		admin.Press(enter, down, enter)
		connect(t, s, "troll")
	})
}

func TestChatEditsWholeCharactersAndKeepsItsColumns(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		v := visit(s, "otter")
		v.Click("Lobby")
		v.Press("t", "你好吗", tuitest.Backspace, "?🙂👨‍👩‍👧", tuitest.Backspace, "e\u0301", tuitest.Backspace, enter)
		v.Wait("otter: 你好?🙂 ")
		if talk := v.Session.Talk(); len(talk) != 1 || talk[0].Text != "你好?🙂" {
			t.Errorf("said %+v", talk)
		}
		v.Press(strings.Repeat("长", 400), enter)
		if talk := v.Session.Talk(); len(talk) != 2 || len([]rune(talk[1].Text)) != 300 {
			t.Errorf("a long line became %+v", talk)
		}
		checkFrames(t, v)
	})
}

// checkFrames looks for the lobby's right border in its column on every row.
func checkFrames(t *testing.T, v *tuitest.Visitor) {
	t.Helper()
	for _, line := range strings.Split(v.Text(), "\n")[3:21] {
		if draw.Width(line) != 79 || !strings.HasSuffix(line, "│") {
			t.Fatalf("the columns do not line up in %q:\n%s", line, v.Text())
		}
	}
}

func TestHostileTextStaysText(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		const hostile = "\x1b]2;pwned\a\x1b[2J\u202e\u009b31m"
		s.Options.Name, s.Options.Welcome = hostile, hostile
		v := visit(s, "otter")
		v.Click("Lobby")
		do(t, connect(t, s, "evil"+hostile), "say "+hostile+"z"+strings.Repeat("\u0301", 200)+" {{.Name}} end")
		v.Wait("{{.Name}} end")
		checkFrames(t, v)
		harm := []string{"\x1b]2;pwned", "\u202e", "\u009b", strings.Repeat("\u0301", 20)}
		if i := slices.IndexFunc(harm, func(text string) bool { return strings.Contains(v.Raw(), text) }); i >= 0 || v.State().Bells > 0 {
			t.Errorf("harm %d reached the terminal, with %d bells", i, v.State().Bells)
		}
	})
}

func TestEveryScreenIsASCIIOnAnOldTerminal(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		g := newGuide(t, lang.English, [...]string{"otter", "heron", "badger"}, "")
		g.Do("set ascii on")
		g.WaitGone("►")
		g.look = func(screen string) {
			if text := g.Text(); strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) || strings.Contains(text, "??") {
				t.Errorf("%s is not plain ASCII:\n%s", screen, text)
			}
		}
		g.tour()
	})
}
