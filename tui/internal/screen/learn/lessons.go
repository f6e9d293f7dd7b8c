package learn

import (
	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lesson"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

type lessons struct {
	*ui.App
	list ui.List
}

// Lessons returns the screen that lists all lessons.
func Lessons(app *ui.App) term.Model { return &lessons{App: app} }

func (s *lessons) Update(msg tea.Msg) tea.Cmd {
	switch k, pressed := msg.(term.Key); {
	case !pressed:
	case k.Name == term.Esc:
		s.Pop()
	case s.list.Key(k, len(lesson.All)):
		s.Push(newTutor(s.App, lesson.All[s.list.Index]))
	}
	return nil
}

func (s *lessons) Draw(c *draw.Canvas) {
	const width = 36
	l := s.Lang
	ui.Header(c, "", l.T("frame.title"), l.T("lesson.title"))
	s.list.Draw(c, c.Bounds().Centre(width, len(lesson.All)), len(lesson.All), func(i int, r draw.Rect, style draw.Style) {
		c.Text(c.Right(r, l.N("lesson.steps", lesson.All[i].Len()), draw.Quiet), l.T("lesson."+lesson.All[i].Name), style)
	})
	s.Prompt(c, l.T("lesson."+lesson.All[s.list.Index].Name+".about"))
	ui.Keys(c, ui.H(ui.UpDown, l.T("hint.choose")), ui.H(term.Enter, l.T("hint.confirm")), ui.H(term.Esc, l.T("hint.back")))
}
