// Package journey_test has the tests that lead through many screens.
package journey_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

// guide walks one visitor through every screen, and stops to look at each.
type guide struct {
	*tuitest.Visitor
	t      *testing.T
	server *tuitest.Server
	l      *lang.Lang
	names  [3]string // the visitor's, then two others'
	others [2]*lobby.Session
	look   func(screen string)
}

func newGuide(t *testing.T, l *lang.Lang, names [3]string, welcome string) *guide {
	server := tuitest.NewServer(t, lobby.Config{Admins: []string{"SHA256:" + names[0]}})
	server.Options.Name, server.Options.Welcome = "Riverside", welcome
	g := &guide{t: t, server: server, l: l, names: names}
	for i := range g.others {
		g.others[i] = server.LogIn(names[i+1])
	}
	g.Visitor = server.Visit(tuitest.Client{Name: names[0], Env: []string{"LANG=" + l.Code, "COLORTERM=truecolor"}})
	return g
}

func (g *guide) see(screen string, texts ...string) {
	g.t.Helper()
	g.Wait(texts...)
	g.look(screen)
}

func (g *guide) tour() {
	g.games()
	g.hall()
	g.table()
	g.dailyTable()
	g.records()
	g.account()
	g.admin()
}

// choose clicks on the rows with these messages, one after another.
func (g *guide) choose(ids ...string) {
	g.t.Helper()
	for _, id := range ids {
		g.Click(g.l.T(id))
	}
}

func (g *guide) games() {
	g.see("menu", g.l.OthersOnline(2))
	g.Press("?")
	g.see("rules")
	g.Press(tuitest.Esc, tuitest.Down, tuitest.Enter)
	g.see("new-match")
	g.choose("menu.computer")
	g.see("computer")
	g.Press(tuitest.Esc)
	g.choose("menu.seek")
	g.Press(tuitest.Left)
	g.see("anybody")
	g.Press(tuitest.Enter)
	g.see("seeking", g.l.T("seek.nobody_else"))
	g.Press(tuitest.Esc, tuitest.Esc)
	g.choose("menu.table")
	g.see("new-table")
	g.choose("menu.code")
	g.Press("NOSUCH", tuitest.Enter)
	g.see("wrong-code")
	g.Press(tuitest.Esc, tuitest.Esc, tuitest.Esc)
}

func (g *guide) hall() {
	tuitest.Do(g.t, g.others[0], "say Anyone for two on two? Кто сыграет пара на пару?", "open pairs listed")
	g.Wait(g.l.Mode(engine.Pairs))
	g.choose("menu.lobby")
	g.see("lobby", "Anyone")
	g.Press(tuitest.Right)
	g.Click(g.names[2])
	g.see("person")
	g.Press(tuitest.Esc, tuitest.Esc)
	tuitest.Do(g.t, g.others[1], "pair "+g.names[0])
	g.choose("tag.pair")
	g.see("invitation")
	g.Press(tuitest.Enter)
	g.Wait(g.l.T("notice.paired", "Detail", g.names[2]))
	g.choose("menu.new", "menu.table")
	g.see("pair")
	g.choose("pair.partner", "pair.part")
	g.Press(tuitest.Esc, tuitest.Esc, tuitest.Esc)
	tuitest.Do(g.t, g.others[0], "leave")
}

func (g *guide) dailyTable() {
	code := g.Do("open pairs clock=3d rated").Code
	g.Wait(g.l.T("daily.free"))
	g.React()
	g.Press(tuitest.Enter)
	g.Do("invite " + g.names[2] + " blue")
	tuitest.Do(g.t, g.others[0], "join "+code+" yellow", "say Until tomorrow!", "leave")
	g.Wait("Until tomorrow!")
	g.WaitGone(g.l.T("people.here"))
	g.Press(tuitest.Down)
	g.see("daily-table")
	g.Do("close")
	g.Wait(g.l.T("menu.new"))
}

func (g *guide) table() {
	code := g.Do("open pairs").Code
	tuitest.Do(g.t, g.others[0], "join "+code+" yellow", "ready", "say Hello, partner!")
	g.Do("computer blue hard")
	g.see("table", "Hello, partner!", g.l.Level(3))
	g.React()
	g.Press(tuitest.Down, tuitest.Down, tuitest.Down, tuitest.Enter)
	g.see("seat")
	g.Press(tuitest.Esc, tuitest.Up, tuitest.Enter, tuitest.Enter)
	g.see("throw", g.l.T("table.throw"))
	g.Do("close")
	g.Wait(g.l.T("notice.table_closed"))
}

func (g *guide) records() {
	for i := range 12 {
		if i%3 == 2 {
			tuitest.Duel(g.t, g.others[0], g.Session)
		} else {
			tuitest.Duel(g.t, g.Session, g.others[0])
		}
		tuitest.Pass(time.Second)
	}
	g.choose("menu.people", "leaders.title")
	g.see("leaders")
	g.Click(g.names[1])
	g.see("profile")
	g.Press(tuitest.Esc, tuitest.Esc, tuitest.Esc)
}

func (g *guide) account() {
	g.Do("formation save RPSRDCPS")
	g.choose("menu.settings")
	g.Press(tuitest.Enter)
	g.see("account")
	for _, page := range []string{"name", "", "formations", "ignored", "keys", "link", "use-link", "delete"} {
		if page != "" {
			g.Press(tuitest.Enter)
			g.see(page)
			g.Press(tuitest.Esc)
		}
		g.Press(tuitest.Down)
	}
	g.Press(tuitest.Esc, tuitest.Down, tuitest.Down, tuitest.Down)
	g.see("settings")
}

func (g *guide) admin() {
	g.choose("menu.admin")
	g.see("admin")
	g.Press(tuitest.Down, tuitest.Enter)
	g.see("admin-who")
	g.Press(tuitest.Enter)
	g.see("admin-player")
	g.Press(tuitest.Down, tuitest.Enter)
	g.see("admin-mute")
}

func TestGoldenScreens(t *testing.T) {
	t.Parallel()
	for _, l := range lang.All() {
		tuitest.Bubble(t, l.Code, func(t *testing.T) {
			g := newGuide(t, l, [...]string{"otter", "heron", "Выдра"}, "")
			g.look = func(screen string) { g.GoldenWithoutCodes(l.Code + "-" + screen) }
			g.tour()
		})
	}
}

// The canvas cuts off whatever lies outside it, so a screen that outgrew its window
// would lose its last line or its cursor, and one that miscounted a character's
// width would push a line past the edge.
func TestEveryScreenFitsAnyWindow(t *testing.T) {
	t.Parallel()
	for i, l := range lang.All() {
		tuitest.Bubble(t, l.Code, func(t *testing.T) {
			random := rand.New(rand.NewPCG(uint64(i), 6))
			g := newGuide(t, l, [...]string{"Wwwwwwwwwwwwwwww", "Mmmmmmmmmmmmmmmm", "Щщщщщщщщщщщщщщщщ"}, strings.Repeat("欢迎 welcome 🙂 ", 30))
			g.look = func(screen string) {
				cursor := g.Shows("►")
				for _, size := range [][2]int{{40, 20}, {40 + random.IntN(50), 20 + random.IntN(10)}, {40 + random.IntN(160), 20 + random.IntN(40)}, {1 + random.IntN(39), 1 + random.IntN(30)}} {
					g.Resize(size[0], size[1])
					lines := strings.Split(strings.TrimRight(g.Text(), "\n"), "\n")
					fits := len(lines) <= size[1] && !slices.ContainsFunc(lines, func(line string) bool { return draw.Width(line) > size[0] })
					if usable := size[0] >= 40; !fits || usable && (len(lines) < size[1] || g.Shows("►") != cursor) {
						t.Errorf("%s does not fit %v:\n%s", screen, size, g.Text())
					}
				}
				g.Resize(80, 24)
			}
			g.tour()
		})
	}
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
