package menus

import "tsuefa/engine"

// pair is the page for two on two: first finding a partner, then playing together.
func (r base) pair() {
	var asked string // the code of a request that was made here
	r.open(func() content {
		l, s := r.Lang, r.Status
		page := content{title: l.T("menu.pair"), text: l.T("pair.about")}
		if s.Partner != "" {
			page.text, asked = l.T("pair.with", "Name", s.Partner), ""
			if !r.online(s.Partner) {
				page.text += " " + l.T("pair.away")
			}
			page.entries = []entry{
				{label: l.T("pair.seek"), value: usualClock, do: r.Act("play pairs clock=" + usualClock)},
				r.row("pair.daily", func() { r.seek(&terms{mode: engine.Pairs, clock: usualDays}) }),
				{label: l.T("pair.computers"), value: l.Level(r.level()), turn: r.turnLevel, do: r.Act("open pairs clock=none bots=" + r.level().String())},
				{label: l.T("pair.part"), do: r.Act("unpair")},
			}
			return page
		}
		page.entries = []entry{
			{id: "code", label: l.T("pair.make_code"), do: r.Act("pair")},
			{label: l.T("pair.by_name"), do: func() {
				r.askName(l.T("pair.by_name"), func(name string) (err error) { asked, err = r.askToPair(name); return err })
			}},
			{label: l.T("pair.enter_code"), do: r.enterCode},
			{label: l.T("pair.alone"), about: l.T("pair.alone.about"), do: r.Act("play pairs clock=" + usualClock)},
		}
		if asked != "" {
			page.entries = append(page.entries, entry{label: l.T("table.uninvite"), do: func() { r.Do("cancel " + asked); asked = "" }})
		}
		if s.PairCode != "" {
			page.text, page.line = l.T("pair.code", "Code", s.PairCode), r.Server.Command("join "+s.PairCode)
			page.entries[0].label, page.entries[0].do = l.T("pair.copy"), func() { r.copy(page.line) }
			page.entries = append(page.entries, entry{label: l.T("pair.drop_code"), do: r.Act("unpair")})
		}
		return page
	})
}

func (r base) askToPair(name string) (code string, err error) {
	reply, err := r.Try("pair " + name)
	if err == nil && reply.Code != "" { // else they had asked too
		r.Say(r.Lang.T("invite.sent", "Name", name))
	}
	return reply.Code, err
}
