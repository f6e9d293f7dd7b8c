package world

import (
	"cmp"
	"context"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/lists"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/seating"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/think"
	"tsuefa/lobby/protocol"
)

// tellStallEvery keeps a disk that comes and goes from flooding the table.
const tellStallEvery = 30 * time.Second

// Play is the one way to change the table's match. It then does all that follows from the change.
func (t *Table) Play(change func(*match.Match) error) error {
	w, m := t.world, t.Match
	w.Change(t)
	w.step.played = append(w.step.played, t)
	t.billTable(m.Tournament)
	before := *m
	if err := change(m); err != nil {
		return err
	}
	t.followSeats(before.Seats)
	t.noteQuitters(&before)
	switch {
	case before.Running() && !m.Running():
		t.tellDaily(&before)
		return t.endMatch()
	case m.Public.Seq != before.Public.Seq:
		t.sendViews()
		t.tellDaily(&before)
	}
	if before.Stalled() && !m.Stalled() {
		t.notifyAll(notice.StorageBack)
	}
	return nil
}

// EditPrivate changes what a player keeps to themselves beside the match. It wakes nobody
// else, since even that somebody shuffles or guesses is their own affair.
func (s *Session) EditPrivate(edit func(*match.Match) error) error {
	t := s.Table
	t.remember()
	if err := edit(t.Match); err != nil {
		return err
	}
	t.shown.byViewer[s.Seat()] = nil
	for _, own := range t.seated {
		if own.Player == s.Player {
			t.sendView(own, false)
		}
	}
	return nil
}

// advanceMatch does what is due in the match, and sets a computer player thinking.
func (t *Table) advanceMatch() error {
	w, m := t.world, t.Match
	if m.NextDue().Reached(w.Uptime) {
		return t.Play((*match.Match).CatchUp)
	}
	if !m.ThoughtDue().Reached(w.Uptime) {
		return nil
	}
	thought, rng, asker := m.BeginThought(), think.Fork(w.Rand), t.asker()
	w.Work(func(ctx context.Context) error {
		return w.Pool.Run(ctx, asker, func(effort float64) { thought.Think(rng, effort) })
	}, func(error) error { // a thought that has failed has chosen nothing
		if t.Match != m || t.closed {
			return nil
		}
		return t.Play(func(m *match.Match) error { return m.EndThought(thought) })
	})
	return nil
}

// asker is whose turn the table's computer players think in. All tables that nobody sits at share one address.
func (t *Table) asker() person.Asker {
	if len(t.seated) > 0 {
		return t.seated[0].Asker()
	}
	return person.Asker{Player: cmp.Or(t.Match.Players()...)}
}

// followSeats moves the chairs to match, when a seat has become a bot's, or another guest's.
func (t *Table) followSeats(before []store.Seat) {
	w := t.world
	for _, now := range t.Match.Seats {
		was := before[now.Seat]
		if now.Player == was.Player && now.Bot == was.Bot {
			continue
		}
		next := t.Table
		if now.Player == was.Player {
			next.Chairs[now.Seat].Bot = now.Bot
			t.markBot(w.Player(now.Player), now.Seat)
		} else {
			n := notice.HandedBack
			if len(now.Earlier) < len(was.Earlier) {
				n = notice.Reclaimed
			}
			n.Seat = now.Seat
			t.notifyAll(n.By(now.Name).On(t.Code))
			next.Replace(now.Seat, chairOf(now, false))
		}
		t.SetSeating(next)
	}
}

// noteQuitters counts against whoever has just spoilt a match that was rated, or
// that the server had paired. Friends at their own table may start again as they like.
func (t *Table) noteQuitters(before *match.Match) {
	w, m := t.world, t.Match
	hosted := slices.ContainsFunc(m.Seats, func(s store.Seat) bool { return s.Host })
	for seat := range m.Quitters(before).All() {
		id := m.Seats[seat].Player
		if others := lists.Without(m.Players(), id); id != 0 && len(others) > 0 && (m.Rated || !hosted) {
			w.Conduct.Aborted(id, others, w.Now)
		}
	}
}

// endMatch does all that follows from a result, in the transaction that stores it.
func (t *Table) endMatch() error {
	w, m := t.world, t.Match
	t.claims = nil // or they would be granted without the yes that they wait for
	t.announce()
	for _, id := range m.Players() {
		if m.Counts() {
			w.RatingChanged(id)
		} else {
			w.ReloadStandings(id)
		}
	}
	t.noteGuestsBeatenLevel()
	t.changeMembers()
	t.awaited = lists.Filter(t.awaited, func(id person.ID) bool { return t.SeatOf(id) == engine.NoSeat })
	next := t.Table
	next.End(m.Result, m.Public.Winners)
	t.SetSeating(next)
	if t.Rotation == seating.NotChosen || t.Rotation == seating.RotateNone { // the last view says it all, so a bot gets no "table" for the score
		t.shown.announced = t.roster()
	}
	t.sendViews()
	t.releaseChat()
	result := Message{Item: protocol.ItemResult, Code: t.Code, ShownAt: t}
	if t.Daily() {
		result.Notice = notice.DailyOver.About(t.Code).On(t.Code)
	}
	for _, id := range m.Players() {
		w.Tell(id, result)
	}
	t.rotate()
	t.listSeekAgain()
	return w.ReportResult(m.Tournament, m.Code, m.TournamentResult())
}

// noteGuestsBeatenLevel keeps in memory what the store keeps for an account.
func (t *Table) noteGuestsBeatenLevel() {
	w, m := t.world, t.Match
	for _, seat := range m.Seats {
		p := w.players[seat.Player]
		if p == nil || !p.ID.Guest() || m.Practice || !m.Public.Winners.Has(seat.Seat) {
			continue
		}
		if level, ok := w.Store.LevelBeatenBy(m.ID, seat.Seat); ok && !slices.Contains(p.beaten, level) {
			w.Change(p)
			p.beaten = append(slices.Clone(p.beaten), level)
			slices.Sort(p.beaten)
		}
	}
}

// stall follows a write for the match that the disk has refused.
func (t *Table) stall() {
	w := t.world
	w.Change(t)
	t.Match.Stall()
	if t.stallToldAt == 0 || w.Uptime.Sub(t.stallToldAt) > tellStallEvery {
		t.stallToldAt = w.Uptime
		t.notifyAll(notice.Storage)
	}
}

func (t *Table) abortAfterPanic() {
	if w := t.world; !t.panicked {
		w.Change(t)
		t.panicked = true
		w.Separately(func() { _ = t.Play((*match.Match).Abort) }) // it is running, and nothing else is refused
	}
}
