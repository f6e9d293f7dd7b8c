package menus

import (
	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// overview is a screen of boxes, one under another. They are built afresh after every change.
type overview struct {
	base
	title string // a message's id
	wide  bool
	boxes boxes
	build func() []box
}

func (o *overview) Asking() string { return o.boxes.list().asking() }

func (o *overview) Update(msg tea.Msg) tea.Cmd {
	if k, pressed := o.common(msg); pressed {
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
		rows += len(b.rows) + edge(c)
	}
	area := body(c, cardWidth)
	if o.wide {
		area = body(c, 84)
	}
	o.boxes.draw(c, area.Centre(area.W, rows), o.base, 0)
	list := o.boxes.list()
	o.footer(c, list.current().about, append(list.hints(o.base), ui.H(term.Tab, o.Lang.T("key.panes")))...)
}
