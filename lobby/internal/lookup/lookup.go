// Package lookup answers what only reads. It runs on the caller's goroutine, on a connection of the
// database that sees only what is on the disk. For what is in memory it reads the session's
// snapshot, or asks the loop in one short step.
package lookup

import (
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/cache"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/show"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/internal/work"
	"tsuefa/lobby/internal/world"
	"tsuefa/lobby/protocol"
)

// Source is what all sessions' look-ups share.
type Source struct {
	World    *world.World
	Database *store.Database
	Workers  *work.Group

	results     cache.Value[protocol.Results] // every home screen asks for these two
	listedDaily cache.Value[listedDaily]
	exports     *think.Turns
}

// NewSource returns one for a lobby.
func NewSource(w *world.World, database *store.Database, workers *work.Group) *Source {
	return &Source{World: w, Database: database, Workers: workers, exports: think.NewTurns(1)}
}

// Read is store.Database.Read with a refusal for its error.
func (src *Source) Read(read func(*store.Store) error) error {
	return src.Workers.Run(func() error { return src.Database.Read(read) })
}

// Browse is the same for store.Database.Browse.
func (src *Source) Browse(read func(*store.Store) error) error {
	return src.Workers.Run(func() error { return src.Database.Browse(read) })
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
}

// NewViewer returns a session's.
func NewViewer(source *Source, connection *world.Connection) *Viewer {
	return &Viewer{source, connection}
}

func (v *Viewer) player() person.ID { return v.connection.Snapshot().Player }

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
