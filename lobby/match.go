package lobby

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/director"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
)

// tellStallEvery keeps a disk that comes and goes from flooding the table.
const tellStallEvery = 30 * time.Second

// mayStart reports whether a live table's next match should start now.
func (t *table) mayStart() bool {
	l := t.lobby
	busy := t.Where(func(c *seating.Chair) bool {
		return l.claimed[c.Player] || slices.ContainsFunc(l.playing[c.Player], func(other *table) bool { return other.state.StillIn(c.Player) })
	})
	return !t.daily() && !t.starting && t.retryAt.IsZero() && t.AllReady() && busy == 0
}

// start has the table's next match stored. Until that is done nobody's chair
// changes, and if it fails the table tries again.
func (t *table) start() {
	l, rematch := t.lobby, t.match != nil
	plan := match.Plan{Code: t.code, Table: t.Table, Origin: match.Origin{Invitation: t.invitation}}
	plan.Table.Begin()
	t.starting = true
	l.later(func() {
		var m *match.Match
		var err error
		if rematch {
			plan.Code, err = l.freshCode()
		}
		if err == nil {
			m, err = l.matches.Start(plan)
		}
		err = l.work.Refusal(err)
		l.update(func() {
			if t.starting = false; err != nil {
				t.retryAt = time.Now().Add(retryDelay)
				t.tellStall()
			} else {
				t.chat.MatchBegan()
				t.begin(m)
			}
			t.proceed()
		})
	})
}

// begin follows the start of the table's next match, and takes over a hold on it.
func (t *table) begin(m *match.Match) {
	t.Begin()
	if t.attach(m); !t.state.Running() { // a ban or an admin has ended it on its way here
		t.End(t.state.Result, t.state.Public.Winners)
	}
	t.publishMove()
}

// attach makes a match the table's, and takes over a hold on it.
func (t *table) attach(m *match.Match) {
	l := t.lobby
	t.detach()
	t.match, t.state, t.stored = m, m.Snapshot(), nil
	t.setCode(m.Code)
	for _, id := range t.state.Players() {
		t.notePlaying(id, t.state.Running())
	}
	l.later(m.Tick)
	l.roomChanged()
}

// detach lets go of the table's match.
func (t *table) detach() {
	if t.match == nil {
		return
	}
	for _, id := range t.state.Players() {
		t.notePlaying(id, false)
	}
	t.match.Attend(match.Attendance{})
	t.lobby.later(t.match.Release)
	t.match, t.state = nil, nil
}

func (t *table) notePlaying(id person.ID, playing bool) {
	l := t.lobby
	tables := without(l.playing[id], t)
	if playing && !t.daily() {
		tables = append(tables, t)
	}
	if l.playing[id] = tables; len(tables) == 0 {
		delete(l.playing, id)
	}
	l.players[id].revise()
}

// matchChanged is how the lobby hears of every match, whoever started it and
// whether or not its table is in memory.
func (l *Lobby) matchChanged(c match.Change) {
	if c.Ended() {
		l.work.LogFailure(l.accounts.Refresh(c.After.Players()...))
	}
	l.updateForMatch(func() {
		l.noteAborts(c)
		if c.Ended() {
			if v := l.venues[c.After.Tournament]; v != nil { // before anybody is shown the result
				v.Report(c.After.Code, director.ResultOf(c.After))
			}
			l.keepMissedResults(c.After)
		}
		if t := l.codes[c.After.Code]; t != nil && t.match != nil && t.code == c.After.Code && t.state != c.After {
			t.follow(match.Change{Before: t.state, After: c.After})
		}
		if c.Ended() {
			l.resultsChanged()
			l.showRatingsElsewhere(c.After)
		}
		if c.After.Clock.Daily() && c.Moved() {
			l.tellDailyPlayers(c.After, c.Before.Public.Waiting)
		} else if c.Ended() {
			l.liveMatchEnded(c.After)
		}
	})
}

// showRatingsElsewhere redraws the other tables at which a match's players sit.
func (l *Lobby) showRatingsElsewhere(m *match.Snapshot) {
	for _, id := range m.Players() {
		if p := l.players[id]; p != nil && m.Counts() {
			for _, s := range p.sessions {
				if s.seated && s.table.code != m.Code {
					s.table.redraw()
				}
			}
		}
	}
}

func (l *Lobby) liveMatchEnded(m *match.Snapshot) {
	for _, id := range m.Players() {
		if t := l.chairs[id]; t != nil {
			t.proceed() // its start may have been waiting for this
		} else {
			l.abandoned.Remove(id)
		}
	}
}

// follow brings the table up to date with its match.
func (t *table) follow(c match.Change) {
	t.state = c.After
	if c.SeatsChanged() {
		t.followSeats(c)
	}
	if c.Ended() {
		t.End(c.After.Result, c.After.Public.Winners)
		t.shown.evening = nil
		for _, id := range c.After.Players() {
			t.notePlaying(id, false)
		}
		t.lobby.roomChanged()
	}
	switch {
	case c.Moved():
		t.publishMove()
		if c.Before.Overdue != c.After.Overdue {
			t.publish()
		}
	case c.SeatsChanged():
		t.publish()
	default:
		t.redraw()
	}
	switch {
	case c.Ended():
		t.releaseChat()
		for _, s := range t.seated {
			s.clearItemsAbout(t) // it may have come while the result was being stored
		}
		t.rotateAfter(c.After.Public)
		t.proceed()
	case c.After.Stalled && !c.Before.Stalled:
		t.tellStall()
	case c.Before.Stalled && !c.After.Stalled:
		t.tell(notice.StorageBack)
	}
}

// followSeats takes over from a running match that a seat is now a bot's, or another guest's.
func (t *table) followSeats(c match.Change) {
	if !t.running() {
		return
	}
	for _, now := range c.After.Seats {
		before, next := c.Before.Seats[now.Seat], t.Table
		if t.Chairs[now.Seat].Player == now.Player {
			t.Chairs[now.Seat].Bot = now.Bot
		}
		if now.Player == before.Player {
			continue
		}
		if len(now.Earlier) < len(before.Earlier) {
			t.tell(notice.Reclaimed.By(now.Name).On(t.code))
		} else {
			t.tell(notice.HandedBack.By(now.Name).On(t.code))
		}
		next.Dequeue(now.Player)
		next.Vacate(now.Seat)
		next.Chairs[now.Seat] = chairOf(now, false)
		t.notePlaying(before.Player, false)
		t.notePlaying(now.Player, true)
		t.setSeating(next)
	}
}

// chairOf is the chair of a match's seat, with its player away.
func chairOf(seat store.Seat, rated bool) seating.Chair {
	if seat.Player == 0 {
		return seating.Chair{Computer: seat.Computer, Ready: seat.Computer != 0, Wins: seat.Score}
	}
	return seating.Chair{
		Player: seat.Player, Name: seat.Name, TokenHash: seat.TokenHash, Points: seat.Points + seat.Change, Provisional: seat.Provisional,
		Bot: seat.Bot, Agrees: rated, Wins: seat.Score, AwaySince: time.Now(),
	}
}

// tellStall tells the table that the disk fails.
func (t *table) tellStall() {
	if time.Since(t.stallToldAt) > tellStallEvery {
		t.stallToldAt = time.Now()
		t.tell(notice.Storage)
	}
}

// markSeen stores how far a player who leaves a daily table has followed its match.
func (t *table) markSeen(id person.ID) {
	if t.playedSeat(id) == engine.NoSeat {
		return
	}
	if m, events := t.match, len(t.state.Public.Events); events > t.state.For(id).Seen {
		t.lobby.later(func() { _ = m.MarkSeen(id, events) }) // at worst they are shown it again
	}
}
