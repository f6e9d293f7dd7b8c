package widget

import (
	tea "charm.land/bubbletea/v2"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// Overview is a screen of boxes, one under another. They are built afresh after every change.
type Overview struct {
	Base
	Title string // a message's id
	Wide  bool
	boxes Boxes
	Build func() []Box
}

// Asking names the row that Enter would choose.
func (o *Overview) Asking() string { return o.boxes.List().Asking() }

// Update takes a key, or builds the boxes again.
func (o *Overview) Update(msg tea.Msg) tea.Cmd {
	if k, pressed := o.Common(msg); pressed {
		o.boxes.Key(k)
	} else if _, woken := msg.(term.Wake); woken && o.Top() == o {
		o.boxes.Set(o.Build()...)
	}
	return nil
}

// Draw centres the boxes in the window.
func (o *Overview) Draw(c *draw.Canvas) {
	ui.Header(c, o.Status.Name, o.Lang.T("frame.title"), o.Lang.T(o.Title))
	rows := 0
	for _, b := range o.boxes.All {
		rows += len(b.Rows) + borderRows(c)
	}
	area := Body(c, CardWidth)
	if o.Wide {
		area = Body(c, 84)
	}
	o.boxes.Draw(c, area.Centre(area.W, rows), o.Base, 0)
	list := o.boxes.List()
	o.DrawFooter(c, list.Current().About, append(list.Hints(o.Base), ui.H(term.Tab, o.Lang.T("key.panes")))...)
}
