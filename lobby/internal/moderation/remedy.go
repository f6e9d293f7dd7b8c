package moderation

import (
	"errors"
	"math"
	"regexp"

	"tsuefa/engine"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

const voidAtOnce = 50 // matches that are read together

var fingerprintForm = regexp.MustCompile(`^SHA256:[A-Za-z0-9+/]{43}$`)

// VoidAll voids an account's matches, and returns who played in those that it has
// voided, also after an error. It takes a commit for each, so that play goes on
// beside it. If the disk fails halfway, another call does the rest.
func (d *Desk) VoidAll(id person.ID) (players map[person.ID]bool, err error) {
	players = map[person.ID]bool{}
	for before := int64(math.MaxInt64); !d.Work.Stopped(); {
		refs, err := d.Store.History(id, before, voidAtOnce)
		if err != nil || len(refs) == 0 {
			return players, err
		}
		for _, ref := range refs {
			row, err := d.Store.Match(ref.Code)
			if before = ref.ID; d.Work.Refusal(err) != nil || row.Void { // a damaged match does not shield the others
				continue
			}
			if err := d.Store.Void(row); err != nil && !errors.Is(err, refuse.AlreadyVoid) {
				return players, err
			}
			for _, id := range row.Players() {
				players[id] = true
			}
		}
	}
	return players, refuse.Shutdown
}

// ResetRating resets that of the account with a name: in one mode, or without one in all.
func (d *Desk) ResetRating(name, mode string) (person.ID, error) {
	a, err := d.Accounts.FindStored(name)
	if err != nil {
		return 0, err
	}
	modes := engine.Modes()
	if mode != "" {
		only, err := engine.ParseMode(mode)
		if err != nil {
			return 0, err
		}
		modes = []engine.Mode{only}
	}
	return a.ID, d.Store.ResetRatings(a.ID, modes)
}

// PlanGrant checks the adding of a key to the account with a name. The grant's
// From is the account that the key opens now, if there is one.
func (d *Desk) PlanGrant(name, key string, replace bool) (store.Grant, error) {
	if !fingerprintForm.MatchString(key) {
		return store.Grant{}, refuse.BadFingerprint.About(key)
	}
	to, err := d.Accounts.FindStored(name)
	if err != nil {
		return store.Grant{}, err
	}
	grant := store.Grant{Key: key, To: store.Named{ID: to.ID, Name: to.Name}, Replace: replace}
	if grant.From.ID, err = d.Store.AccountByKey(key); errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return grant, err
}
