package lobby

import (
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

func (s *Session) subject() account.Subject {
	who := account.Subject{Key: s.visitor.Key, Address: s.visitor.Address}
	if s.player != nil {
		who.ID = s.player.ID
	}
	return who
}

// checkSanction spares admins, so that a ban of an address cannot lock out who could lift it.
func (s *Session) checkSanction(kind store.SanctionKind) error {
	if s.isAdmin() {
		return nil
	}
	return s.lobby.sanctions.Check(kind, s.subject())
}

func (s *Session) impose(kind store.SanctionKind, args []string) error {
	l := s.lobby
	n, parting, err := l.moderation.Impose(kind, args[0], args[1], args[2])
	if err != nil {
		return err
	}
	l.update(func() {
		for other := range l.sessions {
			switch {
			case other.isAdmin() || !other.subject().HitBy(n):
			case kind == store.Ban:
				other.end(refuse.Explained(refuse.Banned, account.Describe(n)))
				other.player.stopSeeking()
			default:
				muted := notice.Muted.About(account.Describe(n))
				muted.Reason, muted.Until = n.Reason, n.Until
				other.tell(muted)
			}
		}
		if kind == store.Ban {
			l.vacateBanned(n)
		}
	})
	if kind == store.Ban && n.Account != 0 {
		l.directors.WithdrawFromAll(n.Account) // first, as the forfeits below may bring on a round
		l.directors.CancelUnbegun(n.Account)
	}
	l.part(n.Account, parting)
	return nil
}

// vacateBanned frees the chairs that would wait for those whom a ban has shut out, or start a match with them.
func (l *Lobby) vacateBanned(ban store.Sanction) {
	for id, p := range l.players {
		who := account.Subject{ID: id, Key: p.origin.Key, Address: p.origin.Address}
		if t := p.table(); t != nil && !t.running() && !t.starting && p.session() == nil && who.HitBy(ban) {
			l.vacate(id)
		}
	}
}

// originOf takes the lock.
func (l *Lobby) originOf(id person.ID) (origin person.Origin) {
	l.update(func() {
		if p := l.players[id]; p != nil {
			origin = p.origin
		}
	})
	return origin
}
