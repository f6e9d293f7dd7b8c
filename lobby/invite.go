package lobby

import (
	"errors"
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/words"
)

const (
	invitationLife = 10 * time.Minute
	maxInvitations = 8
)

// invitation is a challenge to a table, or else a request to form a pair.
type invitation struct {
	from    *player
	table   *table
	expires time.Time
}

func (i invitation) stands() bool {
	if t := i.table; t != nil && (i.from.table != t || t.match != nil) {
		return false
	}
	return len(i.from.sessions) > 0 && !passed(i.expires)
}

func (p *player) standingInvitations() (shown []Invitation) {
	p.invitations = slices.DeleteFunc(p.invitations, func(i invitation) bool { return !i.stands() })
	for _, i := range p.invitations {
		if i.table == nil {
			shown = append(shown, Invitation{From: i.from.name, Pair: true, Mode: engine.Pairs})
		} else {
			shown = append(shown, Invitation{From: i.from.name, Mode: i.table.mode, Clock: i.table.clock})
		}
	}
	return shown
}

func (p *player) invite(from *player, t *table, n Notice) {
	p.dropInvitation(from)
	p.invitations = append(p.invitations[max(0, len(p.invitations)-maxInvitations+1):], invitation{from, t, time.Now().Add(invitationLife)})
	p.tell(n.about(from.name))
}

func (p *player) dropInvitation(from *player) {
	p.invitations = slices.DeleteFunc(p.invitations, func(i invitation) bool { return i.from == from })
}

func (s *Session) invitationFrom(name string) (invitation, error) {
	from := s.lobby.names[words.Skeleton(name)]
	for _, i := range s.player.invitations {
		if i.from == from && i.stands() {
			return i, nil
		}
	}
	return invitation{}, errNoInvitation.About(name)
}

// invitee finds somebody who may be invited now. It may let go of the lock.
func (s *Session) invitee(name string) (*player, error) {
	other, err := s.lobby.findOnline(name)
	switch {
	case err != nil:
		return nil, err
	case other == s.player:
		return nil, errYourself
	case s.player.silencedBy() != nil:
		return nil, errSilenced
	case other.blocks(s.player) || other.session() == nil || other.playsPeople():
		return nil, errUnavailable.About(other.name)
	}
	return other, s.player.mayTalk(s.lobby)
}

// playsPeople leaves out a match against the computer alone: on a small server
// that is how people wait for company.
func (p *player) playsPeople() bool {
	t := p.table
	return t != nil && t.running() && t.binds(p) && !t.match.alone()
}

// challenge opens a table and invites somebody to it. The challenger is ready,
// so a duel starts when it is accepted.
func (s *Session) challenge(args []string) (Reply, error) {
	name, rest := args[0], args[1:]
	if len(rest) == 0 || strings.Contains(rest[0], "=") {
		rest = append([]string{engine.Duel.String()}, rest...)
	}
	o, err := parseOptions(rest, "clock")
	if err != nil {
		return Reply{}, err
	}
	other, err := s.invitee(name)
	if err != nil {
		return Reply{}, err
	}
	party, err := s.party(o.mode)
	if err != nil {
		return Reply{}, err
	}
	reply, err := s.host(o, party)
	if err != nil {
		return Reply{}, err
	}
	other.invite(s.player, s.table, noticeChallenged)
	return reply, s.setReady(true)
}

func (s *Session) accept(args []string) (Reply, error) {
	i, err := s.invitationFrom(args[0])
	switch {
	case err != nil:
		return Reply{}, err
	case i.table == nil:
		return Reply{}, s.lobby.formPair(s.player, i.from)
	}
	reply, err := s.joinTable(i.table, "")
	if err == nil {
		s.player.dropInvitation(i.from)
		_ = s.setReady(true) // unless it has started already
	}
	return reply, err
}

func (s *Session) decline(args []string) error {
	i, err := s.invitationFrom(args[0])
	if err == nil {
		s.player.dropInvitation(i.from)
		i.from.tell(noticeDeclined.about(s.player.name))
	}
	return err
}

func (s *Session) pair(args []string) (Reply, error) {
	l, p := s.lobby, s.player
	if len(args) == 0 {
		return s.offerPairCode()
	}
	if err := s.mayGuess(codeGuess); err != nil {
		return Reply{}, err
	}
	if friend := l.pairCodes[canonical(args[0])]; friend != nil {
		return Reply{}, l.formPair(p, friend)
	}
	if i, err := s.invitationFrom(args[0]); err == nil && i.table == nil {
		return Reply{}, l.formPair(p, i.from) // each has asked the other
	}
	friend, err := s.invitee(args[0])
	if errors.Is(err, errUnknownName) {
		s.guessedWrong(codeGuess)
	}
	if err == nil {
		friend.invite(p, nil, noticePairAsked)
	}
	return Reply{}, err
}

func (s *Session) offerPairCode() (Reply, error) {
	l, p := s.lobby, s.player
	code, err := l.freshCode()
	if err == nil && p.pairCode == "" {
		p.pairCode, l.pairCodes[code] = code, p
	}
	return Reply{Code: p.pairCode}, err
}

func (l *Lobby) formPair(a, b *player) error {
	if a == b {
		return errYourself
	}
	if b.blocks(a) {
		return errUnavailable.About(b.name)
	}
	for _, p := range []*player{a, b} {
		l.unpair(p)
		l.stopSeeking(p)
	}
	a.partner, b.partner = b, a
	for _, p := range []*player{a, b} {
		p.dropInvitation(p.partner)
		p.tell(noticePaired.about(p.partner.name))
	}
	return nil
}

func (s *Session) unpair([]string) error {
	if s.player.partner == nil && s.player.pairCode == "" {
		return errNotPaired
	}
	s.lobby.unpair(s.player)
	return nil
}

func (l *Lobby) unpair(p *player) {
	delete(l.pairCodes, p.pairCode)
	p.pairCode = ""
	partner := p.partner
	if partner == nil {
		return
	}
	if p.seek != nil && p.seek == partner.seek {
		l.stopSeeking(p)
	}
	p.partner, partner.partner = nil, nil
	partner.tell(noticeUnpaired.about(p.name))
}
