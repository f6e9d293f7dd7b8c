package lobby

import (
	"errors"
	"slices"

	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// freshCode returns a code that nothing has, in memory or in the store.
func (l *Lobby) freshCode() (string, error) {
	for {
		fresh := code.New()
		used, err := l.store.CodeUsed(fresh)
		l.update(func() { used = used || l.codes[fresh] != nil || l.pairCodes[fresh] != nil })
		if !used || err != nil {
			return fresh, err
		}
	}
}

// guess runs a look-up of a code that the player has typed, and counts a wrong one.
// find returns store.ErrNotFound for that.
func (s *Session) guess(word string, find func(code string) error) error {
	l, from, typed := s.lobby, s.network(), code.Canonical(word)
	if err := l.codeGuesses.Check(from); err != nil && !s.ownCode(typed) {
		return err
	}
	err := find(typed)
	if errors.Is(err, store.ErrNotFound) {
		l.codeGuesses.Wrong(from)
		return refuse.UnknownCode.About(word)
	}
	return err
}

// ownCode keeps a classmate's typos from shutting a player out of their own matches.
func (s *Session) ownCode(typed string) (own bool) {
	l, id := s.lobby, s.account().ID
	l.update(func() { own = l.chairs[id] != nil && l.codes[typed] == l.chairs[id] })
	running, _ := l.store.RunningMatches(id)
	return own || slices.Contains(running, typed)
}

// atCode is withTable for a code that the player has typed.
func (s *Session) atCode(word string, f func(*table) error) error {
	return s.guess(word, func(code string) error {
		return s.lobby.withTable(code, func(t *table) error {
			if s.err != nil {
				return s.err
			}
			return f(t)
		})
	})
}
