package lobby

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"time"

	"tsuefa/lobby/internal/store"
)

const (
	linkLife = 10 * time.Minute
	maxKeys  = 10
)

// Key is a public key that opens an account.
type Key struct {
	Fingerprint string
	Added       time.Time
	Current     bool // the session is connected with it
}

// link is a one-time code that adds a key to an account.
type link struct {
	account int64
	expires time.Time
}

// Keys lists the keys of the session's account, oldest first.
func (s *Session) Keys() (keys []Key, err error) {
	err = s.lobby.locked(func() error {
		stored, err := s.lobby.keysOf(s.player.account())
		for _, key := range stored {
			keys = append(keys, Key{Fingerprint: key.Fingerprint, Added: key.Added, Current: key.Fingerprint == s.visitor.Key})
		}
		return err
	})
	return keys, err
}

// keysOf lets go of the lock.
func (l *Lobby) keysOf(account int64) (keys []store.Key, err error) {
	err = l.onDisk(func() (err error) { keys, err = l.store.Keys(account); return err })
	return keys, err
}

func (s *Session) link(args []string) (Reply, error) {
	l, p := s.lobby, s.player
	if p.guest() {
		return Reply{}, errGuest
	}
	keys, err := l.keysOf(p.account())
	switch {
	case err != nil:
		return Reply{}, err
	case len(args) > 0:
		return Reply{}, s.useLink(args[0], len(keys) == 1, len(args) == 2)
	case len(keys) >= maxKeys:
		return Reply{}, errListFull.About(strconv.Itoa(maxKeys))
	}
	code := newSecret()
	l.dropLinks(p.account())
	l.links[hashSecret(code)] = link{account: p.account(), expires: time.Now().Add(linkLife)}
	return Reply{Code: code}, nil
}

func (l *Lobby) dropLinks(account int64) {
	maps.DeleteFunc(l.links, func(_ string, k link) bool { return k.account == account })
}

// useLink moves the session's key to the account that made the code.
func (s *Session) useLink(code string, lastKey, replace bool) error {
	l, old, hash := s.lobby, s.player, hashSecret(code)
	if err := s.mayGuess(secretGuess); err != nil {
		return err
	}
	k, ok := l.links[hash]
	switch {
	case !ok || passed(k.expires):
		s.guessedWrong(secretGuess)
		return errBadLink
	case k.account == old.account():
		return errSameAccount
	case lastKey && old.hasPlayed() && !replace:
		return errAccountInUse.About(old.name)
	}
	delete(l.links, hash) // before the lock is let go, so that it is used once
	p, err := s.moveKey(k.account)
	if err != nil {
		l.links[hash] = k
		return err
	}
	s.become(p)
	if lastKey {
		l.erase(old)
	}
	old.endSessionsWith(s.visitor.Key)
	return nil
}

func (s *Session) moveKey(to int64) (*player, error) {
	l := s.lobby
	if err := s.retire(); err != nil {
		return nil, err
	}
	err := l.onDisk(func() error {
		if _, err := l.store.Account(to); err != nil {
			return err
		}
		return l.store.MoveKey(s.visitor.Key, s.player.account(), to, time.Now())
	})
	var p *player
	if err == nil {
		p, err = l.loadPlayer(to)
	}
	if errors.Is(err, store.ErrNotFound) {
		return nil, errBadLink
	}
	return p, err
}

func (s *Session) unlink(args []string) error {
	l, p, fingerprint := s.lobby, s.player, args[0]
	if p.guest() {
		return errGuest
	}
	keys, err := l.keysOf(p.account())
	switch {
	case err != nil:
		return err
	case fingerprint == s.visitor.Key:
		return errCurrentKey
	case !slices.ContainsFunc(keys, func(key store.Key) bool { return key.Fingerprint == fingerprint }):
		return errUnknownKey
	}
	if err := l.saveAccount(p, func(id int64) error { return l.store.RemoveKey(id, fingerprint) }); err != nil {
		return err
	}
	l.dropLinks(p.account()) // the removed key may have made one, to get back in
	p.endSessionsWith(fingerprint)
	return nil
}

func (p *player) endSessionsWith(fingerprint string) {
	for _, s := range p.sessions {
		if s.visitor.Key == fingerprint {
			s.end(errKeyRemoved)
		}
	}
}
