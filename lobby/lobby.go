// Package lobby is everything between the rules and a connection: sessions, who
// is where, tables, chat, and the commands. Every front end speaks to it through
// a Session, in the same text commands.
//
// Matches, tournaments, accounts and all that is stored live in the packages under internal.
// What is here is in memory, under one lock; locking.go has the rules for it.
package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/archive"
	"tsuefa/lobby/internal/cache"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/daily"
	"tsuefa/lobby/internal/director"
	"tsuefa/lobby/internal/mailbox"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/moderation"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/study"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/internal/work"
)

// Lobby is one server's community. It is safe for concurrent use.
type Lobby struct {
	config     Config
	work       *work.Group
	store      *store.Store
	matches    *match.Registry
	directors  *director.Registry
	accounts   *account.Book
	sanctions  *account.Sanctions
	daily      *daily.Tables
	archive    *archive.Archive
	moderation *moderation.Desk
	study      *study.Analyst
	pool       *think.Pool
	crowd      mailbox.Crowd
	results    cache.Value[Results] // which every home screen asks for

	// Two allowances, so that a class that mistypes a table's code does not keep
	// a classmate from coming back to their seat.
	codeGuesses, secretGuesses code.Guesses

	mu         sync.Mutex // guards all that follows, and every Session, player and table
	jobs       []func()   // for when the lock is released
	admins     []string
	chatPolicy ChatPolicy
	sessions   sessionSet
	connects   int        // so far
	listeners  sessionSet // follow the lobby's lists and chat
	players    map[person.ID]*player
	online     []*player // oldest first
	tables     []*table  // oldest first
	codes      map[string]*table
	chairs     map[person.ID]*table   // each player's one live seat
	playing    map[person.ID][]*table // the running live matches that each is in, or out of
	claimed    map[person.ID]bool     // see withClaim
	abandoned  conduct.AbandonedSeats
	conduct    conduct.Book
	seeks      []*pairing.Seek // oldest first
	seekTimer  bool            // is set
	pairCodes  map[string]*player
	venues     map[string]*venue
	featured   *venue // the next that is listed
	chat       chat.Log
	room       roomCache
}

// Open takes the data folder for itself. Matches that were running go on.
func Open(config Config) (*Lobby, error) {
	db, err := store.Open(config.Dir, store.Hooks{OnCommit: config.OnCommit, BeforeMigration: config.BeforeMigration})
	if err != nil {
		return nil, err
	}
	config.TimeZone = cmp.Or(config.TimeZone, time.Local)
	l := &Lobby{
		config: config, work: work.NewGroup(cmp.Or(config.Log, slog.New(slog.DiscardHandler))), store: db, pool: think.NewPool(),
		accounts: account.NewBook(db), daily: &daily.Tables{Store: db, MaxMatches: config.MaxDailyMatches},
		admins: config.Admins, chatPolicy: config.Chat, sessions: sessionSet{}, listeners: sessionSet{},
		players: map[person.ID]*player{}, codes: map[string]*table{}, pairCodes: map[string]*player{},
		chairs: map[person.ID]*table{}, playing: map[person.ID][]*table{}, claimed: map[person.ID]bool{},
		venues: map[string]*venue{},
	}
	if l.sanctions, err = account.LoadSanctions(db); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot read the bans; restore a backup: %w", err), db.Close())
	}
	l.codeGuesses.PerMinute, l.secretGuesses.PerMinute = config.WrongCodesPerMinute, config.WrongCodesPerMinute
	l.matches = match.NewRegistry(match.Config{Store: db, Pool: l.pool, Log: l.work.Log, OnChange: l.matchChanged})
	l.archive = &archive.Archive{Store: db, Work: l.work}
	l.study = &study.Analyst{Store: db, Matches: l.matches, Pool: l.pool}
	l.moderation = &moderation.Desk{
		Store: db, Accounts: l.accounts, Sanctions: l.sanctions, Work: l.work, KeepAddresses: config.KeepAddresses != 0, OriginOf: l.originOf,
	}
	l.directors = director.NewRegistry(director.Config{
		Store: db, Matches: l.matches, Sanctions: l.sanctions, Work: l.work, Zone: config.TimeZone, NewCode: l.freshCode, OpenVenue: l.openVenue,
	})
	if err := l.directors.Resume(); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot read the tournaments; restore a backup: %w", err), l.Close())
	}
	l.matches.Schedule()
	l.work.Go(l.sweep)
	return l, nil
}

// Close ends every session, stops the clocks and closes the store. Running
// matches go on at the next Open.
func (l *Lobby) Close() error {
	l.work.Stop()
	l.update(func() {
		for s := range l.sessions {
			s.end(refuse.Shutdown)
		}
	})
	l.work.Wait()
	l.matches.Close()
	return l.store.Close()
}

// Reconfigure changes, while people play, who the admins are and who may chat.
func (l *Lobby) Reconfigure(admins []string, policy ChatPolicy) {
	l.update(func() {
		l.admins, l.chatPolicy = slices.Clone(admins), policy
		for s := range l.sessions {
			s.wakeAmong(len(l.sessions))
		}
	})
}

// Check returns nil while the store can be written, and else the cause.
func (l *Lobby) Check() error { return l.store.Check() }
