// Package daily has the rules for who may sit where at a daily table before its match
// starts. They are pure functions of a table and its accounts.
package daily

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// TableLife is how long a daily table, or a request to pair between two accounts, waits.
const TableLife = 14 * 24 * time.Hour

// SeeksTried bounds the search for a seek that suits, among those with the same terms.
const SeeksTried = 50

// Accounts looks up those who sit at a table. It never returns nil.
type Accounts = func(person.ID) *account.Account

// Newcomer is an account that would take a seat.
type Newcomer struct {
	account.Account
	ViaAPI       bool
	PartnerIsBot bool
	KeptApart    []person.ID // whom no seek pairs them with for now, after aborts
}

// IsBot reports whether the newcomer counts as one.
func (p *Newcomer) IsBot() bool { return p.Bot || p.ViaAPI }

// PartnerIn returns whom the newcomer brings to a table of a mode, or nobody.
func (p *Newcomer) PartnerIn(mode engine.Mode) person.ID {
	if mode != engine.Pairs || !p.Partner.HasAccount() {
		return 0
	}
	return p.Partner
}

// MayMeet reports whether a newcomer may be paired with those at a seek. A seek pairs strangers, so it respects their
// settings about bots, as quick pairing does. consents overrides the newcomer's setting, as when they have picked the
// seek themselves. Having a bot for a partner overrides it too.
func MayMeet(seek *store.TableRow, p *Newcomer, consents bool, accounts Accounts) bool {
	partner := p.PartnerIn(seek.Mode)
	consents = consents || p.IsBot() || partner != 0 && p.PartnerIsBot || pairing.MeetsBots(p.Settings)
	bots := seek.Where(func(c *seating.Chair) bool { return c.Player != 0 && (c.Bot || accounts(c.Player).Bot) })
	for seat := range seek.People().All() {
		other := accounts(seek.Chairs[seat].Player)
		otherConsents := seek.Mode.Side(seat)&bots != 0 || pairing.MeetsBots(other.Settings)
		unwanted := bots.Has(seat) && !consents || p.IsBot() && !otherConsents || slices.Contains(p.KeptApart, other.ID)
		if unwanted && other.ID != partner {
			return false
		}
	}
	return true
}

// Suits reports whether a seek has room for a party of one or two, and all of them may be paired there.
func Suits(seek *store.TableRow, party []*Newcomer, accounts Accounts) bool {
	if seek.Open() == 0 || len(party) > 1 && emptySides(&seek.Table) == 0 {
		return false
	}
	for _, p := range party {
		if removedOrBlocked(seek, p, accounts) || !MayMeet(seek, p, party[0].IsBot(), accounts) {
			return false
		}
	}
	return true
}

// removedOrBlocked reports whether a newcomer was removed from a table, or has a block with somebody there.
func removedOrBlocked(t *store.TableRow, p *Newcomer, accounts Accounts) bool {
	return t.WasRemoved(p.ID) || slices.ContainsFunc(t.Members(), func(id person.ID) bool { return p.Blocks(id) || accounts(id).Blocks(p.ID) })
}

// OpenTo reports whether a listed table is shown to somebody as one that they could join.
func OpenTo(t *store.TableRow, p *Newcomer, accounts Accounts) bool {
	return !removedOrBlocked(t, p, accounts) && t.SeatOf(p.ID) == engine.NoSeat && t.Open() != 0 && (t.Kind != store.SeekTable || MayMeet(t, p, false, accounts))
}

// BestSeat chooses a seat for a newcomer, or returns otherwise. A pair gets an empty side. At a seek, a single player
// is seated with another single one, so that an empty side stays free for a pair.
func BestSeat(t *store.TableRow, pair bool, otherwise engine.Seat) engine.Seat {
	empty := emptySides(&t.Table)
	switch beside := t.Open() &^ empty; {
	case pair && empty != 0:
		return empty.First()
	case !pair && beside != 0 && t.Kind == store.SeekTable:
		return beside.First()
	}
	return otherwise
}

// emptySides returns the open seats whose whole side is open.
func emptySides(t *seating.Table) (seats engine.Seats) {
	for seat := range t.Open().All() {
		if t.Mode.Side(seat)&^t.Open() == 0 {
			seats = seats.With(seat)
		}
	}
	return seats
}
