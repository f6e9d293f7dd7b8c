package world

import (
	"time"

	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/protocol"
)

const (
	remindBeforeStart = 10 * time.Minute
	remindAtOnce      = 8 // matches in one step
)

// remindOfTurns tells the players whose daily turn is running out. It reads the rows, and loads no match. A reminder
// is always set many hours ahead, so looking once an hour finds a new one in time.
func (w *World) remindOfTurns() error {
	w.turnReminderTimer.Set(w.Uptime.Add(time.Hour))
	next := w.Store.NextTurnReminders(remindAtOnce)
	for _, reminder := range next {
		if !reminder.At.Reached(w.Uptime) {
			w.turnReminderTimer.SetBy(reminder.At)
			return nil
		}
		w.remindOfTurn(reminder.Code)
	}
	if len(next) == remindAtOnce {
		w.turnReminderTimer.SetForNextBatch()
	}
	return nil
}

func (w *World) remindOfTurn(code string) {
	w.Store.SetTurnReminder(code, 0)
	m, err := w.Store.Match(code)
	if err != nil { // one that is damaged is logged at its deadline
		return
	}
	for _, seat := range m.Seats {
		if m.Waiting.Has(seat.Seat) && seat.Player != 0 && !seat.StandIn {
			w.Tell(seat.Player, Message{Notice: notice.Deadline.About(code).On(code), Item: protocol.ItemDeadline, Code: code})
		}
	}
}

// remindOfTournament tells the entrants of one that is about to start, and the club's chat.
func (w *World) remindOfTournament() error {
	code, starts := w.Store.NextTournamentToRemind()
	switch due := starts.Add(-remindBeforeStart); {
	case code == "":
		return nil
	case w.Now.Before(due):
		w.tournamentReminderTimer.SetByWallClock(due)
		return nil
	}
	w.Store.MarkTournamentReminded(code)
	w.tournamentReminderTimer.SetForNextBatch()
	if !w.Now.Before(starts) { // the server was down until then
		return nil
	}
	for _, t := range w.loadTournaments([]string{code}) {
		t.tellStage(notice.TournamentSoon.About(code))
		w.tellClub(protocol.ClubTournamentSoon, code)
	}
	return nil
}

// scheduleReminder is called when the tournament's start has been set. A start that is near gets no reminder, because
// the start itself has just been announced.
func (t *Tournament) scheduleReminder() {
	if w := t.world; t.startsSoon() {
		w.Store.MarkTournamentReminded(t.Code)
	} else {
		w.tournamentReminderTimer.SetNow()
	}
}

func (t *Tournament) startsSoon() bool {
	return t.State == tournament.Waiting && !t.Starts.IsZero() && t.Starts.Sub(t.world.Now) <= remindBeforeStart
}
