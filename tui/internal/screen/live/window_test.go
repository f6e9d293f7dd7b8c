package live_test

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/screen/live"
	"tsuefa/tui/internal/screen/replay"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/tuitest"
	"tsuefa/tui/internal/ui"
)

// bare is a seat's match screen without a program around it.
type bare struct {
	term.Model
	app *ui.App
}

func newBare(t testing.TB, s *lobby.Session, out io.Writer, client term.Client, size term.Size) bare {
	app := ui.NewApp(t.Context(), s, term.NewScreen(out, client, size), client.Locale(), ui.Server{})
	b := bare{live.New(app), app}
	b.Update(term.Wake{})
	return b
}

func (b bare) show(t testing.TB) {
	if _, err := b.app.Screen.Show(b, time.Now()); err != nil {
		t.Fatal(err)
	}
}

// position plays lines at a new table, and returns red's session.
func position(t testing.TB, mode engine.Mode, prefix string, lines []string) *lobby.Session {
	server, command := tuitest.NewServer(t, lobby.Config{}), "new "+mode.String()+" clock=5+3"
	var sessions []*lobby.Session
	do := func(s *lobby.Session, line string) protocol.Reply {
		reply, err := s.Do(line)
		if err != nil {
			t.Fatal(line, err)
		}
		return reply
	}
	for seat := range mode.Seats().All() {
		s, err := server.Connect(lobby.Visitor{User: (tuitest.Names[seat] + prefix)[:min(len(tuitest.Names[seat]+prefix), 16)]})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(s.Close)
		if sessions = append(sessions, s); seat == engine.Red {
			command = "join " + do(s, command).Code
		} else {
			do(s, command)
		}
	}
	for _, line := range lines {
		word, action, _ := strings.Cut(line, " ")
		seat, _ := engine.ParseSeat(word)
		do(sessions[seat], action)
	}
	return sessions[0]
}

// A canvas cuts off what lies outside it, so the test is that nothing needed is lost.
func TestEverythingFitsAnyWindow(t *testing.T) {
	t.Parallel()
	long, plays := strings.Repeat("w", 16), tuitest.PairsPlays(t)
	var sessions []*lobby.Session
	for _, n := range []int{tuitest.PairsMiddle - 1, tuitest.PairsMiddle, tuitest.PairsMiddle + 1, len(plays)} {
		sessions = append(sessions, position(t, engine.Pairs, long, plays[:n]))
	}
	sessions = append(sessions, position(t, engine.Duel, long, tuitest.DuelPlays))
	var c, noticed draw.Canvas
	rapid.Check(t, func(rt *rapid.T) {
		s := rapid.SampledFrom(sessions).Draw(rt, "position")
		w, h := rapid.IntRange(40, 200).Draw(rt, "width"), rapid.IntRange(20, 60).Draw(rt, "height")
		b := newBare(t, s, io.Discard, term.Client{
			Term: rapid.SampledFrom([]string{"xterm-256color", "xterm", "vt100"}).Draw(rt, "term"),
			Env:  []string{rapid.SampledFrom([]string{"LANG=en", "LANG=ru"}).Draw(rt, "language")},
		}, term.Size{})
		c.Reset(w, h, b.app.Screen.Look, time.Now())
		b.Draw(&c)
		if s.Status().Table.View.Phase == engine.PhaseOver { // in a small window the winners' card lies on the board until a key
			b.Update(term.Key{Name: term.Right})
			c.Reset(w, h, b.app.Screen.Look, c.Now)
			b.Draw(&c)
		}
		b.app.Say(b.app.Lang.T("match.hint", "Why", b.app.Lang.T("why.regroup")))
		noticed.Reset(w, h, b.app.Screen.Look, c.Now)
		b.Draw(&noticed)
		clickable := map[draw.Target]bool{}
		for y := range h {
			for x := range w {
				target, ok := c.TargetAt(x, y)
				if !ok || (c.At(x, y) == draw.Cell{}) {
					continue
				}
				if clickable[target] = true; target.Key == "" && target.Index < engine.StoneCount && noticed.At(x, y) != c.At(x, y) {
					rt.Fatalf("a hint covers %s", engine.Stone(target.Index))
				}
			}
		}
		for stone := range engine.NoStone {
			if s.Status().Table.Mode.Open(stone) && !clickable[draw.Target{Index: int(stone)}] {
				rt.Fatalf("%s cannot be seen", stone)
			}
		}
		if !clickable[draw.Target{Key: term.Esc}] {
			rt.Fatal("the keys line is cut off")
		}
	})
}

func TestOddWindows(t *testing.T) {
	t.Parallel()
	bubble(t, "resized", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Still())
		tb.Play(tuitest.DuelPlays...)
		red := tb.Seats[0]
		before := red.Text()
		red.Resize(39, 20)
		red.Wait("at least 40×20")
		for _, size := range [][2]int{{1, 1}, {2000, 1}, {400, 120}, {80, 24}} {
			red.Resize(size[0], size[1])
		}
		if red.Text() != before {
			t.Errorf("back at 80×24:\n%s", red.Text())
		}
	})
}

type counter struct{ bytes int }

func (c *counter) Write(p []byte) (int, error) {
	c.bytes += len(p)
	return len(p), nil
}

func TestCursorStepIsAtMost200Bytes(t *testing.T) {
	t.Parallel()
	bubble(t, "80x24", func(t *testing.T) {
		for _, s := range []*lobby.Session{position(t, engine.Pairs, "", tuitest.PairsPlays(t)[:tuitest.PairsMiddle]), position(t, engine.Duel, "", append(tuitest.DuelPlays, tuitest.BluffPlays...))} {
			for _, terminal := range []string{"xterm-direct", "xterm-256color", "xterm", "vt100"} {
				for _, language := range []string{"LANG=en", "LANG=ru"} {
					var sent counter
					b, worst := newBare(t, s, &sent, term.Client{Term: terminal, Env: []string{language}}, term.Size{}), 0
					b.show(t)
					for i := range uint32(600) {
						b.Update(term.Key{Name: [...]string{term.Up, term.Left, term.Down, term.Right}[i*i*2654435761>>30]})
						sent.bytes = 0
						b.show(t)
						worst = max(worst, sent.bytes)
					}
					if worst > 200 {
						t.Errorf("%s, %s, %s: a step took %d bytes", s.Status().Table.Mode, terminal, language, worst)
					}
				}
			}
		}
	})
}

func BenchmarkCursorStep(b *testing.B) {
	s := position(b, engine.Pairs, "", tuitest.PairsPlays(b)[:tuitest.PairsMiddle])
	for name, size := range map[string]term.Size{"80x24": {}, "160x50": {Width: 160, Height: 50}} {
		b.Run(name, func(b *testing.B) {
			var sent counter
			screen := newBare(b, s, &sent, term.Client{Term: "xterm-direct"}, size)
			screen.show(b)
			sent.bytes = 0
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				screen.Update(term.Key{Name: [...]string{term.Left, term.Right}[i%2]})
				screen.show(b)
			}
			b.ReportMetric(float64(sent.bytes)/float64(b.N), "sent-B/op")
		})
	}
}

// A panic fails the test.
func TestNoKeysBreakAScreen(t *testing.T) {
	t.Parallel()
	keys := append(strings.Split("wedazxnhtig:rs1234", ""), term.Esc, term.Up, term.Down, term.Left, term.Right, term.Tab, term.End)
	keys = append(keys, slices.Repeat([]string{term.Enter, term.Click}, 6)...)
	played := tuitest.PairsRecord(t)
	for name, open := range map[string]func(*ui.App) term.Model{
		"match": live.New, "replay": func(app *ui.App) term.Model { return replay.New(app, "", played) },
	} {
		bubble(t, name, func(t *testing.T) {
			s, err := tuitest.NewServer(t, lobby.Config{}).Connect(lobby.Visitor{Key: "SHA256:otter"})
			if err != nil {
				t.Fatal(err)
			}
			defer s.Close()
			app := ui.NewApp(t.Context(), s, term.NewScreen(io.Discard, term.Client{Term: "xterm-direct"}, term.Size{}), "", ui.Server{})
			rng, code := rand.New(rand.NewPCG(3, 4)), ""
			app.Navigator = nowhere{}
			for range 600 {
				synctest.Wait()
				if app.Refresh(); app.Status.Table == nil {
					app.Do("new duel bots=easy")
				}
				if app.Top() == nil || app.Status.Table.Code != code {
					app.Reset(nil)
					app.Push(open(app))
					code = app.Status.Table.Code
				}
				app.Broadcast(term.Wake{})
				bare{app.Top(), app}.show(t)
				k := term.Key{Name: keys[rng.IntN(len(keys))], Index: []int{rng.IntN(engine.StoneCount), 100 + rng.IntN(5), 200 + rng.IntN(12)}[rng.IntN(3)]}
				if len(k.Name) == 1 {
					k.Text = k.Name
				}
				app.Top().Update(k)
			}
		})
	}
}

// The sizes are those of docs/board.md.
func TestEachSizeOfStoneComesWithItsWindow(t *testing.T) {
	t.Parallel()
	for mode, windows := range map[engine.Mode][][3]int{
		engine.Duel:  {{66, 20, 6}, {80, 24, 8}, {94, 31, 10}, {108, 38, 12}},
		engine.Pairs: {{78, 21, 6}, {96, 30, 8}, {114, 39, 10}, {132, 48, 12}},
	} {
		b := newBare(t, position(t, mode, "", nil), io.Discard, term.Client{Term: "xterm-256color"}, term.Size{})
		pitch := func(w, h int) (columns int) {
			var c draw.Canvas
			c.Reset(w, h, b.app.Screen.Look, time.Now())
			b.Draw(&c)
			for y := 0; columns == 0; y++ {
				for x := range w {
					if target, _ := c.TargetAt(x, y); target.Index == int(engine.StoneAt(4, 4)) {
						columns++
					}
				}
			}
			return columns
		}
		for _, window := range windows {
			if w, h, want := window[0], window[1], window[2]; pitch(w, h) != want || pitch(w-1, h) >= want {
				t.Errorf("%s at %d×%d: stones are %d wide, and with a column less %d", mode, w, h, pitch(w, h), pitch(w-1, h))
			}
		}
	}
}

// nowhere is the navigator of a screen that is tested without the others.
type nowhere struct{ ui.Navigator }

func (nowhere) ShowRules()        {}
func (nowhere) ShowReplay(string) {}
