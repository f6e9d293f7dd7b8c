package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

// runResident runs the bot of docs/bots.md until the test ends, and returns what it prints.
func runResident(t *testing.T, address, tournament string) *sshtest.Log {
	key := filepath.Join(t.TempDir(), "key")
	check(t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key).Run())
	out := new(sshtest.Log)
	bot := python(t, block(doc(t, "bots.md"), "## resident.py"), address, "-i", key, "mybot@127.0.0.1")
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
