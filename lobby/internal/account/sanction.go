package account

import (
	"net/netip"
	"slices"
	"strconv"
	"sync"
	"time"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

// Sanctions are the admins' mutes and bans. They are few, and all in memory.
// It is safe for concurrent use, and Check and Standing never wait.
type Sanctions struct {
	store *store.Store

	mu  sync.Mutex
	all []store.Sanction
}

// Subject is a connection, as a sanction sees it.
type Subject struct {
	ID      person.ID // nobody until it is known
	Key     string
	Address netip.Addr
}

// LoadSanctions reads them all.
func LoadSanctions(db *store.Store) (*Sanctions, error) {
	all, err := db.Sanctions()
	return &Sanctions{store: db, all: all}, err
}

func expired(n store.Sanction) bool { return !n.Until.IsZero() && !time.Now().Before(n.Until) }

// HitBy reports whether a sanction stands against the subject.
func (who Subject) HitBy(n store.Sanction) bool {
	return !expired(n) && (n.Address.Contains(who.Address) && (!n.GuestsOnly || who.Key == "") ||
		slices.Contains(n.Keys, who.Key) || n.Account != 0 && n.Account == who.ID)
}

// Check refuses a subject who is under a sanction of this kind.
func (s *Sanctions) Check(kind store.SanctionKind, who Subject) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.all, func(n store.Sanction) bool { return n.Kind == kind && who.HitBy(n) })
	switch {
	case i < 0:
		return nil
	case kind == store.Ban:
		return refuse.Explained(refuse.Banned, Describe(s.all[i]))
	}
	return refuse.Explained(refuse.Muted, Describe(s.all[i]))
}

// Describe gives a sanction's reason and its end, in a form that needs no translating.
func Describe(n store.Sanction) string {
	if n.Until.IsZero() {
		return n.Reason
	}
	return n.Reason + " (-> " + FormatTime(n.Until) + ")"
}

// FormatTime is how admins and those whom they sanction are shown a time.
func FormatTime(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }

// Standing lists those that have not expired, oldest first.
func (s *Sanctions) Standing() []store.Sanction {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(s.all), expired)
}

// Impose stores a sanction. One against an account names its keys too, so that
// deleting the account does not end it.
func (s *Sanctions) Impose(n *store.Sanction) (store.Parting, error) {
	keys, err := s.store.Keys(n.Account)
	if err != nil {
		return store.Parting{}, err
	}
	for _, key := range keys {
		if !slices.Contains(n.Keys, key.Fingerprint) {
			n.Keys = append(n.Keys, key.Fingerprint)
		}
	}
	parting, err := s.store.AddSanction(n)
	if err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.all = append(s.all, *n)
	}
	return parting, err
}

// Anonymise follows the store, when an account has been deleted.
func (s *Sanctions) Anonymise(id person.ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range s.all {
		if n := &s.all[i]; n.Account == id {
			n.Name, n.Reason = DeletedName, words.EraseName(n.Reason, n.Name)
		}
	}
}

// Lift ends the sanction with a number.
func (s *Sanctions) Lift(number string) error {
	id, _ := strconv.ParseInt(number, 10, 64)
	named := func(n store.Sanction) bool { return n.ID == id }
	if !slices.ContainsFunc(s.Standing(), named) {
		return refuse.UnknownID.About(number)
	}
	err := s.store.LiftSanction(id)
	if err == nil {
		s.forget(named)
	}
	return err
}

// Sweep forgets those that have expired.
func (s *Sanctions) Sweep() error {
	s.forget(expired)
	return s.store.ForgetSanctions(time.Now())
}

func (s *Sanctions) forget(those func(store.Sanction) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.all = slices.DeleteFunc(s.all, those)
}
