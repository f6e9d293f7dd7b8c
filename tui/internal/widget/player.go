package widget

import (
	"slices"

	"tsuefa/lobby/protocol"
)

// Rename asks the player for a new name.
func (r Base) Rename() {
	field := r.Ask(r.Lang.T("account.rename"), r.Lang.T("account.rename.about"), LongestName, func(name string) error {
		return r.Attempt("name " + name)
	})
	if field.Text() == "" {
		field.Set(r.Status.Name)
	}
}

// Online reports whether the lobby lists somebody as here.
func (r Base) Online(name string) bool {
	return slices.ContainsFunc(r.Session.Room().People, func(p protocol.Person) bool { return p.Name == name })
}

// FindPerson asks for a name, and opens that player's page.
func (r Base) FindPerson() {
	r.AskName(r.Lang.T("people.find"), func(name string) error {
		found, err := r.FindName(name)
		if err == nil {
			r.ShowPerson(found.Name)
		}
		return err
	})
}

// RequireAccount reports whether the player has an account, and tells a guest how to get one.
func (r Base) RequireAccount() bool {
	if r.Status.Guest {
		r.Warn(r.Lang.T("choose.needs_key"))
	}
	return !r.Status.Guest
}
