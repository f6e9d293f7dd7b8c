package main

import (
	"context"
	"flag"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/cmd/internal/sshtest"
)

// awayPatience is how long the server waits for a player who has gone.
const awayPatience = 2 * time.Minute

var absence = flag.Bool("absence", false, "have the resident bot wait the real two minutes for an opponent who has gone")

var finished = regexp.MustCompile(`result: (win red|win blue|draw) ?\n`)

// documented prepares a bot of the docs, whose last arguments are those of ssh. It ends with the test at the latest.
func documented(t *testing.T, program []string, address string, args ...string) *exec.Cmd {
	_, port, _ := net.SplitHostPort(address)
	ctx, cancel := context.WithTimeout(t.Context(), 3*sshtest.Patience+awayPatience)
	t.Cleanup(cancel)
	options := []string{"-F", "none", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=" + os.DevNull, "-p", port}
	return exec.CommandContext(ctx, program[0], slices.Concat(program[1:], options, args)...)
}

func python(t *testing.T, mark string) []string {
	needs(t, "python3")
	return []string{"python3", "-c", block(doc(t, "bots.md"), mark)}
}

func checkFinishesAMatch(t *testing.T, program []string, h *host) {
	needs(t, "ssh")
	if out, err := documented(t, program, h.address, "guest@127.0.0.1").CombinedOutput(); err != nil || !finished.Match(out) {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestTheDocumentedBotFinishesAMatch(t *testing.T) {
	checkFinishesAMatch(t, python(t, "## A complete bot"), start(t))
}

func TestTheDocumentedBotInGoFinishesAMatch(t *testing.T) {
	needs(t, "go", "sh")
	h, dir, page := start(t), t.TempDir(), doc(t, "bots.md")
	clone, err := filepath.Abs(root)
	check(t, err)
	check(t, os.WriteFile(filepath.Join(dir, "main.go"), []byte(block(page, "## A bot in Go")), 0o600))
	steps, _, _ := strings.Cut(block(page, "point it at a clone"), "./mybot")
	build := exec.CommandContext(t.Context(), "sh", "-ec", strings.ReplaceAll(steps, "/path/to/tsuefa", `"$1"`), "sh", clone)
	build.Dir = dir
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	checkFinishesAMatch(t, []string{filepath.Join(dir, "mybot")}, h)
}

// runResident runs the bot of docs/bots.md until the test ends, and returns what it prints.
func runResident(t *testing.T, address, tournament string) *sshtest.Log {
	key := filepath.Join(t.TempDir(), "key")
	check(t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Run())
	out := new(sshtest.Log)
	bot := documented(t, python(t, "## resident.py"), address, "-i", key, "mybot@127.0.0.1")
	bot.Env, bot.Stdout, bot.Stderr = append(os.Environ(), "TOURNAMENT="+tournament), out, out
	check(t, bot.Start())
	t.Cleanup(func() {
		_ = bot.Wait() // it has been killed
		if t.Failed() || strings.Contains(out.String(), "Traceback") {
			t.Error(out)
		}
	})
	return out
}

func TestTheResidentBotPlaysOnThroughARestart(t *testing.T) {
	needs(t, "python3", "ssh", "ssh-keygen")
	h := start(t)
	visitor := h.player("anna")
	anna := visitor.Bot(t)
	tournament := anna.OK("organise swiss duel rounds=1 pause=0s").Code
	out := runResident(t, h.address, tournament)
	eventually(t, "the bot's entry", func() bool { return strings.Contains(anna.OK("standings "+tournament).Raw, "mybot") })
	awaitTurn := func(code string) {
		anna.Await("her turn", func() bool { return anna.View.Code == code && slices.Equal(anna.View.Waiting, []string{anna.View.You}) })
	}

	anna.OK("challenge mybot pairs")
	anna.Hear("notice", "declined")
	anna.OK("leave")
	live := anna.OK("challenge mybot").Code
	awaitTurn(live)
	h.kill()
	startIn(t, h.dir, "TSUEFA_LISTEN="+h.address)
	anna = visitor.Bot(t)
	sshtest.PlayOut(t, anna)
	eventually(t, "the bot's result", func() bool { return strings.Contains(out.String(), live+" "+anna.View.Result) })

	daily := anna.OK("challenge mybot clock=3d").Code
	anna.OK("join " + daily)
	awaitTurn(daily)
	anna.OK("enter " + tournament)
	anna.OK("begin " + tournament)
	anna.Await("the tournament's match", func() bool { return anna.View.Code != daily })
	sshtest.PlayOut(t, anna)
	anna.Hear("notice", "tournament_over")

	anna.OK("join " + daily)
	awaitTurn(daily)
	sshtest.PlayOut(t, anna)
	if anna.View.Result == "aborted" || strings.Count(out.String(), "connected as mybot") != 2 {
		t.Fatal(anna.View.Raw)
	}
}

// meetResident returns a player whose challenge the bot has accepted, and what the bot prints.
func meetResident(t *testing.T, h *host) (*sshtest.Bot, *sshtest.Log) {
	needs(t, "python3", "ssh", "ssh-keygen")
	out, anna := runResident(t, h.address, ""), h.player("anna").Bot(t)
	eventually(t, "the bot", func() bool { return strings.Contains(out.String(), "connected as mybot") })
	anna.OK("challenge mybot clock=none")
	anna.AwaitPhase("setup")
	return anna, out
}

func TestTheResidentBotAcceptsARematch(t *testing.T) {
	anna, _ := meetResident(t, start(t))
	sshtest.PlayOut(t, anna)
	anna.OK("rematch")
	anna.AwaitPhase("setup")
	sshtest.PlayOut(t, anna)
}

func TestTheResidentBotLeavesATableWhereItIsAlone(t *testing.T) {
	h := start(t)
	anna, _ := meetResident(t, h)
	anna.OK("resign")
	anna.OK("reopen")
	anna.OK("stand")
	anna.Hear("table", `"seats":{}`)
	boris := h.player("boris").Bot(t)
	boris.OK("challenge mybot")
	boris.AwaitPhase("setup")
}

func TestTheResidentBotFreesItselfFromAnOpponentWhoHasGone(t *testing.T) {
	if !*absence {
		t.Skip("it takes two minutes: give -absence")
	}
	h := start(t)
	anna, out := meetResident(t, h)
	anna.OK("setup RPSRDCPS")
	anna.AwaitPhase("opening")
	check(t, anna.HangUp())
	time.Sleep(awayPatience)
	eventually(t, "the match's end", func() bool { return strings.Contains(out.String(), anna.View.Code+" aborted") })
	boris := h.player("boris").Bot(t)
	boris.OK("challenge mybot")
	sshtest.PlayOut(t, boris)
}
