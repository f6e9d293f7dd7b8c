package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

// webhook is a receiver on loopback. It also passes for an ntfy server.
type webhook struct {
	host    string
	got     sshtest.Log // the path and the text of each message that it has taken
	refuses atomic.Bool
}

func newWebhook(t *testing.T) *webhook {
	hook := &webhook{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		if hook.refuses.Load() {
			http.Error(w, r.URL.String(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintf(&hook.got, "%s %s\n", r.URL.Path, text)
		fmt.Fprint(w, "{}")
	}))
	t.Cleanup(server.Close)
	hook.host = server.Listener.Addr().String()
	return hook
}

func (hook *webhook) await(t *testing.T, text string) {
	t.Helper()
	eventually(t, text, func() bool { return strings.Contains(hook.got.String(), text) })
}

func TestAMessageToAPhoneOutlivesARefusalAndAKill(t *testing.T) {
	hook := newWebhook(t)
	args := []string{"--notify", "ntfy://club:hunter2@" + hook.host + "/{topic}?scheme=http", "--public-address", "play.example.org:2222", "--http", "0"}
	h := start(t, args...)
	anna, admin := h.player("anna"), h.player("vera")
	var on struct{ Topic, URL string }
	h.visit(anna, func(b *sshtest.Bot) {
		b.OK("set language ru")
		check(t, json.Unmarshal([]byte(b.OK("notify on").Raw), &on))
	})
	if on.URL != "http://"+hook.host+"/"+on.Topic {
		t.Errorf("got %+v", on)
	}
	succeeds(t, anna.Run(t, "export", ""), `"topic":"`+on.Topic+`"`)
	hook.refuses.Store(true)
	code := h.player("boris").Bot(t).OK("challenge anna clock=3d").Code
	h.kill()

	h = startIn(t, h.dir, append(args, "--admin", admin.Fingerprint())...)
	h.awaitLog("(messages do not arrive)")
	status := succeeds(t, h.known(admin).Run(t, "admin status", ""), "messages_failing\t--notify, ntfy: the server answered 503")
	if h.metric(`tsuefa_messages_total\{result="failed",to="notify"\}`) < 1 || h.metric("tsuefa_messages_waiting") != 1 {
		t.Error(h.get("/metrics"))
	}
	hook.refuses.Store(false)
	hook.await(t, "/"+on.Topic+" boris вызывает вас: дуэль, 3 дня на ход. ("+code+")\nssh -p 2222 play.example.org\n")
	if told := h.log.String() + status; strings.Contains(told, "hunter2") || strings.Contains(told, on.Topic) {
		t.Error("a secret is in", told)
	}
}

func TestAReloadAddsTheClubsChatsAndTheHostsAlerts(t *testing.T) {
	hook, file := newWebhook(t), writeText(t, "")
	h := start(t, "--config", file, "--public-address", "play.example.org:22")
	url := "generic+http://" + hook.host
	check(t, os.WriteFile(file, fmt.Appendf(nil, "TSUEFA_ANNOUNCE=%s/a,b,%[1]s/second\nTSUEFA_ALERT=%[1]s/host", url), 0o600))
	h.hangUp("reloaded")
	p := h.bots("anna", "boris")
	code := p[0].OK("organise swiss duel listed").Code
	p[0].OK("title " + code + " @everyone *free* evil.com/x")
	p[0].OK("report boris rude")
	line := " New tournament: everyone free evil com x (duel, 3+2, 5 rounds). It starts when anna begins it. To enter: ssh -t play.example.org join " + code + "\n"
	hook.await(t, "/a,b"+line)
	hook.await(t, "/second"+line)
	hook.await(t, "/host Report 1, about boris, has come in: ssh play.example.org admin report 1\n")
}

func TestAWrongURLIsNamedWithoutItsCredentials(t *testing.T) {
	t.Parallel()
	for cause, args := range map[string][]string{
		"must contain {topic}":     {"check", "--notify", "ntfy://:hunter2@ntfy.example.org/club"},
		"give only one URL":        {"check", "--notify", "ntfy://ntfy.example.org/{topic},ntfy://:hunter2@example.org/{topic}"},
		"--alert: URL 2":           {"TSUEFA_ALERT=ntfy://ntfy.example.org/hunter2,telegram://hunter2@telegram", "check"},
		"write generic+https://":   {"check", "--announce=https://example.org/hunter2"},
		"unexpected argument ntfy": {"check", "--announce", "ntfy://ntfy.example.org/a", "ntfy://ntfy.example.org/hunter2"},
	} {
		got := run(t, "", args...)
		if fails(t, got, cause); strings.Contains(got.Out+got.Err, "hunter2") {
			t.Errorf("%+v", got)
		}
	}
	succeeds(t, run(t, "", "check", "--data", t.TempDir(), "--alert", "ntfy://ntfy.example.org/a generic://example.org/b"), "--alert 2: generic", "set --public-address")
}

func TestInboxFollowPrintsEachNewTurnAndItemOnceAndTakesNoSeat(t *testing.T) {
	h := start(t)
	anna, boris := h.player("anna"), h.player("boris").Bot(t)
	fails(t, anna.Run(t, "inbox follow", ""), "link")
	h.visit(anna, func(*sshtest.Bot) {})
	boris.OK("pair anna")
	follower := anna.Terminal(t, "inbox follow")
	follower.Wait("boris asks")
	boris.Refused("challenge anna", "offline")
	code := boris.OK("challenge anna clock=3d").Code
	follower.Wait(code + " boris challenges you")
	h.visit(anna, func(b *sshtest.Bot) { b.OK("accept " + code) })
	follower.Wait(code + " Your turn")
	boris.OK("join " + code)
	boris.OK("say hello")
	follower.Wait(code + " boris has left you a word")
	follower.Type("\x03")
	if status, text := follower.Status(), follower.Text(); status != 0 || strings.Count(text, "boris asks")+strings.Count(text, "Your turn") != 2 {
		t.Errorf("status %d, after\n%s", status, text)
	}
	succeeds(t, anna.Run(t, "inbox", ""), "boris asks", "left you a word")
}
