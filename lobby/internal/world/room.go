package world

import (
	"iter"
	"maps"
	"slices"
	"strings"
	"time"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/protocol"
)

// How long the lobby's lists are.
const (
	MaxPeople   = 100
	MaxListings = 50
)

const (
	smallLobby = 64 // sessions; up to here everybody follows the lobby, on whatever screen
	// Changes are gathered for this long, so that a busy lobby redraws once a second.
	smallRoomDelay = 50 * time.Millisecond
	largeRoomDelay = time.Second
)

// versions grow with each change, so that look-ups know when their caches are out of date.
type versions struct{ seeks, dailyTables, results, tournaments int }

// Room is the lobby at a glance. It never changes.
type Room struct {
	protocol.Room
	ResultsVersion int

	people []person.Named
	tables []listedTable
}

// listedTable is what decides who is shown a table.
type listedTable struct {
	code    string
	members []person.ID
	opened  time.Time
}

// For returns the room without what is hidden from a player. For most that is the shared one itself.
func (r *Room) For(l chat.Listener) *protocol.Room {
	if len(l.Ignored) == 0 && l.Silence == (chat.Silence{}) {
		return &r.Room
	}
	people := lists.Filter(r.people, func(p person.Named) bool { return l.Blocks(p.ID) })
	tables := lists.Filter(r.tables, func(t listedTable) bool { return l.HidesTable(t.members, t.opened) })
	shown := func(listing protocol.Listing) bool {
		return !slices.ContainsFunc(tables, func(t listedTable) bool { return t.code == listing.Code })
	}
	own := r.Room
	own.Open, own.Running = lists.Filter(r.Open, shown), lists.Filter(r.Running, shown)
	own.People = lists.Filter(r.People, func(p protocol.Person) bool {
		return !slices.ContainsFunc(people, func(hidden person.Named) bool { return hidden.Name == p.Name })
	})
	return &own
}

// Room returns the latest. It may be called from any goroutine, and never waits.
func (w *World) Room() *Room { return w.room.Load() }

// DailyTablesVersion grows when a listed daily table, or one of its players, may have changed.
// It may be called from any goroutine.
func (w *World) DailyTablesVersion() int { return int(w.dailyVersion.Load()) }

func (w *World) dailyTablesChanged() {
	w.versions.dailyTables++
	w.changed.room = true
}

// Listen says whether the session follows the lobby's lists and chat. In a large lobby only those that do are woken for them.
func (s *Session) Listen(on bool) {
	w := s.world
	if w.show(s); on {
		undo.Put(w.Undo, w.listeners, s, struct{}{})
	} else {
		undo.Delete(w.Undo, w.listeners, s)
	}
}

// lobbyFollowers are the sessions that follow the lobby, at a table or not.
func (w *World) lobbyFollowers() sessionSet {
	if len(w.sessions) <= smallLobby {
		return w.sessions
	}
	return w.listeners
}

// inLobby yields the followers that are at no table, in no order.
func (w *World) inLobby() iter.Seq[*Session] {
	return func(yield func(*Session) bool) {
		for s := range w.lobbyFollowers() {
			if s.Table == nil && !yield(s) {
				return
			}
		}
	}
}

// publishRoom keeps a small lobby's Room always up to date, and a large one's once a second.
func (w *World) publishRoom() {
	small := len(w.sessions) <= smallLobby
	if w.changed.roomRedraw || w.changed.room && small {
		w.room.Store(w.SurveyRoom())
	}
	if w.changed.room && small {
		w.roomTimer.SetBy(w.Uptime.Add(smallRoomDelay))
	} else if w.changed.room {
		w.roomTimer.SetBy(w.Uptime.Add(largeRoomDelay))
	}
}

func (w *World) redrawRoom() error {
	w.changed.roomRedraw = true
	for s := range w.inLobby() {
		if s.Via == ViaScreens {
			w.show(s)
		}
	}
	return nil
}

// SurveyRoom makes a Room of the lobby as it is now.
func (w *World) SurveyRoom() *Room {
	room := protocol.Room{Online: len(w.online), Seeking: w.Seeking(), Revision: w.versions.seeks + w.versions.dailyTables}
	online := slices.SortedFunc(maps.Values(w.online), func(a, b *Player) int { return a.onlineNumber - b.onlineNumber })
	online = online[max(0, len(online)-MaxPeople):]
	room.People = lists.Map(online, (*Player).person)
	SortPeople(room.People)
	room.Open, room.Running = w.ListedTables(MaxListings, chat.Listener{})
	tables := lists.Map(slices.Concat(room.Open, room.Running), func(listing protocol.Listing) listedTable {
		t := w.tables[listing.Code]
		return listedTable{t.Code, t.shownPlayers(), t.Created}
	})
	return &Room{room, w.versions.results, lists.Map(online, func(p *Player) person.Named { return p.Named }), tables}
}

// People lists those who are online and whom a player has not blocked, in no order.
func (w *World) People(l chat.Listener) (all []protocol.Person) {
	for _, p := range w.online {
		if !l.Blocks(p.ID) {
			all = append(all, p.person())
		}
	}
	return all
}

func (t *Table) hiddenFrom(l chat.Listener) bool { return l.HidesTable(t.shownPlayers(), t.Created) }

// shownPlayers lists those whom the table's Listing names, and its host.
func (t *Table) shownPlayers() []person.ID {
	ids := []person.ID{t.Host}
	if t.Match != nil {
		return append(ids, t.Match.Players()...)
	}
	for seat := range t.People().All() {
		ids = append(ids, t.Chairs[seat].Player)
	}
	return ids
}

func (p *Player) person() protocol.Person {
	onlyBots := !slices.ContainsFunc(p.Sessions, func(s *Session) bool { return s.Via != ViaAPI })
	return protocol.Person{Name: p.Name, Guest: p.ID.Guest(), Bot: onlyBots, Playing: p.IsPlaying()}
}

// SortPeople sorts them by name.
func SortPeople(all []protocol.Person) {
	slices.SortFunc(all, func(a, b protocol.Person) int {
		return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
}

// ListedTables returns the newest live ones with an open seat, and the newest matches that somebody is at, up to a limit of each.
func (w *World) ListedTables(limit int, l chat.Listener) (open, running []protocol.Listing) {
	var attended []*Table // there may be many more that nobody is at
	for s := range w.sessions {
		if s.Seated && s.Table.Listed {
			attended = append(attended, s.Table)
		}
	}
	for _, t := range slices.Backward(oldestFirst(attended)) {
		switch {
		case t.Running() && len(running) < limit && !t.hiddenFrom(l):
			running = append(running, t.Listing())
		case t.Match == nil && len(open) < limit && t.Open() != 0 && !t.Daily() && !t.hiddenFrom(l):
			open = append(open, t.Listing())
		}
	}
	return open, running
}
