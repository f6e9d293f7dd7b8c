package menus

import (
	"slices"
	"strings"

	"tsuefa/lobby"
	"tsuefa/tui/internal/ui"
)

// person opens what can be done with, or about, a player.
func (r base) person(name string) {
	if name == r.Status.Name {
		r.account()
		return
	}
	var friends cached[lobby.Friends]
	score, err := r.Session.Score(name)
	who := lobby.Person{Name: name, Guest: err != nil}
	r.open(func() content {
		l := r.Lang
		var rows []entry
		if r.Status.Table == nil {
			rows = append(rows, r.row("people.challenge", func() { r.challenge(who) }))
		}
		if !who.Guest {
			follow := r.row("people.follow", r.Act("follow "+name))
			if follows(friends.get(r, r.Session.Friends), name) {
				follow.label, follow.do = l.T("people.unfollow"), r.Act("unfollow "+name)
			}
			rows = append(rows, entry{label: l.T("profile.title"), do: func() { r.profile(name) }}, follow)
		}
		if r.Status.Table == nil && r.Status.Partner != name {
			rows = append(rows, entry{label: l.T("people.pair"), about: l.T("menu.pair.about"), do: func() {
				if _, err := r.askToPair(name); err != nil {
					r.Fail(err)
				}
			}})
		}
		rows = append(rows, r.ignoring(name)...)
		rows = append(rows, entry{label: l.T("people.report"), about: l.T("people.report.about"), do: func() {
			r.askFor("report "+name, l.T("people.report"), l.T("people.report.why", "Name", name), ui.LongestText)
		}})
		if r.Status.Admin {
			rows = append(rows, entry{label: l.T("menu.admin"), do: func() { r.discipline(name) }})
		}
		return content{title: name, text: strings.Join(l.Score(score), "\n"), entries: rows}
	})
}

func (r base) ignoring(name string) []entry {
	l, ignored := r.Lang, r.Session.Ignored()
	mute := entry{id: "mute", label: l.T("people.mute"), about: l.T("people.mute.about"), do: r.Act("mute " + name)}
	block := entry{id: "block", label: l.T("people.block"), about: l.T("people.block.about"), do: r.Act("block " + name)}
	switch i := slices.IndexFunc(ignored, func(i lobby.Ignored) bool { return i.Name == name }); {
	case i < 0:
	case ignored[i].Blocked:
		block.label, block.do = l.T("people.unblock"), r.Act("unblock "+name)
		return []entry{block}
	default:
		mute.label, mute.do = l.T("people.unmute"), r.Act("unmute "+name)
	}
	return []entry{mute, block}
}
