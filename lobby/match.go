package lobby

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/store"
)

// match is a game with its secrets, and what the hub keeps beside it.
type match struct {
	stored  *store.Match
	game    engine.Match
	public  engine.View // the spectators' view of game
	players [engine.MaxSeats]*player
	offered [engine.MaxSeats]engine.Formation
	notes   [engine.MaxSeats][engine.MaxFigures]engine.Item
	timing
	computing
}

func newMatch(stored *store.Match, clock Clock, game engine.Match) *match {
	m := &match{stored: stored, game: game, public: game.View(engine.NoSeat)}
	m.timing = newTiming(clock, m.public.Phase)
	if m.public.Phase == engine.PhaseSetup {
		rng := newRand()
		for seat := range stored.Mode.Seats().All() {
			m.offered[seat] = bot.Formation(rng)
		}
	}
	return m
}

// seatOf returns the seat that the player plays or played, or NoSeat.
func (m *match) seatOf(p *player) engine.Seat {
	if i := slices.IndexFunc(m.players[:], func(other *player) bool { return other != nil && p != nil && other.id == p.id }); i >= 0 {
		return engine.Seat(i)
	}
	return engine.NoSeat
}

// recognise reports whether the player has a part in the match, and has it show
// their name from now on. They may have been away, and loaded anew.
func (m *match) recognise(p *player) bool {
	seat := m.seatOf(p)
	if i := slices.IndexFunc(m.stored.Seats, func(s store.Seat) bool { return !p.guest() && s.Account == p.account() }); i >= 0 {
		seat = engine.Seat(i)
	}
	if seat != engine.NoSeat {
		m.players[seat] = p
	}
	return seat != engine.NoSeat
}

// check says why the rules would refuse an action, and changes nothing.
func (m *match) check(seat engine.Seat, a engine.Action) error {
	trial := m.game
	return trial.Apply(seat, a)
}

// start stores a new match and begins it. If the disk fails, the table tries again later.
func (t *table) start() {
	l, code, chairs := t.lobby, t.code, t.nextChairs()
	var err error
	if t.match != nil {
		code, err = l.freshCode()
	}
	stored := &store.Match{
		Code: code, Invitation: t.invitation, Mode: t.mode, Clock: t.clock.String(), Language: t.language,
		Listed: t.listed, Rated: t.agreedToRate(), Brisk: t.brisk, Played: t.played, Started: time.Now(),
	}
	for seat := range t.mode.Seats().All() {
		stored.Seats = append(stored.Seats, t.storedSeat(seat, &chairs[seat]))
	}
	if err == nil {
		err = l.onDisk(func() error { return l.store.CreateMatch(stored) })
	}
	if err != nil {
		t.stall()
		return
	}
	t.setCode(code)
	t.chairs, t.mix, t.retryAt = chairs, false, time.Time{}
	t.match = newMatch(stored, t.clock, engine.NewMatch(t.mode))
	for seat := range t.people().All() {
		t.match.enrol(seat, t.chairs[seat].player)
	}
	t.unreadyPeople()
	l.log.Info("match started", "match", stored.ID, "mode", t.mode.String(), "rated", stored.Rated)
	l.roomChanged()
	t.publishMove()
}

func (t *table) storedSeat(seat engine.Seat, c *chair) store.Seat {
	stored := store.Seat{Seat: seat, Bot: c.bot, Score: c.wins}
	p := c.player
	if p == nil {
		stored.Computer = c.computer.String()
		return stored
	}
	rating := p.rating(t.mode)
	stored.Account, stored.Name, stored.Token, stored.Guest = p.account(), p.name, p.tokenHash, p.guest()
	stored.Host, stored.Points, stored.Provisional = p == t.host, rating.Points, rating.Provisional
	return stored
}

func (m *match) enrol(seat engine.Seat, p *player) {
	m.players[seat], p.matches = p, append(p.matches, m)
	p.wake()
}

func (t *table) saveSeat(seat store.Seat) error {
	l, stored := t.lobby, t.match.stored
	if err := l.onDisk(func() error { return l.store.SaveSeat(stored.ID, seat) }); err != nil {
		return err
	}
	stored.Seats[seat.Seat] = seat
	return nil
}

func (s *Session) act(a engine.Action) (reply Reply, err error) {
	err = s.inSeat(func(t *table, seat engine.Seat) error {
		switch {
		case t.dispute != nil && a.Verb == engine.Throw:
			return t.throwForColour(seat, a.Item)
		case t.match == nil:
			return errNotStarted
		}
		t.enforceTime() // a timer may be waiting behind this very action
		if s.visitor.Via == ViaAPI && t.match.check(seat, a) == nil {
			if err := t.markBot(seat); err != nil {
				return err
			}
		}
		if err := t.play(seat, a); err != nil {
			return err
		}
		reply.Seq = t.match.public.Seq
		return nil
	})
	return reply, err
}

// markBot shows a seat as a bot's from its first action through the protocol.
func (t *table) markBot(seat engine.Seat) error {
	stored := t.match.stored.Seats[seat]
	if stored.Bot {
		return nil
	}
	stored.Bot = true
	err := t.saveSeat(stored)
	t.chairs[seat].bot = err == nil
	return err
}

// play tries an action on a copy of the game, stores it, and only then shows it.
func (t *table) play(seat engine.Seat, a engine.Action) error {
	m, next := t.match, t.match.game
	if err := next.Apply(seat, a); err != nil {
		return err
	}
	m.charge(time.Now())
	action := store.Action{Seq: m.public.Seq + 1, Play: record.Play{Seat: seat, Action: a}, Clocks: m.left}
	if a.Verb == engine.Move {
		action.Clocks[seat] += m.clock.Increment
	}
	return t.commit(next, &action)
}

// abort calls the match off, revealing nothing.
func (t *table) abort() error {
	next := t.match.game
	next.Abort()
	return t.commit(next, nil)
}

func (t *table) commit(next engine.Match, action *store.Action) error {
	l, m, public := t.lobby, t.match, next.View(engine.NoSeat)
	var tallies [engine.MaxSeats]store.Tally
	err := l.onDisk(func() (err error) {
		if public.Phase != engine.PhaseOver {
			return l.store.AddAction(m.stored.ID, *action)
		}
		tallies, err = l.store.Finish(m.stored, action, ending(&public))
		return err
	})
	if err != nil {
		t.stall()
		return err
	}
	if action != nil {
		m.advance(action, &public)
	}
	m.dropNotes(public.Events[len(m.public.Events):])
	m.game, m.public, t.retryAt = next, public, time.Time{}
	if t.running() {
		t.publishMove()
	} else {
		t.finish(tallies)
	}
	return nil
}

func ending(v *engine.View) store.Ending {
	end := store.Ending{Result: v.Result, At: time.Now()}
	for seat := range v.Alive.All() {
		end.Standing |= v.Mode.Side(seat)
	}
	return end
}

func (t *table) finish(tallies [engine.MaxSeats]store.Tally) {
	m := t.match
	if m.public.Result.Reveals() {
		t.played++
		for seat := range t.mode.Seats().All() {
			m.stored.Seats[seat].Change = tallies[seat].Change
			if p := m.players[seat]; p != nil && !p.guest() {
				p.standings[t.mode] = tallies[seat].Standing
			}
		}
	}
	for seat := range (m.public.Winners &^ t.free()).All() {
		t.chairs[seat].wins++
	}
	t.releasePlayers()
	t.lobby.log.Info("match ended", "match", m.stored.ID, "result", m.public.Result.String(), "actions", m.public.Seq)
	t.lobby.roomChanged()
	t.publishMove()
	t.releaseTalk()
}

func (t *table) releasePlayers() {
	for _, p := range t.match.players {
		if p != nil {
			p.matches = without(p.matches, t.match)
			p.wake()
			t.lobby.forgetIfGone(p)
		}
	}
}
