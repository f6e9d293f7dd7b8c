package lobby

import (
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
)

// mayInvite counts an invitation of any kind as a line of chat.
func (s *Session) mayInvite(others ...store.Named) error {
	if s.player.silencedBy() != nil {
		return refuse.Silenced
	}
	for _, other := range others {
		if s.lobby.conduct.Pesters(s.player.ID, other.ID, time.Now()) {
			return refuse.AskedTooOften.About(other.Name)
		}
	}
	return s.player.mayTalk()
}

// invitee returns somebody who may be sent a live invitation now.
func (s *Session) invitee(who store.Named) (*player, error) {
	other := s.lobby.players[who.ID]
	switch {
	case other == nil || len(other.sessions) == 0:
		return nil, refuse.Offline.About(who.Name)
	case other == s.player:
		return nil, refuse.Yourself
	case s.player.silencedBy() != nil:
		return nil, refuse.Silenced
	case other.Info().Blocks(s.player.ID) || other.session() == nil || other.playsPeople() || other.silencedBy() != nil:
		return nil, refuse.Unavailable.About(who.Name)
	}
	return other, s.mayInvite(who)
}

// playsPeople leaves out a match against the computer alone: on a small server
// that is how people wait for company.
func (p *player) playsPeople() bool {
	return p.isPlaying() && p.table().binds(p.ID) && !p.table().solo()
}

// challenge opens a table and invites somebody to it. The challenger is ready,
// so a duel starts when it is accepted.
func (s *Session) challenge(args []string) (reply Reply, err error) {
	l, name, rest := s.lobby, args[0], args[1:]
	if len(rest) == 0 || strings.Contains(rest[0], "=") || strings.EqualFold(rest[0], string(terms.WithRated)) {
		rest = append([]string{engine.Duel.String()}, rest...)
	}
	r, err := terms.Parse(rest, terms.WithClock, terms.WithRated)
	if err != nil {
		return reply, err
	}
	other, err := l.accounts.Find(name)
	if err != nil {
		return reply, err
	}
	code, err := l.freshCode()
	switch {
	case err != nil:
		return reply, err
	case !r.Clock.Daily():
		err = s.locked(func() (err error) { reply, err = s.challengeLive(other, r.Terms, code); return err })
		return reply, err
	}
	return s.offerDaily(func(p daily.Player) (store.DailyChange, error) {
		if err := s.mayInviteAccount(other); err != nil {
			return store.DailyChange{}, err
		}
		return l.daily.Challenge(p, other, code, r.Terms)
	})
}

func (s *Session) challengeLive(who store.Named, wanted terms.Terms, code string) (Reply, error) {
	crossing := s.player.findInvitation(func(i *invitation) bool { return i.from.ID == who.ID && i.table != nil && i.table.Same(wanted) })
	if crossing != nil {
		return s.acceptLive(crossing)
	}
	other, err := s.invitee(who)
	if err != nil {
		return Reply{}, err
	}
	party, seats, err := s.planTable(wanted)
	switch {
	case err != nil:
		return Reply{}, err
	case wanted.Rated && other.ID.Guest():
		return Reply{}, refuse.NotRateable
	}
	seats.Chairs[engine.Red].Ready = true
	t := s.lobby.seatAtNewTable(seats, code, party)
	(&invitation{code: code, from: s.player, to: other, table: t}).send(notice.Challenged)
	t.proceed()
	return s.seatReply(), nil
}

// acceptLive also takes a player from a table where they wait alone.
func (s *Session) acceptLive(i *invitation) (Reply, error) {
	own := s.player.table()
	waitsAlone := own != nil && own.match == nil && !own.starting && own.People().Len() == 1 && !s.lobby.claimed[s.player.ID]
	if err := s.player.checkFree(); err != nil && !waitsAlone {
		return Reply{}, err
	}
	return s.takeSeat(i.table, engine.NoSeat, true)
}

// invite keeps a seat at the host's table.
func (s *Session) invite(args []string) (reply Reply, err error) {
	l, wanted := s.lobby, optional(args, 1)
	who, err := l.accounts.Find(args[0])
	if err != nil {
		return reply, err
	}
	var stored bool
	err = s.inSeat(func(t *table, _ engine.Seat) error {
		switch reply.Code, stored = t.code, t.stored != nil; {
		case t.Host != s.player.ID:
			return refuse.NotHost
		case stored:
			return nil
		}
		return s.inviteLive(t, who, wanted)
	})
	if err == nil && stored {
		if err = s.mayInviteAccount(who); err == nil {
			err = l.editDaily(reply.Code, func() (store.DailyChange, error) { return l.daily.Invite(s.player.ID, reply.Code, who, wanted) })
		}
	}
	return reply, err
}

func (s *Session) inviteLive(t *table, who store.Named, wanted string) error {
	seat, err := t.ParseSeat(wanted)
	if err != nil {
		return err
	}
	other, err := s.invitee(who)
	if err != nil {
		return err
	}
	return t.edit(func(next *seating.Table) error {
		if err := next.Keep(who.ID, who.Name, seat); err != nil {
			return err
		}
		(&invitation{code: t.code, from: s.player, to: other, table: t, keepsSeat: true}).send(notice.Challenged)
		return nil
	})
}

// mayInviteAccount is mayInvite for an offer that is stored. It takes the lock.
func (s *Session) mayInviteAccount(other store.Named) error {
	switch {
	case other.ID == s.player.ID:
		return refuse.Yourself
	case other.ID.Guest():
		return refuse.OtherIsGuest.About(other.Name)
	}
	return s.locked(func() error { return s.mayInvite(other) })
}
