package menus

import (
	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// overview is a screen of boxes, one under another. They are built afresh after every change.
type overview struct {
	base
	title string // a message's id
	wide  bool
	boxes boxes
	build func() []box
}

func (o *overview) Asking() string { return o.boxes.list().Asking() }

func (o *overview) Update(msg tea.Msg) tea.Cmd {
	if k, pressed := o.Common(msg); pressed {
		o.boxes.key(k)
	} else if _, woken := msg.(term.Wake); woken && o.Top() == o {
		o.boxes.set(o.build()...)
	}
	return nil
}

func (o *overview) Draw(c *draw.Canvas) {
	ui.Header(c, o.Status.Name, o.Lang.T("frame.title"), o.Lang.T(o.title))
	rows := 0
	for _, b := range o.boxes.all {
		rows += len(b.Rows) + edge(c)
	}
	area := widget.Body(c, widget.CardWidth)
	if o.wide {
		area = widget.Body(c, 84)
	}
	o.boxes.draw(c, area.Centre(area.W, rows), o.base, 0)
	list := o.boxes.list()
	o.DrawFooter(c, list.Current().About, append(list.Hints(o.Base), ui.H(term.Tab, o.Lang.T("key.panes")))...)
}
