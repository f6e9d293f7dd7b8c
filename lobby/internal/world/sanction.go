package world

import (
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
)

// ReloadSanctions follows a change to the stored mutes and bans. They are few, and all in memory.
func (w *World) ReloadSanctions() { w.sanctions = w.Store.Sanctions() }

// Sanctions lists those that have not expired, oldest first.
func (w *World) Sanctions() []account.Sanction {
	return lists.Filter(w.sanctions, func(n account.Sanction) bool { return !n.Expired(w.Now) })
}

func (w *World) findSanction(kind account.SanctionKind, id person.ID, from person.Origin) error {
	for _, n := range w.sanctions {
		if n.Kind == kind && !n.Expired(w.Now) && n.Covers(id, from) {
			return n.Refusal()
		}
	}
	return nil
}

// CheckSanction refuses a session that is under a sanction of this kind.
func (s *Session) CheckSanction(kind account.SanctionKind) error {
	return s.checkSanction(kind, s.Player.ID)
}

// checkSanction spares admins, so that a ban of an address cannot lock out who could lift it.
func (s *Session) checkSanction(kind account.SanctionKind, id person.ID) error {
	if s.IsAdmin() {
		return nil
	}
	return s.world.findSanction(kind, id, s.Origin())
}

// IsBanned reports whether the account itself is, wherever it connects from.
func (p *Player) IsBanned() bool { return p.world.isBanned(p.ID) }

func (w *World) isBanned(id person.ID) bool {
	return w.findSanction(account.Ban, id, person.Origin{}) != nil
}
