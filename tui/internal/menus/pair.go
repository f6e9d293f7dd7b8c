package menus

import "tsuefa/lobby"

const invitationKey = "i"

func (r base) invitations() (rows []entry) {
	for _, i := range r.Status.Invitations {
		rows = append(rows, entry{label: r.Lang.T("invite.from", "Name", i.From), about: r.Lang.Invitation(i), loud: true, do: func() { r.invitation(i) }})
	}
	return rows
}

func (r base) invitation(i lobby.Invitation) {
	r.open(func() content {
		text := r.Lang.Invitation(i)
		if i.Pair && r.Status.Partner != "" {
			text += " " + r.Lang.T("invite.ends_pair", "Name", r.Status.Partner)
		}
		return content{title: r.Lang.T("invite.title"), text: text, entries: []entry{
			{label: r.Lang.T("invite.accept"), do: func() {
				if r.finish("accept "+i.From) && i.Pair {
					r.pair()
				}
			}},
			{label: r.Lang.T("invite.decline"), do: func() { r.finish("decline " + i.From) }},
			{label: r.Lang.T("people.block"), about: r.Lang.T("people.block.about"), do: func() {
				r.finish("decline " + i.From)
				r.Do("block " + i.From)
			}},
		}}
	})
}

// pair is the page for two on two: first finding a partner, then playing together.
func (r base) pair() {
	r.open(func() content {
		l, s := r.Lang, r.Status
		page := content{title: l.T("menu.pair"), text: l.T("pair.about")}
		if s.Partner != "" {
			page.text = l.T("pair.with", "Name", s.Partner)
			page.entries = []entry{
				{label: l.T("pair.seek"), value: usualClock, do: r.Act("play pairs clock=" + usualClock)},
				{label: l.T("pair.computers"), value: l.Level(r.level()), turn: r.turnLevel, do: r.Act("open pairs clock=none bots=" + r.level().String())},
				{label: l.T("pair.part"), do: r.Act("unpair")},
			}
			return page
		}
		page.entries = []entry{
			{id: "code", label: l.T("pair.make_code"), do: r.Act("pair")},
			{label: l.T("pair.by_name"), do: func() { r.ask(l.T("pair.by_name"), l.T("form.name"), longestName, r.askToPair) }},
			{label: l.T("pair.enter_code"), do: r.enterCode},
			{label: l.T("pair.alone"), about: l.T("pair.alone.about"), do: r.Act("play pairs clock=" + usualClock)},
		}
		if s.PairCode != "" {
			page.text, page.line = l.T("pair.code", "Code", s.PairCode), r.Server.Command("join "+s.PairCode)
			page.entries[0].label, page.entries[0].do = l.T("pair.copy"), func() { r.copy(page.line) }
			page.entries = append(page.entries, entry{label: l.T("pair.drop_code"), do: r.Act("unpair")})
		}
		return page
	})
}

func (r base) askToPair(name string) error {
	err := r.try("pair " + name)
	if err == nil && r.Status.Partner == "" {
		r.Say(r.Lang.T("invite.sent", "Name", name))
	}
	return err
}
