package world

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
)

// voidAtOnce is how many matches one step voids.
const voidAtOnce = 10

// Void takes a finished match out of ratings, scores and standings. An aborted match can be voided only if it was
// scored as a forfeit in a tournament.
func (w *World) Void(row *store.Match) error {
	if row.Result == engine.NoResult {
		return refuse.NotOver
	}
	scored, err := w.voidGames(row.Tournament, func(g tournament.Game) bool { return g.Match == row.Code })
	if err != nil || scored && row.Result == engine.Aborted {
		return err
	}
	return w.voidResult(row)
}

// voidGames voids the games of a tournament that pass a test, and reports whether there were any.
func (w *World) voidGames(code string, test func(tournament.Game) bool) (bool, error) {
	if code == "" {
		return false, nil
	}
	t, err := w.Tournament(code)
	if err != nil {
		return false, nil //nolint:nilerr // a tournament that is damaged has been logged, and must not keep its matches from being voided
	}
	c := t.Void(test)
	return !c.Empty(), t.Save(c)
}

// voidResult takes a match out of its players' ratings and tallies, and out of its table's score.
func (w *World) voidResult(row *store.Match) error {
	var drew engine.Seats
	switch {
	case row.Result == engine.Aborted:
		return refuse.Aborted
	case row.Void:
		return refuse.AlreadyVoid
	case row.Result == engine.Drawn: // whoever was out by then has lost it
		m, err := match.Load(w.Loop, row.Code)
		if err != nil {
			return err
		}
		drew = m.Sides(m.Public.Alive)
	}
	w.Store.Void(row, drew)
	for _, id := range row.Players() {
		w.RatingChanged(id)
	}
	w.uncountAtTables(row)
	return nil
}

// uncountAtTables takes a match out of its table's score. Each rematch of a daily match has a table of its own that
// carries the score on, so those are corrected too.
func (w *World) uncountAtTables(row *store.Match) {
	if !row.Clock.Daily() {
		w.uncountAt(row.Invitation, row)
		return
	}
	for code := row.Code; code != ""; code = w.Store.RematchOf(code) {
		w.uncountAt(code, row)
		for _, seat := range row.Seats {
			if seat.Won && code != row.Code {
				w.Store.UncountWin(code, seat.Player)
			}
		}
	}
}

func (w *World) uncountAt(code string, row *store.Match) {
	if _, found := w.TableRow(code); !found {
		return
	}
	t, err := w.Table(code)
	if err != nil { // one that is damaged has been logged
		return
	}
	next := t.Table
	for _, seat := range row.Seats {
		if seat.Computer != 0 {
			next.UncountComputer(seat.Seat, seat.Won)
		} else {
			next.Uncount(cmp.Or(seat.Player, t.guestInScore(seat)), seat.Won)
		}
	}
	t.SetSeating(next)
}

// guestInScore finds a guest in the table's score. A match that is over knows them only by their name.
func (t *Table) guestInScore(seat store.Seat) person.ID {
	for _, score := range slices.Backward(t.Scores) {
		if seat.Guest && score.Player.Guest() && t.world.Name(score.Player) == seat.Name {
			return score.Player
		}
	}
	return 0
}

// VoidAll voids every finished match of an account, and its forfeits in tournaments. It stores the
// list of them, and VoidSome works through that, also after a restart.
func (w *World) VoidAll(cheat person.Named, admin person.ID) {
	for _, id := range w.Store.QueueVoids(cheat.ID) {
		w.Tell(id, Message{Notice: notice.VoidedAll.About(cheat.Name), From: admin})
	}
	w.voidTimer.SetForNextBatch()
}

// VoidSome voids as much of that list as fits one step: a few matches, or the games in one tournament.
func (w *World) VoidSome() error {
	for _, pending := range w.Store.PendingVoids(voidAtOnce) {
		w.Store.DeletePendingVoid(pending.ID)
		w.voidTimer.SetForNextBatch()
		if pending.Entrant != 0 {
			_, err := w.voidGames(pending.Code, func(g tournament.Game) bool { return g.Has(pending.Entrant) })
			w.Store.QueueMatchesOfVoidGames(pending.Code)
			return err
		}
		if row, err := w.Store.Match(pending.Code); err == nil {
			_ = w.voidResult(row) // one that is damaged, or void by now, must not keep the others from being voided
		}
	}
	return nil
}
