package widget

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// The most that may be typed, in characters.
const (
	LongestName  = 16
	LongestClock = 17
	LongestCode  = 200 // a whole invitation may be pasted
)

// question asks for one line of text. A refused answer stays, to be put right.
type question struct {
	Base
	title, text string
	field       *ui.Field
	answer      func(text string) error
	refusal     string
	optional    bool
	names       *Entries // to choose from, if it asks for a player
}

// Ask opens a question, and returns its field. An error from answer keeps it open.
func (r Base) Ask(title, text string, limit int, answer func(text string) error) *ui.Field {
	return r.ask(title, text, limit, answer).field
}

// AskOptional is Ask for an answer that may be empty.
func (r Base) AskOptional(title, text string, limit int, answer func(text string) error) *ui.Field {
	q := r.ask(title, text, limit, answer)
	q.optional = true
	return q.field
}

func (r Base) ask(title, text string, limit int, answer func(text string) error) *question {
	q := &question{Base: r, title: title, text: text, field: r.Field(title, limit), answer: answer}
	r.Push(q)
	return q
}

// AskFor asks for the last words of a command.
func (r Base) AskFor(command, title, text string, limit int) {
	r.Ask(title, text, limit, func(words string) error {
		err := r.Attempt(command + " " + words)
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
	case q.nameKey(k):
	case k.Name == term.Enter && (text != "" || q.optional):
		q.submit(text)
	case q.field.Key(k):
		q.refusal = ""
		q.suggest()
	}
	return nil
}

func (q *question) submit(text string) {
	q.field.Finish()
	q.Pop() // first, because the answer may open another screen
	if err := q.answer(text); err != nil {
		q.field.Set(text)
		q.refusal = q.Lang.Error(err)
		q.suggest()
		q.Push(q)
	}
}

func (q *question) Draw(c *draw.Canvas) {
	area := Body(c, CardWidth)
	width := area.W - 4
	below, hints := max(draw.Height(q.refusal, width), 1), []ui.Hint{ui.H(term.Enter, q.Lang.T("key.go"))}
	if q.names != nil {
		below, hints = shownNames, append(hints, ui.H(ui.UpDown, q.Lang.T("key.choose")), ui.H(term.Tab, q.Lang.T("key.complete")))
	}
	in := q.DrawCard(c, area, q.title, draw.Height(q.text, width)+3+below)
	in = c.Paragraph(in, q.text, draw.Plain).Below(1)
	c.Text(in, "›", draw.Heading)
	q.field.Draw(c, in.After(2))
	c.Fill(in.Row(1), '─', draw.Style{Fg: draw.Line, Bg: draw.Panel})
	if in = c.Paragraph(in.Below(2), q.refusal, draw.Warning); q.names != nil {
		q.names.DrawRows(c, in)
	}
	q.Notice(c, c.Bounds().H-1)
	ui.Keys(c, append(hints, ui.H(term.F1, q.Lang.T("key.rules")), ui.H(term.Esc, q.Lang.T("key.back")))...)
}
