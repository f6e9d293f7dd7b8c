package menus

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// The most that may be typed, in characters.
const (
	longestName = 16
	longestCode = 200 // a whole invitation may be pasted
)

// question asks for one line of text. A refused answer stays, to be put right.
type question struct {
	base
	title, text string
	field       *ui.Field
	answer      func(text string) error
	refusal     string
}

func (r base) ask(title, text string, limit int, answer func(text string) error) *question {
	q := &question{base: r, title: title, text: text, field: r.Field(title, limit), answer: answer}
	r.Push(q)
	return q
}

// askFor asks for the last words of a command.
func (r base) askFor(command, title, text string, limit int) {
	r.ask(title, text, limit, func(words string) error {
		err := r.try(command + " " + words)
		if err == nil {
			r.Say(r.Lang.T("text.done"))
		}
		return err
	})
}

func (q *question) Typing() *ui.Field { return q.field }

func (q *question) Update(msg tea.Msg) tea.Cmd {
	k, _ := msg.(term.Key)
	switch text := strings.TrimSpace(q.field.Text()); {
	case k.Name == term.Esc:
		q.field.Finish()
		q.Pop()
	case k.Name == term.Enter && text != "":
		q.field.Finish()
		q.Pop() // first, because the answer may open another screen
		if err := q.answer(text); err != nil {
			q.field.Set(text)
			q.refusal = q.Lang.Error(err)
			q.Push(q)
		}
	case q.field.Key(k):
		q.refusal = ""
	}
	return nil
}

func (q *question) Draw(c *draw.Canvas) {
	area := body(c, cardWidth)
	width := area.W - 4
	in := q.card(c, area, q.title, draw.Height(q.text, width)+3+max(draw.Height(q.refusal, width), 1))
	in = c.Paragraph(in, q.text, draw.Plain).Below(1)
	c.Text(in, "›", draw.Heading)
	q.field.Draw(c, in.After(2))
	c.Fill(in.Row(1), '─', draw.Style{Fg: draw.Line, Bg: draw.Panel})
	c.Paragraph(in.Below(2), q.refusal, draw.Warning)
	q.Notice(c, c.Bounds().H-1)
	ui.Keys(c, ui.H(term.Enter, q.Lang.T("key.go")), ui.H(term.F1, q.Lang.T("key.rules")), ui.H(term.Esc, q.Lang.T("key.back")))
}
