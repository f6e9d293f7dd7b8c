package admin

import (
	"cmp"
	"strings"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/widget"
)

func (r desk) listing(title, command string, pick func(row []string)) {
	reply, ok := r.Do("admin " + command)
	if !ok {
		return
	}
	l := r.Lang
	cells := [][]string{nil}
	for _, name := range reply.Columns {
		cells[0] = append(cells[0], l.Column(name))
	}
	for _, row := range reply.Rows {
		cells = append(cells, l.Cells(reply.Columns, row))
	}
	lines := align(cells)
	page := widget.Content{Title: title, Wide: true, Head: lines[0]}
	for i, row := range reply.Rows {
		page.Entries = append(page.Entries, widget.Entry{Label: lines[i+1], About: l.Row(reply.Columns, row), Do: func() { pick(row) }})
	}
	if next, more := strings.CutPrefix(reply.Next, "admin "); more {
		page.Entries = append(page.Entries, widget.Entry{Label: l.T("admin.next_page"), Do: func() { r.Pop(); r.listing(title, next, pick) }})
	}
	if len(reply.Rows) == 0 {
		page = widget.Content{Title: title, Text: l.T("admin.nothing"), Entries: []widget.Entry{r.Back()}}
	}
	r.Open(func() widget.Content { return page })
}

// align pads cells so that their columns line up.
func align(rows [][]string) []string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], draw.Width(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		for i, cell := range row {
			lines[n] += cell + strings.Repeat(" ", widths[i]-draw.Width(cell)+2)
		}
		lines[n] = strings.TrimRight(lines[n], " ")
	}
	return lines
}

// read shows the whole of a listing, a paragraph for each row.
func (r desk) read(title, command string) {
	if reply, ok := r.Do("admin " + command); ok {
		r.show(title, reply)
	}
}

func (r desk) show(title string, reply protocol.Reply) {
	var lines []string
	for _, row := range reply.Rows {
		lines = append(lines, lang.Dotted(r.Lang.Cells(reply.Columns, row)...))
	}
	if reply.Next != "" {
		lines = append(lines, r.Lang.T("lookup.more", "Command", r.Server.Dial("", reply.Next)))
	}
	r.Push(&widget.Reader{Base: r.Base, Title: title, Text: cmp.Or(strings.Join(lines, "\n"), r.Lang.T("admin.nothing"))})
}
