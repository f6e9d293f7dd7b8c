package lobby

import (
	"net/netip"
	"strings"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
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
	length, err := terms.ParsePeriod(word)
	if err != nil || length <= 0 {
		return time.Time{}, refuse.BadPeriod.About(word)
	}
	return time.Now().Add(length), nil
}

// parseNetwork reads a range, or an address that stands for its network.
func parseNetwork(word string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(word); err == nil {
		return person.Network(address.Unmap()), true
	}
	prefix, err := netip.ParsePrefix(word)
	return prefix.Masked(), err == nil
}

// aim fills in whom a sanction is against: a network, an account and its keys, or the guests at a guest's address.
func (l *Lobby) aim(n *store.Sanction, target string) error {
	if network, ok := parseNetwork(target); ok {
		n.Address = network
		return nil
	}
	culprit, err := l.target(target)
	if err != nil {
		return err
	}
	who, err := l.accountNow(culprit)
	n.Name, n.Account, n.Keys = who.Name, max(who.ID, 0), culprit.Keys
	switch {
	case err != nil || n.Account != 0 || len(n.Keys) > 0:
		return err
	case !culprit.Address.IsValid():
		return refuse.NoTrace.About(who.Name)
	}
	n.Address, n.GuestsOnly = person.Network(culprit.Address), true
	return nil
}

func (s *Session) adminMute(args []string) error { return s.impose(store.Mute, args) }

func (s *Session) adminBan(args []string) error { return s.impose(store.Ban, args) }

func (s *Session) impose(kind store.SanctionKind, args []string) (err error) {
	l, n := s.lobby, store.Sanction{Kind: kind}
	if n.Until, err = parseEnd(args[1]); err != nil {
		return err
	}
	if n.Reason, err = chat.Clean(args[2]); err != nil {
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
				muted := notice.Muted.About(account.Describe(n))
				muted.Reason, muted.Until = n.Reason, n.Until
				other.tell(muted)
			}
		}
	})
	if kind == store.Ban && n.Account != 0 {
		l.directors.WithdrawFromAll(n.Account) // first, as the forfeits below may bring on a round
	}
	l.part(n.Account, parting)
	return nil
}

func (s *Session) adminLift(args []string) error { return s.lobby.sanctions.Lift(args[0]) }
