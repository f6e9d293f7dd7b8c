// Package admin has the admins' screens: listings, sanctions, reports and remedies.
package admin

import (
	"strings"

	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// desk has a method for each of the admins' pages.
type desk struct{ widget.Base }

// Open opens all the tools.
func Open(base widget.Base) {
	r := desk{base}
	r.Open(func() widget.Content {
		l := r.Lang
		list := func(command string, pick func(row []string)) widget.Entry {
			title := l.T("admin.list_" + command)
			return widget.Entry{Label: title, Do: func() { r.listing(title, command, pick) }}
		}
		return widget.Content{Title: l.T("menu.admin"), Text: l.T("admin.intro"), Entries: []widget.Entry{
			r.Row("admin.status", r.status),
			list("who", func(row []string) { r.discipline(row[0]) }),
			{Label: l.T("people.find"), Do: r.FindPerson},
			list("tables", func(row []string) {
				r.Confirm(l.T("admin.abort"), l.T("admin.abort.about", "Code", row[0]), r.moderate("abort "+row[0]))
			}),
			{Label: l.T("admin.reports_open"), Do: func() { r.reports("open") }},
			{Label: l.T("admin.reports_closed"), Do: func() { r.reports("closed") }},
			{Label: l.T("admin.shared"), Do: func() { r.shared("") }},
			{Label: l.T("admin.void"), Do: r.voidMatch},
			list("bans", func(row []string) {
				r.Confirm(l.T("admin.lift"), strings.Join(row, " · "), r.moderate("lift "+row[0]))
			}),
			{Label: l.T("admin.ban_address"), Do: func() {
				r.Ask(l.T("admin.ban_address"), l.T("admin.address"), widget.LongestCode, func(address string) error {
					r.sanction("ban", address, address)
					return nil
				})
			}},
			{Label: l.T("admin.announce"), Do: func() { r.AskFor("admin announce", l.T("admin.announce"), l.T("admin.announce.about"), ui.LongestText) }},
			r.Row("admin.reload", r.reload),
			{Label: l.T("admin.log"), Do: func() { r.read(l.T("admin.log"), "log") }},
		}}
	})
}

// moderate returns the doing of an admin's command about a row of the open listing,
// which is then out of date and so is closed.
func (r desk) moderate(command string) func() {
	return func() {
		r.Pop()
		r.carryOut(command)
	}
}

// reload names the settings that have not changed, if there are any.
func (r desk) reload() {
	switch reply, ok := r.Do("admin reload"); {
	case len(reply.Rows) > 0:
		r.show(r.Lang.T("admin.reload_left"), reply)
	case ok:
		r.Say(r.Lang.T("text.done"))
	}
}

func (r desk) carryOut(command string) {
	if _, ok := r.Do("admin " + command); ok {
		r.Say(r.Lang.T("text.done"))
	}
}

// OpenPlayer opens what an admin can do about a player.
func OpenPlayer(base widget.Base, name string) { desk{base}.discipline(name) }

func (r desk) discipline(name string) {
	r.Open(func() widget.Content {
		l := r.Lang
		return widget.Content{Title: name, Entries: []widget.Entry{
			{Label: l.T("admin.whois"), Do: func() { r.read(name, "whois "+name) }},
			{Label: l.T("admin.do_mute"), Do: func() { r.sanction("mute", name, name) }},
			{Label: l.T("admin.kick"), Do: func() { r.AskFor("admin kick "+name, l.T("admin.kick"), l.T("admin.reason"), ui.LongestText) }},
			{Label: l.T("admin.do_ban"), Do: func() { r.sanction("ban", name, name) }},
			{Label: l.T("admin.rename"), Do: func() {
				r.AskFor("admin rename "+name, l.T("admin.rename"), l.T("account.rename.about"), widget.LongestName)
			}},
			{Label: l.T("admin.bot"), Do: func() { r.botMark(name) }},
			{Label: l.T("admin.shared_with"), Do: func() { r.shared(name) }},
			{Label: l.T("admin.reset"), Do: func() { r.resetRating(name) }},
			{Label: l.T("admin.voidall"), Do: r.remedy(l.T("admin.voidall"), l.T("admin.voidall.about", "Name", name), "voidall "+name)},
			{Label: l.T("admin.addkey"), Do: func() { r.addKey(name) }},
		}}
	})
}

// sanction asks how long a mute or a ban lasts, and then why.
func (r desk) sanction(verb, target, shown string) {
	r.Open(func() widget.Content {
		l := r.Lang
		page := widget.Content{Title: l.T("admin.do_" + verb), Text: shown}
		for _, span := range []string{"30m", "12h", "7d", "forever"} {
			page.Entries = append(page.Entries, widget.Entry{Label: l.T("admin.for_" + span), Do: func() {
				r.Pop()
				r.AskFor("admin "+verb+" "+target+" "+span, page.Title, l.T("admin.reason"), ui.LongestText)
			}})
		}
		return page
	})
}
