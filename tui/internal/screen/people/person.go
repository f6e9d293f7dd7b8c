package people

import (
	"slices"
	"strings"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/cache"
	"tsuefa/tui/internal/screen/admin"
	"tsuefa/tui/internal/screen/newmatch"
	"tsuefa/tui/internal/screen/profile"
	"tsuefa/tui/internal/screen/settings"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// OpenPerson opens what can be done with, or about, a player.
func OpenPerson(r widget.Base, name string) {
	if name == r.Status.Name {
		settings.OpenAccount(r)
		return
	}
	var friends cache.Value[protocol.Friends]
	var request string // the code of one to pair that was sent from here
	score, err := r.Session.Score(name)
	who := protocol.Person{Name: name, Guest: err != nil}
	r.Open(func() widget.Content {
		l := r.Lang
		var rows []widget.Entry
		if r.Status.Table == nil {
			rows = append(rows, r.Row("people.challenge", func() { newmatch.Challenge(r, who) }))
		}
		if !who.Guest {
			follow := r.Row("people.follow", r.Act("follow "+name))
			if follows(friends.Get(r, r.Session.Friends), name) {
				follow.Label, follow.Do = l.T("people.unfollow"), r.Act("unfollow "+name)
			}
			rows = append(rows, widget.Entry{Label: l.T("profile.title"), Do: func() { profile.Open(r, name) }}, follow)
		}
		if r.Status.Table == nil {
			rows = append(rows, pairRow(r, name, &request))
		}
		rows = append(rows, ignoring(r, name)...)
		rows = append(rows, widget.Entry{Label: l.T("people.report"), About: l.T("people.report.about"), Do: func() {
			r.Ask(l.T("people.report"), l.T("people.report.why", "Name", name), ui.LongestText, func(why string) error {
				return r.Attempt("report " + name + " " + why)
			})
		}})
		if r.Status.Admin {
			rows = append(rows, widget.Entry{Label: l.T("menu.admin"), Do: func() { admin.OpenPlayer(r, name) }})
		}
		return widget.Content{Title: name, Text: strings.Join(l.Score(score), "\n"), Entries: rows}
	})
}

// pairRow asks a player to be the partner, withdraws that request, or ends the pair.
func pairRow(r widget.Base, name string, request *string) widget.Entry {
	row := r.Row("people.pair", func() {
		reply, _ := r.Do("pair " + name)
		if *request = reply.Code; *request != "" { // else they had asked too
			r.Say(r.Lang.T("invite.sent", "Name", name))
		}
	})
	if r.Status.Partner == name {
		*request, row.Label, row.Do = "", r.Lang.T("pair.part"), r.Act("unpair")
	} else if *request != "" {
		row.Label, row.Do = r.Lang.T("pair.withdraw"), func() { r.Do("cancel " + *request); *request = "" }
	}
	return row
}

func ignoring(r widget.Base, name string) []widget.Entry {
	l, ignored := r.Lang, r.Session.Ignored()
	mute := widget.Entry{ID: "mute", Label: l.T("people.mute"), About: l.T("people.mute.about"), Do: r.Act("mute " + name)}
	block := widget.Entry{ID: "block", Label: l.T("people.block"), About: l.T("people.block.about"), Do: r.Act("block " + name)}
	switch i := slices.IndexFunc(ignored, func(i protocol.Ignored) bool { return i.Name == name }); {
	case i < 0:
	case ignored[i].Blocked:
		block.Label, block.Do = l.T("people.unblock"), r.Act("unblock "+name)
		return []widget.Entry{block}
	default:
		mute.Label, mute.Do = l.T("people.unmute"), r.Act("unmute "+name)
	}
	return []widget.Entry{mute, block}
}
