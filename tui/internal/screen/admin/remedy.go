package admin

import (
	"strings"

	"tsuefa/engine"
	"tsuefa/tui/internal/widget"
)

// shared lists the accounts at somebody's address, or with "" all that share one.
func (r desk) shared(with string) {
	r.listing(r.Lang.T("admin.shared"), "shared "+with, func(row []string) { r.discipline(row[0]) })
}

// remedy returns the doing of an admin's command, once it is confirmed.
func (r desk) remedy(label, about, command string) func() {
	return func() { r.Confirm(label, about, func() { r.carryOut(command) }) }
}

func (r desk) voidMatch() {
	l := r.Lang
	r.Ask(l.T("admin.void"), l.T("admin.void.code"), widget.LongestName, func(code string) error {
		match, err := r.Session.Record(code)
		if err == nil {
			players := l.List(match.Players[:match.Mode.Seats().Len()])
			r.remedy(l.T("admin.void"), l.T("admin.void.about", "Code", strings.ToUpper(code), "Names", players), "void "+code)()
		}
		return err
	})
}

func (r desk) resetRating(name string) {
	r.Open(func() widget.Content {
		l := r.Lang
		page := widget.Content{Title: l.T("admin.reset"), Text: name}
		add := func(label, mode string) {
			page.Entries = append(page.Entries, widget.Entry{Label: label, Do: func() {
				r.Pop()
				r.remedy(page.Title, l.T("admin.reset.about", "Name", name, "Mode", label), "reset "+name+" "+mode)()
			}})
		}
		for _, mode := range engine.Modes() {
			add(l.Mode(mode), mode.String())
		}
		add(l.T("admin.reset.all"), "")
		return page
	})
}

func (r desk) addKey(name string) {
	l := r.Lang
	r.Ask(l.T("admin.addkey"), l.T("admin.addkey.about", "Name", name), widget.LongestCode, func(fingerprint string) error {
		for word := range strings.FieldsSeq(fingerprint) { // a whole line of ssh-keygen -l may be pasted
			if strings.HasPrefix(word, "SHA256:") {
				fingerprint = word
			}
		}
		command := "addkey " + name + " " + fingerprint
		switch err := r.Attempt("admin " + command); {
		case widget.Refused(err, "key_in_use"):
			r.remedy(l.T("admin.addkey.replace"), l.Error(err), command+" replace")()
		case err != nil:
			return err
		default:
			r.Say(l.T("text.done"))
		}
		return nil
	})
}

// botMark offers the opposite of what the account is marked as now.
func (r desk) botMark(name string) {
	profile, _ := r.Session.Profile(name) // for a guest, the command says why it cannot be done
	answer := "yes"
	if profile.Bot {
		answer = "no"
	}
	r.remedy(r.Lang.T("admin.bot_"+answer), r.Lang.T("admin.bot_"+answer+".about", "Name", name), "bot "+name+" "+answer)()
}
