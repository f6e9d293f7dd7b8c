package lobby

import (
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
)

const (
	noShowAfter = time.Minute
	retryStart  = time.Second // while a game's players are busy
	// So few matches start in one commit that a move elsewhere does not wait for a whole round.
	startsAtOnce = 8
)

var errNotFree = errors.New("a player cannot be seated yet")

// seatGames starts the matches that have none, forfeits whoever has not come in
// time, and returns when to look again.
func (d *director) seatGames() (again time.Time, err error) {
	clock, t := d.lobby.store.Uptime, d.tournament
	forfeits := map[int]tournament.Result{}
	var unstarted []tournament.Game
	for _, g := range t.Unfinished() {
		if _, known := d.noShowAt[g.Number]; !known {
			d.noShowAt[g.Number] = max(clock.Now().Add(noShowAfter), d.graceUntil)
		}
		absent := t.SeatsOf(g, func(c tournament.Chair) bool { return g.Match == "" && d.neverComes(c) })
		if deadline := d.noShowAt[g.Number]; t.Clock.Daily() || absent != 0 {
			d.noShowAt[g.Number] = 0
		} else if !deadline.Reached(clock.Now()) {
			again = earliest(again, clock.Wall(deadline))
		} else if absent = d.noShows(g); absent == 0 && g.Match != "" {
			d.noShowAt[g.Number] = 0
		}
		switch {
		case absent != 0 || g.Match == "" && !t.State.Open():
			forfeits[g.Number] = tournament.Result{Result: engine.Aborted, Absent: absent, At: time.Now()}
		case g.Match == "":
			unstarted = append(unstarted, g)
		}
	}
	if err := d.save(t.Finish(forfeits)); err != nil {
		return again, err
	}
	waiting, err := d.startMatches(unstarted)
	switch {
	case len(forfeits) > 0: // the round may be over
		again = time.Now()
	case waiting:
		again = earliest(again, time.Now().Add(retryStart))
	}
	return again, err
}

// neverComes reports whether a match is not worth starting for this player. A ban
// withdraws its account, but that may not have been stored, and a daily match would wait for days.
func (d *director) neverComes(c tournament.Chair) bool {
	return c.Deleted() || d.tournament.Clock.Daily() && d.lobby.sanctions.Check(store.Ban, account.Subject{ID: c.ID}) != nil
}

// startMatches reports whether some have to wait for their players.
func (d *director) startMatches(games []tournament.Game) (waiting bool, err error) {
	var starts errgroup.Group
	starts.SetLimit(startsAtOnce)
	for i := range games {
		starts.Go(func() (err error) {
			defer d.lobby.work.Survive(&err)
			games[i].Match, err = d.startMatch(games[i])
			if errors.Is(err, errNotFree) || errors.Is(err, store.ErrNotFound) { // or an account is just being deleted
				return nil
			}
			return err
		})
	}
	err = starts.Wait()
	started := slices.DeleteFunc(slices.Clone(games), func(g tournament.Game) bool { return g.Match == "" })
	if len(started) > 0 { // each was stored with its match
		d.tournament = d.tournament.With(tournament.Change{Games: started})
	}
	return len(started) < len(games), err
}

func (d *director) startMatch(g tournament.Game) (code string, err error) {
	l, t := d.lobby, d.tournament
	plan := match.Plan{Origin: match.Origin{Tournament: d.code, Game: g.Number}}
	plan.Table.Terms = t.Terms
	chairs := t.Chairs(g)
	for seat, c := range chairs {
		plan.Table.Chairs[seat] = seating.Chair{Player: c.ID, TokenHash: c.Token, Computer: c.Computer, Agrees: t.Rated}
		if c.Computer == 0 {
			plan.Table.Chairs[seat].Name = c.Name
		}
	}
	plan.Table.Instant = plan.Table.People() == 0 // nobody has to follow it, and a round may wait for it
	if plan.Code, err = l.freshCode(); err != nil {
		return "", err
	}
	if t.Clock.Daily() {
		err = l.startUnattended(plan)
	} else {
		err = d.startLive(plan, chairs)
	}
	if err != nil {
		return "", err
	}
	return plan.Code, nil
}

func (l *Lobby) startUnattended(plan match.Plan) error {
	m, err := l.matches.Start(plan)
	if err == nil {
		defer m.Release()
		l.update(func() { l.tellDailyPlayers(m.Snapshot(), 0) })
	}
	return err
}

// startLive leads the players to their seats, from wherever they are free to go.
// The seat of one who is offline waits for them.
func (d *director) startLive(plan match.Plan, chairs []tournament.Chair) error {
	l := d.lobby
	for _, c := range chairs {
		if err := l.loadLiveSeat(c.Player); err != nil {
			return err
		}
	}
	var sessions []*Session
	return l.withClaim(func() (ids []person.ID, err error) {
		if slices.ContainsFunc(chairs, d.holdsUp) {
			return nil, errNotFree
		}
		for seat := range plan.Table.People().All() {
			id := chairs[seat].ID
			if ids = append(ids, id); l.players[id] != nil {
				for _, s := range d.sessionsToSeat(l.players[id]) {
					s.followTournament(d)
					sessions, plan.Present = append(sessions, s), plan.Present.With(seat)
					plan.Table.Chairs[seat].Bot = s.visitor.Via == ViaAPI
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

// loadLiveSeat has a player's live match in memory, as it is for those who are connected.
func (l *Lobby) loadLiveSeat(p tournament.Player) (err error) {
	var codes []string
	switch {
	case p.ID.Stored():
		codes, err = l.store.LiveMatches(p.ID)
	case p.ID.Guest():
		codes, err = l.store.GuestMatches(p.Token)
	}
	l.loadTables(codes)
	return err
}

// sessionsToSeat are those that follow the tournament. A person's newest comes too,
// since an older one may have died unnoticed, and so does one that loses its chair.
func (d *director) sessionsToSeat(p *player) (sessions []*Session) {
	newest := p.session()
	for _, s := range p.sessions {
		inUse := s == newest || s.seated && s.table == p.table()
		if s.acceptsInvitations() && (s.tournament == d || inUse && s.visitor.Via != ViaAPI) {
			sessions = append(sessions, s)
		}
	}
	if len(sessions) == 0 && newest != nil {
		return []*Session{newest}
	}
	return sessions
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

// holdsUp reports whether a live match cannot start for this player. After a
// restart it waits for those who are offline too, so that no clock runs for them.
func (d *director) holdsUp(c tournament.Chair) bool {
	presence := d.lobby.presence(c.ID)
	return c.Computer == 0 && (presence == tournament.Busy || presence == tournament.Offline && d.lobby.store.Uptime.Now() < d.graceUntil)
}

// noShows returns who keeps a game from starting, or has neither set up nor come to its table.
func (d *director) noShows(g tournament.Game) (seats engine.Seats) {
	l := d.lobby
	if g.Match == "" {
		l.update(func() {
			seats = d.tournament.SeatsOf(g, func(c tournament.Chair) bool { return c.Computer == 0 && l.presence(c.ID) != tournament.Free })
		})
		return seats
	}
	_ = l.withTable(g.Match, func(t *table) error { // one that cannot be loaded has been logged
		if t.running() && t.state.Public.Phase == engine.PhaseSetup {
			seats = t.state.Public.Waiting & t.People() &^ t.Present()
		}
		return nil
	})
	return seats
}

// people is the tournament's World. Those who are offline have their blocks in the store.
func (d *director) people() tournament.People {
	l, people := d.lobby, tournament.People{}
	if d.tournament.Format == tournament.Swiss {
		blocks, err := l.store.EntrantsBlocks(d.code)
		l.work.LogFailure(err) // better a round that overlooks one, than none
		for _, b := range blocks {
			people[b.By] = tournament.Person{Blocks: append(people[b.By].Blocks, b.Of)}
		}
	}
	l.update(func() {
		for _, e := range d.tournament.Entrants {
			for _, entered := range e.Players {
				if p := l.players[entered.ID]; p != nil {
					people[p.ID] = tournament.Person{Presence: l.presence(p.ID), Blocks: p.Info().Blocked()}
				}
			}
		}
	})
	return people
}
