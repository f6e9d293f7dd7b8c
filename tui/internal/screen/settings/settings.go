// Package settings has the pages of a player's settings and account.
package settings

import (
	"cmp"

	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/screen/admin"
	"tsuefa/tui/internal/screen/phone"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/widget"
)

// setting is a choice that is kept with the account. Its first value is empty,
// and stands for the usual one.
type setting struct {
	key    string
	usual  string
	values []string
}

var allSettings = []setting{
	{"colours", "auto", []string{"", "true", "256", "16", "none"}},
	{"background", "auto", []string{"", "dark", "light"}},
	{"ascii", "auto", []string{"", "on", "off"}},
	{"glyphs", "auto", []string{"", "ordinary", "fine", "console", "wide"}},
	{"keyboard", "auto", layoutNames()},
	{"animations", "on", []string{"", "off"}},
	{"bell", "on", []string{"", "off"}},
	{"mouse", "on", []string{"", "off"}},
	{"bots", "off", []string{"", "on"}},
}

func layoutNames() []string {
	names := []string{""}
	for _, layout := range term.Layouts {
		names = append(names, layout.Name)
	}
	return names
}

// Open opens the settings.
func Open(r widget.Base) {
	r.Open(func() widget.Content {
		l := r.Lang
		page := widget.Content{Title: l.T("menu.settings"), Text: l.T("settings.kept"), Entries: []widget.Entry{{
			ID: "language", Label: l.T("settings.language"), Value: l.Name(),
			Turn: func(step int) { r.Do("set language " + widget.Turned(lang.All(), l, step).Code) },
		}}}
		if r.Status.Guest {
			page.Text = l.T("settings.not_kept")
		}
		for _, s := range allSettings {
			value := r.Status.Settings[s.key]
			page.Entries = append(page.Entries, widget.Entry{
				ID: s.key, Label: l.T("settings." + s.key), About: l.T("settings." + s.key + ".about"),
				Value: l.T("settings.value_" + cmp.Or(value, s.usual)),
				Turn:  func(step int) { r.Do("set " + s.key + " " + widget.Turned(s.values, value, step)) },
			})
		}
		account := r.Row("menu.account", func() { OpenAccount(r) })
		account.Value = r.Status.Name
		first := append([]widget.Entry{account}, phone.Rows(r)...)
		if r.Status.Admin {
			first = append(first, r.Row("menu.admin", func() { admin.Open(r) }))
		}
		page.Entries = append(first, page.Entries...)
		return page
	})
}
