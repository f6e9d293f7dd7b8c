package menus

import (
	"strconv"
	"strings"

	"tsuefa/lobby"
)

func (r base) rename() {
	q := r.ask(r.Lang.T("account.rename"), r.Lang.T("account.rename.about"), longestName, func(name string) error {
		return r.try("name " + name)
	})
	if q.field.Text() == "" {
		q.field.Set(r.Status.Name)
	}
}

func (r base) account() {
	r.open(func() content {
		l, s := r.Lang, r.Status
		name := entry{label: l.T("account.name"), value: s.Name, do: r.rename}
		ignored := entry{label: l.T("account.ignored"), value: strconv.Itoa(len(r.Session.Ignored())), do: r.ignored}
		if s.Guest {
			return content{title: l.T("menu.account"), text: l.T("account.guest") + " " + l.T("account.guest.more"), entries: []entry{name, ignored}}
		}
		return content{title: l.T("menu.account"), text: l.T("account.intro") + " " + l.T("account.key_in_use"), line: s.Key, entries: []entry{
			name,
			{label: l.T("account.profile"), do: func() { r.profile(s.Name) }},
			{label: l.T("account.formations"), value: strconv.Itoa(len(s.Formations)), do: r.formations},
			ignored,
			{label: l.T("account.keys"), do: r.keys},
			{label: l.T("account.link"), about: l.T("account.link.about"), do: r.makeLink},
			{label: l.T("account.use_link"), about: l.T("account.use_link.about"), do: r.useLink},
			{label: l.T("account.export"), do: r.export},
			{label: l.T("account.delete"), do: func() { r.confirm(l.T("account.delete"), l.T("account.delete.about"), r.Act("delete account")) }},
		}}
	})
}

func (r base) back() entry { return entry{label: r.Lang.T("form.back"), do: r.Pop} }

func (r base) ignored() {
	r.open(func() content {
		page := content{title: r.Lang.T("account.ignored"), text: r.Lang.T("account.ignored.about")}
		for _, i := range r.Session.Ignored() {
			row := entry{label: i.Name, value: r.Lang.T("people.unmute"), do: r.Act("unmute " + i.Name)}
			if i.Blocked {
				row.value, row.do = r.Lang.T("people.unblock"), r.Act("unblock "+i.Name)
			}
			page.entries = append(page.entries, row)
		}
		page.entries = append(page.entries, r.back())
		return page
	})
}

func (r base) formations() {
	r.open(func() content {
		l := r.Lang
		page := content{title: l.T("account.formations"), text: l.T("account.formations.about")}
		for _, formation := range r.Status.Formations {
			letters := formation.String()
			page.entries = append(page.entries, entry{label: letters[:4] + " " + letters[4:], value: l.T("account.remove"), do: r.Act("formation drop " + letters)})
		}
		page.entries = append(page.entries, entry{label: l.T("account.add_formation"), do: func() {
			r.ask(l.T("account.add_formation"), l.T("account.add_formation.about"), longestName, func(letters string) error {
				return r.try("formation save " + strings.ReplaceAll(letters, " ", ""))
			})
		}})
		return page
	})
}

func (r base) keys() {
	var keys []lobby.Key
	load := func() {
		var err error
		if keys, err = r.Session.Keys(); err != nil {
			r.Fail(err)
		}
	}
	load()
	r.open(func() content {
		l := r.Lang
		page := content{title: l.T("account.keys"), text: l.T("account.keys.about")}
		for _, key := range keys {
			row := entry{label: key.Fingerprint, about: l.Key(key), do: func() {
				r.confirm(l.T("account.remove"), l.T("account.remove_key", "Key", key.Fingerprint), func() {
					r.Do("unlink " + key.Fingerprint)
					load()
				})
			}}
			if key.Current {
				row.value = l.T("account.this_key")
			} else if key.ByAdmin {
				row.value = l.T("account.admins_key")
			}
			page.entries = append(page.entries, row)
		}
		page.entries = append(page.entries, r.back())
		return page
	})
}

func (r base) export() {
	r.open(func() content {
		line := r.Server.Dial("", "export") + " > tsuefa.jsonl"
		return content{title: r.Lang.T("account.export"), text: r.Lang.T("account.export.about"), line: line, entries: []entry{r.back()}}
	})
}

func (r base) makeLink() {
	if reply, ok := r.Do("link"); ok {
		r.open(func() content {
			return content{title: r.Lang.T("account.link"), text: r.Lang.T("account.link.code"), line: reply.Code, entries: []entry{r.back()}}
		})
	}
}

func (r base) useLink() {
	l := r.Lang
	link := func(words string) error {
		err := r.try("link " + words)
		if err == nil {
			r.Say(r.Lang.T("text.you_are", "Name", r.Status.Name))
		}
		return err
	}
	r.ask(l.T("account.use_link"), l.T("account.use_link.about"), longestCode, func(code string) error {
		err := link(code)
		if !refused(err, "account_in_use") {
			return err
		}
		r.confirm(l.T("account.replace"), l.T("account.replace.about"), func() {
			if err := link(code + " replace"); err != nil {
				r.Fail(err)
			}
		})
		return nil
	})
}
