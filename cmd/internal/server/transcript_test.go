package server

import (
	"cmp"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/sshtest"
)

var update = flag.Bool("update", false, "rewrite the expectations in testdata/transcripts")

// TestTranscripts pins the bot protocol. A transcript is both script and expectation:
//
//	ann+ api          ann connects with that SSH command; the key of ada is an admin's
//	gus+ keyless api  connects as a guest
//	ann.2+ api        a second session with ann's key
//	ann> COMMAND      sends a command; views are abbreviated
//	ann>> COMMAND     the same, with whole views
//	ann: COMMAND      a command that must succeed and only prepares; nothing is pinned
//	ann$ COMMAND      an SSH command that prints and ends
//	ann- hangs up
//	ann! begins bob   both set up and throw, and ann has the first move; nothing is pinned
//	ann! beats bob    the same, and then ann takes bob's captain
//	ann! tries X      sends a command that may be refused, where chance decides whose turn it is
//	ann! repeats 9 X  sends a command so many times, to fill a page
//	ann! shutdown     the server stops
//	ann< JSON         what ann gets; -update writes these lines
//
// A step that ends in " -> $NAME" names the first new code that it brings. Right after a step may come:
//
//	ann? TEXT         the step lasts until ann gets a message with that text
//	ann~ KEY...       these fields are left to chance or to the computer, so only their types are pinned
func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/transcripts/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	for _, path := range paths {
		t.Run(strings.TrimSuffix(filepath.Base(path), ".txt"), func(t *testing.T) {
			t.Parallel()
			file, err := os.ReadFile(path)
			check(t, err)
			want := strings.Split(strings.TrimRight(strings.ReplaceAll(string(file), "\r\n", "\n"), "\n"), "\n")
			got := newTranscript(t).play(want)
			if *update {
				check(t, os.WriteFile(path, []byte(strings.Join(got, "\n")+"\n"), 0o644))
				return
			}
			got, want = append(got, "(the end)"), append(want, "(the end)")
			for i := range min(len(got), len(want)) {
				if got[i] != want[i] {
					t.Fatalf("%s:%d differs\nwant %s\n got %s", path, i+1, want[i], got[i])
				}
			}
		})
	}
}

var scriptLine = regexp.MustCompile(`^([a-z0-9.]+)(>>|[-+>:$!?~<]) (.*?)(?: -> (\$\w+))?$`)

// step is one line of a script, with the lines that qualify it.
type step struct {
	who, sign, text string
	codeName        string
	awaited         []awaited
	masked          []string
}

type awaited struct{ who, text string }

// transcript is a server, and the clients that a script has connected to it.
type transcript struct {
	t            *testing.T
	host         *host
	visitors     map[string]sshtest.Visitor
	clients      []*transcriptClient // in the order of connecting
	placeholders placeholders
}

type transcriptClient struct {
	name  string
	bot   *sshtest.Bot // nil once the session has ended
	heard []string     // during this step
}

func newTranscript(t *testing.T) *transcript {
	tr := &transcript{t: t, visitors: map[string]sshtest.Visitor{}, placeholders: placeholders{}}
	admin := tr.visitor("ada")
	tr.host = start(t, func(s *settings) {
		s.rules.Admins, s.rules.TimeZone, s.rules.KeepAddresses = []string{admin.Fingerprint()}, time.UTC, time.Hour
	})
	tr.visitor("spare") // a key that no account has, for an admin to add
	return tr
}

// visitor has no address yet, because the admin's key is needed before the server starts.
func (tr *transcript) visitor(name string) sshtest.Visitor {
	name, _, _ = strings.Cut(name, ".")
	if _, known := tr.visitors[name]; !known {
		// The key is the same in every run, because an export lists keys by their fingerprints.
		seed := sha256.Sum256([]byte(name))
		key, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
		check(tr.t, err)
		tr.visitors[name] = sshtest.Visitor{User: name, Keys: []ssh.Signer{key}}
		tr.placeholders[tr.visitors[name].Fingerprint()] = "$KEY_" + name
	}
	return tr.visitors[name]
}

// play returns the script with what the server sent in place of the expectations.
func (tr *transcript) play(script []string) (played []string) {
	for i := 0; i < len(script); i++ {
		line := script[i]
		parts := scriptLine.FindStringSubmatch(line)
		switch {
		case line == "" || strings.HasPrefix(line, "#"):
			played = append(played, line)
			continue
		case parts == nil:
			tr.t.Fatalf("line %d is no step: %s", i+1, line)
		case parts[2] == "<":
			continue
		}
		s := step{who: parts[1], sign: parts[2], text: parts[3], codeName: parts[4]}
		for played = append(played, line); i+1 < len(script) && s.qualify(script[i+1]); i++ {
			played = append(played, script[i+1])
		}
		played = append(played, tr.run(s)...)
	}
	return played
}

// qualify takes a line that belongs to the step, and reports whether it does.
func (s *step) qualify(line string) bool {
	switch parts := scriptLine.FindStringSubmatch(line); {
	case parts != nil && parts[2] == "?":
		s.awaited = append(s.awaited, awaited{parts[1], parts[3]})
	case parts != nil && parts[2] == "~":
		s.masked = append(s.masked, strings.Fields(parts[3])...)
	default:
		return false
	}
	return true
}

// run carries out a step, and returns the lines that pin it.
func (tr *transcript) run(s step) (pinned []string) {
	for _, c := range tr.clients {
		c.heard = nil
	}
	text := tr.placeholders.expand(s.text)
	switch s.sign {
	case "+":
		tr.connect(s.who, text)
	case ">", ">>":
		tr.ask(s.who, text)
	case ":":
		tr.must(s.who, text)
	case "$":
		pinned = tr.runOnce(s, text)
	case "-":
		c := tr.client(s.who)
		check(tr.t, c.bot.HangUp())
		c.bot = nil
	case "!":
		tr.direct(s.who, text)
	default:
		tr.t.Fatalf("%s%s %s follows no step", s.who, s.sign, s.text)
	}
	for _, a := range s.awaited {
		tr.await(tr.client(a.who), tr.placeholders.expand(a.text))
	}
	// Whoever acted comes first.
	clients := slices.Clone(tr.clients)
	if i := slices.IndexFunc(clients, func(c *transcriptClient) bool { return c.name == s.who }); i > 0 {
		clients = slices.Insert(slices.Delete(clients, i, i+1), 0, tr.clients[i])
	}
	var heard []string
	for _, c := range clients {
		tr.catchUp(c)
		heard = append(heard, c.heard...)
	}
	if s.codeName != "" && !tr.placeholders.nameFirstNew(strings.Join(heard, ""), s.codeName) {
		tr.t.Fatalf("%s brought no new code for %s", s.text, s.codeName)
	}
	if s.sign == ":" || s.sign == "!" && text != "shutdown" {
		return nil
	}
	for _, c := range clients {
		for _, message := range tr.arrange(c, s) {
			pinned = append(pinned, c.name+"< "+tr.placeholders.format(tr.t, message, s.masked))
		}
	}
	return pinned
}

func (tr *transcript) dial(name, command string) (*sshtest.Client, string) {
	v := tr.visitor(name)
	command, keyless := strings.CutPrefix(command, "keyless ")
	if v.Address = tr.host.address; keyless {
		v.Keys = nil
	}
	return v.Connect(tr.t), command
}

func (tr *transcript) connect(name, command string) {
	connection, command := tr.dial(name, command)
	bot, err := connection.API(tr.t, command)
	check(tr.t, err)
	c := &transcriptClient{name: name, bot: bot, heard: []string{bot.Hello.Raw}}
	tr.clients = append(slices.DeleteFunc(tr.clients, func(old *transcriptClient) bool { return old.name == name }), c)
}

// runOnce keeps the order of the lines, and pins the exit status after them.
func (tr *transcript) runOnce(s step, command string) (pinned []string) {
	connection, command := tr.dial(s.who, command)
	defer connection.Close()
	outcome := connection.Run(tr.t, command, "")
	for line := range strings.Lines(outcome.Out) {
		pinned = append(pinned, s.who+"< "+tr.placeholders.format(tr.t, decodeMessage(tr.t, line), s.masked))
	}
	return append(pinned, s.who+"< "+encodeValue(tr.t, map[string]any{"exit_status": outcome.Status}))
}

func (tr *transcript) client(name string) *transcriptClient {
	i := slices.IndexFunc(tr.clients, func(c *transcriptClient) bool { return c.name == name && c.bot != nil })
	if i < 0 {
		tr.t.Fatalf("%s is not connected", name)
	}
	return tr.clients[i]
}

// readToAnswer keeps what comes before an answer, and returns that. It returns nothing if the session ends first.
func (tr *transcript) readToAnswer(c *transcriptClient) sshtest.Message {
	for {
		m, err := c.bot.Next()
		if errors.Is(err, io.EOF) {
			c.bot = nil
			return sshtest.Message{}
		}
		check(tr.t, err)
		if m.Type == "ok" || m.Type == "error" {
			return m
		}
		c.heard = append(c.heard, m.Raw)
	}
}

func (tr *transcript) ask(name, command string) sshtest.Message {
	c := tr.client(name)
	check(tr.t, c.bot.Send(command))
	answer := tr.readToAnswer(c)
	if answer.Raw == "" {
		tr.t.Fatalf("%s got no answer to %s, but %s", name, command, c.heard)
	}
	c.heard = append(c.heard, answer.Raw)
	return answer
}

func (tr *transcript) must(name, command string) {
	if answer := tr.ask(name, command); answer.Type != "ok" {
		tr.t.Fatalf("%s: %s: %s", name, command, answer.Raw)
	}
}

func (tr *transcript) await(c *transcriptClient, text string) {
	for !slices.ContainsFunc(c.heard, func(line string) bool { return strings.Contains(line, text) }) {
		m, err := c.bot.Next()
		if err != nil {
			tr.t.Fatalf("%s waits for %s: %v\nheard %s", c.name, text, err, c.heard)
		}
		c.heard = append(c.heard, m.Raw)
	}
}

// catchUp reads all the news that waits for a client. That takes two barriers, because
// news may follow the answer to the first. Only a session that is ending refuses one.
func (tr *transcript) catchUp(c *transcriptClient) {
	for passed := 0; passed < 2 && c.bot != nil; {
		_ = c.bot.Send("status") // if the session has ended, reading tells
		if tr.readToAnswer(c).Type == "ok" {
			passed++
		}
	}
}

func (tr *transcript) direct(name, direction string) {
	switch verb, other, _ := strings.Cut(direction, " "); verb {
	case "shutdown":
		check(tr.t, tr.host.Lobby.Close())
	case "tries":
		tr.ask(name, other)
	case "repeats":
		count, command, _ := strings.Cut(other, " ")
		times, err := strconv.Atoi(count)
		check(tr.t, err)
		for range times {
			tr.must(name, command)
		}
	case "begins":
		tr.begin(name, other)
	case "beats":
		tr.begin(name, other)
		near, far := []string{"c3 d4", "d4 e5"}, []string{"g7 f6", "f6 e5"}
		if tr.client(name).bot.View.You == "blue" {
			near, far = far, near
		}
		for i := range near {
			tr.must(name, "move "+near[i])
			tr.must(other, "move "+far[i])
		}
	default:
		tr.t.Fatalf("unknown direction %s", direction)
	}
}

// begin puts a rock and a captain where they meet after two moves each.
func (tr *transcript) begin(first, second string) {
	tr.must(first, "setup RPSRDCPS")
	tr.must(second, "setup CRPSRDPS")
	tr.must(first, "throw rock")
	tr.must(second, "throw scissors")
}

// arrange keeps of a client's messages what the protocol promises: the answer before the
// views that it causes, the order within a type, and the last of the tables.
func (tr *transcript) arrange(c *transcriptClient, s step) (messages []map[string]any) {
	var table map[string]any
	viewed := false
	for _, line := range c.heard {
		m := decodeMessage(tr.t, line)
		switch m["type"] {
		case "table":
			table = m
			continue
		case "view":
			if viewed = true; s.sign != ">>" {
				m = abbreviate(m, "type", "code", "seq", "phase", "you")
			}
		case "hello", "ok", "error":
			if viewed {
				tr.t.Fatalf("%s: a view came before the answer to %s", c.name, s.text)
			}
		}
		messages = append(messages, m)
	}
	if table != nil {
		// Unless it was busy with its own command, a session describes its table as it was
		// before or after a view, depending on how much news it has found at once.
		if viewed && (c.name != s.who || s.awaited != nil) {
			table = abbreviate(table, "type", "code", "invitation", "tournament", "you")
		}
		messages = append(messages, table)
	}
	order := []any{"hello", "ok", "error", "view", "table", "chat", "emote", "notice", "bye"}
	slices.SortStableFunc(messages, func(a, b map[string]any) int {
		return cmp.Compare(slices.Index(order, a["type"]), slices.Index(order, b["type"]))
	})
	return messages
}
