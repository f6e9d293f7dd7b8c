package menus_test

import (
	"math/rand/v2"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

const (
	enter = tuitest.Enter
	esc   = tuitest.Esc
	up    = tuitest.Up
	down  = tuitest.Down
	left  = tuitest.Left
	right = tuitest.Right
)

var (
	bubble = tuitest.Bubble
	pass   = tuitest.Pass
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
		g.others[i] = connect(t, server, names[i+1])
	}
	g.Visitor = server.Visit(tuitest.Client{Name: names[0], Env: []string{"LANG=" + l.Code, "COLORTERM=truecolor"}})
	return g
}

// connect opens a session that has no screens.
func connect(t *testing.T, server *tuitest.Server, name string) *lobby.Session {
	t.Helper()
	s, err := server.Connect(lobby.Visitor{User: name, Key: "SHA256:" + name, Address: netip.MustParseAddr("192.0.2.7")})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	synctest.Wait()
	return s
}

func do(t *testing.T, s *lobby.Session, lines ...string) (reply protocol.Reply) {
	t.Helper()
	for _, line := range lines {
		var err error
		if reply, err = s.Do(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		synctest.Wait()
	}
	return reply
}

// duel plays a rated duel that the loser resigns after a move each.
func duel(t *testing.T, winner, loser *lobby.Session) {
	t.Helper()
	do(t, loser, "join "+do(t, winner, "open duel clock=none").Code)
	for _, line := range []string{"rate yes", "ready", "setup RPSRDCPS"} {
		do(t, winner, line)
		do(t, loser, line)
	}
	do(t, winner, "throw rock")
	do(t, loser, "throw scissors")
	for _, s := range []*lobby.Session{winner, loser} {
		do(t, s, s.Status().Table.View.Legal[0].String())
	}
	do(t, loser, "resign", "leave")
	do(t, winner, "leave")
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
	g.see("menu", g.l.N("people.online", 3))
	g.Press("?")
	g.see("rules")
	g.Press(esc, down, enter)
	g.see("new-match")
	g.choose("menu.computer")
	g.see("computer")
	g.Press(esc)
	g.choose("menu.table")
	g.Press(left)
	g.see("new-table")
	g.Press(esc)
	g.choose("menu.seek")
	g.Press(left, enter)
	g.see("seeking", g.l.N("seek.waiting", 1))
	g.Press(esc, esc)
	g.choose("menu.pair")
	g.Press(enter)
	g.see("pair-code")
	g.Press(up, enter, esc)
	g.choose("menu.code")
	g.Press("NOSUCH", enter)
	g.see("wrong-code")
	g.Press(esc, esc)
}

func (g *guide) hall() {
	do(g.t, g.others[0], "say Anyone for two on two? Кто сыграет пара на пару?", "open pairs listed")
	g.Wait(g.l.Mode(engine.Pairs))
	g.choose("menu.lobby")
	g.see("lobby", "Anyone")
	g.Press(right)
	g.Click(g.names[2])
	g.see("person")
	g.Press(esc, esc)
	do(g.t, g.others[1], "pair "+g.names[0])
	g.choose("tag.pair")
	g.see("invitation")
	g.Press(enter)
	g.Wait(g.l.T("notice.paired", "Detail", g.names[2]))
	g.Press(down)
	g.see("pair")
	g.Press(down, down, enter, esc)
	do(g.t, g.others[0], "leave")
}

func (g *guide) dailyTable() {
	code := g.Do("open pairs clock=3d rated").Code
	g.Wait(g.l.T("daily.free"))
	g.React()
	g.Press(enter)
	g.Do("invite " + g.names[2] + " blue")
	do(g.t, g.others[0], "join "+code+" yellow", "say Until tomorrow!", "leave")
	g.Wait("Until tomorrow!")
	g.WaitGone(g.l.T("people.here"))
	g.Press(down)
	g.see("daily-table")
	g.Do("close")
	g.Wait(g.l.T("menu.new"))
}

func (g *guide) table() {
	code := g.Do("open pairs").Code
	do(g.t, g.others[0], "join "+code+" yellow", "ready", "say Hello, partner!")
	g.Do("computer blue hard")
	g.see("table", "Hello, partner!", g.l.Level(3))
	g.React()
	g.Press(down, down, enter)
	g.see("seat")
	g.Press(esc, down, enter, enter)
	g.see("throw", g.l.T("table.throw"))
	g.Do("close")
	g.Wait(g.l.T("notice.table_closed"))
}

func (g *guide) records() {
	for i := range 12 {
		if i%3 == 2 {
			duel(g.t, g.others[0], g.Session)
		} else {
			duel(g.t, g.Session, g.others[0])
		}
		pass(time.Second)
	}
	g.choose("menu.people", "leaders.title")
	g.see("leaders")
	g.Click(g.names[1])
	g.see("profile")
	g.Press(esc, esc, esc)
}

func (g *guide) account() {
	g.Do("formation save RPSRDCPS")
	g.choose("menu.settings")
	g.Press(enter)
	g.see("account")
	for _, page := range []string{"name", "", "formations", "ignored", "keys", "link", "use-link", "delete"} {
		if page != "" {
			g.Press(enter)
			g.see(page)
			g.Press(esc)
		}
		g.Press(down)
	}
	g.Press(esc, down, down, down)
	g.see("settings")
}

func (g *guide) admin() {
	g.choose("menu.admin")
	g.see("admin")
	g.Press(down, enter)
	g.see("admin-who")
	g.Press(enter)
	g.see("admin-player")
	g.Press(down, enter)
	g.see("admin-mute")
}

// varying matches what differs from run to run: secrets and codes.
var varying = regexp.MustCompile(`\b[A-Z2-7]{26}\b|\b[CDFGHJ-NP-TVWXZ34679]{6}\b`)

func golden(v *tuitest.Visitor, name string) {
	var masks []string
	for _, text := range varying.FindAllString(v.Text(), -1) {
		masks = append(masks, text, strings.Repeat("#", len(text)))
	}
	v.Golden(name, masks...)
}

func TestGoldenScreens(t *testing.T) {
	t.Parallel()
	for _, l := range lang.All() {
		bubble(t, l.Code, func(t *testing.T) {
			g := newGuide(t, l, [...]string{"otter", "heron", "Выдра"}, "")
			g.look = func(screen string) { golden(g.Visitor, l.Code+"-"+screen) }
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
		bubble(t, l.Code, func(t *testing.T) {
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
