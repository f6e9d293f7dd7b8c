package daily

import (
	"cmp"
	"errors"
	"slices"

	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// A seek pairs strangers, so it keeps to the same wishes as quick pairing.

// wishes reads whom an account will meet. bot says that it comes through the protocol now.
func wishes(tx store.Tx, id person.ID, bot bool) (*pairing.Seek, error) {
	marked, settings, err := tx.Preferences(id)
	bot = bot || marked
	return &pairing.Seek{Players: []person.ID{id}, Bot: bot, ShunsBots: !bot && !pairing.MeetsBots(settings)}, err
}

// welcomes reports whether those at a seek and a newcomer may be paired. Whoever has
// picked the seek, or has a bot for a partner, needs no other consent to the bots in it.
func welcomes(tx store.Tx, seek *store.DailyTable, p Player, consents bool) (bool, error) {
	partner, errPartner := partnerIn(tx, seek.Mode, p)
	own, errOwn := wishes(tx, p.ID, p.Bot)
	if err := errors.Join(errOwn, errPartner); err != nil {
		return false, err
	}
	if partner.ID != 0 && !consents {
		partners, err := wishes(tx, partner.ID, false)
		if err != nil {
			return false, err
		}
		consents = partners.Bot
	}
	own.ShunsBots = own.ShunsBots && !consents
	bots := seek.Where(func(c *seating.Chair) bool { return c.Bot })
	for seat := range seek.People().All() {
		c := &seek.Chairs[seat]
		theirs, err := wishes(tx, c.Player, c.Bot)
		theirs.ShunsBots = theirs.ShunsBots && seek.Mode.Side(seat)&bots == 0
		if err != nil || c.Player != partner.ID && (own.Clashes(theirs) || slices.Contains(p.Apart, c.Player)) {
			return false, err
		}
	}
	return true, nil
}

// checkWelcome refuses a seat at a seek to somebody whom it would not have been paired with.
func checkWelcome(tx store.Tx, t *store.DailyTable, p Player) error {
	if t.Kind != store.DailySeek {
		return nil
	}
	welcome, err := welcomes(tx, t, p, true)
	if err == nil && !welcome {
		err = refuse.Unavailable.About(t.Chairs[t.People().First()].Name)
	}
	return cmp.Or(p.MayNotSeek, err)
}
