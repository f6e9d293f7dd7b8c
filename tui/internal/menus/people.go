package menus

import (
	"slices"
	"strings"

	"tsuefa/lobby"
)

// people opens the player's friends, those whom they have lately played, and the ways to others.
func (r base) people() {
	var friends cached[lobby.Friends]
	var recent cached[lobby.Recent]
	r.Push(&overview{base: r, title: "menu.people", build: func() []box {
		followed := friends.get(r, r.Session.Friends)
		var first, second []entry
		for _, f := range followed {
			first = append(first, r.friendRow(f))
		}
		for _, f := range recent.get(r, r.Session.Recent) {
			if !follows(followed, f.Name) {
				second = append(second, r.friendRow(f))
			}
		}
		more := []entry{r.row("people.find", r.findPerson), r.row("leaders.title", r.leaders)}
		if !r.Status.Guest {
			more = append(more, entry{label: r.Lang.T("account.profile"), do: func() { r.profile(r.Status.Name) }})
		}
		return []box{boxOf("people.friends", first), boxOf("people.recent", second), boxOf("people.more", more)}
	}})
}

func follows(friends lobby.Friends, name string) bool {
	return slices.ContainsFunc(friends, func(f lobby.Friend) bool { return f.Name == name })
}

func (r base) friendRow(f lobby.Friend) entry {
	row := entry{id: f.Name, label: f.Name, about: r.Lang.T("lobby.person.about"), loud: f.Online, do: func() { r.person(f.Name) }}
	if f.Playing {
		row.value = "● " + r.Lang.T("people.playing")
	} else if f.Online {
		row.value = "● " + r.Lang.T("people.here")
	}
	return row
}

func (r base) findPerson() {
	r.askName(r.Lang.T("people.find"), func(name string) error {
		found, err := r.findName(name)
		if err == nil {
			r.person(found.Name)
		}
		return err
	})
}

// findName finds any account, or a guest who is online.
func (r base) findName(name string) (lobby.Person, error) {
	for _, p := range r.Session.Room().People {
		if strings.EqualFold(p.Name, name) {
			return p, nil
		}
	}
	profile, err := r.Session.Profile(name)
	return lobby.Person{Name: profile.Name}, err
}
