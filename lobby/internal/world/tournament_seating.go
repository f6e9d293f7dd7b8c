package world

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/uptime"
)

const (
	noShowAfter  = time.Minute
	retryStart   = time.Second // while a game's players are busy
	startsAtOnce = 8           // matches in one step, so that seating a large round delays no move for long
)

// seatGames starts the matches of the games that have none, and forfeits whoever has not come in time.
func (t *Tournament) seatGames() error {
	w := t.world
	forfeits := map[int]tournament.Result{}
	var started []tournament.Game
	var again uptime.Time
	for _, g := range t.Unfinished() {
		absent, deadline := t.absentFrom(g)
		again = uptime.Earliest(again, deadline)
		switch {
		case absent != 0 || g.Match == "" && !t.State.Open():
			forfeits[g.Number] = tournament.Result{Result: engine.Aborted, Absent: absent}
		case g.Match != "":
		case len(started) == startsAtOnce:
			again = w.Uptime
		case !t.mayStart(g):
			again = uptime.Earliest(again, w.Uptime.Add(retryStart))
		default:
			table, err := t.startMatch(g)
			if err != nil {
				return err
			}
			g.Match = table.Code
			started = append(started, g)
		}
	}
	if len(started) > 0 {
		t.applyAndStore(tournament.Change{Games: started})
	}
	if again.Reached(w.Uptime) {
		t.seatingTimer.SetForNextBatch()
	} else {
		t.seatingTimer.Set(again)
	}
	return t.Save(t.Finish(forfeits, w.Uptime))
}

// absentFrom returns who forfeits a game now, or else until when it waits for its players.
func (t *Tournament) absentFrom(g tournament.Game) (absent engine.Seats, deadline uptime.Time) {
	w := t.world
	if g.Match == "" {
		absent = t.SeatsOf(g, t.isDeletedOrBanned)
	}
	if absent != 0 || t.Clock.Daily() {
		return absent, 0
	}
	deadline, known := t.noShowAt[g.Number]
	if !known {
		deadline = max(w.Uptime.Add(noShowAfter), t.graceUntil)
		undo.Put(w.Undo, t.noShowAt, g.Number, deadline)
	}
	switch {
	case !deadline.Reached(w.Uptime):
		return 0, deadline
	case g.Match == "":
		return t.SeatsOf(g, func(c tournament.Chair) bool { return c.Computer == 0 && w.presence(c.ID) != tournament.Free }), 0
	}
	undo.Put(w.Undo, t.noShowAt, g.Number, 0)
	if table, err := w.Table(g.Match); err == nil && table.Running() {
		absent = table.Match.NoShows()
	}
	return absent, 0
}

// isDeletedOrBanned reports whether the chair's player cannot come, so that their match is not worth starting.
func (t *Tournament) isDeletedOrBanned(c tournament.Chair) bool {
	return c.Deleted() || c.Computer == 0 && t.world.isBanned(c.ID)
}

// mayStart reports whether a game's players can be seated. A match normally starts even if a player is offline. Right
// after a restart it does not, so that no clock runs for those who have yet to come back.
func (t *Tournament) mayStart(g tournament.Game) bool {
	w := t.world
	return t.Clock.Daily() || t.SeatsOf(g, func(c tournament.Chair) bool {
		if p := w.Player(c.ID); p != nil && len(p.Sessions) == 0 {
			w.LoadLiveTables(p)
		}
		presence := w.presence(c.ID)
		return c.Computer == 0 && (presence == tournament.Busy || presence == tournament.Offline && w.Uptime < t.graceUntil)
	}) == 0
}

// startMatch leads the players of a live game to their seats, from wherever they are free to go.
func (t *Tournament) startMatch(g tournament.Game) (*Table, error) {
	w, seats := t.world, seating.Table{Terms: t.Terms}
	var sessions []*Session
	for seat, c := range t.Chairs(g) {
		seats.Chairs[seat] = seating.Chair{Player: c.ID, Computer: c.Computer, Ready: c.Computer != 0, Agrees: t.Rated && c.Computer == 0}
		p := w.Player(c.ID)
		if p == nil || t.Clock.Daily() {
			continue
		}
		for _, s := range t.sessionsToSeat(p) {
			s.Follow(t)
			sessions = append(sessions, s)
			seats.Chairs[seat].Bot = s.Via == ViaAPI && p.ID.Guest() // an account is marked when its program acts
		}
		if err := p.callOffBotsSoloMatch(); err != nil {
			return nil, err
		}
	}
	seats.Instant = seats.People() == 0 // computer players alone make no pauses, as a round may wait for them
	table := w.SeatAtNewTable(w.NewCode(), seats, sessions)
	table.tournamentPage = t.page
	return table, table.StartMatch(Origin{Tournament: t.Code})
}

// sessionsToSeat lists the player's sessions that are led to their tournament match. Those are the ones that follow
// the tournament. A person's newest session comes too, because an older one may have died unnoticed. So does a
// session that loses its live chair for this match.
func (t *Tournament) sessionsToSeat(p *Player) []*Session {
	newest := p.Session()
	sessions := lists.Filter(p.Sessions, func(s *Session) bool {
		inUse := s == newest || s.Seated && s.Table == p.Table()
		return !s.OneShot && (s.Tournament == t || inUse && s.Via != ViaAPI)
	})
	if len(sessions) == 0 && newest != nil {
		return []*Session{newest}
	}
	return sessions
}
