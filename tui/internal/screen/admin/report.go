package admin

import "tsuefa/tui/internal/widget"

// reports lists the open or the closed ones.
func (r desk) reports(state string) {
	r.listing(r.Lang.T("admin.reports_"+state), "reports "+state, func(row []string) { r.report(state, row) })
}

// report opens what can be done about one. It goes by its number, as the name may be somebody else's by now.
func (r desk) report(state string, row []string) {
	id, from, about, text := row[0], row[2], row[3], row[4]
	culprit := "report=" + id
	settle := func(verb string) func() {
		return func() {
			r.Pop()
			r.moderate(verb + " " + id)()
			r.reports(state)
		}
	}
	r.Open(func() widget.Content {
		l := r.Lang
		page := widget.Content{Title: l.T("admin.report", "ID", id), Text: row[1] + "\n" + l.T("admin.report.about", "From", l.Player(from), "Name", l.Player(about), "Text", text)}
		page.Entries = []widget.Entry{
			{Label: l.T("admin.report.chat"), Do: func() { r.read(page.Title, "report "+id) }},
			{Label: l.T("admin.whois"), Do: func() { r.read(l.Player(about), "whois "+culprit) }},
			{Label: l.T("admin.shared_with"), Do: func() { r.shared(culprit) }},
			{Label: l.T("admin.do_mute"), Do: func() { r.sanction("mute", culprit, l.Player(about)) }},
			{Label: l.T("admin.do_ban"), About: l.T("admin.report.ban"), Do: func() { r.sanction("ban", culprit, l.Player(about)) }},
		}
		if state == "open" {
			page.Entries = append(page.Entries, widget.Entry{Label: l.T("admin.close"), About: l.T("admin.close.about"), Do: settle("close")})
		}
		page.Entries = append(page.Entries, widget.Entry{Label: l.T("admin.erase"), Do: func() { r.Confirm(l.T("admin.erase"), l.T("admin.erase.about"), settle("erase")) }})
		return page
	})
}
