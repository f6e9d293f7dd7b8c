package menus

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/learn"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// liveUpTo is the most people online for which the lobby wakes a menu when they come and go.
const liveUpTo = 64

type home struct {
	base
	list    entries
	room    *lobby.Room
	unread  int // lines of the lobby's chat
	partner string
	seek    term.Model // while it is open
}

// Home returns the first screen.
func Home(app *ui.App) term.Model { return &home{base: base{app}} }

func (m *home) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		m.key(msg)
	case lobby.News:
		m.hushRepeat(msg)
		if _, reading := m.Top().(*lobbyScreen); msg.Line != nil && !reading {
			m.unread++
		}
	case term.Wake:
		m.room = m.Session.Room()
		m.list.set(m.rows())
		m.followPair()
		m.followSeek()
	}
	return nil
}

func (m *home) Asking() string { return m.list.asking() }

func (m *home) key(k term.Key) {
	switch k.Name {
	case "q":
		m.Screen.Quit()
	case term.Esc:
		m.confirm(m.Lang.T("menu.quit"), m.Lang.T("menu.quit.about"), m.Screen.Quit)
	case "l":
		m.Do("set language " + m.Lang.Next().Code)
	case "n":
		m.rename()
	default:
		if _, left := m.common(k); left {
			m.list.key(k)
		}
	}
}

// followPair leads on to playing together once a pair has formed.
func (m *home) followPair() {
	formed := m.Status.Partner != "" && m.Status.Partner != m.partner
	if m.partner = m.Status.Partner; formed && m.Top() == m {
		m.pair()
	}
}

// followSeek shows the wait for as long as it lasts. A partner can start and stop it too.
func (m *home) followSeek() {
	switch waiting := m.Status.Seek != nil; {
	case waiting && m.seek == nil:
		m.seek = &seeking{base: m.base}
		m.Push(m.seek)
	case !waiting && m.seek != nil:
		m.Reset(m.seek)
		m.Pop()
		m.seek = nil
	}
}

func (m *home) rows() []entry {
	l, s := m.Lang, m.Status
	row := func(id string, do func()) entry {
		return entry{id: id, label: l.T(id), about: l.T(id + ".about"), do: do}
	}
	rows := m.invitations()
	if s.Elsewhere != "" {
		rows = append(rows, entry{label: l.T("menu.return"), value: s.Elsewhere, loud: true, do: m.Act("join " + s.Elsewhere)})
	}
	play := row("menu.play", m.Act("open duel clock=none bots="+m.level().String()))
	play.value, play.turn = l.Level(m.level()), m.turnLevel
	lessons := row("menu.learn", func() { m.Push(learn.Lessons(m.App)) })
	if s.Newcomer && s.Settings["tutorial"] == "" {
		lessons.value, lessons.loud, lessons.do = l.T("menu.new_here"), true, func() { m.Push(learn.Tutorial(m.App)) }
	}
	pair := row("menu.pair", m.pair)
	pair.value = s.Partner
	hall := row("menu.lobby", func() { m.unread = 0; m.Push(newLobbyScreen(m.base)) })
	if m.unread > 0 {
		hall.value, hall.loud = l.N("menu.unread", m.unread), true
	}
	rows = append(rows, play, lessons,
		row("menu.computer", m.againstComputer), row("menu.table", m.newTable), row("menu.seek", m.quickPairing), pair,
		hall, row("menu.code", m.enterCode),
		row("menu.leaders", m.leaders), row("menu.account", m.account), row("menu.settings", m.settings))
	if s.Admin {
		rows = append(rows, row("menu.admin", m.admin))
	}
	return append(rows, row("menu.puzzle", func() { m.Push(learn.Puzzle(m.App)) }))
}

var levels = []bot.Level{bot.Easy, bot.Normal, bot.Hard, bot.Master}

// level returns the strength that the player last chose for the computer.
func (r base) level() bot.Level {
	level, _ := bot.ParseLevel(r.Status.Settings["level"])
	return max(level, bot.Easy)
}

func (r base) turnLevel(step int) { r.Do("set level " + turned(levels, r.level(), step).String()) }

// enterCode takes whatever a friend sent or the server printed: a table's, a match's
// or a pair's code, or a guest's token, alone or with its whole line.
func (r base) enterCode() {
	r.ask(r.Lang.T("menu.code"), r.Lang.T("form.code"), longestCode, func(text string) error {
		const longestTableCode = 12
		words := strings.Fields(text)
		code := words[len(words)-1]
		if len(code) > longestTableCode {
			return r.try("resume " + code)
		}
		if len(words) > 1 && words[len(words)-2] == "watch" {
			return r.try("watch " + code)
		}
		return r.join(code)
	})
}

// join takes a seat, or offers to watch if there is none to take.
func (r base) join(code string) error {
	err := r.try("join " + code)
	if !refused(err, "table_full", "finished") {
		return err
	}
	r.open(func() content {
		text := r.Lang.Error(err)
		if r.Status.Guest && refused(err, "table_full") {
			text += " " + r.Lang.T("form.your_seat")
		}
		return content{title: strings.ToUpper(code), text: text, entries: []entry{
			{label: r.Lang.T("form.watch"), do: func() { r.finish("watch " + code) }},
			{label: r.Lang.T("form.cancel"), do: r.Pop},
		}}
	})
	return nil
}

func (m *home) Draw(c *draw.Canvas) {
	const listWidth, sideWidth = 42, 34
	l := m.Lang
	ui.Header(c, "", l.T("frame.title"), m.Server.Name)
	switchTo := l.Next().Name()
	corner := c.Bounds().Row(0).Inset(1, 0)
	corner = corner.After(corner.W - draw.Width(switchTo) - 3)
	c.Clickable(corner, draw.Target{Key: "l"})
	c.Pen(corner).Put(" l ", draw.Heading).Put(switchTo, draw.Plain)

	area, title := body(c, listWidth+2+sideWidth), 2
	if area.H >= 18 {
		title = board.EmblemHeight
	}
	area = area.Centre(area.W, title+len(m.list.rows)+3)
	banner(c, draw.Rect{X: area.X, Y: area.Y, W: area.W, H: title}, l.T("frame.title"), l.T("menu.motto"))
	area = area.Below(title + 1)
	if area.W >= listWidth+sideWidth {
		m.drawSide(c, area.After(area.W-sideWidth))
		area = draw.Rect{X: area.X, Y: area.Y + 1, W: area.W - sideWidth - 2, H: area.H - 1}
	} else {
		area = m.drawBrief(c, area.Centre(listWidth, area.H))
	}
	m.list.draw(c, area)
	m.prompt(c, m.list.current().about)
	ui.Keys(c, append(m.list.hints(m.base), ui.H("?", l.T("key.rules")), ui.H("q", l.T("key.quit")))...)
}

// drawBrief fits the name and the welcome around the list, and returns the list's room.
func (m *home) drawBrief(c *draw.Canvas, r draw.Rect) draw.Rect {
	c.Clickable(r.Row(0), draw.Target{Key: "n"})
	c.Pen(r).Put("n ", draw.Heading).Put(m.Lang.T("account.name")+": ", draw.Quiet).Put(m.Status.Name, draw.Strong)
	if r = r.Below(1); m.Server.Welcome != "" {
		welcome := min(draw.Height(m.Server.Welcome, r.W), 2)
		c.Paragraph(draw.Rect{X: r.X, Y: r.Y, W: r.W, H: welcome}, m.Server.Welcome, draw.Quiet)
		r = r.Below(welcome)
	}
	return r.Below(min(max(r.H-len(m.list.rows), 0), 1))
}

func (m *home) drawSide(c *draw.Canvas, r draw.Rect) {
	l := m.Lang
	in := c.Box(r, "", draw.Rule)
	pen := c.Pen(in).Put(l.T("menu.you")+" ", draw.Quiet).Put(m.Status.Name, draw.Strong)
	if m.Status.Guest {
		pen.Put(", "+l.T("people.guest"), draw.Quiet)
	}
	c.Clickable(draw.Rect{X: in.X, Y: in.Y, W: in.W, H: 2}, draw.Target{Key: "n"})
	c.Pen(in.Below(1)).Put("n ", draw.Heading).Put(l.T("menu.rename"), draw.Quiet)
	in = in.Below(3)
	if m.room.Online <= liveUpTo {
		in = m.drawLife(c, in).Below(1)
	}
	switch {
	case m.Server.Welcome != "":
		c.Paragraph(in, m.Server.Welcome, draw.Plain)
	case m.Status.Guest:
		c.Paragraph(in, l.T("account.guest"), draw.Quiet)
	default:
		c.Paragraph(in, l.T("menu.pitch"), draw.Quiet)
	}
}

func (m *home) drawLife(c *draw.Canvas, r draw.Rect) draw.Rect {
	l := m.Lang
	line := func(text string, s draw.Style) {
		c.Pen(r).Put("● ", draw.Style{Fg: draw.SeatText(engine.Green)}).Put(text, s)
		r = r.Below(1)
	}
	line(l.N("people.online", m.room.Online), draw.Plain)
	if n := len(m.room.Open); n > 0 {
		line(l.N("menu.open_tables", n), draw.Plain)
	}
	if n := len(m.room.Running); n > 0 {
		line(l.N("menu.running", n), draw.Plain)
	}
	if len(m.room.Seeking) > 0 {
		line(lang.Capital(l.T("lobby.wanted", "Mode", l.Mode(m.room.Seeking[0].Mode))), draw.Success)
	}
	return r
}
