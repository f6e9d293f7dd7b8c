package lobby

import (
	"net/netip"
	"strings"
	"time"

	"tsuefa/lobby/internal/account"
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

// parseEnd returns when a period that starts now ends, and zero for never.
func parseEnd(word string) (time.Time, error) {
	if word = strings.ToLower(word); word == "forever" {
		return time.Time{}, nil
	}
	length, err := ParsePeriod(word)
	if err != nil || length <= 0 {
		return time.Time{}, refuse.BadPeriod.About(word)
	}
	return time.Now().Add(length), nil
}

// aim fills in whom a sanction is against: a network, an account, or the guests at a guest's address.
func (l *Lobby) aim(n *store.Sanction, target string) error {
	if address, err := netip.ParseAddr(target); err == nil {
		n.Address = Network(address.Unmap())
		return nil
	}
	if prefix, err := netip.ParsePrefix(target); err == nil {
		n.Address = prefix.Masked()
		return nil
	}
	who, err := l.accounts.Find(target)
	if n.Name = who.Name; err != nil || who.ID.Stored() {
		n.Account = who.ID
		return err
	}
	return l.locked(func() error {
		if !l.connected(who.ID) {
			return refuse.Offline.About(who.Name)
		}
		n.Address, n.GuestsOnly = Network(l.players[who.ID].sessions[0].visitor.Address), true
		return nil
	})
}

func (s *Session) adminMute(args []string) error { return s.impose(store.Mute, args) }

func (s *Session) adminBan(args []string) error { return s.impose(store.Ban, args) }

func (s *Session) impose(kind store.SanctionKind, args []string) (err error) {
	l, n := s.lobby, store.Sanction{Kind: kind}
	if n.Until, err = parseEnd(args[1]); err != nil {
		return err
	}
	if n.Reason, err = cleanText(args[2]); err != nil {
		return err
	}
	if err := l.aim(&n, args[0]); err != nil {
		return err
	}
	parting, err := l.sanctions.Impose(&n)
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
				muted := noticeMuted.about(account.Describe(n))
				muted.Reason, muted.Until = n.Reason, n.Until
				other.tell(muted)
			}
		}
	})
	l.part(n.Account, parting)
	return nil
}

func (s *Session) adminLift(args []string) error { return s.lobby.sanctions.Lift(args[0]) }
