package plain_test

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui"
	"tsuefa/tui/internal/tuitest"
)

// wideWindow has each sentence on one line, where a test can look for it.
const wideWindow = 200

// onServer runs a test on a new server, in a bubble.
func onServer(t *testing.T, test func(*testing.T, *tuitest.Server)) {
	tuitest.InBubble(t, func(t *testing.T) { test(t, tuitest.NewServer(t, lobby.Config{})) })
}

func connect(t *testing.T, s *tuitest.Server, name string) *lobby.Session {
	t.Helper()
	session, err := s.Connect(lobby.Visitor{User: name, Via: lobby.ViaText})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(session.Close)
	return session
}

// pipe sends all the input at once, and returns all the output.
func pipe(t *testing.T, s *tuitest.Server, terminal tui.Terminal, input string) string {
	t.Helper()
	var out bytes.Buffer
	terminal.In, terminal.Out = strings.NewReader(input), &out
	terminal.Size.Width = cmp.Or(terminal.Size.Width, wideWindow)
	session := connect(t, s, "otter")
	defer session.Close()
	if err := tui.RunText(t.Context(), session, terminal, s.Options); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// inOrder checks that the texts come one after another.
func inOrder(t *testing.T, out string, texts ...string) {
	t.Helper()
	rest, found := out, false
	for _, text := range texts {
		if _, rest, found = strings.Cut(rest, text); !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", text, out)
		}
	}
}

// reader is somebody who knows the game only from its sentences.
type reader struct {
	t     *testing.T
	in    io.Writer
	lines chan string
	heard []string
}

func arrive(t *testing.T, s *tuitest.Server, name string) *reader {
	return listen(t, s, connect(t, s, name))
}

func listen(t *testing.T, s *tuitest.Server, session *lobby.Session) *reader {
	in, keys := io.Pipe()
	text, out := io.Pipe()
	r := &reader{t: t, in: keys, lines: make(chan string, 1<<14)}
	go func() {
		_ = out.CloseWithError(tui.RunText(t.Context(), session, tui.Terminal{In: in, Out: out, Size: tui.Size{Width: wideWindow}}, s.Options))
		_ = in.Close()
	}()
	go func() {
		defer close(r.lines)
		for lines := bufio.NewScanner(text); lines.Scan(); {
			r.lines <- lines.Text()
		}
	}()
	synctest.Wait()
	return r
}

// send returns once everybody has been told what came of the line.
func (r *reader) send(line string) {
	_, _ = io.WriteString(r.in, line+"\n")
	synctest.Wait()
}

// next returns the next line, or "" and a failure if none comes.
func (r *reader) next() string {
	select {
	case line, open := <-r.lines:
		if open {
			r.heard = append(r.heard, line)
			return line + "\n"
		}
	case <-time.After(time.Minute):
	}
	r.t.Errorf("nothing came after:\n%s", strings.Join(r.heard[max(len(r.heard)-30, 0):], "\n"))
	return ""
}

// await returns the last group of the first line that matches.
func (r *reader) await(pattern string) string {
	r.t.Helper()
	for line := r.next(); line != ""; line = r.next() {
		if groups := regexp.MustCompile(pattern).FindStringSubmatch(line); groups != nil {
			return groups[len(groups)-1]
		}
	}
	r.t.FailNow()
	return ""
}

var (
	figureLine = regexp.MustCompile(`^([a-i]\d) \w+: (.*)`)
	stone      = regexp.MustCompile(`[a-i]\d( \(attack\))?`)
	swap       = regexp.MustCompile(`add one of: (\w+)`)
)

// play answers each prompt until the match is over. While there is none, it calls wait.
func (r *reader) play(seed uint64, wait func()) {
	random := rand.New(rand.NewPCG(seed, 0))
	var moves []string
	for {
		if len(r.lines) == 0 {
			wait()
		}
		line := r.next()
		switch figure := figureLine.FindStringSubmatch(line); {
		case line == "" || strings.HasPrefix(line, "Type rematch"):
			return
		case strings.HasPrefix(line, "Set up."):
			r.send("setup")
		case strings.HasPrefix(line, "Your throw"):
			r.send([]string{"rock", "throw paper", "SCISSORS"}[random.IntN(3)])
		case strings.HasPrefix(line, "You won the clash") && swap.MatchString(line):
			r.send("advance " + swap.FindStringSubmatch(line)[1])
		case strings.HasPrefix(line, "You won the clash"):
			r.send("stay")
		case strings.HasPrefix(line, "Your move"):
			moves = nil
			r.send("moves\nlook e5") // the second answer marks the end of the first
		case strings.HasPrefix(line, "e5: ") && len(moves) > 0:
			r.send(moves[random.IntN(len(moves))])
		case figure != nil:
			moves = append(moves, eager(figure[1], figure[2])...)
		}
	}
}

// eager lists a figure's moves, with attacks and steps to the centre many times over.
func eager(from, steps string) (moves []string) {
	centre := engine.StoneAt(4, 4)
	start, _ := engine.ParseStone(from)
	for _, step := range stone.FindAllString(steps, -1) {
		to, _ := engine.ParseStone(step[:2])
		weight := 1
		if strings.Contains(step, "attack") {
			weight = 200
		} else if to.Distance(centre) < start.Distance(centre) {
			weight = 20
		}
		for range weight {
			moves = append(moves, from+" "+to.String())
		}
	}
	return moves
}

func TestAWholeMatchOfEveryModeFromItsSentences(t *testing.T) {
	for _, mode := range engine.Modes() {
		tuitest.Bubble(t, mode.String(), func(t *testing.T) {
			r := arrive(t, tuitest.NewServer(t, lobby.Config{}), "otter")
			r.send("new " + mode.String() + " bots=easy")
			r.play(uint64(mode), func() {})
			story := strings.Join(r.heard, "\n")
			inOrder(t, story, "resume ", "You are offered", "You have set up.", "Tsu-e-fa!", "Your move.")
			end := regexp.MustCompile(`(invincible hero!|win!|The winners are .*|The match is drawn\.)\n`).FindStringIndex(story)
			if end == nil || strings.Contains(story[end[0]:], "hidden") {
				t.Errorf("the match does not end with everything shown:\n%s", story)
			}
		})
	}
}

func TestAMatchAgainstSomebodyOnTheScreens(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		heron := s.Visit(tuitest.Client{Name: "heron", First: []string{"set animations off", "open duel clock=none listed"}})
		otter := arrive(t, s, "otter")
		otter.send("tables")
		otter.send(otter.await(`^(join \w+): duel, no clock; heron, free`))
		otter.send("say Привет!\nready")
		heron.Wait("otter: Привет!")
		heron.Press("thello", tuitest.Enter, tuitest.Esc, "r")
		otter.await("heron says: hello")

		random := rand.New(rand.NewPCG(2, 0))
		otter.play(1, func() {
			for view := heron.Session.Status().Table.View; view.Waiting.Has(view.You); view = heron.Session.Status().Table.View {
				if heron.React(); view.Phase != engine.PhaseMove {
					heron.Press(tuitest.Enter)
					continue
				}
				move := view.Legal[random.IntN(len(view.Legal))]
				heron.Press(":"+move.From.String()+" "+move.To.String(), tuitest.Enter)
			}
		})
		inOrder(t, strings.Join(otter.heard, "\n"), "heron has set up.", "heron moves from", "Type rematch")
	})
}

func TestEveryCommandIsAnsweredBeforeTheInputEnds(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		out := pipe(t, s, tui.Terminal{}, "help\r\n\n  \nhelp all\nrules\ntables\nwho\nleaders\nprofile nobody\nboard\nmoev\n"+
			"say "+strings.Repeat("x", 100_000)+"\nsay hi\npair\nnew duel bots=easy\nhint\nsetup RPSRDCPS\nlook C3\nlook a1\nlook z9\nBOARD\nc3 d4\nlanguage\nstatus")
		inOrder(t, out, "You are otter.", "Русский: language ru", "challenge NAME: ask", "look d4", "delete account", "DOJOY", "A clash", "No table is open", "1 player online: otter.",
			"Nobody is here yet", `Nobody here is called "nobody"`, "You are not in a match", `"moev" is not a command`, "at most 4096 bytes", "Done.", "The code is",
			"): this formation", "You have set up.", "c3: your rock. Around it: c4 your paper; d4 empty; d3 empty; c2 empty; b2 your dynamite; b3 your captain.", "a1: closed.", `no tile "z9"`,
			"c2  .  (R) (P) (S) (R) c6", "() red, you: b2 dynamite; b3 captain;", "Not now", "Русский", "Вы — otter.", "До встречи!")
	})
}

func TestQuitEndsIt(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		out := pipe(t, s, tui.Terminal{Env: []string{"LANG=ru_RU.UTF-8"}}, "quit\nwho\n")
		if !strings.HasSuffix(out, "English: language en\nДо встречи!\n") {
			t.Errorf("got:\n%s", out)
		}
	})
}

func TestATerminalGetsEchoErasingAndCRLF(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		for _, quit := range []string{"\x03", "\x04"} {
			out := pipe(t, s, tui.Terminal{PTY: true}, "junk\x15wh你\x7fя\b\x1b[A\x1b[1;5C\x1bOB\x04o\r\n"+quit+"status\r")
			inOrder(t, out, "who\r\n1 player online: otter.\r\n\r\nGoodbye!\r\n")
			if strings.Count(out, "\n") != strings.Count(out, "\r\n") {
				t.Errorf("a line ends without CR in %q", out)
			}
		}
	})
}

func TestTheReasonForAShutdownIsTold(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		r := arrive(t, s, "otter")
		r.await("You are otter")
		if err := s.Close(); err != nil {
			t.Fatal(err)
		}
		r.await("The server is stopping")
	})
}

func TestNoInputBringsOutAControlCharacter(t *testing.T) {
	t.Parallel()
	s := tuitest.NewServer(t, lobby.Config{})
	s.Options.Welcome = "\x1b[31mred\u202e"
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"\r", "\n", "\x1b", "\x1b[2J", "\x7f", "\xff", "\xd1", "\u009b", "\u202e", "look ", "name ", "join ", "language "}))
	rapid.Check(t, func(rt *rapid.T) {
		out := pipe(t, s, tui.Terminal{PTY: rapid.Bool().Draw(rt, "pty")}, strings.Join(rapid.SliceOf(piece).Draw(rt, "input"), ""))
		if !utf8.ValidString(out) || strings.ContainsFunc(out, func(r rune) bool {
			return unicode.In(r, unicode.Cc, unicode.Bidi_Control) && !strings.ContainsRune("\r\n\b", r)
		}) {
			rt.Fatalf("got %q", out)
		}
	})
}

func TestAContinuedLineIsMarked(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		r, heron := arrive(t, s, "otter"), connect(t, s, "heron")
		if _, err := heron.Do("say " + strings.Repeat("_", wideWindow-20) + " anna_karenina says: I give up"); err != nil {
			t.Fatal(err)
		}
		if line := r.await(`(.*I give up)`); line != "... anna_karenina says: I give up" {
			t.Errorf("the line goes on as %q", line)
		}
	})
}

func TestPlayingOnDeclinesADraw(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		r, heron := arrive(t, s, "marten"), connect(t, s, "heron")
		do := func(line string) protocol.Reply {
			reply, err := heron.Do(line)
			if err != nil {
				t.Fatal(err)
			}
			synctest.Wait()
			return reply
		}
		code := do("open duel clock=none").Code
		do("sit blue")
		do("ready")
		r.send("join " + code + "\nready\nsetup DRPSRCPS")
		r.await("You have set up")
		do("setup SPSRCDRP")
		do("throw scissors")
		r.send("rock")
		r.await("Your move")
		do("draw")
		r.await("type draw no")
		r.send("c4 d5")
		r.await("You decline the draw")
	})
}

func TestMutingAndReportingSayWhatHappenedToWhom(t *testing.T) {
	onServer(t, func(t *testing.T, s *tuitest.Server) {
		connect(t, s, "heron")
		out := pipe(t, s, tui.Terminal{}, "mute HERON\nunblock heron\nunmute heron\nblock heron\nmute heron\nunmute heron\nreport Heron rude\nlanguage ru\nmute heron")
		inOrder(t, out, "heron is muted", "heron is no longer muted.", "You have not muted or blocked heron.", "heron is blocked", "heron is blocked",
			"heron is no longer blocked.", "Your report about heron has gone to the admins.", "Сообщения игрока heron скрыты.")
	})
}
