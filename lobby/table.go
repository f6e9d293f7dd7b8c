package lobby

import (
	"iter"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

const (
	keepUnused = 2 * time.Minute // a running match's table, once nobody who plays or watches is connected
	retryDelay = 2 * time.Second // after a start that could not be stored
)

// table is where people gather, play a match, and play the next. A live table
// is only in memory until its match starts. A daily one shows what is stored,
// and is in memory only while somebody is at it.
type table struct {
	seating.Table
	lobby      *Lobby
	code       string // of its match
	invitation string // the first code, which keeps leading here

	match    *match.Match      // nil while the players gather
	state    *match.Snapshot   // of match, as the table last showed it
	stored   *store.DailyTable // nil unless it is daily, and has not started
	starting bool              // its next match is being stored

	seated      []*Session
	watchers    sessionSet
	invitations []*invitation
	chat        chat.Log
	shown       shownTable

	timer       *time.Timer
	retryAt     time.Time
	unusedSince time.Time
	stallToldAt time.Time
	closed      bool
}

func (l *Lobby) addTable(seats seating.Table, code, invitation string) *table {
	t := &table{lobby: l, code: code, invitation: invitation, watchers: sessionSet{}}
	t.Terms = seats.Terms
	l.codes[code], l.codes[invitation], l.tables = t, t, append(l.tables, t)
	t.setSeating(seats)
	return t
}

// setCode leaves an earlier match's code to that match.
func (t *table) setCode(code string) {
	if t.code != t.invitation {
		delete(t.lobby.codes, t.code)
	}
	t.code, t.lobby.codes[code] = code, t
}

// edit tries a change on a copy of a live table's seating, and shows it unless it is refused.
func (t *table) edit(change func(*seating.Table) error) error {
	if t.starting {
		return refuse.Started
	}
	if t.tournament() != "" {
		return refuse.InTournament
	}
	next := t.Table
	if err := change(&next); err != nil {
		return err
	}
	t.setSeating(next)
	t.publish()
	t.proceed()
	return nil
}

// proceed does what the table's state calls for. It follows every change.
func (t *table) proceed() {
	if t.closed {
		return
	}
	t.notePresence()
	if !t.daily() && !t.running() && !t.starting {
		t.freeAbandonedChairs()
	}
	t.keepQueue()
	if t.mayClose() {
		t.close()
		return
	}
	t.endStaleInvitations()
	t.endSeeks()
	if t.mayStart() {
		t.start()
	}
	t.setTimer()
}

// mayClose reports whether the table has no more use in memory.
func (t *table) mayClose() bool {
	switch {
	case t.starting:
		return false
	case t.daily():
		return len(t.seated)+len(t.watchers) == 0
	case !t.running():
		return t.People() == 0 && t.Host == 0 && (t.match == nil || len(t.watchers) == 0)
	case len(t.watchers) > 0 || slices.ContainsFunc(t.state.Seats, func(s store.Seat) bool { return t.lobby.connected(s.Player) }):
		t.unusedSince = time.Time{}
	case t.unusedSince.IsZero():
		t.unusedSince = time.Now()
	}
	return passed(laterBy(t.unusedSince, keepUnused))
}

// close takes the table out of memory. A running match goes on without it.
func (t *table) close() {
	l := t.lobby
	t.closed = true
	t.endStaleInvitations()
	for _, s := range slices.Collect(t.audience()) {
		t.remove(s)
		s.tell(notice.TableClosed.On(t.code))
	}
	t.setSeating(seating.Table{Terms: t.Terms})
	t.detach()
	for _, code := range []string{t.code, t.invitation} {
		if l.codes[code] == t {
			delete(l.codes, code)
		}
	}
	if t.timer != nil {
		t.timer.Stop()
	}
	l.tables = without(l.tables, t)
	l.roomChanged()
}

// setTimer sets the table's one timer to the next thing that is due. A match has its own.
func (t *table) setTimer() {
	var next time.Time
	consider := func(moment time.Time) {
		if !moment.IsZero() && (next.IsZero() || moment.Before(next)) {
			next = moment
		}
	}
	consider(t.retryAt)
	if t.Dispute != nil {
		consider(t.Dispute.Deadline)
	}
	for _, i := range t.invitations {
		consider(i.expires)
	}
	if t.running() {
		consider(laterBy(t.unusedSince, keepUnused))
	} else if !t.daily() && !t.starting {
		for _, c := range t.Chairs {
			consider(laterBy(c.AwaySince, match.AwayPatience))
		}
	}
	switch {
	case t.timer != nil && next.IsZero():
		t.timer.Stop()
	case t.timer != nil:
		t.timer.Reset(time.Until(next))
	case !next.IsZero():
		t.timer = t.lobby.work.After(time.Until(next), func() { t.lobby.update(t.tick) })
	}
}

func (t *table) tick() {
	if passed(t.retryAt) {
		t.retryAt = time.Time{}
	}
	if d := t.Dispute; d != nil && passed(d.Deadline) {
		for seat := range d.Waiting().All() {
			_ = t.throwForColour(seat, match.RandomSign())
		}
	}
	t.proceed()
}

func (t *table) daily() bool { return t.Clock.Daily() }

func (t *table) running() bool { return t.Stage == seating.Playing }

// solo reports whether one person plays, or has just played, only computer players here.
func (t *table) solo() bool { return t.match != nil && t.state.Alone() && t.People().Len() == 1 }

func (t *table) rated() bool {
	if t.match != nil {
		return t.state.Counts()
	}
	return t.AgreedToRate()
}

// binds reports whether the player's live chair keeps them from taking another.
func (t *table) binds(id person.ID) bool { return t.starting || t.match == nil || t.state.StillIn(id) }

// playedSeat returns the seat that the player has or had in the table's match, or NoSeat.
func (t *table) playedSeat(id person.ID) engine.Seat {
	if t.match == nil {
		return engine.NoSeat
	}
	return t.state.SeatOf(id)
}

// audience yields the sessions in the chairs, then those that watch.
func (t *table) audience() iter.Seq[*Session] {
	return func(yield func(*Session) bool) {
		for _, s := range t.seated {
			if !yield(s) {
				return
			}
		}
		for s := range t.watchers {
			if !yield(s) {
				return
			}
		}
	}
}

func (t *table) tell(n notice.Notice) {
	news := asNews(n)
	for s := range t.audience() {
		s.post(news, len(t.watchers))
	}
}

func passed(moment time.Time) bool { return !moment.IsZero() && !time.Now().Before(moment) }

// laterBy keeps the zero time, which means never.
func laterBy(moment time.Time, d time.Duration) time.Time {
	if moment.IsZero() {
		return moment
	}
	return moment.Add(d)
}
