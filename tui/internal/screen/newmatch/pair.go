package newmatch

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/widget"
)

// OpenPair is the page for two on two: first finding a partner, then playing together.
func OpenPair(r widget.Base) {
	var asked string // the code of a request that was made here
	r.Open(func() widget.Content {
		l, s := r.Lang, r.Status
		page := widget.Content{Title: l.T("menu.pair"), Text: l.T("pair.about")}
		if s.Partner != "" {
			page.Text, asked = l.T("pair.with", "Name", s.Partner), ""
			if !r.Online(s.Partner) {
				page.Text += " " + l.T("pair.away")
			}
			page.Entries = []widget.Entry{
				{Label: l.T("pair.seek"), Value: terms.UsualClock, Do: r.Act("play pairs clock=" + terms.UsualClock)},
				r.Row("pair.daily", func() { seek(r, &terms.Terms{Mode: engine.Pairs, Clock: terms.UsualDays}) }),
				{Label: l.T("pair.computers"), Value: l.Level(terms.Level(r)), Turn: terms.TurnLevel(r), Do: r.Act("open pairs clock=none bots=" + terms.Level(r).String())},
				{Label: l.T("pair.part"), Do: r.Act("unpair")},
			}
			return page
		}
		page.Entries = []widget.Entry{
			{ID: "code", Label: l.T("pair.make_code"), Do: r.Act("pair")},
			{Label: l.T("pair.by_name"), Do: func() {
				r.AskName(l.T("pair.by_name"), func(name string) (err error) { asked, err = AskToPair(r, name); return err })
			}},
			{Label: l.T("pair.enter_code"), Do: func() { enterCode(r) }},
			{Label: l.T("pair.alone"), About: l.T("pair.alone.about"), Do: r.Act("play pairs clock=" + terms.UsualClock)},
		}
		if asked != "" {
			page.Entries = append(page.Entries, widget.Entry{Label: l.T("table.uninvite"), Do: func() { r.Do("cancel " + asked); asked = "" }})
		}
		if s.PairCode != "" {
			page.Text, page.Line = l.T("pair.code", "Code", s.PairCode), r.Server.Command("join "+s.PairCode)
			page.Entries[0].Label, page.Entries[0].Do = l.T("pair.copy"), func() { r.Copy(page.Line) }
			page.Entries = append(page.Entries, widget.Entry{Label: l.T("pair.drop_code"), Do: r.Act("unpair")})
		}
		return page
	})
}

// AskToPair sends a request to pair, and returns its code.
func AskToPair(r widget.Base, name string) (code string, err error) {
	reply, err := r.Try("pair " + name)
	if err == nil && reply.Code != "" { // else they had asked too
		r.Say(r.Lang.T("invite.sent", "Name", name))
	}
	return reply.Code, err
}
