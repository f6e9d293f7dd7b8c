package settings

import (
	"strconv"
	"strings"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/screen/profile"
	"tsuefa/tui/internal/widget"
)

// OpenAccount opens the page of the player's account.
func OpenAccount(r widget.Base) {
	r.Open(func() widget.Content {
		l, s := r.Lang, r.Status
		name := widget.Entry{Label: l.T("account.name"), Value: s.Name, Do: r.Rename}
		ignored := widget.Entry{Label: l.T("account.ignored"), Value: strconv.Itoa(len(r.Session.Ignored())), Do: func() { openIgnored(r) }}
		if s.Guest {
			return widget.Content{Title: l.T("menu.account"), Text: l.T("account.guest") + " " + l.T("account.guest.more"), Entries: []widget.Entry{name, ignored}}
		}
		return widget.Content{Title: l.T("menu.account"), Text: l.T("account.intro") + " " + l.T("account.key_in_use"), Line: s.Key, Entries: []widget.Entry{
			name,
			{Label: l.T("account.profile"), Do: func() { profile.Open(r, s.Name) }},
			{Label: l.T("account.formations"), Value: strconv.Itoa(len(s.Formations)), Do: func() { openFormations(r) }},
			ignored,
			{Label: l.T("account.keys"), Do: func() { OpenKeys(r) }},
			{Label: l.T("account.link"), About: l.T("account.link.about"), Do: func() { makeLink(r) }},
			{Label: l.T("account.use_link"), About: l.T("account.use_link.about"), Do: func() { useLink(r) }},
			{Label: l.T("account.export"), Do: func() { openExport(r) }},
			{Label: l.T("account.delete"), Do: func() { r.Confirm(l.T("account.delete"), l.T("account.delete.about"), r.Act("delete account")) }},
		}}
	})
}

func openIgnored(r widget.Base) {
	r.Open(func() widget.Content {
		page := widget.Content{Title: r.Lang.T("account.ignored"), Text: r.Lang.T("account.ignored.about")}
		for _, i := range r.Session.Ignored() {
			row := widget.Entry{Label: i.Name, Value: r.Lang.T("people.unmute"), Do: r.Act("unmute " + i.Name)}
			if i.Blocked {
				row.Value, row.Do = r.Lang.T("people.unblock"), r.Act("unblock "+i.Name)
			}
			page.Entries = append(page.Entries, row)
		}
		page.Entries = append(page.Entries, r.Back())
		return page
	})
}

func openFormations(r widget.Base) {
	r.Open(func() widget.Content {
		l := r.Lang
		page := widget.Content{Title: l.T("account.formations"), Text: l.T("account.formations.about")}
		for _, formation := range r.Status.Formations {
			letters := formation.String()
			page.Entries = append(page.Entries, widget.Entry{Label: letters[:4] + " " + letters[4:], Value: l.T("account.remove"), Do: r.Act("formation drop " + letters)})
		}
		page.Entries = append(page.Entries, widget.Entry{Label: l.T("account.add_formation"), Do: func() {
			r.Ask(l.T("account.add_formation"), l.T("account.add_formation.about"), widget.LongestName, func(letters string) error {
				return r.Attempt("formation save " + strings.ReplaceAll(letters, " ", ""))
			})
		}})
		return page
	})
}

// OpenKeys opens the list of the account's keys.
func OpenKeys(r widget.Base) {
	var keys []protocol.Key
	load := func() {
		var err error
		if keys, err = r.Session.Keys(); err != nil {
			r.Fail(err)
		}
	}
	load()
	r.Open(func() widget.Content {
		l := r.Lang
		page := widget.Content{Title: l.T("account.keys"), Text: l.T("account.keys.about")}
		for _, key := range keys {
			row := widget.Entry{Label: key.Fingerprint, About: l.DescribeKey(key), Do: func() {
				r.Confirm(l.T("account.remove"), l.T("account.remove_key", "Key", key.Fingerprint), func() {
					r.Do("unlink " + key.Fingerprint)
					load()
				})
			}}
			if key.Current {
				row.Value = l.T("account.this_key")
			} else if key.ByAdmin {
				row.Value = l.T("account.admins_key")
			}
			page.Entries = append(page.Entries, row)
		}
		page.Entries = append(page.Entries, r.Back())
		return page
	})
}

func openExport(r widget.Base) {
	r.Open(func() widget.Content {
		line := r.Server.Dial("", "export") + " > tsuefa.jsonl"
		return widget.Content{Title: r.Lang.T("account.export"), Text: r.Lang.T("account.export.about"), Line: line, Entries: []widget.Entry{r.Back()}}
	})
}

func makeLink(r widget.Base) {
	if reply, ok := r.Do("link"); ok {
		r.Open(func() widget.Content {
			return widget.Content{Title: r.Lang.T("account.link"), Text: r.Lang.T("account.link.code"), Line: reply.Code, Entries: []widget.Entry{r.Back()}}
		})
	}
}

func useLink(r widget.Base) {
	l := r.Lang
	link := func(words string) error {
		err := r.Attempt("link " + words)
		if err == nil {
			r.Say(r.Lang.T("text.you_are", "Name", r.Status.Name))
		}
		return err
	}
	about := l.T("account.use_link.about") + " " + l.T("account.use_link.loss", "Name", r.Status.Name)
	r.Ask(l.T("account.use_link"), about, widget.LongestCode, func(code string) error {
		err := link(code)
		if !widget.Refused(err, "account_in_use") {
			return err
		}
		r.Confirm(l.T("account.replace"), l.T("account.replace.about"), func() {
			if err := link(code + " replace"); err != nil {
				r.Fail(err)
			}
		})
		return nil
	})
}
