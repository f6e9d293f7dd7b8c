// Package lobbyscreen has the screen of the lobby: open and running matches, who is on, and the chat.
package lobbyscreen

import (
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/cache"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/listing"
	"tsuefa/tui/internal/screen/newmatch"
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
	firstPerson = 10 * widget.ClicksPerBox
	firstPane   = 2 * firstPerson
)

// screen is the live lobby.
type screen struct {
	widget.Base
	focus  pane
	games  widget.Boxes
	people widget.Entries
	chat   widget.ChatPane

	// What the lists were built from.
	now      *protocol.Room
	others   cache.Value[protocol.Seeks]
	revision int
	unlisted []string
}

// New returns the screen of the lobby.
func New(r widget.Base) term.Model {
	r.Session.Look(true)
	h := &screen{Base: r, chat: widget.ChatPane{Base: r}}
	h.people.First = firstPerson
	return h
}

func (h *screen) Close() { h.Session.Look(false) }

func (h *screen) talking() bool { return h.focus == chatPane }

func (h *screen) Typing() *ui.Field { return h.chat.Typing(h.talking()) }

// Asking changes when the row under the cursor has gone, and another has taken its place.
func (h *screen) Asking() string { return h.list().Asking() }

func (h *screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		h.key(msg)
	case term.Wake:
		h.refresh()
	}
	return nil
}

// refresh builds the lists only if they have changed, as most wakes are for a line of chat.
func (h *screen) refresh() {
	h.chat.Refresh()
	now, speakers := h.Session.Room(), h.chat.Speakers()
	if now != h.now || h.Status.Revision != h.revision {
		h.games.Set(listing.Box(listing.OpenBox, h.openRows(now)), listing.Box(listing.LatestBox, slices.Concat(listing.Running(h.Base, now.Running), listing.Results(h.Base, math.MaxInt))))
	}
	speakers = slices.DeleteFunc(speakers, func(name string) bool {
		return slices.ContainsFunc(now.People, func(p protocol.Person) bool { return p.Name == name })
	})
	if now != h.now || !slices.Equal(speakers, h.unlisted) {
		h.people.Set(h.peopleRows(now, speakers))
	}
	h.now, h.revision, h.unlisted = now, h.Status.Revision, speakers
}

func (h *screen) key(k term.Key) {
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
			h.games.Key(k)
		} else if left {
			h.people.Press(k)
		}
	}
}

func (h *screen) list() *widget.Entries {
	if h.focus == peoplePane {
		return &h.people
	}
	return h.games.List()
}

func (h *screen) openRows(now *protocol.Room) []widget.Entry {
	start := h.Row("menu.new", func() { newmatch.Open(h.Base) })
	start.Label = "+ " + start.Label
	return slices.Concat(listing.Seeks(h.Base, cache.Seeks(h.Base, &h.others)), listing.Tables(h.Base, now.Open), []widget.Entry{start})
}

// peopleRows also has those who spoke and are not listed, so that they can be muted.
func (h *screen) peopleRows(now *protocol.Room, unlisted []string) (rows []widget.Entry) {
	l := h.Lang
	add := func(name, note string) {
		rows = append(rows, widget.Entry{Label: name, Value: note, About: l.T("lobby.person.about"), Do: func() { h.ShowPerson(name) }})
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
	return append(rows, widget.Entry{Label: l.T("people.find"), Do: h.FindPerson})
}

func (h *screen) Draw(c *draw.Canvas) {
	const peopleWidth = 28
	l, area := h.Lang, widget.Body(c, 132)
	ui.Header(c, l.OthersOnline(h.now.Online-1), l.T("frame.title"), l.T("menu.lobby"))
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

func (h *screen) drawTabs(c *draw.Canvas, r draw.Rect) {
	widget.Tabs(c, r, firstPane, int(h.focus), h.Lang.T(paneTitles[0]), h.Lang.T(paneTitles[1]), h.Lang.T(paneTitles[2]))
}

func (h *screen) drawPane(c *draw.Canvas, r draw.Rect, p pane) {
	c.Clickable(r, draw.Target{Index: firstPane + int(p)})
	if p == gamesPane {
		h.games.Away = p != h.focus
		h.games.Draw(c, r, h.Base, 0)
		return
	}
	if in := widget.Panel(c, r, h.Lang.T(paneTitles[p]), p == h.focus); p == peoplePane {
		h.people.DrawLit(c, in, p == h.focus)
	} else {
		h.chat.Draw(c, in, h.talking())
	}
}
