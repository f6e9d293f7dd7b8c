package tui_test

import (
	"context"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/width"

	"tsuefa/lobby"
	"tsuefa/tui"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/tuitest"
)

func TestTerminalIsRestoredAndToldWhy(t *testing.T) {
	for name, way := range map[string]struct {
		end  func(*tuitest.Server, *tuitest.Visitor)
		told string
	}{
		"quit":     {func(_ *tuitest.Server, v *tuitest.Visitor) { v.Press("\x03") }, "Your match goes on"},
		"shutdown": {func(s *tuitest.Server, _ *tuitest.Visitor) { _ = s.Close() }, "server"},
		"kick": {func(s *tuitest.Server, _ *tuitest.Visitor) {
			s.Visit(tuitest.Client{Name: "keeper"}).Do("admin kick otter for giggling")
		}, "for giggling"},
	} {
		tuitest.Bubble(t, name, func(t *testing.T) {
			s := tuitest.NewServer(t, lobby.Config{Admins: []string{"SHA256:keeper"}})
			v := s.Visit(tuitest.Client{Name: "otter", Guest: true, First: []string{"new duel bots=easy"}})
			v.Wait("Your formation")
			token := v.Session.Status().Token
			way.end(s, v)
			if err := v.Ended(); err != nil {
				t.Fatal(err)
			}
			if state := v.State(); state.FullScreen || state.CursorHidden || state.Mouse || state.Title != "" {
				t.Errorf("the terminal was left as %+v", state)
			}
			if text := strings.ReplaceAll(v.Text(), "\n", ""); !strings.Contains(text, way.told) || !strings.Contains(text, token) {
				t.Errorf("the main screen lacks %q or the token:\n%s", way.told, v.Text())
			}
		})
	}
}

func TestSettingsOverrideTheGuessesAndAreKept(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		s := tuitest.NewServer(t, lobby.Config{})
		client := tuitest.Client{Name: "otter", Term: "vt100", First: []string{"set colours 256", "set ascii off", "set language ru"}}
		if err := s.Visit(client).HangUp(); err != nil {
			t.Fatal(err)
		}
		client.First = nil
		v := s.Visit(client)
		if v.Wait("Цу-е-фа"); !strings.Contains(v.Raw(), "38;5;") {
			t.Error("there are no colours")
		}
	})
}

func TestAntiqueTerminalGetsOnlyWhatItKnows(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		v := tuitest.NewServer(t, lobby.Config{}).Visit(tuitest.Client{Name: "выдра", Term: "vt100", First: []string{"new pairs bots=easy"}})
		v.Press(tuitest.Enter, tuitest.Esc, "?")
		if raw := v.Raw(); strings.ContainsFunc(raw, func(r rune) bool { return r > '~' }) || strings.Contains(raw, "\x1b]") || v.State().Mouse {
			t.Errorf("it got %q", raw)
		}
	})
}

// BenchmarkSessionMemory reports the live heap and stacks that the screens add to a session.
func BenchmarkSessionMemory(b *testing.B) {
	const sessions = 400
	for name, command := range map[string]string{"menu": "set bell on", "match": "new pairs bots=easy"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				s := tuitest.NewServer(b, lobby.Config{})
				var all []*lobby.Session
				for range sessions {
					session, err := s.Connect(lobby.Visitor{})
					if err == nil {
						_, err = session.Do(command)
					}
					if err != nil {
						b.Fatal(err)
					}
					all = append(all, session)
				}
				measureScreens(b, all)
			}
		})
	}
}

func measureScreens(b *testing.B, all []*lobby.Session) {
	var before, after runtime.MemStats
	var ended sync.WaitGroup
	defer ended.Wait()
	runtime.GC()
	runtime.ReadMemStats(&before)
	for _, session := range all {
		in, keys := io.Pipe()
		defer keys.Close()
		ended.Go(func() {
			_ = tui.Run(context.Background(), session, tui.Terminal{In: in, Out: io.Discard, Term: "xterm-256color"}, tui.Options{})
		})
		for _, key := range []string{tuitest.Down, tuitest.Right, "\x00", "\x00"} {
			_, _ = io.WriteString(keys, key)
		}
	}
	runtime.GC()
	runtime.ReadMemStats(&after)
	b.ReportMetric((float64(after.HeapAlloc)-float64(before.HeapAlloc))/float64(len(all)), "heap-B/session")
	b.ReportMetric((float64(after.StackInuse)-float64(before.StackInuse))/float64(len(all)), "stack-B/session")
}

func TestAmbiguousCharactersAreGuessedMeasuredOrSet(t *testing.T) {
	japanese := []string{"LANG=ja_JP.UTF-8"}
	for name, c := range map[string]struct {
		client tuitest.Client
		answer string
		wide   bool
	}{
		"guessed":         {tuitest.Client{Env: japanese}, "", true},
		"measured narrow": {tuitest.Client{Env: japanese}, "\x1b[2;2R", false},
		"measured wide":   {tuitest.Client{Term: "putty"}, "\x1b[2;3R", true},
		"set":             {tuitest.Client{Env: japanese, First: []string{"set glyphs wide"}}, "\x1b[2;2R", true},
	} {
		tuitest.Bubble(t, name, func(t *testing.T) {
			c.client.Name, c.client.First = "otter", append(c.client.First, "new pairs bots=easy")
			v := tuitest.NewServer(t, lobby.Config{}).Visit(c.client)
			v.Press(c.answer)
			ambiguous := func(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous }
			if strings.ContainsFunc(v.Text(), ambiguous) == c.wide {
				t.Errorf("got:\n%s", v.Text())
			}
		})
	}
}

func TestTheLinuxConsoleGetsOnlyItsGlyphsAndHasItsKeys(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		v := tuitest.NewServer(t, lobby.Config{}).Visit(tuitest.Client{Name: "otter", Term: "linux", First: []string{"new pairs bots=easy"}})
		v.Press(tuitest.Esc, "\x1b[[A")
		v.Wait("The goal")
		if strings.ContainsFunc(v.Raw(), func(r rune) bool { return !draw.Console.Has(r) }) {
			t.Errorf("it got %q", v.Raw())
		}
	})
}

func TestALateReplyOpensNothing(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		v := tuitest.NewServer(t, lobby.Config{}).Visit(tuitest.Client{Name: "otter"})
		before := v.Text()
		if v.Press("\x1b]11;rgb:0000/0000/0000\a"); v.Text() != before {
			t.Errorf("got:\n%s", v.Text())
		}
	})
}
