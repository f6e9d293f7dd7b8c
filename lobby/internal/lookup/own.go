package lookup

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

const maxItems = 100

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
			own := runningMatch(&t.Match.Match, t.Listing().Players, p.ID, t.Match.Public.Waiting, t.Match.DueDate())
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
			all = append(all, runningMatch(row, show.SeatPlayers(row), id, row.Waiting, v.source.Database.Uptime.Wall(row.Deadline)))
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

func runningMatch(row *store.Match, players []protocol.Player, id person.ID, waiting engine.Seats, due time.Time) protocol.OwnMatch {
	seat := row.SeatOf(id)
	return protocol.OwnMatch{
		Code: row.Code, Mode: row.Mode, Clock: row.Clock, Rated: row.Rated, Seat: seat, Players: players,
		Started: true, Waiting: waiting, YourTurn: waiting.Has(seat), Out: row.Out.Has(seat), Due: due,
	}
}

// Inbox lists what the player has not seen, newest first, and marks none of it as seen.
func (v *Viewer) Inbox() (inbox protocol.Inbox, err error) {
	id := v.player()
	err = v.source.Read(func(s *store.Store) error {
		items := s.Inbox(id, maxItems)
		silence := v.listener().Silence
		for _, stored := range items {
			if stored.From.ID == 0 || !silence.HoldsBack(stored.At) {
				inbox = append(inbox, shownItem(s, id, stored))
			}
		}
		return nil
	})
	return inbox, err
}

// shownItem leaves only its code to an item whose table or match cannot be loaded.
func shownItem(s *store.Store, id person.ID, stored store.Item) protocol.Item {
	item := protocol.Item{Kind: stored.Kind, At: stored.At, From: stored.From.Name, Code: stored.Code}
	switch item.Kind {
	case protocol.ItemChallenge:
		if t, err := s.Table(item.Code); err == nil {
			item.Offer = new(show.TableOffer(&t, cmp.Or(s.Account(t.Host), show.Anonymous), stored.At))
		}
	case protocol.ItemStarted, protocol.ItemResult:
		if row, err := s.Match(item.Code); err == nil {
			item.Played = new(show.Played(row, id))
		}
	}
	return item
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
