package lobby

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"time"

	"tsuefa/lobby/internal/store"
)

// sanction returns a mute or a ban that stands against the session, or nil.
func (s *Session) sanction(kind store.SanctionKind) *store.Sanction {
	for i := range s.lobby.sanctions {
		if n := &s.lobby.sanctions[i]; n.Kind == kind && s.hitBy(n) {
			return n
		}
	}
	return nil
}

// hitBy spares admins, so that a ban of an address cannot lock out who could lift it.
func (s *Session) hitBy(n *store.Sanction) bool {
	v := s.visitor
	if s.admin || passed(n.Until) {
		return false
	}
	return n.Address.Contains(v.Address) && (!n.GuestsOnly || v.Key == "") ||
		slices.Contains(n.Keys, v.Key) ||
		n.Account != 0 && s.player != nil && n.Account == s.player.account()
}

func (s *Session) checkBan() error {
	if ban := s.sanction(store.Ban); ban != nil {
		return explained(errBanned, describe(ban))
	}
	return nil
}

func (s *Session) checkMute() error {
	if mute := s.sanction(store.Mute); mute != nil {
		return explained(errMuted, describe(mute))
	}
	return nil
}

// describe gives a sanction's reason and its end, in a form that needs no translating.
func describe(n *store.Sanction) string {
	if n.Until.IsZero() {
		return n.Reason
	}
	return n.Reason + " (-> " + formatTime(n.Until) + ")"
}

func formatTime(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }

// parsePeriod returns when a period that starts now ends, and zero for never.
func parsePeriod(word string) (time.Time, error) {
	if word = strings.ToLower(word); word == "forever" {
		return time.Time{}, nil
	}
	length, err := ParsePeriod(word)
	if err != nil || length <= 0 {
		return time.Time{}, errBadPeriod.About(word)
	}
	return time.Now().Add(length), nil
}

// aim fills in whom a sanction is against: a network, an account with all its
// keys, or the guests at a guest's address. It may let go of the lock.
func (l *Lobby) aim(n *store.Sanction, target string) error {
	if address, err := netip.ParseAddr(target); err == nil {
		n.Address = Network(address.Unmap())
		return nil
	}
	if prefix, err := netip.ParsePrefix(target); err == nil {
		n.Address = prefix.Masked()
		return nil
	}
	id, name, err := l.findAnybody(target)
	if err != nil {
		return err
	}
	if n.Name = name; id < 0 {
		guest := l.players[id]
		if len(guest.sessions) == 0 {
			return errOffline.About(name)
		}
		n.Address, n.GuestsOnly = Network(guest.sessions[0].visitor.Address), true
		return nil
	}
	n.Account = int64(id)
	keys, err := l.keysOf(n.Account)
	for _, key := range keys {
		n.Keys = append(n.Keys, key.Fingerprint)
	}
	return err
}

func (s *Session) adminMute(args []string) error { return s.impose(store.Mute, args) }

func (s *Session) adminBan(args []string) error { return s.impose(store.Ban, args) }

func (s *Session) impose(kind store.SanctionKind, args []string) (err error) {
	l, n := s.lobby, store.Sanction{Kind: kind}
	if n.Until, err = parsePeriod(args[1]); err != nil {
		return err
	}
	if n.Reason, err = cleanText(args[2]); err != nil {
		return err
	}
	if err := l.aim(&n, args[0]); err != nil {
		return err
	}
	if err := l.onDisk(func() error { return l.store.AddSanction(&n) }); err != nil {
		return err
	}
	l.sanctions = append(l.sanctions, n)
	for other := range l.sessions {
		switch {
		case !other.hitBy(&n):
		case kind == store.Ban:
			other.end(explained(errBanned, describe(&n)))
		default:
			other.tell(noticeMuted.about(describe(&n)))
		}
	}
	return nil
}

func (s *Session) adminLift(args []string) error {
	l := s.lobby
	id, _ := strconv.ParseInt(args[0], 10, 64)
	named := func(n store.Sanction) bool { return n.ID == id }
	if !slices.ContainsFunc(l.sanctions, named) {
		return errUnknownID.About(args[0])
	}
	if err := l.onDisk(func() error { return l.store.LiftSanction(id) }); err != nil {
		return err
	}
	l.sanctions = slices.DeleteFunc(l.sanctions, named)
	return nil
}
