package lobby

import (
	"errors"

	"tsuefa/engine"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

// Package daily changes a daily table in the store. What is here follows from
// such a change: it shows it, tells those whom it concerns, and starts the match.
// None of it is called with the lobby's lock.

// dailyDecision is one of package daily's changes, made for a player.
type dailyDecision func(daily.Player) (store.DailyChange, error)

func (s *Session) decideDaily(decide dailyDecision) (store.DailyChange, Reply, error) {
	p := s.player
	if p.ID.Guest() {
		return store.DailyChange{}, Reply{}, refuse.Guest
	}
	c, err := decide(s.dailyPlayer())
	if err != nil {
		return c, Reply{}, err
	}
	return c, Reply{Code: c.Code(), Seat: c.After.SeatOf(p.ID).String()}, nil
}

// offerDaily takes a seat, and leaves the session where it is.
func (s *Session) offerDaily(decide dailyDecision) (Reply, error) {
	c, reply, err := s.decideDaily(decide)
	return reply, s.lobby.changeDaily(c, err)
}

// sitDaily takes a seat, and leads the session to it.
func (s *Session) sitDaily(decide dailyDecision) (Reply, error) {
	c, reply, err := s.decideDaily(decide)
	if err == nil {
		// The seat is stored, so the answer is "ok" even if its table cannot be shown.
		_ = s.lobby.withTable(c.Code(), func(t *table) error {
			if t.showStored(c.After); t.SeatOf(s.player.ID) != engine.NoSeat {
				s.returnTo(t)
			}
			return nil
		})
	}
	return reply, s.lobby.changeDaily(c, err)
}

func (s *Session) acceptDaily(code, word string) (Reply, error) {
	reply, err := s.sitDaily(func(p daily.Player) (store.DailyChange, error) { return s.lobby.daily.Join(p, code, "") })
	if errors.Is(err, store.ErrNotFound) {
		err = refuse.NoInvitation.About(word)
	}
	return reply, err
}

// editDaily makes a change to the daily table that a session is at, which may just have started.
func (l *Lobby) editDaily(code string, edit func() (store.DailyChange, error)) error {
	err := l.changeDaily(edit())
	if errors.Is(err, store.ErrNotFound) {
		l.syncDaily(code)
		return refuse.Started
	}
	return err
}

// changeDaily follows a change that was stored, and passes on the error of one that was not.
func (l *Lobby) changeDaily(c store.DailyChange, err error) error {
	if err != nil {
		return err
	}
	if c.Before != c.After {
		l.update(func() { l.tellDailyChange(c) })
		l.syncDaily(c.Code())
	}
	if c.After != nil {
		l.startDaily(c.After)
	}
	return nil
}

// startDaily starts the match of a table that is full, and tries again while the disk fails.
func (l *Lobby) startDaily(d *store.DailyTable) {
	if d.Free() != 0 {
		return
	}
	plan := match.Plan{Code: d.Code, Table: d.Table, Origin: match.Origin{Follows: d.Follows, TableVersion: d.Version}}
	l.update(func() {
		if t := l.codes[d.Code]; t != nil {
			plan.Present = t.Present()
		}
	})
	m, err := l.matches.Start(plan)
	switch {
	case errors.Is(err, store.ErrNotFound): // whoever changed it sees to it
	case l.work.Refusal(err) != nil:
		l.work.After(retryDelay, func() { l.startDaily(d) })
	default:
		defer m.Release()
		l.syncDaily(d.Code)
		l.update(func() { l.tellDailyPlayers(m.Snapshot(), 0) })
	}
}

// syncDaily brings a daily table that is in memory, and has not started there, up to date with the store.
func (l *Lobby) syncDaily(code string) {
	waiting := func() *table {
		if t := l.codes[code]; t != nil && t.stored != nil {
			return t
		}
		return nil
	}
	var t *table
	if l.update(func() { t = waiting() }); t == nil {
		return
	}
	found, err := l.findStored(code)
	l.update(func() {
		switch t = waiting(); {
		case t == nil && found.match != nil:
			l.later(found.match.Release)
		case t == nil:
		case errors.Is(err, store.ErrNotFound):
			t.close()
		case found.match != nil:
			t.attach(found.match)
			t.seatFromMatch()
			t.publishMove()
			t.proceed()
		case err == nil:
			t.showStored(found.daily)
			t.proceed()
		}
	})
}

// showStored takes over a stored table, unless a later one has been shown.
func (t *table) showStored(d *store.DailyTable) {
	if t.match == nil && (t.stored == nil || t.stored.Version < d.Version) {
		t.stored = d
		t.setSeating(d.Table)
		t.markPresence()
		t.publish()
	}
}
