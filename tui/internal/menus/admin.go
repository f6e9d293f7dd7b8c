package menus

import (
	"cmp"
	"strings"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/ui"
)

func (r base) admin() {
	r.open(func() content {
		l := r.Lang
		list := func(command string, pick func(row []string)) entry {
			title := l.T("admin.list_" + command)
			return entry{label: title, do: func() { r.listing(title, command, pick) }}
		}
		return content{title: l.T("menu.admin"), text: l.T("admin.intro"), entries: []entry{
			list("who", func(row []string) { r.discipline(row[0]) }),
			{label: l.T("people.find"), do: r.findPerson},
			list("tables", func(row []string) {
				r.confirm(l.T("admin.abort"), l.T("admin.abort.about", "Code", row[0]), r.moderate("abort "+row[0]))
			}),
			{label: l.T("admin.reports_open"), do: func() { r.reports("open") }},
			{label: l.T("admin.reports_closed"), do: func() { r.reports("closed") }},
			{label: l.T("admin.shared"), do: func() { r.shared("") }},
			{label: l.T("admin.void"), do: r.voidMatch},
			list("bans", func(row []string) {
				r.confirm(l.T("admin.lift"), strings.Join(row, " · "), r.moderate("lift "+row[0]))
			}),
			{label: l.T("admin.ban_address"), do: func() {
				r.ask(l.T("admin.ban_address"), l.T("admin.address"), longestCode, func(address string) error {
					r.sanction("ban", address, address)
					return nil
				})
			}},
			{label: l.T("admin.announce"), do: func() { r.askFor("admin announce", l.T("admin.announce"), l.T("admin.announce.about"), ui.LongestText) }},
			r.row("admin.reload", func() { r.carryOut("reload") }),
			{label: l.T("admin.log"), do: func() { r.read(l.T("admin.log"), "log") }},
		}}
	})
}

// moderate returns the doing of an admin's command about a row of the open listing,
// which is then out of date and so is closed.
func (r base) moderate(command string) func() {
	return func() {
		r.Pop()
		r.carryOut(command)
	}
}

func (r base) carryOut(command string) {
	if _, ok := r.Do("admin " + command); ok {
		r.Say(r.Lang.T("text.done"))
	}
}

func (r base) listing(title, command string, pick func(row []string)) {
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
	page := content{title: title, wide: true, head: lines[0]}
	for i, row := range reply.Rows {
		page.entries = append(page.entries, entry{label: lines[i+1], about: l.Row(reply.Columns, row), do: func() { pick(row) }})
	}
	if next, more := strings.CutPrefix(reply.Next, "admin "); more {
		page.entries = append(page.entries, entry{label: l.T("admin.next_page"), do: func() { r.Pop(); r.listing(title, next, pick) }})
	}
	if len(reply.Rows) == 0 {
		page = content{title: title, text: l.T("admin.nothing"), entries: []entry{r.back()}}
	}
	r.open(func() content { return page })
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
func (r base) read(title, command string) {
	reply, ok := r.Do("admin " + command)
	if !ok {
		return
	}
	var lines []string
	for _, row := range reply.Rows {
		lines = append(lines, lang.Dotted(r.Lang.Cells(reply.Columns, row)...))
	}
	if reply.Next != "" {
		lines = append(lines, r.Lang.T("lookup.more", "Command", r.Server.Dial("", reply.Next)))
	}
	r.Push(&reader{base: r, title: title, sections: []lang.Section{{Text: cmp.Or(strings.Join(lines, "\n"), r.Lang.T("admin.nothing"))}}})
}

// discipline opens what an admin can do about a player.
func (r base) discipline(name string) {
	r.open(func() content {
		l := r.Lang
		return content{title: name, entries: []entry{
			{label: l.T("admin.whois"), do: func() { r.read(name, "whois "+name) }},
			{label: l.T("admin.do_mute"), do: func() { r.sanction("mute", name, name) }},
			{label: l.T("admin.kick"), do: func() { r.askFor("admin kick "+name, l.T("admin.kick"), l.T("admin.reason"), ui.LongestText) }},
			{label: l.T("admin.do_ban"), do: func() { r.sanction("ban", name, name) }},
			{label: l.T("admin.rename"), do: func() { r.askFor("admin rename "+name, l.T("admin.rename"), l.T("account.rename.about"), longestName) }},
			{label: l.T("admin.shared_with"), do: func() { r.shared(name) }},
			{label: l.T("admin.reset"), do: func() { r.resetRating(name) }},
			{label: l.T("admin.voidall"), do: r.remedy(l.T("admin.voidall"), l.T("admin.voidall.about", "Name", name), "voidall "+name)},
			{label: l.T("admin.addkey"), do: func() { r.addKey(name) }},
		}}
	})
}

// sanction asks how long a mute or a ban lasts, and then why.
func (r base) sanction(verb, target, shown string) {
	r.open(func() content {
		l := r.Lang
		page := content{title: l.T("admin.do_" + verb), text: shown}
		for _, span := range []string{"30m", "12h", "7d", "forever"} {
			page.entries = append(page.entries, entry{label: l.T("admin.for_" + span), do: func() {
				r.Pop()
				r.askFor("admin "+verb+" "+target+" "+span, page.title, l.T("admin.reason"), ui.LongestText)
			}})
		}
		return page
	})
}
