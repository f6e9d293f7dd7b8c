package live

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// setUp is the board of a daily table that still waits for players.
type setUp struct {
	*ui.App
	stage    *stage.Stage
	controls *stage.Controls
	editor   *stage.FormationEditor
	table    *protocol.Table
}

// SetUp returns the screen on which the session chooses a formation for the
// daily table where it sits, before the match starts. It closes by itself.
func SetUp(app *ui.App) term.Model {
	s := &setUp{App: app, table: app.Status.Table}
	s.open()
	if t := s.table; t.SetUp != (engine.Formation{}) && t.SetUp != t.Offered { // an earlier visit left a change unplayed
		s.editor.Draft(t.SetUp)
	}
	return s
}

// open stands the offered formation on the player's home, on an empty board.
func (s *setUp) open() {
	empty := engine.NewMatch(s.table.Mode)
	v := empty.View(s.table.You)
	v.Waiting = engine.Seats(0).With(s.table.You)
	s.stage = stage.New(s.App, &v, [engine.MaxSeats]string{})
	s.controls = stage.NewControls(s.stage, s.keep)
	s.editor = stage.NewFormationEditor(s.controls)
	s.editor.Show(s.table.Offered)
	s.editor.Ask()
}

// follow shows who has come, and the formation that is offered now.
func (s *setUp) follow(t *protocol.Table) {
	afresh := s.table.You != t.You || s.table.Mode != t.Mode || s.stage.Narrator.Lang != s.Lang
	if s.table = t; afresh {
		s.open()
	}
	s.editor.Show(t.Offered)
	for seat, chair := range t.Chairs {
		s.stage.Narrator.Names[seat] = cmp.Or(chair.Name, chair.KeptFor)
	}
}

// vacancies says which chairs nobody has yet.
func (s *setUp) vacancies() (players panel.Players) {
	for seat, chair := range s.table.Chairs {
		switch {
		case chair.Taken:
		case chair.KeptFor != "":
			players[seat].Detail = s.Lang.T("daily.invited")
		default:
			players[seat].Detail = s.Lang.T("daily.free")
		}
	}
	return players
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

func (s *setUp) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case term.Key:
		if !s.editor.Key(msg) && !s.controls.Key(msg) && msg.Name == term.Esc {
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
	layout := s.stage.Draw(c, stage.Heading{Title: l.T("frame.title"), Details: [...]string{l.Mode(t.Mode), l.Clock(t.Clock.String()), "", t.Code}}, s.vacancies())
	s.controls.DrawPrompt(c, &layout)
	s.stage.DrawNotice(c, &layout)
	s.stage.DrawText(c, layout, l.T("daily.set_up_now")+" "+l.T("setup.why"), draw.Plain, "")
	if s.editor.Exchanging() {
		ui.Keys(c, s.editor.Hints(nil)...)
	} else {
		ui.Keys(c, append(s.controls.Hints(nil), ui.H("?", l.T("hint.rules")), ui.H(term.Esc, l.T("hint.back")))...)
	}
}
