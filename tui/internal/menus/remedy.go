package menus

import (
	"strings"

	"tsuefa/engine"
)

// reports lists the open or the closed ones.
func (r base) reports(state string) {
	r.listing(r.Lang.T("admin.reports_"+state), "reports "+state, func(row []string) { r.report(state, row) })
}

// report opens what can be done about one. It goes by its number, as the name may be somebody else's by now.
func (r base) report(state string, row []string) {
	id, from, about, text := row[0], row[2], row[3], row[4]
	culprit := "report=" + id
	settle := func(verb string) func() {
		return func() {
			r.Pop()
			r.moderate(verb + " " + id)()
			r.reports(state)
		}
	}
	r.open(func() content {
		l := r.Lang
		page := content{title: l.T("admin.report", "ID", id), text: row[1] + "\n" + l.T("admin.report.about", "From", l.Player(from), "Name", l.Player(about), "Text", text)}
		page.entries = []entry{
			{label: l.T("admin.report.chat"), do: func() { r.read(page.title, "report "+id) }},
			{label: l.T("admin.whois"), do: func() { r.read(l.Player(about), "whois "+culprit) }},
			{label: l.T("admin.shared_with"), do: func() { r.shared(culprit) }},
			{label: l.T("admin.do_mute"), do: func() { r.sanction("mute", culprit, l.Player(about)) }},
			{label: l.T("admin.do_ban"), about: l.T("admin.report.ban"), do: func() { r.sanction("ban", culprit, l.Player(about)) }},
		}
		if state == "open" {
			page.entries = append(page.entries, entry{label: l.T("admin.close"), about: l.T("admin.close.about"), do: settle("close")})
		}
		page.entries = append(page.entries, entry{label: l.T("admin.erase"), do: func() { r.confirm(l.T("admin.erase"), l.T("admin.erase.about"), settle("erase")) }})
		return page
	})
}

// shared lists the accounts at somebody's address, or with "" all that share one.
func (r base) shared(with string) {
	r.listing(r.Lang.T("admin.shared"), "shared "+with, func(row []string) { r.discipline(row[0]) })
}

// remedy returns the doing of an admin's command, once it is confirmed.
func (r base) remedy(label, about, command string) func() {
	return func() { r.confirm(label, about, func() { r.carryOut(command) }) }
}

func (r base) voidMatch() {
	l := r.Lang
	r.ask(l.T("admin.void"), l.T("admin.void.code"), longestName, func(code string) error {
		match, err := r.Session.Record(code)
		if err == nil {
			players := l.List(match.Players[:match.Mode.Seats().Len()])
			r.remedy(l.T("admin.void"), l.T("admin.void.about", "Code", strings.ToUpper(code), "Names", players), "void "+code)()
		}
		return err
	})
}

func (r base) resetRating(name string) {
	r.open(func() content {
		l := r.Lang
		page := content{title: l.T("admin.reset"), text: name}
		add := func(label, mode string) {
			page.entries = append(page.entries, entry{label: label, do: func() {
				r.Pop()
				r.remedy(page.title, l.T("admin.reset.about", "Name", name, "Mode", label), "reset "+name+" "+mode)()
			}})
		}
		for _, mode := range engine.Modes() {
			add(l.Mode(mode), mode.String())
		}
		add(l.T("admin.reset.all"), "")
		return page
	})
}

func (r base) addKey(name string) {
	l := r.Lang
	r.ask(l.T("admin.addkey"), l.T("admin.addkey.about", "Name", name), longestCode, func(fingerprint string) error {
		for word := range strings.FieldsSeq(fingerprint) { // a whole line of ssh-keygen -l may be pasted
			if strings.HasPrefix(word, "SHA256:") {
				fingerprint = word
			}
		}
		command := "addkey " + name + " " + fingerprint
		switch err := r.try("admin " + command); {
		case refused(err, "key_in_use"):
			r.remedy(l.T("admin.addkey.replace"), l.Error(err), command+" replace")()
		case err != nil:
			return err
		default:
			r.Say(l.T("text.done"))
		}
		return nil
	})
}
