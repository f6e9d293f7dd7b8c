// Package people has the list of friends, and what can be done about a player.
package people

import (
	"slices"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/cache"
	"tsuefa/tui/internal/listing"
	"tsuefa/tui/internal/screen/profile"
	"tsuefa/tui/internal/widget"
)

// Open opens the player's partner and friends, those whom they have lately played, and the ways to others.
func Open(r widget.Base) {
	var friends cache.Value[protocol.Friends]
	var recent cache.Value[protocol.Recent]
	r.Push(&widget.Overview{Base: r, Title: "menu.people", Build: func() []widget.Box {
		followed := friends.Get(r, r.Session.Friends)
		var partner, first, second []widget.Entry
		if name := r.Status.Partner; name != "" {
			partner = append(partner, listing.Friend(r, protocol.Friend{Name: name, Online: r.Online(name)}))
		}
		for _, f := range followed {
			first = append(first, listing.Friend(r, f))
		}
		for _, f := range recent.Get(r, r.Session.Recent) {
			if !follows(followed, f.Name) {
				second = append(second, listing.Friend(r, f))
			}
		}
		more := []widget.Entry{r.Row("people.find", r.FindPerson), r.Row("leaders.title", func() { profile.OpenLeaders(r) })}
		if !r.Status.Guest {
			more = append(more, widget.Entry{Label: r.Lang.T("account.profile"), Do: func() { profile.Open(r, r.Status.Name) }})
		}
		return []widget.Box{listing.Box("pair.partner", partner), listing.Box("people.friends", first), listing.Box("people.recent", second), listing.Box("people.more", more)}
	}})
}

func follows(friends protocol.Friends, name string) bool {
	return slices.ContainsFunc(friends, func(f protocol.Friend) bool { return f.Name == name })
}
