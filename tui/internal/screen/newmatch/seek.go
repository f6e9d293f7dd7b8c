package newmatch

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/cache"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/homemap"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/listing"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// seeking is the wait for quick pairing, with what can be done instead.
type seeking struct {
	widget.Base
	list   widget.Entries
	own    protocol.Seek
	others cache.Value[protocol.Seeks]
	alone  bool // on the server
}

// Seeking returns the screen of the wait.
func Seeking(r widget.Base) term.Model { return &seeking{Base: r} }

func (s *seeking) Asking() string { return s.list.Asking() }

func (s *seeking) Update(msg tea.Msg) tea.Cmd {
	switch k, pressed := msg.(term.Key); {
	case k.Name == term.Esc:
		s.Do("leave")
	case pressed:
		s.Common(k)
		s.list.Press(k)
	}
	if s.Status.Seek != nil {
		s.own, s.alone = *s.Status.Seek, s.Session.Room().Online == 1
		s.list.Set(s.rows())
	}
	return nil
}

func (s *seeking) rows() []widget.Entry {
	l := s.Lang
	computer := s.Row("seek.computer", func() { PlayComputer(s.Base) })
	computer.Value, computer.Turn = l.Level(terms.Level(s.Base)), terms.TurnLevel(s.Base)
	rows := []widget.Entry{computer, s.Row("seek.daily", s.seekDaily)}
	if !time.Now().Before(s.own.FillAt) && s.own.Mode != engine.Duel {
		fill := s.Row("seek.fill", s.Act("fill "+terms.Level(s.Base).String()))
		fill.Loud = true
		rows = append(rows, fill)
	}
	others := listing.Seeks(s.Base, slices.DeleteFunc(slices.Clone(cache.Seeks(s.Base, &s.others)), s.pairsAutomatically))
	for i := range others {
		others[i].Label, others[i].Note = l.T("seek.take", "Name", others[i].Label), ""
	}
	return append(rows, listing.First(others, shownSeeks)...)
}

const shownSeeks = 4

// pairsAutomatically reports whether quick pairing brings the two seeks together by itself.
func (s *seeking) pairsAutomatically(o protocol.Offer) bool {
	return o.Mode == s.own.Mode && !o.Clock.Daily() && (o.Clock == s.own.Clock || o.AnyClock || s.own.AnyClock)
}

// seekDaily gives up the live seek only once the daily one stands.
func (s *seeking) seekDaily() {
	if live := s.own; s.RequireAccount() && seek(s.Base, &terms.Terms{Mode: live.Mode, Clock: terms.UsualDays}) {
		_ = s.Attempt("cancel " + live.Code) // refused only if it has just ended
	}
}

func (s *seeking) Draw(c *draw.Canvas) {
	l := s.Lang
	text := 3 + len(s.list.Rows)
	area, rows := widget.Body(c, widget.CardWidth), text
	if area.H >= 6+homemap.Height+3 { // whatever the list holds, so that the map does not come and go
		rows += homemap.Height + 1
	}
	in := s.DrawCard(c, area, l.T("seek.title"), rows)
	if rows > text {
		here := engine.Seats(1<<min(s.own.Waiting, engine.MaxSeats) - 1)
		homemap.Draw(c, draw.Rect{X: in.X, Y: in.Y, W: in.W, H: homemap.Height}, s.own.Mode, here)
		in = in.Below(homemap.Height + min(max(in.H-homemap.Height-text, 0), 1))
	}
	waited, clock, who := max(c.Now.Sub(s.own.Since), 0), s.own.Clock.String(), l.OthersWaiting(s.own)
	c.Again(time.Second - waited%time.Second)
	if s.own.AnyClock {
		clock = terms.AnyClock
	}
	if s.alone {
		who = l.T("seek.alone")
	}
	c.Centred(in, lang.Dotted(lang.Capital(l.Mode(s.own.Mode)), s.Lang.BriefClock(clock), draw.TimeLeft(waited.Truncate(time.Second))), draw.Strong)
	c.Centred(in.Below(1), who, draw.Quiet)
	s.list.DrawRows(c, in.Below(3))
	s.DrawPrompt(c, s.list.Current().About)
	ui.Keys(c, append(s.list.Hints(s.Base), ui.H("?", l.T("key.rules")), ui.H(term.Esc, l.T("seek.stop")))...)
}
