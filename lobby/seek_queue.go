package lobby

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/terms"
)

// setSeekTimer has the queue looked at each second while anybody waits, as their reach widens.
func (l *Lobby) setSeekTimer() {
	if !l.seekTimer && len(l.seeks) > 0 {
		l.seekTimer = true
		l.work.After(time.Second, func() { l.update(l.tickSeeks) })
	}
}

func (l *Lobby) tickSeeks() {
	for _, waiting := range l.seeks {
		if k := l.seekOf(waiting); k.noteWishes() {
			l.seeksChanged(k)
		}
	}
	l.pairUp()
	for _, waiting := range l.seeks {
		if k := l.seekOf(waiting); !k.offered && time.Since(k.Since) >= fillAfter {
			k.offered = true
			for _, s := range k.sessions {
				s.tell(notice.Fill)
			}
		}
	}
	l.seekTimer = false
	l.setSeekTimer()
}

// pairUp seats every full group that it can find.
func (l *Lobby) pairUp() {
	for {
		group := pairing.Next(l.movableSeeks(), time.Now())
		if group == nil {
			return
		}
		l.seatGroup(group, 0)
	}
}

// movableSeeks leaves out those whose players wait for a write just now.
func (l *Lobby) movableSeeks() []*pairing.Seek {
	busy := func(id person.ID) bool { return l.claimed[id] || l.chairs[id] != nil && l.chairs[id].starting }
	return slices.DeleteFunc(slices.Clone(l.seeks), func(k *pairing.Seek) bool { return slices.ContainsFunc(k.Players, busy) })
}

// seatGroup opens a table for some seeks. Computer players of the level take the seats that are left.
func (l *Lobby) seatGroup(group []*pairing.Seek, level bot.Level) {
	first := l.seekOf(group[0])
	seats := seating.Table{Terms: terms.Terms{Mode: first.Mode, Clock: pairing.ClockOf(group), Listed: true}}
	order := pairing.Seats(first.Mode, group)
	var sessions []*Session
	for _, waiting := range group {
		k := l.seekOf(waiting)
		l.dequeue(k)
		for _, s := range k.sessions {
			chair := s.chairInParty(k.sessions)
			chair.Ready, chair.Agrees = true, true
			seats.Chairs[engine.Seat(slices.Index(order[:], chair.Player))] = chair
			sessions = append(append(sessions, s), s.successors()...)
			s.player.callOffSolo()
		}
	}
	if level != 0 {
		_ = seats.Fill(level) // the table has not started
	}
	l.seatAtNewTable(seats, first.code, sessions).proceed()
}

// callOffSolo aborts the match that the player was playing against the computer alone, if there is one.
func (p *player) callOffSolo() {
	if t := p.table(); t != nil && t.running() && t.solo() {
		p.lobby.later(t.match.CallOff)
	}
}

func (l *Lobby) surveySeeks() (all []Seeking) {
	for _, k := range l.seeks {
		if k.Wait > 0 {
			continue
		}
		i := slices.IndexFunc(all, func(s Seeking) bool { return s.Mode == k.Mode && s.Clock == k.Clock && s.AnyClock == k.AnyClock })
		if i < 0 {
			i, all = len(all), append(all, Seeking{Mode: k.Mode, Clock: k.Clock, AnyClock: k.AnyClock})
		}
		if all[i].Waiting += len(k.Players); k.Bot {
			all[i].Bots += len(k.Players)
		}
	}
	slices.SortFunc(all, func(a, b Seeking) int {
		return cmp.Or(b.Waiting-a.Waiting, int(a.Mode)-int(b.Mode), cmp.Compare(a.Clock.Base, b.Clock.Base), cmp.Compare(a.Clock.Increment, b.Clock.Increment))
	})
	return all[:min(len(all), maxListings)]
}
