package menus

import (
	"slices"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/widget"
)

// people opens the player's friends, those whom they have lately played, and the ways to others.
func (r base) people() {
	var friends cached[protocol.Friends]
	var recent cached[protocol.Recent]
	r.Push(&overview{base: r, title: "menu.people", build: func() []box {
		followed := friends.get(r, r.Session.Friends)
		var first, second []widget.Entry
		for _, f := range followed {
			first = append(first, r.friendRow(f))
		}
		for _, f := range recent.get(r, r.Session.Recent) {
			if !follows(followed, f.Name) {
				second = append(second, r.friendRow(f))
			}
		}
		more := []widget.Entry{r.Row("people.find", r.findPerson), r.Row("leaders.title", r.leaders)}
		if !r.Status.Guest {
			more = append(more, widget.Entry{Label: r.Lang.T("account.profile"), Do: func() { r.profile(r.Status.Name) }})
		}
		return []box{boxOf("people.friends", first), boxOf("people.recent", second), boxOf("people.more", more)}
	}})
}

func follows(friends protocol.Friends, name string) bool {
	return slices.ContainsFunc(friends, func(f protocol.Friend) bool { return f.Name == name })
}

func (r base) friendRow(f protocol.Friend) widget.Entry {
	row := widget.Entry{ID: f.Name, Label: f.Name, About: r.Lang.T("lobby.person.about"), Loud: f.Online, Do: func() { r.person(f.Name) }}
	if f.Playing {
		row.Value = "● " + r.Lang.T("people.playing")
	} else if f.Online {
		row.Value = "● " + r.Lang.T("people.here")
	}
	return row
}

func (r base) findPerson() {
	r.AskName(r.Lang.T("people.find"), func(name string) error {
		found, err := r.FindName(name)
		if err == nil {
			r.person(found.Name)
		}
		return err
	})
}
