// Package moderation is the stored side of what admins do: whom they mean, mutes
// and bans, remedies, reports, and their listings and log. The caller has checked
// that an admin asks, and carries the outcome to those who are connected.
package moderation

import (
	"strings"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/work"
)

// Desk is safe for concurrent use, and any of its methods may wait for the disk.
type Desk struct {
	Store     *store.Store
	Accounts  *account.Book
	Sanctions *account.Sanctions
	Work      *work.Group

	KeepAddresses bool
	// OriginOf returns where somebody has last connected from, while they are here or have a live seat.
	OriginOf func(person.ID) person.Origin
}

// Aim notes whom an act is aimed at, so that their name can be erased from it. It
// comes before the act, which may rename or delete them.
func (d *Desk) Aim(act *store.Act, word string) {
	culprit, _ := d.culprit(word) // the act itself says if there is none
	act.Target = culprit.Subject.ID
	if strings.Contains(word, "=") { // a report may be erased, and the log stays
		act.Command = strings.Replace(act.Command, word, culprit.Subject.Name, 1) + " (" + word + ")"
	}
}

// Keep adds an act to the admins' log. It cannot undo one if the disk is full; the server's log has it even then.
func (d *Desk) Keep(act store.Act) {
	d.Work.Log.Info("admin act", "admin", act.Admin.Name, "key", act.Key, "command", act.Command)
	d.Work.LogFailure(d.Store.AddAct(act))
}

// ListActs is the admins' log, newest first.
func (d *Desk) ListActs(args []string) (Listing, error) {
	_, page, err := usage.CutPage("admin log", args, 0, MaxRows)
	if err != nil {
		return Listing{}, err
	}
	acts, err := d.Store.Acts(page.Needed())
	shown := NewListing("time", "admin", "command")
	for _, act := range acts {
		shown.Add(account.FormatTime(act.At), act.Admin.Name, act.Command)
	}
	return shown.turnTo(page), err
}
