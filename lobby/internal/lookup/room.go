package lookup

import (
	"slices"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/offer"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/usage"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// Room returns the lobby at a glance. It never waits.
// It returns the same pointer for as long as nothing has changed.
func (v *Viewer) Room() *protocol.Room {
	shared, shown := v.source.World.Room(), v.connection.Snapshot()
	last := v.room.Load()
	if last == nil || last.shared != shared || last.player != shown.Player || last.revision != shown.Status.Revision {
		last = &ownRoom{shared, shown.Player, shown.Status.Revision, shared.For(shown.Listener)}
		v.room.Store(last)
	}
	return last.room
}

// ownRoom is the room as a player is shown it, and what that was made from.
type ownRoom struct {
	shared   *world.Room
	player   person.ID
	revision int
	room     *protocol.Room
}

func (v *Viewer) listener() chat.Listener { return v.connection.Snapshot().Listener }

// Talk returns the latest chat that the session may hear where it is: at its
// table, on its tournament's page, or else in the lobby. It never waits.
func (v *Viewer) Talk() []protocol.Line {
	shown := v.connection.Snapshot()
	return shown.Listener.Heard(shown.Chat)
}

// Who returns a page of the people who are online, by name.
func (v *Viewer) Who(page usage.Page) (online protocol.Online, err error) {
	var all []protocol.Person
	err = v.survey(func(w *world.World) { all = w.People(v.listener()) })
	world.SortPeople(all)
	online.People, online.Next = usage.Rows(page, all)
	online.Count = len(all)
	return online, err
}

// Tables returns a page of the listed tables: those with a free seat first, and then the newest.
func (v *Viewer) Tables(page usage.Page) (found protocol.Tables, err error) {
	listed, err := v.source.listedDailyTables()
	if err != nil {
		return found, err
	}
	var open, running []protocol.Listing
	err = v.survey(func(w *world.World) {
		open, running = w.ListedTables(page.Needed(), v.listener())
		found.Seeking = w.Seeking()
	})
	for _, t := range listed.tables {
		if t.Kind != store.SeekTable && t.Open() != 0 && !v.listener().HidesTable(t.Members(), t.Created) {
			open = append(open, protocol.Listing{Code: t.Code, Mode: t.Mode, Clock: t.Clock, Rated: t.AgreedToRate(), Players: show.ChairPlayers(&t.Table, listed.account)})
		}
	}
	found.Tables, found.Next = usage.Rows(page, slices.Concat(open, running))
	return found, err
}

// Offers lists what waits for the player's answer: the live ones first, and then the oldest.
func (v *Viewer) Offers() (offers protocol.Offers, err error) {
	err = v.connection.Do(func(_ *world.World, s *world.Session) error {
		offers = lists.Map(s.Player.Offers(), viewOf)
		return nil
	})
	return offers, err
}

// Seeks lists others' live seeks and then the listed daily tables, apart from those of people whom the player
// would not be paired with. A guest is shown the daily ones too, and is told what they need if they accept one.
func (v *Viewer) Seeks() (seeks protocol.Seeks, err error) {
	listed, err := v.source.listedDailyTables()
	if err != nil {
		return nil, err
	}
	var newcomer *daily.Newcomer
	err = v.connection.Do(func(_ *world.World, s *world.Session) error {
		seeks, newcomer = lists.Map(s.LiveSeeks(), viewOf), s.Player.Newcomer(s.Via == world.ViaAPI)
		return nil
	})
	if err != nil {
		return nil, err
	}
	silence := v.listener().Silence
	for _, t := range listed.tables {
		if daily.OpenTo(&t, newcomer, listed.account) && !silence.HoldsBack(t.Created) {
			seeks = append(seeks, show.TableOffer(&t, listed.account(t.Host), t.Created))
		}
	}
	return seeks, nil
}

// listedDaily is the newest daily tables that anybody may join, with those who sit there. It never changes.
type listedDaily struct {
	tables   []store.TableRow
	accounts map[person.ID]*account.Account
}

func (l listedDaily) account(id person.ID) *account.Account { return l.accounts[id] }

func (src *Source) listedDailyTables() (listedDaily, error) {
	return src.listedDaily.Get(src.World.DailyTablesVersion(), func() (listed listedDaily, err error) {
		err = src.Read(func(s *store.Store) error {
			listed = listedDaily{s.ListedDailyTables(world.MaxListings), map[person.ID]*account.Account{}}
			load := accountsIn(s, listed.accounts)
			for _, t := range listed.tables {
				for _, id := range append(t.Members(), t.Host) {
					load(id)
				}
			}
			return nil
		})
		return listed, err
	})
}

func viewOf(o offer.Shown) protocol.Offer { return o.View }
