package lobby

import (
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tsuefa/engine"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

// playerID is an account's ID, or a negative number for a guest.
type playerID int64

// player is somebody who is online or has a seat, over all their connections.
type player struct {
	id         playerID
	name       string
	token      string // a guest's; after a restart it is not known until they bring it
	tokenHash  string
	created    time.Time
	settings   map[string]string
	formations []engine.Formation
	standings  [4]store.Standing
	ignored    map[playerID]Ignored
	editing    sync.Mutex // one change to the account at a time

	sessions    []*Session // oldest first
	table       *table     // where they have a chair
	matches     []*match   // the running ones, also those that they are out of
	seek        *seek
	announced   time.Time // when the lobby last heard that they seek
	partner     *player
	pairCode    string
	invitations []invitation
	chatRate    *rate.Limiter
}

func (p *player) guest() bool { return p.id < 0 }

// account returns the ID that the store knows the player by, and 0 for a guest.
func (p *player) account() int64 { return max(int64(p.id), 0) }

func (p *player) rating(mode engine.Mode) Rating {
	if p.guest() {
		return Rating{}
	}
	return ratingOf(p.standings[mode])
}

func ratingOf(s store.Standing) Rating {
	return Rating{Points: s.Points(), Provisional: s.Provisional()}
}

func (p *player) hasPlayed() bool {
	return slices.ContainsFunc(p.standings[:], func(s store.Standing) bool { return s.Wins+s.Draws+s.Losses > 0 })
}

// session returns the connection through which the player is led to a table, or nil.
func (p *player) session() *Session {
	for _, s := range slices.Backward(p.sessions) {
		if s.follows() {
			return s
		}
	}
	return nil
}

func (p *player) tell(n Notice) {
	for _, s := range p.sessions {
		s.tell(n)
	}
}

func (p *player) wake() {
	for _, s := range p.sessions {
		s.wakeNow()
	}
}

func (l *Lobby) addGuest(name, tokenHash string) *player {
	l.lastGuest--
	p := &player{id: l.lastGuest, name: name, tokenHash: tokenHash}
	l.tokens[tokenHash] = p
	l.remember(p)
	return p
}

// loadPlayer finds an account's player, and may let go of the lock to load it.
func (l *Lobby) loadPlayer(account int64) (*player, error) {
	if p := l.players[playerID(account)]; p != nil {
		return p, nil
	}
	var a store.Account
	if err := l.onDisk(func() (err error) { a, err = l.store.Account(account); return err }); err != nil {
		return nil, err
	}
	return l.addAccount(a), nil
}

// addAccount returns the account's player, who may have come in meanwhile.
func (l *Lobby) addAccount(a store.Account) *player {
	id := playerID(a.ID)
	if p := l.players[id]; p != nil {
		return p
	}
	p := &player{id: id, name: a.Name, created: a.Created, settings: a.Settings, standings: a.Standings}
	for _, letters := range a.Formations {
		if f, err := engine.ParseFormation(letters); err == nil {
			p.formations = append(p.formations, f)
		}
	}
	for _, other := range a.Ignores {
		p.ignore(playerID(other.Account), Ignored{Name: other.Name, Blocked: other.Blocked})
	}
	l.remember(p)
	return p
}

func (l *Lobby) remember(p *player) {
	l.players[p.id] = p
	l.names[words.Skeleton(p.name)] = p
}

// forgetIfGone drops a player whom nothing holds in memory any more.
func (l *Lobby) forgetIfGone(p *player) {
	if len(p.sessions) > 0 || p.table != nil || len(p.matches) > 0 || l.players[p.id] != p {
		return
	}
	l.unpair(p)
	l.releaseName(p.name, p)
	delete(l.players, p.id)
	delete(l.tokens, p.tokenHash)
}

// findOnline finds somebody by name who has a connection. It may let go of the lock.
func (l *Lobby) findOnline(name string) (*player, error) {
	if p := l.names[words.Skeleton(name)]; p != nil && len(p.sessions) > 0 {
		return p, nil
	}
	_, known, err := l.findAnybody(name)
	if err != nil {
		return nil, err
	}
	return nil, errOffline.About(known)
}

// findAnybody finds a player by name, online or not. It may let go of the lock.
func (l *Lobby) findAnybody(name string) (id playerID, known string, err error) {
	if p := l.names[words.Skeleton(name)]; p != nil && p.id != 0 {
		return p.id, p.name, nil
	}
	var a store.Account
	err = l.unlocked(func() (err error) { a, err = l.accountNamed(name); return err })
	return playerID(a.ID), a.Name, err
}

func without[T comparable](list []T, item T) []T {
	return slices.DeleteFunc(list, func(other T) bool { return other == item })
}
