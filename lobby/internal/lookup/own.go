package lookup

import (
	"cmp"
	"slices"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// Matches lists the player's that run or wait to start, live and daily: their turn first, the most urgent on top.
func (v *Viewer) Matches() (all protocol.Matches, err error) {
	var live protocol.Matches
	err = v.connection.Do(func(w *world.World, s *world.Session) error {
		p := s.Player
		live = nil
		if t := p.Table(); t != nil && t.Match == nil {
			live = append(live, waitingMatch(&t.TableRow, p.ID, w.Account))
		}
		for _, t := range p.LiveMatches() {
			own := show.RunningMatch(&t.Match.Match, t.Listing().Players, p.ID, t.Match.Public.Waiting, t.Match.DueDate())
			own.Out = !t.Match.StillIn(p.ID)
			if t.Match.Adjourned() { // nobody waits for that turn
				own.Adjourned, own.YourTurn, own.Played = true, false, w.Clock.Wall(t.Match.ActedAt())
			}
			live = append(live, own)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	err = v.source.Read(func(s *store.Store) error { all = append(v.dailyMatches(s), live...); return nil })
	slices.SortStableFunc(all, func(a, b protocol.OwnMatch) int {
		return cmp.Or(lists.TrueFirst(a.YourTurn, b.YourTurn), lists.TrueFirst(!a.Out, !b.Out), lists.TrueFirst(a.Started, b.Started),
			lists.TrueFirst(!a.Due.IsZero(), !b.Due.IsZero()), a.Due.Compare(b.Due), b.Played.Compare(a.Played))
	})
	return all, err
}

func (v *Viewer) dailyMatches(s *store.Store) (all protocol.Matches) {
	id, accounts := v.player(), accountsIn(s, map[person.ID]*account.Account{})
	// In this order, a table that starts meanwhile is seen twice and not missed.
	tables, running := s.DailyTablesOf(id), s.RunningMatches(id)
	for _, t := range tables {
		if t.SeatOf(id) != engine.NoSeat && !slices.ContainsFunc(running, func(m store.Ref) bool { return m.Code == t.Code }) {
			all = append(all, waitingMatch(&t, id, accounts))
		}
	}
	for _, ref := range running {
		if row := v.source.match(s, ref.Code); row != nil && row.Clock.Daily() && row.Result == engine.NoResult {
			all = append(all, show.DailyMatch(row, id, v.source.Database.Uptime))
		}
	}
	return all
}

func waitingMatch(t *store.TableRow, id person.ID, accounts show.Accounts) protocol.OwnMatch {
	seat := t.SeatOf(id)
	own := protocol.OwnMatch{
		Code: t.Code, Mode: t.Mode, Clock: t.Clock, Rated: t.AgreedToRate(), Seat: seat, Players: show.ChairPlayers(&t.Table, accounts),
		Seek: t.Listed && t.Clock.Daily(), SetUp: t.Chairs[seat].Formation != engine.Formation{},
	}
	for _, c := range t.Chairs {
		if c.KeptFor != 0 {
			own.Invited = append(own.Invited, accounts(c.KeptFor).Name)
		}
	}
	return own
}

// Inbox lists what the player has not seen, newest first, and marks none of it as seen.
func (v *Viewer) Inbox() (inbox protocol.Inbox, err error) {
	err = v.source.Read(func(s *store.Store) error {
		items := s.Inbox(v.player(), show.MaxItems)
		inbox = show.Inbox(s, items, v.listener(), v.source.Database.Uptime, v.source.World.TimeZone)
		return nil
	})
	return inbox, err
}

// Keys lists those of the session's account, oldest first.
func (v *Viewer) Keys() (keys []protocol.Key, err error) {
	shown := v.connection.Snapshot()
	err = v.source.Read(func(s *store.Store) error {
		for _, k := range s.Keys(shown.Player) {
			keys = append(keys, protocol.Key{Fingerprint: k.Fingerprint, Added: k.Added, Current: k.Fingerprint == shown.Status.Key, ByAdmin: k.ByAdmin})
		}
		return nil
	})
	return keys, err
}

// Ignored lists whom the player has muted or blocked, by name.
func (v *Viewer) Ignored() (all []protocol.Ignored) {
	_ = v.connection.Do(func(_ *world.World, s *world.Session) error { // a session that has ended has no list
		all = nil
		for id, other := range s.Player.Ignored {
			all = append(all, protocol.Ignored{Name: s.Player.IgnoredName(id), Blocked: other.Blocked})
		}
		return nil
	})
	slices.SortFunc(all, func(a, b protocol.Ignored) int {
		return cmp.Or(strings.Compare(a.Name, b.Name), lists.TrueFirst(a.Blocked, b.Blocked))
	})
	return all
}
