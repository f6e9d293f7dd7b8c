package lobby

import (
	"errors"
	"time"

	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// An admin can let a player who has lost their key back into the account. So that
// this is no way to a seat's secrets, the key opens no match that was running,
// and every key of the account is told.

func (s *Session) adminAddKey(args []string) error {
	l := s.lobby
	grant, err := l.moderation.PlanGrant(args[0], args[1], len(args) == 3)
	if err != nil {
		return err
	}
	var done store.Granted
	if from := grant.From.ID; from == 0 || from == grant.To.ID {
		done, err = l.store.GrantKey(grant, time.Now())
	} else { // whoever has connected with their new key has a new account
		done, err = l.takeKey(grant)
	}
	if err != nil {
		return err
	}
	for _, change := range done.Tables {
		_ = l.changeDaily(change, nil)
	}
	l.update(func() {
		l.players[grant.To.ID].tell(notice.KeyAdded.About(grant.Key))
		l.players[grant.To.ID].revise()
	})
	return nil
}

// takeKey grants a key that opens another account.
func (l *Lobby) takeKey(grant store.Grant) (done store.Granted, err error) {
	a, err := l.accounts.Open(grant.From.ID)
	if errors.Is(err, store.ErrNotFound) {
		return done, refuse.Unavailable.About(grant.To.Name)
	} else if err != nil {
		return done, err
	}
	defer a.Release()
	grant.From.Name = a.Info().Name
	err = l.withClaim(func() ([]person.ID, error) {
		if l.claimed[a.ID] || len(l.playing[a.ID]) > 0 || l.chairs[a.ID] != nil && l.chairs[a.ID].starting {
			return nil, refuse.Unavailable.About(grant.From.Name)
		}
		return []person.ID{a.ID}, nil
	}, func() (err error) {
		if done, err = a.GiveUpKey(grant); err != nil {
			return err
		}
		l.update(func() { l.players[a.ID].endSessionsWith(grant.Key) })
		if done.Deleted {
			l.erase(a.ID, done.Parting)
		}
		return nil
	})
	return done, err
}

// barredFrom reports whether the session's key came too late for the table's match.
func (s *Session) barredFrom(t *table) bool {
	return t.running() && t.state.ID <= s.barred
}

// tellOfKey greets a key that has yet to hear of one that an admin added.
func (s *Session) tellOfKey(added string) {
	if added != "" {
		s.tell(notice.KeyAdded.About(added))
		s.lobby.store.NoteTold(s.visitor.Key, added)
	}
}
