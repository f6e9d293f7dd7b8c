package lobby

import (
	"errors"

	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// Keys lists the keys of the session's account, oldest first.
func (s *Session) Keys() (keys []Key, err error) {
	stored, err := s.lobby.store.Keys(s.account().ID)
	for _, key := range stored {
		keys = append(keys, Key{Fingerprint: key.Fingerprint, Added: key.Added, Current: key.Fingerprint == s.visitor.Key, ByAdmin: key.Granted})
	}
	return keys, s.lobby.work.Refusal(err)
}

func (s *Session) link(args []string) (Reply, error) {
	l, old, from := s.lobby, s.player, s.network()
	switch {
	case old.ID.Guest():
		return Reply{}, refuse.Guest
	case len(args) == 0:
		secret, err := old.NewLink(s.visitor.Key)
		return Reply{Code: secret}, err
	}
	if err := l.secretGuesses.Check(from); err != nil {
		return Reply{}, err
	}
	err := s.withAccountFree(func() error {
		linked, err := old.UseLink(args[0], s.visitor.Key, len(args) == 2)
		if err != nil {
			return err
		}
		s.followKey(linked.To)
		if linked.Deleted {
			l.erase(old.ID, linked.Parting)
		}
		l.update(func() { old.endSessionsWith(s.visitor.Key) })
		return nil
	})
	if errors.Is(err, refuse.BadLink) {
		l.secretGuesses.Wrong(from)
	}
	return Reply{}, err
}

// followKey moves the session to the account that its key now opens, or else ends it.
func (s *Session) followKey(id person.ID) {
	l := s.lobby
	a, err := l.accounts.Open(id)
	if errors.Is(err, store.ErrNotFound) {
		err = refuse.Deleted
	}
	if err == nil {
		l.update(func() {
			l.vacate(s.player.ID)
			s.become(a, "")
		})
		err = s.admit(false)
	}
	if err = l.work.Refusal(err); err != nil {
		l.update(func() { s.end(err) })
	}
}

func (s *Session) unlink(args []string) error {
	p := s.player
	if p.ID.Guest() {
		return refuse.Guest
	}
	err := s.lobby.store.RemoveKey(p.ID, args[0], s.visitor.Key)
	if err == nil {
		s.lobby.update(func() { p.endSessionsWith(args[0]) })
	}
	return err
}

// endSessionsWith does nothing for a nil player, who is not connected.
func (p *player) endSessionsWith(fingerprint string) {
	if p == nil {
		return
	}
	for _, s := range p.sessions {
		if s.visitor.Key == fingerprint {
			s.end(refuse.KeyRemoved)
		}
	}
}
