// Package world is the lobby's memory: sessions, players, tables, offers and tournaments,
// and what follows when they change. Apart from a Connection, it is used only in steps of the loop.
//
// A step calls Change before it alters a session, a player, a table or a tournament. That is
// all it has to do for the change to be taken back after a refusal, and shown after the commit.
package world

import (
	"errors"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/conduct"
	"tsuefa/lobby/internal/loop"
	"tsuefa/lobby/internal/mailbox"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/outbox"
	"tsuefa/lobby/internal/pairing"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/internal/uptime"
)

// Config is the host's settings that stay as they are while the server runs. lobby.Config describes them.
type Config struct {
	Log      *slog.Logger
	TimeZone *time.Location
	OnSend   func(outbox.Channel, error)

	WrongCodesPerMinute, ChatLinesPerMinute              int
	AbandonedPerAddress, MaxDailyMatches, MaxTournaments int
	PlayersPerAddress                                    int
	StoredMBPerWeek                                      float64
	KeepAddresses                                        bool
}

// ChatPolicy says who may chat.
type ChatPolicy uint8

// The policies. An established account is a day old and has finished a match.
const (
	ChatAll ChatPolicy = iota
	ChatEstablished
	ChatNobody
)

// World is one server's community.
type World struct {
	*loop.Loop
	Config
	Pool    *think.Pool
	Conduct *conduct.Book
	Outbox  *outbox.Outbox

	// A wrong guess counts although its command is refused, so these two are not in the undo log.
	// They are counted separately, so that mistyped table codes in a classroom do not block a guest's "resume".
	CodeGuesses, SecretGuesses code.Guesses

	allowances allowances

	sessions    sessionSet
	listeners   sessionSet // follow the lobby's lists and chat
	players     map[person.ID]*Player
	online      map[person.ID]*Player
	guestNames  map[string]*Player // by the name's skeleton; accounts' names are in the store
	tables      map[string]*Table  // by both of their codes
	tournaments map[string]*Tournament
	links       map[string]Link // by the code's hash
	state

	tablesByPlayer    map[person.ID][]*Table // see tablesShowing
	createdAfterStart map[string]bool        // tournaments created before ReturnDeadline, which wait for nobody to return

	reruns map[string][]rerun // by the code of the tournament that has ended

	seekTimer, offerTimer, roomTimer, schedulerTimer *loop.Timer
	sanctionTimer, voidTimer, tournamentTimer        *loop.Timer
	turnReminderTimer, tournamentReminderTimer       *loop.Timer
	storageTimer                                     *loop.Timer

	step  step
	crowd mailbox.Crowd

	// What any goroutine may read.
	room               atomic.Pointer[Room]
	tournamentsVersion atomic.Int64
	dailyVersion       atomic.Int64
}

// state is the small values that are put into the undo log at the start of every step.
type state struct {
	admins     []string
	chatPolicy ChatPolicy
	sanctions  []account.Sanction
	seeks      []*pairing.Seek // oldest first
	chat       chat.Log
	club       clubQuotas
	Health     Health
	numbered   int // the last number that a session, a player or a table was given, to keep them in order
	lastStep   uptime.Moment
	versions   versions
	scheduler  scheduler
	changed    changes

	tournamentsToLoad []string
	tournamentsDueBy  time.Time // when that list was made
}

// New returns an empty world. Its first step is Resume.
func New(l *loop.Loop, config Config) *World {
	w := &World{
		Loop: l, Config: config, Pool: think.NewPool(), Conduct: conduct.NewBook(l.Undo), allowances: newAllowances(&config),
		sessions: sessionSet{}, listeners: sessionSet{}, players: map[person.ID]*Player{}, online: map[person.ID]*Player{},
		guestNames: map[string]*Player{}, tables: map[string]*Table{}, tournaments: map[string]*Tournament{}, links: map[string]Link{},
		tablesByPlayer: map[person.ID][]*Table{}, createdAfterStart: map[string]bool{}, reruns: map[string][]rerun{},
	}
	w.CodeGuesses.PerMinute, w.SecretGuesses.PerMinute, w.lastStep = config.WrongCodesPerMinute, config.WrongCodesPerMinute, l.Moment
	w.seekTimer, w.offerTimer = l.NewTimer(w.tickSeeks), l.NewTimer(w.expireOffers)
	w.roomTimer, w.schedulerTimer = l.NewTimer(w.redrawRoom), l.NewTimer(w.loadDueMatches)
	w.sanctionTimer, w.voidTimer = l.NewTimer(w.endSanctions), l.NewTimer(w.VoidSome)
	w.tournamentTimer, w.storageTimer = l.NewTimer(w.loadDueTournaments), l.NewTimer(w.recheckStorage)
	w.turnReminderTimer, w.tournamentReminderTimer = l.NewTimer(w.remindOfTurns), l.NewTimer(w.remindOfTournament)
	w.Outbox = w.newOutbox()
	w.room.Store(w.SurveyRoom())
	return w
}

// Resume goes on with what the last run left. It writes nothing itself, so a server starts also on a full disk.
func (w *World) Resume() {
	w.ReloadSanctions()
	w.resumeTournaments()
	w.offerTimer.SetNow()
	w.voidTimer.SetNow()
	w.rankOldTournaments()
	w.extendStoredSilences()
	w.NewTimer(w.endOffersOfAbsent).Set(w.ReturnDeadline())
	w.schedulerTimer.SetNow()
	w.turnReminderTimer.SetNow()
	w.tournamentReminderTimer.SetNow()
}

// ReturnDeadline returns until when the server waits for players to come back after a restart.
func (w *World) ReturnDeadline() uptime.Time { return w.Clock.Started.Add(match.RestartPatience) }

// SaveClocks is the last step before the server stops.
func (w *World) SaveClocks() error {
	w.ReconcileAfter(time.Hour)
	for _, t := range w.Tables(func(t *Table) bool { return t.Running() }) {
		t.remember()
		t.Match.SaveClocks()
	}
	return nil
}

// EndConnections ends every connection, after the loop has stopped. The sessions stay at their tables,
// so that nobody counts as having left.
func (w *World) EndConnections() {
	for s := range w.sessions {
		s.connection.end(refuse.Shutdown)
	}
}

// Reconfigure changes who the admins are, and who may chat.
func (w *World) Reconfigure(admins []string, policy ChatPolicy) {
	w.admins, w.chatPolicy = slices.Clone(admins), policy
	for s := range w.sessions {
		w.show(s)
	}
}

// NobodyConnected reports whether there is no session, apart from those that follow an inbox, which may never end.
func (w *World) NobodyConnected() bool {
	for s := range w.sessions {
		if s.Via != ViaInbox {
			return false
		}
	}
	return true
}

// Counts is how much is in memory.
type Counts struct {
	Sessions, Tables, Seeks int
	Loaded                  int // players, tables and the like; 0 soon after all have gone
}

// Count counts what is in memory.
func (w *World) Count() Counts {
	c := Counts{Sessions: len(w.sessions), Seeks: len(w.seeks)}
	for code, t := range w.tables {
		if code == t.Invitation {
			c.Tables++
		}
	}
	c.Loaded = len(w.players) + len(w.online) + len(w.guestNames) + len(w.tables) + len(w.tablesByPlayer) + len(w.seeks)
	for _, t := range w.tournaments {
		if t.Done() {
			c.Loaded++
		}
	}
	return c
}

func (w *World) nextNumber() int {
	w.numbered++
	return w.numbered
}

// NewCode returns a code that nothing has, in memory or in the store.
func (w *World) NewCode() string {
	for {
		fresh := code.New(w.Rand)
		if w.liveSeek(fresh) == nil && w.tables[fresh] == nil && !w.Store.CodeUsed(fresh) {
			return fresh
		}
	}
}

// damaged logs why something cannot be loaded, and returns what a player is told. It passes on store.ErrNotFound.
func (w *World) damaged(what, code string, err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return err
	}
	w.Log.Error("a "+what+" cannot be loaded, and stays in the database", what, code, "error", err)
	return refuse.Storage
}
