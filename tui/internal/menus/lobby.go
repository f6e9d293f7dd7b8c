package menus

import (
	"math"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// pane is one of the lobby's three parts.
type pane int

const (
	gamesPane pane = iota
	peoplePane
	chatPane
	paneCount
)

var paneTitles = [paneCount]string{"lobby.games", "lobby.people", "chat.title"}

// Click indexes: the games start at 0.
const (
	firstPerson = 10 * clicksPerBox
	firstPane   = 2 * firstPerson
)

// lobbyScreen is the live lobby.
type lobbyScreen struct {
	base
	focus  pane
	games  boxes
	people widget.Entries
	chat   widget.ChatPane

	// What the lists were built from.
	now      *protocol.Room
	others   cached[protocol.Seeks]
	revision int
	unlisted []string
}

func newLobbyScreen(r base) *lobbyScreen {
	r.Session.Look(true)
	h := &lobbyScreen{base: r, chat: widget.ChatPane{Base: r.Base}}
	h.people.First = firstPerson
	return h
}

func (h *lobbyScreen) Close() { h.Session.Look(false) }

func (h *lobbyScreen) talking() bool { return h.focus == chatPane }

func (h *lobbyScreen) Typing() *ui.Field { return h.chat.Typing(h.talking()) }

// Asking changes when the row under the cursor has gone, and another has taken its place.
func (h *lobbyScreen) Asking() string { return h.list().Asking() }

func (h *lobbyScreen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		h.key(msg)
	case term.Wake:
		h.refresh()
	}
	return nil
}

// refresh builds the lists only if they have changed, as most wakes are for a line of chat.
func (h *lobbyScreen) refresh() {
	h.chat.Refresh()
	now, speakers := h.Session.Room(), h.chat.Speakers()
	if now != h.now || h.Status.Revision != h.revision {
		h.games.set(boxOf(openBox, h.openRows(now)), boxOf(latestBox, slices.Concat(h.runningRows(now.Running), h.resultRows(math.MaxInt))))
	}
	speakers = slices.DeleteFunc(speakers, func(name string) bool {
		return slices.ContainsFunc(now.People, func(p protocol.Person) bool { return p.Name == name })
	})
	if now != h.now || !slices.Equal(speakers, h.unlisted) {
		h.people.Set(h.peopleRows(now, speakers))
	}
	h.now, h.revision, h.unlisted = now, h.Status.Revision, speakers
}

func (h *lobbyScreen) key(k term.Key) {
	editing := h.talking() && h.Chat().Text() != ""
	if i, ok := ui.Clicked(k, firstPane, int(paneCount)); ok {
		h.focus = pane(i)
		return
	}
	if k.Name == term.Click {
		h.focus = pane(k.Index / firstPerson)
	}
	switch {
	case k.Name == term.Tab || k.Name == term.Right && !editing:
		h.focus = (h.focus + 1) % paneCount
	case k.Name == term.BackTab || k.Name == term.Left && !editing:
		h.focus = (h.focus + paneCount - 1) % paneCount
	case h.talking() && k.Name == term.Esc:
		h.focus = gamesPane
	case h.talking():
		h.chat.Press(k)
	case k.Name == ui.TalkKey:
		h.focus = chatPane
	default:
		if _, left := h.Common(k); left && h.focus == gamesPane {
			h.games.key(k)
		} else if left {
			h.people.Press(k)
		}
	}
}

func (h *lobbyScreen) list() *widget.Entries {
	if h.focus == peoplePane {
		return &h.people
	}
	return h.games.list()
}

func (h *lobbyScreen) openRows(now *protocol.Room) []widget.Entry {
	start := []widget.Entry{h.Row("lobby.open", func() { h.openTable(true) }), h.Row("menu.seek", h.quickPairing)}
	for i := range start {
		start[i].Label = "+ " + start[i].Label
	}
	return slices.Concat(h.seekRows(h.seeks(&h.others)), h.tableRows(now.Open), start)
}

// peopleRows also has those who spoke and are not listed, so that they can be muted.
func (h *lobbyScreen) peopleRows(now *protocol.Room, unlisted []string) (rows []widget.Entry) {
	l := h.Lang
	add := func(name, note string) {
		rows = append(rows, widget.Entry{Label: name, Value: note, About: l.T("lobby.person.about"), Do: func() { h.person(name) }})
	}
	for _, p := range now.People {
		switch {
		case p.Name == h.Status.Name:
			add(p.Name, l.T("who.you"))
		case p.Playing:
			add(p.Name, l.T("people.playing"))
		case p.Bot:
			add(p.Name, l.T("player.bot"))
		case p.Guest:
			add(p.Name, l.T("people.guest"))
		default:
			add(p.Name, "")
		}
	}
	for _, name := range unlisted {
		add(name, "…")
	}
	return append(rows, widget.Entry{Label: l.T("people.find"), Do: h.findPerson})
}

func (h *lobbyScreen) Draw(c *draw.Canvas) {
	const peopleWidth = 28
	l, area := h.Lang, widget.Body(c, 132)
	ui.Header(c, l.N("people.online", h.now.Online), l.T("frame.title"), l.T("menu.lobby"))
	if area.W < 2*peopleWidth+10 {
		h.drawTabs(c, area)
		h.drawPane(c, area.Below(1), h.focus)
	} else {
		top := draw.Rect{X: area.X, Y: area.Y, W: area.W - peopleWidth - 1, H: area.H * 3 / 5}
		h.drawPane(c, top, gamesPane)
		h.drawPane(c, area.After(top.W+1), peoplePane)
		h.drawPane(c, draw.Rect{X: top.X, Y: top.Bottom(), W: top.W, H: area.H - top.H}, chatPane)
	}
	panes := ui.H(ui.LeftRight, l.T("key.panes"))
	if h.talking() {
		h.Notice(c, c.Bounds().H-1)
		ui.Keys(c, ui.H(term.Enter, l.T("key.send")), panes, ui.H(term.F1, l.T("key.rules")), ui.H(term.Esc, l.T("key.back")))
		return
	}
	h.DrawFooter(c, h.list().Current().About, append(h.list().Hints(h.Base), panes)...)
}

func (h *lobbyScreen) drawTabs(c *draw.Canvas, r draw.Rect) {
	tabs(c, r, firstPane, int(h.focus), h.Lang.T(paneTitles[0]), h.Lang.T(paneTitles[1]), h.Lang.T(paneTitles[2]))
}

// tabs draws clickable titles in a row, or only the current one if all do not fit.
func tabs(c *draw.Canvas, r draw.Rect, first, current int, titles ...string) {
	if draw.Width(strings.Join(titles, "  "))+2 > r.W {
		c.Clickable(r.Row(0), draw.Target{Key: term.Right})
		c.Centred(r, "‹ "+titles[current]+" ›", draw.Heading)
		return
	}
	pen := c.Pen(r)
	for i, title := range titles {
		style := draw.Quiet
		if i == current {
			style = c.Look.Selected()
		}
		c.Clickable(draw.Rect{X: pen.X, Y: pen.Y, W: draw.Width(title) + 2, H: 1}, draw.Target{Index: first + i})
		pen = pen.Put(" ", style).Put(title, style).Put(" ", style)
	}
}

func (h *lobbyScreen) drawPane(c *draw.Canvas, r draw.Rect, p pane) {
	c.Clickable(r, draw.Target{Index: firstPane + int(p)})
	if p == gamesPane {
		h.games.away = p != h.focus
		h.games.draw(c, r, h.base, 0)
		return
	}
	if in := widget.Panel(c, r, h.Lang.T(paneTitles[p]), p == h.focus); p == peoplePane {
		h.people.DrawLit(c, in, p == h.focus)
	} else {
		h.chat.Draw(c, in, h.talking())
	}
}
