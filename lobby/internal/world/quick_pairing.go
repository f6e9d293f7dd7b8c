package world

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/terms"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/protocol"
)

// tickSeeks runs each second while anybody waits for quick pairing, because the range of ratings that
// a seek accepts widens with time.
func (w *World) tickSeeks() error {
	for _, waiting := range w.seeks {
		w.seekOf(waiting).refreshPreferences()
	}
	if err := w.PairSeeks(); err != nil {
		return err
	}
	for _, waiting := range w.seeks {
		k := w.seekOf(waiting)
		if !k.offeredFill && w.Now.Sub(k.Since) >= fillAfter {
			undo.Save(w.Undo, k)
			k.offeredFill = true
			k.notify(notice.Fill)
		}
		if !k.clubWasTold && k.Wait == 0 && w.Now.Sub(k.Since) >= seekWaitsForClub {
			undo.Save(w.Undo, k)
			k.clubWasTold = true
			w.tellClub(protocol.ClubSeek, k.Code)
		}
	}
	if len(w.seeks) > 0 {
		w.seekTimer.Set(w.Uptime.Add(time.Second))
	}
	return nil
}

// PairSeeks seats every full group that it can find.
func (w *World) PairSeeks() error {
	for group := pairing.Next(w.seeks, w.Now); group != nil; group = pairing.Next(w.seeks, w.Now) {
		if err := w.seatGroup(group, 0); err != nil {
			return err
		}
	}
	return nil
}

// PairWith seats a seek with another that its player has picked, whatever their ratings, if the two fill a table.
func (k *Seek) PairWith(picked *Seek) error {
	w := k.party[0].world
	group := pairing.Fill(k.Mode, &picked.Seek, []*pairing.Seek{&k.Seek})
	if !slices.Contains(w.seeks, &picked.Seek) || pairing.Headcount(group) < k.Mode.Seats().Len() {
		return nil
	}
	return w.seatGroup(group, 0)
}

// Fill starts a match for the seek at once. Similar seeks that have also been offered computer players join it, and
// computer players take the remaining seats.
func (k *Seek) Fill(level bot.Level) error {
	w := k.party[0].world
	others := lists.Filter(pairing.Alike(&k.Seek, w.seeks), func(other *pairing.Seek) bool { return w.seekOf(other).offeredFill })
	return w.seatGroup(pairing.Fill(k.Mode, &k.Seek, others), level)
}

// seatGroup starts a match for some seeks. Computer players of the level take the seats that are left.
func (w *World) seatGroup(group []*pairing.Seek, level bot.Level) error {
	first := w.seekOf(group[0])
	seats := seating.Table{Terms: terms.Terms{Mode: first.Mode, Clock: pairing.ClockOf(group), Listed: true}}
	order := pairing.Seats(first.Mode, group)
	var sessions []*Session
	for _, waiting := range group {
		k := w.seekOf(waiting)
		w.removeSeek(k)
		for _, s := range k.party {
			chair := k.party.Chair(s)
			chair.Agrees = true
			seats.Chairs[slices.Index(order[:], chair.Player)] = chair
			sessions = append(append(sessions, s), s.newerSessions()...)
		}
	}
	if level != 0 {
		_ = seats.Fill(level) // the table has not started
	}
	return w.SeatAtNewTable(first.Code, seats, sessions).StartMatch(Origin{})
}

// SeatAtNewTable opens a table, and leads the sessions to their chairs.
func (w *World) SeatAtNewTable(code string, seats seating.Table, sessions []*Session) *Table {
	if seats.Host != 0 && sessions[0].Via == ViaAPI { // otherwise a spectator could queue, and break up a program's series of matches
		seats.Rotation = seating.RotateNone
	}
	t := w.NewTable(code, store.OpenedTable, seats.Terms)
	t.SetSeating(seats)
	for _, s := range sessions {
		s.MoveTo(t, true)
	}
	return t
}

// Seeking counts the people who wait for each kind of quick pairing.
func (w *World) Seeking() (all []protocol.Seeking) {
	for _, k := range w.seeks {
		if k.Wait > 0 {
			continue
		}
		i := slices.IndexFunc(all, func(s protocol.Seeking) bool {
			return s.Mode == k.Mode && s.Clock == k.Clock && s.AnyClock == k.AnyClock
		})
		if i < 0 {
			i, all = len(all), append(all, protocol.Seeking{Mode: k.Mode, Clock: k.Clock, AnyClock: k.AnyClock})
		}
		all[i].Waiting += len(k.Players)
		if k.Bot {
			all[i].Bots += len(k.Players)
		}
	}
	slices.SortFunc(all, func(a, b protocol.Seeking) int {
		return cmp.Or(b.Waiting-a.Waiting, int(a.Mode)-int(b.Mode), cmp.Compare(a.Clock.Base, b.Clock.Base), cmp.Compare(a.Clock.Increment, b.Clock.Increment))
	})
	return all[:min(len(all), MaxListings)]
}
