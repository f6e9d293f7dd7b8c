// Package lookup answers what only reads. It runs on the caller's goroutine, on a connection of the
// database that sees only what is on the disk. For what is in memory it reads the session's
// snapshot, or asks the loop in one short step.
package lookup

import (
	"cmp"
	"sync/atomic"

	"tsuefa/engine"
	"tsuefa/engine/bot/review"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/cache"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/internal/work"
	"tsuefa/lobby/internal/world"
)

// Source is what all sessions' look-ups share.
type Source struct {
	World    *world.World
	Database *store.Database
	Workers  *work.Group

	results     cache.Value[[]result] // every home screen asks for these three
	upcoming    cache.Value[*upcoming]
	listedDaily cache.Value[listedDaily]

	Reviews cache.Recent[ReviewKey, []review.Moment] // everybody who replays a match asks for the same

	exports, longReads, longSteps *think.Turns
}

// ReviewKey is a seat in a finished match.
type ReviewKey struct {
	Code string
	Seat engine.Seat
}

// NewSource returns one for a lobby.
func NewSource(w *world.World, database *store.Database, workers *work.Group) *Source {
	return &Source{
		World: w, Database: database, Workers: workers,
		exports: think.NewTurns(1), longReads: think.NewTurns(1), longSteps: think.NewTurns(1),
	}
}

// Read is store.Database.Read with a refusal for its error.
func (src *Source) Read(read func(*store.Store) error) error {
	return src.Workers.Run(func() error { return src.Database.Read(read) })
}

// match returns nil for one that is damaged. That is logged, and hides no other.
func (src *Source) match(s *store.Store, code string) *store.Match {
	row, err := s.Match(code)
	if src.Workers.Refusal(err) != nil {
		return nil
	}
	return row
}

// Viewer looks things up for one session, and shows only what that may know. It is safe for concurrent use.
type Viewer struct {
	source     *Source
	connection *world.Connection
	room       atomic.Pointer[ownRoom]
}

// NewViewer returns a session's.
func NewViewer(source *Source, connection *world.Connection) *Viewer {
	return &Viewer{source: source, connection: connection}
}

func (v *Viewer) player() person.ID { return v.connection.Snapshot().Player }

// inTurn gives up if the session ends, and then returns why it has.
func (v *Viewer) inTurn(turns *think.Turns, job func() error) error {
	err := turns.Take(v.connection.Work(), v.connection.Asker(), func(int) error { return job() })
	return cmp.Or(v.connection.Err(), err)
}

// Browse is Source.Read for a look-up of many rows. These take turns, so that a crowd of them
// leaves the database's other connections, and a core, to the matches.
func (v *Viewer) Browse(read func(*store.Store) error) error {
	return v.inTurn(v.source.longReads, func() error { return v.source.Read(read) })
}

// LongStep is Connection.Do for a step that may take milliseconds. These take turns, so that a move waits for one of them at most.
func (v *Viewer) LongStep(step func(*world.World, *world.Session) error) error {
	return v.inTurn(v.source.longSteps, func() error { return v.connection.Do(step) })
}

// survey runs a step that looks at every player or table.
func (v *Viewer) survey(look func(*world.World)) error {
	return v.LongStep(func(w *world.World, _ *world.Session) error { look(w); return nil })
}

// accountsIn loads each account once.
func accountsIn(s *store.Store, loaded map[person.ID]*account.Account) show.Accounts {
	return func(id person.ID) *account.Account {
		if loaded[id] == nil {
			if loaded[id] = s.Account(id); loaded[id] == nil {
				loaded[id] = show.Anonymous
			}
		}
		return loaded[id]
	}
}

// findAccount finds one by its name. An empty name means the player's own.
func (v *Viewer) findAccount(s *store.Store, name string) (*account.Account, error) {
	id := v.player()
	if name != "" {
		found, _ := s.AccountByName(name)
		id = found.ID
	}
	if id.Guest() {
		return nil, refuse.Guest
	}
	if a := s.Account(id); a != nil {
		return a, nil
	}
	return nil, refuse.UnknownName.About(name)
}
