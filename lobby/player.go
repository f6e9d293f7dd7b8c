package lobby

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// player is somebody who is connected, or has a live seat that waits for them.
type player struct {
	*account.Account
	lobby    *Lobby
	token    string          // a guest's
	arrival  conduct.Arrival // a guest's
	ownName  string          // a guest's, before they were handed a seat with its name
	sessions []*Session      // oldest first
	online   bool            // as others see it
	revision int
	origin   person.Origin // of their latest connection

	seek          *seek
	announced     time.Time   // when the lobby last heard that they seek
	guestPair     *player     // their partner, if either is a guest; other pairs are stored
	lastPartner   store.Named // the stored one, as they were last told
	pairCode      string
	pairRequest   *invitation             // their latest, if it is not stored
	invitations   []*invitation           // to them
	heardOf       map[person.ID]time.Time // when they were last told that a friend had come
	chatAllowance chat.Allowance
}

// playerOf takes over a hold on the account.
func (l *Lobby) playerOf(a *account.Account) *player {
	if p := l.players[a.ID]; p != nil {
		a.Release()
		return p
	}
	l.players[a.ID] = &player{Account: a, lobby: l, lastPartner: a.Info().Partner}
	return l.players[a.ID]
}

// forgetIfGone drops a player whom nothing holds in memory any more.
func (p *player) forgetIfGone() {
	l := p.lobby
	if len(p.sessions) > 0 || p.table() != nil || l.players[p.ID] != p {
		return
	}
	p.endGuestPair()
	delete(l.players, p.ID)
	p.Release()
}

func (p *player) name() string { return p.Info().Name }

func (p *player) named() store.Named { return store.Named{ID: p.ID, Name: p.name()} }

func (p *player) rating(mode engine.Mode) Rating {
	if p.ID.Guest() {
		return Rating{}
	}
	return ratingOf(p.Info().Standings[mode])
}

// table returns where the player has their live seat, or nil.
func (p *player) table() *table { return p.lobby.chairs[p.ID] }

func (p *player) isPlaying() bool { return p.table() != nil && p.table().running() }

// session returns the connection through which the player is led to a table, or nil.
// It is the newest, but a person's program, which may only listen for news, comes last.
func (p *player) session() (program *Session) {
	for _, s := range slices.Backward(p.sessions) {
		switch {
		case !s.acceptsInvitations():
		case s.visitor.Via != ViaAPI || p.Info().Bot:
			return s
		case program == nil:
			program = s
		}
	}
	return program
}

// checkFree refuses a player who cannot be given a live seat now.
func (p *player) checkFree() error {
	if t := p.table(); t != nil && t.binds(p.ID) {
		return refuse.AlreadySeated.About(t.code)
	}
	if p.lobby.claimed[p.ID] {
		return refuse.Unavailable.About(p.name())
	}
	return nil
}

// tell, wake and revise do nothing for a nil player, who is not connected.

func (p *player) tell(n notice.Notice) {
	if p != nil {
		for _, s := range p.sessions {
			s.tell(n)
		}
	}
}

func (p *player) wake() {
	if p != nil {
		for _, s := range p.sessions {
			s.wakeNow()
		}
	}
}

// revise tells the screens to look the player's matches, inbox and friends up again.
func (p *player) revise() {
	if p != nil {
		p.revision++
		p.wake()
	}
}

// noteOnline follows a change to the player's sessions. One that came only for
// an errand, such as "inbox", does not count.
func (p *player) noteOnline() {
	l := p.lobby
	online := slices.ContainsFunc(p.sessions, func(s *Session) bool { return s.admitted && !s.aside })
	if online == p.online {
		return
	}
	if p.online = online; online {
		l.online = append(l.online, p)
	} else {
		l.online = without(l.online, p)
		p.endInvitations()
	}
	if p.ID.Stored() {
		l.later(func() { l.tellFollowers(p, online) })
	}
	l.roomChanged()
}
