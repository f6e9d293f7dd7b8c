package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

// listAnswer is the answer to "matches" or "inbox".
type listAnswer struct {
	Matches []struct {
		Code, Mode, Clock, Seat string
		Started                 bool
		YourTurn                bool `json:"your_turn"`
		Due                     *time.Time
	}
	Items []struct {
		Kind, From, Code, Result string
		Change                   *int
	}
}

func ask(t *testing.T, b *sshtest.Bot, command string) (a listAnswer) {
	t.Helper()
	check(t, json.Unmarshal([]byte(b.OK(command).Raw), &a))
	return a
}

func (a listAnswer) kinds() string {
	var kinds []string
	for _, item := range a.Items {
		kinds = append(kinds, item.Kind)
	}
	return strings.Join(kinds, " ")
}

// visit is one connection, which has ended before the next begins.
func (h *host) visit(v sshtest.Visitor, do func(*sshtest.Bot)) {
	h.t.Helper()
	b := h.known(v).Bot(h.t)
	do(b)
	check(h.t, b.HangUp())
}

// playInTurns has the players come one at a time until the match is over, and returns who ended it.
// Halfway, the server is killed.
func (h *host) playInTurns(code string, players []sshtest.Visitor) (_ *host, last int) {
	h.t.Helper()
	const enough = 30 // visits; after that they resign, which keeps the test short
	for visits, over := 0, false; !over; visits++ {
		last = visits % len(players)
		h.visit(players[last], func(b *sshtest.Bot) {
			if own := ask(h.t, b, "matches").Matches[0]; !own.YourTurn {
				return
			} else if left := time.Until(*own.Due); left < 71*time.Hour || left > 73*time.Hour {
				h.t.Fatalf("a turn of three days is due in %v", left)
			}
			b.OK("join " + code)
			if b.Await("a view", func() bool { return b.View.Phase != "" }); visits > enough {
				seq := b.OK("resign").Seq
				b.Await("the resignation", func() bool { return b.View.Seq >= seq })
			}
			b.TakeTurn()
			over = b.View.Phase == "over"
		})
		if visits == 9 {
			h.kill()
			h = startIn(h.t, h.dir)
		}
	}
	return h, last
}

func TestFourWhoAreNeverOnTogetherPlayTwoOnTwoAndARematch(t *testing.T) {
	h := start(t)
	players := []sshtest.Visitor{h.player("anna"), h.player("vera"), h.player("boris"), h.player("gleb")}
	anna, vera, boris, gleb := players[0], players[1], players[2], players[3]
	for _, p := range players {
		h.visit(p, func(*sshtest.Bot) {})
	}
	h.visit(anna, func(b *sshtest.Bot) { b.OK("pair boris") })
	h.visit(vera, func(b *sshtest.Bot) { b.OK("pair gleb") })
	h.visit(boris, func(b *sshtest.Bot) { b.OK("accept anna") })
	h.visit(gleb, func(b *sshtest.Bot) { b.OK("accept vera") })
	var code string
	h.visit(anna, func(b *sshtest.Bot) {
		code = b.OK("challenge vera pairs clock=3d rated").Code
		b.OK("join " + code)
		b.OK("setup CDRRPPSS")
		b.OK("say good luck")
	})
	h.kill()
	h = startIn(t, h.dir)

	succeeds(t, h.known(vera).Run(t, "inbox", ""), code+" anna challenges you: two on two, 3 days a turn, rated.")
	h.visit(vera, func(b *sshtest.Bot) {
		if accepted := b.OK("accept anna"); accepted.Code != code || accepted.Seat != "blue" {
			t.Fatal(accepted.Raw)
		}
		if waiting := b.AwaitPhase("setup").Waiting; !slices.Equal(waiting, []string{"blue", "yellow", "green"}) {
			t.Fatalf("the match waits for %v", waiting)
		}
		b.Refused("say my captain is on the left", "silenced")
		b.OK("leave")
		b.OK("say hello, lobby")
	})
	succeeds(t, h.known(gleb).Run(t, "inbox", ""), code+" Your turn", "against anna and boris, with vera", code+" Your match has started")

	h, last := h.playInTurns(code, players)
	for i, p := range players {
		h.visit(p, func(b *sshtest.Bot) {
			if inbox := ask(t, b, "inbox clear"); i == last && inbox.kinds() != "" || i != last && (inbox.kinds() != "result" || inbox.Items[0].Change == nil) {
				t.Errorf("player %d, when %d ended the match: %+v", i, last, inbox)
			}
		})
		if out := succeeds(t, h.known(p).Run(t, "inbox", "")); out != "" {
			t.Errorf("an inbox that was cleared has %q", out)
		}
	}

	var rematch string
	h.visit(boris, func(b *sshtest.Bot) { b.OK("join " + code); rematch = b.OK("rematch").Code })
	h.visit(gleb, func(b *sshtest.Bot) { b.OK("accept boris") })
	h.visit(vera, func(b *sshtest.Bot) {
		if own := ask(t, b, "matches").Matches; len(own) != 1 || own[0].Code != rematch || !own[0].YourTurn || own[0].Seat != "blue" {
			t.Errorf("after the rematch was accepted for her: %+v", own)
		}
	})
}

func TestASeekIsMetByWhoeverComesNextInPlainText(t *testing.T) {
	h := start(t)
	anna, boris := h.player("anna"), h.player("boris")
	left := succeeds(t, anna.Run(t, "text", "play duel clock=3d\n"), "The code is ")
	code := regexp.MustCompile(`The code is (\w+)`).FindStringSubmatch(left)[1]
	succeeds(t, anna.Run(t, "text join "+code, "setup\nsay your move, stranger\n"), "You are offered", "You need not wait")
	fails(t, h.guest().Run(t, "text join "+code, ""), "ssh-keygen", "run this again", "join "+code)
	succeeds(t, boris.Run(t, "text", "seeks\naccept anna\nsetup\n"), "accept "+code+": anna seeks a match: duel, 3 days a turn, rated.",
		"anna, just now: your move, stranger", "throw")
	moves := map[string]string{"anna": "c3 d3", "boris": "g5 f5"}
	for range 2 {
		for name, p := range map[string]sshtest.Visitor{"anna": anna, "boris": boris} {
			if out := succeeds(t, p.Run(t, "text", "next\n")); strings.Contains(out, "Your move, with") && moves[name] != "" {
				succeeds(t, p.Run(t, "text", "next\n"+moves[name]+"\n"), "You may leave; your seat is kept.")
				moves[name] = ""
			}
		}
	}
	succeeds(t, boris.Run(t, "text join "+code, "resign\n"))
	succeeds(t, anna.Run(t, "text", "set language ru\n"), code+" You won (+158): duel; against boris.")
	succeeds(t, anna.Run(t, "inbox", ""), code+" Победа (+158)")
	succeeds(t, anna.Run(t, "text join "+code, ""), "Пока вас не было:", "boris")
	if out := succeeds(t, anna.Run(t, "inbox", "")); out != "" {
		t.Errorf("a result that was seen is told again: %q", out)
	}
	succeeds(t, boris.Run(t, "text", "results\nscore anna\n"), code+" anna beat boris: duel, 3 days a turn, rated; ", "You against them: won 0, drawn 0, lost 1")
	h.visit(anna, func(b *sshtest.Bot) {
		contains(t, b.OK("results").Raw, `"code":"`+code+`"`, `"mode":"duel"`, `"clock":"3d"`, `"rated":true`, `"ended":"`)
		contains(t, b.OK("score boris").Raw, `"name":"boris"`, `"against":{"wins":1,"draws":0,"losses":0}`, `"with":{"wins":0,"draws":0,"losses":0}`)
	})
}

// The recipes run as the docs have them, with a stand-in for ssh that adds only the way to this server.
func TestTheDocumentedRemindersWork(t *testing.T) {
	needs(t, "ssh", "ssh-keygen")
	ssh, _ := exec.LookPath("ssh")
	h, dir := start(t), t.TempDir()
	key := filepath.Join(dir, "key")
	check(t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Run())
	script := func(name, text string) {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+text+"\n"), 0o700))
	}
	script("ssh", "exec "+ssh+" -F none -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=error -o HostName=127.0.0.1 -l anna -i "+
		key+" -p "+strings.TrimPrefix(h.address, "127.0.0.1:")+` "$@"`)
	script("notify-send", `echo "$@"`)
	shell := func(text string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), "sh", "-c", text)
		command.Env, command.Dir = append(os.Environ(), "HOME="+dir, "PATH="+dir+":"+os.Getenv("PATH")), dir
		return command
	}
	page := doc(t, "daily.md")
	cron := strings.SplitN(block(page, "**cron**"), " ", 6)[5]
	mailed := func() string {
		out, err := shell(cron).CombinedOutput()
		check(t, err)
		return string(out)
	}
	check(t, shell("ssh tsuefa text").Run()) // which makes the account
	if out := mailed(); out != "" {
		t.Fatalf("with nothing waiting: %q", out)
	}

	var told sshtest.Log
	desktop := shell(block(page, "**A desktop notification.**"))
	desktop.Stdout, desktop.SysProcAttr = &told, &syscall.SysProcAttr{Setpgid: true}
	desktop.Cancel = func() error { return syscall.Kill(-desktop.Process.Pid, syscall.SIGKILL) }
	check(t, desktop.Start())
	t.Cleanup(func() { _ = desktop.Wait() }) // the end of the test has killed it
	code := h.player("boris").Bot(t).OK("challenge anna clock=3d").Code
	eventually(t, "the notification", func() bool { return strings.Contains(told.String(), code+" boris challenges you") })
	contains(t, mailed(), code+" boris challenges you")
}
