package world

import (
	"slices"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
)

// Impose stores a sanction, and returns it with its ID. Its networks are stored only if addresses are kept.
func (w *World) Impose(n account.Sanction) account.Sanction {
	stored := n
	if !w.KeepAddresses {
		stored.Networks = nil
	}
	n.ID = w.Store.AddSanction(stored)
	w.sanctions = append(slices.Clip(w.sanctions), n)
	w.ReloadSanctions()
	return n
}

// ReloadSanctions reads the mutes and bans again. Call it after changing them in the store. They are
// few, so all are kept in memory. A sanction's networks stay in memory while newcomers there are
// muted, even if the store does not keep addresses.
func (w *World) ReloadSanctions() {
	stored := w.Store.Sanctions()
	for _, known := range w.sanctions {
		if known.Networks == nil || !w.Now.Before(known.Imposed.Add(account.NewcomersMutedFor)) {
			continue
		}
		if i := slices.IndexFunc(stored, func(n account.Sanction) bool { return n.ID == known.ID }); i >= 0 {
			stored[i].Networks = known.Networks
		}
	}
	w.sanctions = stored
	w.sanctionTimer.SetNow()
}

// endSanctions forgets those that have run out, so that setting the wall clock back revives none.
func (w *World) endSanctions() error {
	if len(w.Sanctions()) < len(w.sanctions) {
		w.Store.ForgetSanctions(w.Now)
		w.ReloadSanctions()
		w.reloadBans(w.Store.ExpireEntrantsBans(w.Now))
	}
	var next time.Time
	for _, n := range w.sanctions {
		if !n.Until.IsZero() && (next.IsZero() || n.Until.Before(next)) {
			next = n.Until
		}
	}
	w.sanctionTimer.SetByWallClock(next)
	return nil
}

// Sanctions lists those that have not expired, oldest first.
func (w *World) Sanctions() []account.Sanction {
	return lists.Filter(w.sanctions, func(n account.Sanction) bool { return !n.Expired(w.Now) })
}

func (w *World) findSanction(kind account.SanctionKind, v account.Visitor) error {
	var asNewcomer error
	for _, n := range w.sanctions {
		switch {
		case n.Expired(w.Now):
		case n.Kind == kind && n.Covers(v):
			return n.Refusal()
		case kind == account.Mute && asNewcomer == nil:
			asNewcomer = n.CheckNewcomer(v, w.Now)
		}
	}
	return asNewcomer
}

// CheckSanction refuses a session that is under a sanction of this kind.
func (s *Session) CheckSanction(kind account.SanctionKind) error {
	return s.checkSanction(kind, s.Player.ID)
}

// checkSanction never refuses an admin, so that the ban of an address cannot lock out the people who could lift it.
func (s *Session) checkSanction(kind account.SanctionKind, id person.ID) error {
	if s.IsAdmin() {
		return nil
	}
	return s.world.findSanction(kind, s.visitor(id))
}

// CoveredBy reports whether a sanction is against the session.
func (s *Session) CoveredBy(n account.Sanction) bool {
	return !s.IsAdmin() && n.Covers(s.visitor(s.Player.ID))
}

func (s *Session) visitor(id person.ID) account.Visitor {
	v := account.Visitor{ID: id, Origin: s.Origin(), Since: s.connectedAt}
	if s.Player != nil && id.HasAccount() {
		v.Since = s.Player.Created
	}
	v.Since = v.Since.Truncate(time.Millisecond) // stored times are no finer
	return v
}

// IsBanned reports whether the account itself is, wherever it connects from.
func (p *Player) IsBanned() bool { return p.world.isBanned(p.ID) }

func (w *World) isBanned(id person.ID) bool {
	return w.findSanction(account.Ban, account.Visitor{ID: id}) != nil
}
