package lobby

import (
	"errors"
	"iter"
	"net/netip"
	"slices"
	"sync"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// table is where people gather, play a match, and play the next.
type table struct {
	lobby *Lobby
	hub   sync.Mutex // held through a change, also while the disk works
	options
	code       string // of its match
	invitation string // the first code, which keeps leading here

	host     *player
	chairs   [engine.MaxSeats]chair
	watchers sessionSet
	removed  []playerID
	dispute  *dispute
	match    *match // nil while the players gather
	played   int
	mix      bool
	talk     talk

	shown        [engine.MaxSeats + 1]*Table // the latest snapshots, by viewer
	shownChairs  *[engine.MaxSeats]Chair
	shownPlayers *[engine.MaxSeats]Player
	timer        *time.Timer
	retryAt      time.Time // after a write has failed
	stallToldAt  time.Time
	closed       bool
}

// chair is a seat and whoever is in it. It moves as a whole when seats change.
type chair struct {
	player   *player
	computer bot.Level
	bot      bool
	ready    bool
	agrees   bool
	wins     int

	awaySince   time.Time    // zero while they are connected
	leftFrom    netip.Prefix // the network that they were on
	waitedSince time.Time    // since when the match has waited for them while away
	overdue     bool
}

func (c *chair) taken() bool { return c.player != nil || c.computer != 0 }

func (c *chair) away() bool { return !c.awaySince.IsZero() }

func (c *chair) absentGuest() bool { return c.away() && c.player.guest() }

func (l *Lobby) addTable(o options, code string) *table {
	t := &table{lobby: l, options: o, invitation: code, watchers: sessionSet{}}
	t.setCode(code)
	l.tables = append(l.tables, t)
	return t
}

// setCode leaves an earlier match's code to that match.
func (t *table) setCode(code string) {
	if t.code != t.invitation {
		delete(t.lobby.codes, t.code)
	}
	t.code, t.lobby.codes[code] = code, t
}

// change is the hub: it runs one change to the table at a time, and then
// whatever follows from it. It may let go of the lock, before f and within.
func (t *table) change(f func() error) (err error) {
	l := t.lobby
	l.acquire(&t.hub)
	defer t.hub.Unlock()
	if t.closed {
		return errNoTable
	}
	defer func() {
		if errors.Is(err, errInternal) {
			t.crash()
		}
	}()
	defer l.survive(&err)
	err = f()
	t.proceed()
	return err
}

// proceed does what the table's state calls for.
func (t *table) proceed() {
	if t.closed || t.lobby.ctx.Err() != nil {
		return
	}
	if !t.running() {
		t.freeAbandonedChairs()
		if t.people() == 0 && (t.match == nil || len(t.watchers) == 0) {
			t.close()
			return
		}
		if t.allReady() && !time.Now().Before(t.retryAt) {
			t.start()
		}
	}
	if t.running() {
		t.noteWaiting()
		t.promptComputer()
	}
	t.setTimer()
}

// crash ends a table whose hub has panicked, and nothing else.
func (t *table) crash() {
	if t.running() {
		_ = t.abort() // if it cannot be stored, the match resumes at the next start
	}
	t.close()
}

func (t *table) close() {
	l := t.lobby
	for _, s := range slices.Collect(t.audience()) {
		t.dismiss(s)
		s.tell(noticeTableClosed)
	}
	if t.match != nil {
		t.releasePlayers()
	}
	for seat := range t.mode.Seats().All() {
		t.vacate(seat)
	}
	delete(l.codes, t.code)
	delete(l.codes, t.invitation)
	stop(t.timer)
	t.closed, l.tables = true, without(l.tables, t)
	l.roomChanged()
}

func (t *table) running() bool { return t.match != nil && t.match.public.Phase != engine.PhaseOver }

func (t *table) over() bool { return t.match != nil && !t.running() }

func (t *table) seatOf(p *player) engine.Seat {
	return t.seats(func(c *chair) bool { return p != nil && c.player == p }).First()
}

func (t *table) seats(that func(*chair) bool) (seats engine.Seats) {
	for seat := range t.mode.Seats().All() {
		if that(&t.chairs[seat]) {
			seats = seats.With(seat)
		}
	}
	return seats
}

func (t *table) people() engine.Seats { return t.seats(func(c *chair) bool { return c.player != nil }) }

func (t *table) free() engine.Seats { return t.seats(func(c *chair) bool { return !c.taken() }) }

func (t *table) deserted() bool { return t.people() == 0 && len(t.watchers) == 0 }

func (t *table) allReady() bool {
	return t.dispute == nil && t.seats(func(c *chair) bool { return c.ready }) == t.mode.Seats()
}

// rateable reports whether only accounts sit here.
func (t *table) rateable() bool {
	return t.seats(func(c *chair) bool { return c.computer != 0 || c.player != nil && c.player.guest() }) == 0
}

func (t *table) rated() bool {
	if t.match != nil {
		return t.match.stored.Rated
	}
	return t.agreedToRate()
}

func (t *table) agreedToRate() bool {
	return t.rateable() && t.seats(func(c *chair) bool { return c.agrees }) == t.people()
}

// audience yields the sessions in the chairs, then those that watch.
func (t *table) audience() iter.Seq[*Session] {
	return func(yield func(*Session) bool) {
		for seat := range t.people().All() {
			for _, s := range t.chairs[seat].player.sessions {
				if s.seated && !yield(s) {
					return
				}
			}
		}
		for s := range t.watchers {
			if !yield(s) {
				return
			}
		}
	}
}

// parseSeat reads the name of one of this table's seats.
func (t *table) parseSeat(word string) (engine.Seat, error) {
	seat, err := engine.ParseSeat(word)
	if err == nil && !t.mode.Seats().Has(seat) {
		err = errNoSuchSeat
	}
	return seat, err
}
