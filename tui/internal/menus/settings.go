package menus

import (
	"cmp"

	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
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

func (r base) settings() {
	r.open(func() content {
		l := r.Lang
		page := content{title: l.T("menu.settings"), text: l.T("settings.kept"), entries: []entry{{
			id: "language", label: l.T("settings.language"), value: l.Name(),
			turn: func(step int) { r.Do("set language " + turned(lang.All(), l, step).Code) },
		}}}
		if r.Status.Guest {
			page.text = l.T("settings.not_kept")
		}
		for _, s := range allSettings {
			value := r.Status.Settings[s.key]
			page.entries = append(page.entries, entry{
				id: s.key, label: l.T("settings." + s.key), about: l.T("settings." + s.key + ".about"),
				value: l.T("settings.value_" + cmp.Or(value, s.usual)),
				turn:  func(step int) { r.Do("set " + s.key + " " + turned(s.values, value, step)) },
			})
		}
		account := r.row("menu.account", r.account)
		account.value = r.Status.Name
		first := []entry{account}
		if r.Status.Admin {
			first = append(first, r.row("menu.admin", r.admin))
		}
		page.entries = append(first, page.entries...)
		return page
	})
}
