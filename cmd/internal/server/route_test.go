package server

import (
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/engine/record"
)

func TestHelpAndTheLongestCommand(t *testing.T) {
	guest := start(t, nil).guest()
	help := guest.Run(t, "HELP", "")
	ends(t, help, exitOK)
	contains(t, help.Out, "join CODE", "watch CODE", "resume TOKEN", "text", "record CODE", "api", "admin")
	ends(t, guest.Run(t, "help"+strings.Repeat(" ", maxCommand-4), ""), exitOK)
	ends(t, guest.Run(t, "help"+strings.Repeat(" ", maxCommand-3), ""), exitFailure, "4096 bytes")
}

func TestWithoutATerminalTheAnswerSaysWhatToType(t *testing.T) {
	h := start(t, nil)
	ends(t, h.guest().Run(t, "", ""), exitUsage, "ssh -t -p 2222 play.example.org\n", "ssh -p 2222 play.example.org text\n")
	ends(t, h.player("guest").Run(t, "join KXQ7M", ""), exitUsage, "ssh -t -p 2222 guest@play.example.org join KXQ7M\n")
	ends(t, h.guest().Run(t, "watch \x1b[2J", ""), exitUsage, "watch ??2J\n")
}

func TestAWrongCodeOrAFullTableGetsAWayOn(t *testing.T) {
	h := start(t, nil)
	code := h.guest().Bot(t).OK("new duel bots=easy").Code
	for command, want := range map[string]string{
		"join ZZZZZ":            "To open the menu:\r\n  ssh -p 2222 play.example.org\r\n",
		"watch ZZZZZ":           "To open the menu",
		"resume ZZZZZ":          "To open the menu",
		"join " + code + " red": "ssh -t -p 2222 play.example.org watch " + code,
	} {
		term := h.guest().Terminal(t, command)
		if term.Status() != exitFailure {
			t.Errorf("%s succeeded", command)
		}
		contains(t, term.Raw(), want)
	}
}

func TestALineThatNeedsAKeyIsNotForTheUserGuest(t *testing.T) {
	h := start(t, nil)
	code := h.player("anna").Bot(t).OK("new duel clock=1d").Code
	term := h.player("guest").Terminal(t, "join "+code)
	term.Status()
	contains(t, term.Raw(), "ssh -t -p 2222 play.example.org join "+code)
}

func TestWhatIsSaidOutsideTheScreensIsInTheClientsLanguage(t *testing.T) {
	client, russian := start(t, nil).guest().Connect(t), sshtest.Usual
	russian.Env = []string{"LANG=ru_RU.UTF-8"}
	for command, want := range map[string]string{"help": "сесть за стол", "ls": "Такой команды", "join ZZZZZ": "Стола с кодом", "record ZZZZZ": "Стола с кодом"} {
		term := client.Terminal(t, russian, command)
		term.Status()
		contains(t, term.Raw(), want)
	}
}

func TestJoinWatchAndResumeOpenTheScreensAtTheTable(t *testing.T) {
	h := start(t, nil)
	red := h.guest().Bot(t)
	opened := red.OK("new duel")
	h.player("anna").Terminal(t, "join "+strings.ToLower(opened.Code)).Wait(opened.Code)
	contains(t, red.AwaitPhase("setup").Raw, "anna")
	h.guest().Terminal(t, "watch "+opened.Code).Wait(opened.Code)
	red.Client.Wire.Close()
	h.guest().Terminal(t, "resume "+opened.Token).Wait(opened.Code)
}

func TestWatchAndRecordLeaveTheSeatOfTheirKeyAlone(t *testing.T) {
	h := start(t, nil)
	anna := h.player("anna")
	red, blue := anna.Bot(t), h.guest().Bot(t)
	code := sshtest.Seat("duel", red, blue)
	sshtest.Begin(red, blue)

	watcher, err := anna.Connect(t).API(t, "api watch "+code)
	check(t, err)
	if view := watcher.AwaitPhase("move"); view.You != "" || strings.Contains(view.Raw, `"item"`) {
		t.Fatal(view.Raw)
	}
	running := anna.Run(t, "record "+code, "")
	if ends(t, running, exitFailure); running.Out != "" || running.Err == "" {
		t.Fatalf("%+v", running)
	}
	sshtest.PlayOut(t, red, blue)

	exported := h.guest().Run(t, "record "+strings.ToLower(code), "")
	ends(t, exported, exitOK)
	match, err := record.Read(strings.NewReader(exported.Out))
	if err != nil || len(match.Plays) != red.View.Seq || match.Players[0] != "anna" {
		t.Fatal(err, exported.Out)
	}
}

func TestTextEndsOnceEveryCommandIsAnswered(t *testing.T) {
	h := start(t, nil)
	anna := h.player("anna")
	ends(t, anna.Run(t, "text", "name first\nname second"), exitOK)
	if hello := anna.Bot(t).Hello; hello.Name != "second" {
		t.Fatal(hello.Raw)
	}
}

func TestTheProtocolWorksOnATerminal(t *testing.T) {
	term := start(t, nil).guest().Terminal(t, "api")
	term.Type("new duel\r\x04")
	if term.Status() != exitOK {
		t.Fatal(term.Raw())
	}
	contains(t, term.Raw(), "}\r\n"+`{"type":"ok"`)
}
