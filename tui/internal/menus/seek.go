package menus

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// seeking is the wait for quick pairing, with what can be done instead.
type seeking struct {
	base
	list   entries
	own    lobby.Seek
	others cached[lobby.Seeks]
	alone  bool // on the server
}

func (s *seeking) Asking() string { return s.list.asking() }

func (s *seeking) Update(msg tea.Msg) tea.Cmd {
	switch k, pressed := msg.(term.Key); {
	case k.Name == term.Esc:
		s.Do("leave")
	case pressed:
		s.common(k)
		s.list.key(k)
	}
	if s.Status.Seek != nil {
		s.own, s.alone = *s.Status.Seek, s.Session.Room().Online == 1
		s.list.set(s.rows())
	}
	return nil
}

func (s *seeking) rows() []entry {
	l := s.Lang
	computer := s.row("seek.computer", s.playComputer)
	computer.value, computer.turn = l.Level(s.level()), s.turnLevel
	rows := []entry{computer, s.row("seek.daily", s.seekDaily)}
	if !time.Now().Before(s.own.FillAt) && s.own.Mode != engine.Duel {
		fill := s.row("seek.fill", s.Act("fill "+s.level().String()))
		fill.loud = true
		rows = append(rows, fill)
	}
	others := s.seekRows(slices.DeleteFunc(slices.Clone(s.seeks(&s.others)), s.meets))
	for i := range others {
		others[i].label, others[i].note = l.T("seek.take", "Name", others[i].label), ""
	}
	return append(rows, first(others, shownSeeks)...)
}

const shownSeeks = 4

// meets reports whether quick pairing brings the two seeks together by itself.
func (s *seeking) meets(o lobby.Offer) bool {
	return o.Mode == s.own.Mode && !o.Clock.Daily() && (o.Clock == s.own.Clock || o.AnyClock || s.own.AnyClock)
}

// seekDaily gives up the live seek only once the daily one stands.
func (s *seeking) seekDaily() {
	if live := s.own; s.hasAccount() && s.seek(&terms{mode: live.Mode, clock: usualDays}) {
		_ = s.try("cancel " + live.Code) // refused only if it has just ended
	}
}

func (s *seeking) Draw(c *draw.Canvas) {
	l := s.Lang
	text := 3 + len(s.list.rows)
	area, rows := body(c, cardWidth), text
	if area.H >= 6+mapHeight+3 { // whatever the list holds, so that the map does not come and go
		rows += mapHeight + 1
	}
	in := s.card(c, area, l.T("menu.seek"), rows)
	if rows > text {
		here := engine.Seats(1<<min(s.own.Waiting, engine.MaxSeats) - 1)
		homes(c, draw.Rect{X: in.X, Y: in.Y, W: in.W, H: mapHeight}, s.own.Mode, here)
		in = in.Below(mapHeight + min(max(in.H-mapHeight-text, 0), 1))
	}
	waited, clock, who := max(c.Now.Sub(s.own.Since), 0), s.own.Clock.String(), l.N("seek.waiting", s.own.Waiting)
	c.Again(time.Second - waited%time.Second)
	if s.own.AnyClock {
		clock = anyClock
	}
	if s.alone {
		who = l.T("seek.alone")
	}
	c.Centred(in, lang.Dotted(lang.Capital(l.Mode(s.own.Mode)), s.Lang.BriefClock(clock), draw.TimeLeft(waited.Truncate(time.Second))), draw.Strong)
	c.Centred(in.Below(1), who, draw.Quiet)
	s.list.draw(c, in.Below(3))
	s.prompt(c, s.list.current().about)
	ui.Keys(c, append(s.list.hints(s.base), ui.H("?", l.T("key.rules")), ui.H(term.Esc, l.T("seek.stop")))...)
}
