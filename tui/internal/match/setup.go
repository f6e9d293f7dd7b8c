package match

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// setUp is the board of a daily table that still waits for players.
type setUp struct{ arranger }

// SetUp returns the screen on which the session chooses a formation for the
// daily table where it sits, before the match starts. It closes by itself.
func SetUp(app *ui.App) term.Model {
	t, s := app.Status.Table, new(setUp)
	s.send, s.draft = s.keep, s.showFormation
	if s.formation = t.Offered; s.formation == (engine.Formation{}) {
		s.formation = randomFormation()
	}
	s.App = app
	s.follow(t)
	return s
}

// follow shows who has come, and moves the formation if the player's colour has changed.
func (s *setUp) follow(t *protocol.Table) {
	afresh := s.table == nil || s.table.You != t.You || s.table.Mode != t.Mode || s.narrator.Lang != s.Lang
	if s.table = t; afresh {
		empty := engine.NewMatch(t.Mode)
		v := empty.View(t.You)
		v.Waiting = engine.Seats(0).With(t.You)
		s.open(s.App, &v, s.narrator.Names)
		s.showFormation(s.formation)
		s.askFormation()
	}
	for seat, chair := range t.Chairs {
		s.narrator.Names[seat] = cmp.Or(chair.Name, chair.KeptFor)
	}
}

// vacancy says of a chair at a table that has not started that nobody has it yet.
func (s *stage) vacancy(chair protocol.Chair) string {
	switch {
	case chair.Taken:
		return ""
	case chair.KeptFor != "":
		return s.Lang.T("daily.invited")
	}
	return s.Lang.T("daily.free")
}

func (s *setUp) keep(a engine.Action) {
	if !s.Confirmed() {
		return
	}
	if _, ok := s.Do(a.String()); ok {
		s.Pop()
		s.Say(s.Lang.T("daily.formation_kept"))
	}
}

// Close carries the formation over to a match that has started meanwhile.
func (s *setUp) Close() {
	if t := s.Status.Table; t != nil && t.Code == s.table.Code && t.View != nil && t.Offered != (engine.Formation{}) {
		_, _ = s.Session.Do("draft " + s.formation.String()) // at worst another one is offered
		s.Refresh()
	}
}

func (s *setUp) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		if !s.formationKey(msg) && !s.key(msg) && msg.Name == term.Esc {
			s.Pop()
		}
	case term.Wake:
		if t := s.Status.Table; t.You != engine.NoSeat {
			s.follow(t)
		} else if s.Top() == term.Model(s) {
			s.Pop()
		}
	}
	return nil
}

func (s *setUp) Draw(c *draw.Canvas) {
	l, t := s.Lang, s.table
	p := s.draw(c, Heading{l.T("frame.title"), "", [...]string{l.Mode(t.Mode), l.Clock(t.Clock.String()), "", t.Code}})
	s.drawPrompt(c, &p)
	s.drawNotice(c, &p)
	s.drawText(c, p, l.T("daily.set_up_now"), draw.Plain, "")
	if s.exchanging {
		ui.Keys(c, s.exchangeHints(nil)...)
	} else {
		ui.Keys(c, append(s.hints(nil), ui.H("?", l.T("hint.rules")), ui.H(term.Esc, l.T("hint.back")))...)
	}
}
