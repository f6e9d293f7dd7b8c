package live

import (
	"strings"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

const longestAction = 40

// typing is the line under the board, for chat or for a move.
type typing struct {
	app    *ui.App
	field  *ui.Field // nil while it is closed
	submit func(action string) (ok bool)
}

func (t *typing) isOpen() bool { return t.field != nil }

func (t *typing) openChat() { t.field = t.app.Chat() }

func (t *typing) isChat() bool { return t.field == t.app.Chat() }

func (t *typing) openMove() {
	t.field = t.app.Field("move", longestAction)
	t.field.Finish() // one that was left unsent is stale, and Up brings it back
}

func (t *typing) press(k term.Key) {
	text := strings.TrimSpace(t.field.Text())
	switch {
	case k.Name == term.Esc || k.Name == term.Enter && text == "":
		t.field = nil
	case k.Name == term.Enter:
		if t.isChat() && t.app.SendChat() || !t.isChat() && t.submit(text) {
			t.field = nil
		}
	case !t.isChat() && len(k.Name) == 1 && k.Text != "":
		t.field.Key(term.Key{Text: k.Name}) // stones have Latin names in any layout
	default:
		t.field.Key(k)
	}
}

func (t *typing) draw(c *draw.Canvas, layout *stage.Layout) {
	label := t.app.Lang.T("match.type_move")
	if t.isChat() {
		label = t.app.Lang.T("match.say")
	}
	t.field.Draw(c, c.Pen(layout.Raise(c, 1).Inset(1, 0)).Put(label, draw.Heading).Skip(1).Rect)
}
