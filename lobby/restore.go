package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/store"
)

// restore reads what has to be in memory: the sanctions and the running matches.
func (l *Lobby) restore() (err error) {
	if l.sanctions, err = l.store.Sanctions(); err != nil {
		return fmt.Errorf("cannot read the bans; restore a backup: %w", err)
	}
	codes, err := l.store.Running()
	if err != nil {
		return fmt.Errorf("cannot read the running matches; restore a backup: %w", err)
	}
	for _, code := range codes {
		if err := l.resumeMatch(code); err != nil {
			l.log.Error("a damaged match stays in the database, and is not resumed", "code", code, "err", err)
		}
	}
	if len(l.tables) > 0 {
		l.log.Info("matches resumed", "count", len(l.tables))
	}
	l.sweeper = l.after(0, l.sweep)
	return nil
}

func (l *Lobby) resumeMatch(code string) error {
	stored, err := l.store.Match(code)
	if err != nil {
		return err
	}
	m, err := l.replay(stored)
	if err != nil {
		return err
	}
	if m.public.Phase == engine.PhaseOver {
		return errors.New("its actions end it, but it has no result")
	}
	t := l.addTable(options{mode: stored.Mode, clock: m.clock, listed: stored.Listed, language: stored.Language, brisk: stored.Brisk}, code)
	t.invitation, t.played, t.match = stored.Invitation, stored.Played, m
	l.codes[t.invitation] = t
	m.pause(restartPatience)
	m.resuming = true
	return t.change(func() error {
		for _, seat := range stored.Seats {
			if err := t.resumeSeat(seat); err != nil {
				t.close()
				return err
			}
		}
		return nil
	})
}

func (t *table) resumeSeat(seat store.Seat) (err error) {
	if level, ok := bot.ParseLevel(seat.Computer); ok {
		t.chairs[seat.Seat] = chair{computer: level, ready: true, wins: seat.Score}
		return nil
	}
	l := t.lobby
	p := l.tokens[seat.Token] // a guest who went out of one match may play another
	switch {
	case !seat.Guest && seat.Account == 0: // deleted in the instant that the match began
		p = l.addGuest(deletedName, hashSecret(newSecret()))
	case !seat.Guest:
		if p, err = l.loadPlayer(seat.Account); err != nil {
			return err
		}
	case p == nil:
		p = l.addGuest(seat.Name, seat.Token)
	}
	t.match.enrol(seat.Seat, p)
	if seat.Gone || p.table != nil {
		return nil
	}
	t.chairs[seat.Seat] = chair{player: p, bot: seat.Bot, agrees: t.rated(), wins: seat.Score, awaySince: time.Now()}
	p.table = t
	if seat.Host {
		t.host = p
	}
	return nil
}

// replay plays a stored match through the engine. It lets go of the lock.
func (l *Lobby) replay(stored *store.Match) (m *match, err error) {
	err = l.unlocked(func() error {
		clock, errClock := parseClock(stored.Clock)
		actions, errActions := l.store.Actions(stored.ID)
		if err := cmp.Or(errClock, errActions); err != nil {
			return err
		}
		game := engine.NewMatch(stored.Mode)
		for i, a := range actions {
			if a.Seq != i+1 || game.Apply(a.Seat, a.Action) != nil {
				return fmt.Errorf("action %d is missing or against the rules", i+1)
			}
		}
		if stored.Result == engine.Aborted {
			game.Abort()
		}
		if m = newMatch(stored, clock, game); len(actions) > 0 {
			m.left = actions[len(actions)-1].Clocks
		}
		return nil
	})
	return m, err
}
