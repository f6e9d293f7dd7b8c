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
	room             *protocol.Room
	seeks            cache.Value[protocol.Seeks]
	revision         int
	unlistedSpeakers []string
}

// New returns the screen of the lobby.
func New(r widget.Base) term.Model {
	r.Session.Look(true)
	s := &screen{Base: r, chat: widget.ChatPane{Base: r}}
	s.people.First = firstPerson
	return s
}

func (s *screen) Close() { s.Session.Look(false) }

func (s *screen) talking() bool { return s.focus == chatPane }

func (s *screen) Typing() *ui.Field { return s.chat.Typing(s.talking()) }

// Asking changes when the row under the cursor has gone, and another has taken its place.
func (s *screen) Asking() string { return s.list().Asking() }

func (s *screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		s.key(msg)
	case term.Wake:
		s.refresh()
	}
	return nil
}

// refresh builds the lists only if they have changed, as most wakes are for a line of chat.
func (s *screen) refresh() {
	s.chat.Refresh()
	room, speakers := s.Session.Room(), s.chat.Speakers()
	if room != s.room || s.Status.Revision != s.revision {
		s.games.Set(listing.Box(listing.OpenBox, s.openRows(room)), listing.Box(listing.LatestBox, slices.Concat(listing.Running(s.Base, room.Running), listing.Results(s.Base, math.MaxInt))))
	}
	speakers = slices.DeleteFunc(speakers, func(name string) bool {
		return slices.ContainsFunc(room.People, func(p protocol.Person) bool { return p.Name == name })
	})
	if room != s.room || !slices.Equal(speakers, s.unlistedSpeakers) {
		s.people.Set(s.peopleRows(room, speakers))
	}
	s.room, s.revision, s.unlistedSpeakers = room, s.Status.Revision, speakers
}

func (s *screen) key(k term.Key) {
	editing := s.talking() && s.Chat().Text() != ""
	if i, ok := ui.Clicked(k, firstPane, int(paneCount)); ok {
		s.focus = pane(i)
		return
	}
	if k.Name == term.Click {
		s.focus = pane(k.Index / firstPerson)
	}
	switch {
	case k.Name == term.Tab || k.Name == term.Right && !editing:
		s.focus = (s.focus + 1) % paneCount
	case k.Name == term.BackTab || k.Name == term.Left && !editing:
		s.focus = (s.focus + paneCount - 1) % paneCount
	case s.talking() && k.Name == term.Esc:
		s.focus = gamesPane
	case s.talking():
		s.chat.Press(k)
	case k.Name == ui.TalkKey:
		s.focus = chatPane
	default:
		if _, left := s.Common(k); left && s.focus == gamesPane {
			s.games.Key(k)
		} else if left {
			s.people.Press(k)
		}
	}
}

func (s *screen) list() *widget.Entries {
	if s.focus == peoplePane {
		return &s.people
	}
	return s.games.List()
}

func (s *screen) openRows(room *protocol.Room) []widget.Entry {
	start := s.Row("menu.new", func() { newmatch.Open(s.Base) })
	start.Label = "+ " + start.Label
	return slices.Concat(listing.Seeks(s.Base, cache.Seeks(s.Base, &s.seeks)), listing.Tables(s.Base, room.Open), []widget.Entry{start})
}

// peopleRows also has those who spoke and are not listed, so that they can be muted.
func (s *screen) peopleRows(room *protocol.Room, unlisted []string) (rows []widget.Entry) {
	l := s.Lang
	add := func(name, note string) {
		rows = append(rows, widget.Entry{Label: name, Value: note, About: l.T("lobby.person.about"), Do: func() { s.ShowPerson(name) }})
	}
	for _, p := range room.People {
		switch {
		case p.Name == s.Status.Name:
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
	return append(rows, widget.Entry{Label: l.T("people.find"), Do: s.FindPerson})
}

func (s *screen) Draw(c *draw.Canvas) {
	const peopleWidth = 28
	l, area := s.Lang, widget.Body(c, 132)
	ui.Header(c, l.OthersOnline(s.room.Online-1), l.T("frame.title"), l.T("menu.lobby"))
	if area.W < 2*peopleWidth+10 {
		s.drawTabs(c, area)
		s.drawPane(c, area.Below(1), s.focus)
	} else {
		top := draw.Rect{X: area.X, Y: area.Y, W: area.W - peopleWidth - 1, H: area.H * 3 / 5}
		s.drawPane(c, top, gamesPane)
		s.drawPane(c, area.After(top.W+1), peoplePane)
		s.drawPane(c, draw.Rect{X: top.X, Y: top.Bottom(), W: top.W, H: area.H - top.H}, chatPane)
	}
	panes := ui.H(ui.LeftRight, l.T("key.panes"))
	if s.talking() {
		s.Notice(c, c.Bounds().H-1)
		ui.Keys(c, ui.H(term.Enter, l.T("key.send")), panes, ui.H(term.F1, l.T("key.rules")), ui.H(term.Esc, l.T("key.back")))
		return
	}
	s.DrawFooter(c, s.list().Current().About, append(s.list().Hints(s.Base), panes)...)
}

func (s *screen) drawTabs(c *draw.Canvas, r draw.Rect) {
	widget.Tabs(c, r, firstPane, int(s.focus), s.Lang.T(paneTitles[0]), s.Lang.T(paneTitles[1]), s.Lang.T(paneTitles[2]))
}

func (s *screen) drawPane(c *draw.Canvas, r draw.Rect, p pane) {
	c.Clickable(r, draw.Target{Index: firstPane + int(p)})
	if p == gamesPane {
		s.games.Unfocused = p != s.focus
		s.games.Draw(c, r, s.Base, 0)
		return
	}
	if in := widget.Panel(c, r, s.Lang.T(paneTitles[p]), p == s.focus); p == peoplePane {
		s.people.DrawLit(c, in, p == s.focus)
	} else {
		s.chat.Draw(c, in, s.talking())
	}
}
