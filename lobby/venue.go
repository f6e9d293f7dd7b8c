package lobby

import (
	"maps"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/director"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/tournament"
)

const redrawPageEvery = 500 * time.Millisecond

// venue is the director.Venue of a tournament in memory: it has the sessions that
// follow it, and finds and seats its players. Its exported methods take the lock.
type venue struct {
	*director.Director
	lobby     *Lobby
	followers sessionSet
	chat      chat.Log
	redrawnAt time.Time
	redrawDue bool
}

func (l *Lobby) openVenue(d *director.Director) director.Venue {
	v := &venue{Director: d, lobby: l, followers: sessionSet{}}
	l.update(func() {
		l.venues[d.Code] = v
		l.featureTournament()
	})
	return v
}

// withTournament runs f without the lock, while nothing else changes the tournament.
func (l *Lobby) withTournament(code string, f func(*venue) error) error {
	return l.directors.With(code, func(*director.Director) error {
		var v *venue
		l.update(func() { v = l.venues[code] })
		return f(v)
	})
}

func (v *venue) CloseIfEmpty() (empty bool) {
	v.lobby.update(func() {
		if empty = len(v.followers) == 0; empty {
			delete(v.lobby.venues, v.Code)
		}
	})
	return empty
}

// Show redraws only the screens that are on the page, and for any number of changes at most twice a second.
func (v *venue) Show(stateChanged bool) {
	l := v.lobby
	l.update(func() {
		if stateChanged {
			l.featureTournament()
		}
		if !v.redrawDue {
			v.redrawDue = true
			l.work.After(time.Until(v.redrawnAt.Add(redrawPageEvery)), func() { l.update(v.redraw) })
		}
	})
}

func (v *venue) redraw() {
	v.redrawDue, v.redrawnAt = false, time.Now()
	for s := range v.followers {
		if s.table == nil && s.visitor.Via == ViaScreens {
			s.wakeAmong(len(v.followers))
		}
	}
}

func (v *venue) Tell(news director.News) {
	l := v.lobby
	l.update(func() {
		l.deliver(news.Personal)
		for _, id := range news.Paired {
			if l.presence(id) == tournament.Busy {
				l.players[id].tell(notice.MatchWaits.On(v.Code))
			}
		}
		if news.General != nil {
			v.tellAll(*news.General)
		}
	})
}

// tellAll reaches the followers, and the entrants and the organiser wherever they are.
func (v *venue) tellAll(n notice.Notice) {
	all := maps.Clone(v.followers)
	add := func(entered tournament.Player) {
		if p := v.lobby.players[entered.ID]; p != nil {
			for _, s := range p.sessions {
				all[s] = struct{}{}
			}
		}
	}
	add(v.Tournament().Organiser)
	for _, e := range v.Tournament().Entrants {
		for _, p := range e.Players {
			if e.Status != tournament.Removed {
				add(p)
			}
		}
	}
	all.tell(n)
}

func (v *venue) Find(ids []person.ID) tournament.People {
	l, people := v.lobby, make(tournament.People, len(ids))
	l.update(func() {
		for _, id := range ids {
			if p := l.players[id]; p != nil {
				people[id] = tournament.Person{Presence: l.presence(id), Blocks: p.Info().Blocked()}
			}
		}
	})
	return people
}

// presence counts as free a player who only plays the computer meanwhile, unless
// a takeback is just replacing the match that would be called off.
func (l *Lobby) presence(id person.ID) tournament.Presence {
	needs := func(t *table) bool { return t != nil && t.binds(id) && (t.starting || !t.running() || !t.solo()) }
	switch p := l.players[id]; {
	case l.claimed[id] || needs(l.chairs[id]) || slices.ContainsFunc(l.playing[id], needs):
		return tournament.Busy
	case p == nil || p.session() == nil:
		return tournament.Offline
	}
	return tournament.Free
}

func (v *venue) NoShows(matchCode string) (seats engine.Seats) {
	_ = v.lobby.withTable(matchCode, func(t *table) error { // one that cannot be loaded has been logged
		if t.running() && t.state.Public.Phase == engine.PhaseSetup {
			seats = t.state.Public.Waiting & t.People() &^ t.Present()
		}
		return nil
	})
	return seats
}

func (v *venue) Start(plan match.Plan, waitForOffline bool) error {
	l := v.lobby
	if !plan.Table.Clock.Daily() {
		return v.startLive(plan, waitForOffline)
	}
	m, err := l.matches.Start(plan)
	if err == nil {
		defer m.Release()
		l.update(func() { l.tellDailyPlayers(m.Snapshot(), 0) })
	}
	return err
}

// startLive leads the players to their seats, from wherever they are free to go.
// The seat of one who is offline waits for them.
func (v *venue) startLive(plan match.Plan, waitForOffline bool) error {
	l, chairs := v.lobby, &plan.Table.Chairs
	for seat := range plan.Table.People().All() {
		c := &chairs[seat]
		if v.Find([]person.ID{c.Player})[c.Player].Presence == tournament.Free { // any live seat of theirs is in memory
			continue
		}
		if err := l.loadLiveSeat(c.Player, c.TokenHash); err != nil {
			return err
		}
	}
	var sessions []*Session
	return l.withClaim(func() (ids []person.ID, err error) {
		for seat := range plan.Table.People().All() {
			if presence := l.presence(chairs[seat].Player); presence == tournament.Busy || presence == tournament.Offline && waitForOffline {
				return nil, director.ErrNotFree
			}
		}
		for seat := range plan.Table.People().All() {
			id := chairs[seat].Player
			if ids = append(ids, id); l.players[id] != nil {
				for _, s := range v.sessionsToSeat(l.players[id]) {
					s.followTournament(v)
					sessions, plan.Present = append(sessions, s), plan.Present.With(seat)
					chairs[seat].Bot = s.visitor.Via == ViaAPI && id.Guest() // an account is marked when its program acts
				}
			}
			if t := l.chairs[id]; t != nil && t.running() && t.solo() {
				l.later(t.match.CallOff)
				l.vacate(id)
			}
		}
		return ids, nil
	}, func() error { return l.startAtNewTable(plan, sessions) })
}

// sessionsToSeat are those that follow the tournament. A person's newest comes too,
// since an older one may have died unnoticed, and so does one that loses its chair.
func (v *venue) sessionsToSeat(p *player) (sessions []*Session) {
	newest := p.session()
	for _, s := range p.sessions {
		inUse := s == newest || s.seated && s.table == p.table()
		if s.acceptsInvitations() && (s.tournament == v || inUse && s.visitor.Via != ViaAPI) {
			sessions = append(sessions, s)
		}
	}
	if len(sessions) == 0 && newest != nil {
		return []*Session{newest}
	}
	return sessions
}
