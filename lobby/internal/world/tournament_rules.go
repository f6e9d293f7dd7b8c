package world

import (
	"context"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/notice"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
	"tsuefa/lobby/internal/undo"
	"tsuefa/lobby/internal/uptime"
	"tsuefa/lobby/protocol"
)

// From so many entrants, or so many games, pairing takes too long for a step of the loop.
const largeField, manyGames = 100, 2000

// decision is what the rules say is next for a tournament: a change, or else when to ask again.
type decision struct {
	basis  *tournament.Tournament
	change tournament.Change
	again  uptime.Time
}

// applyRules makes the next change that is due: it begins the tournament, pairs, or ends it.
func (t *Tournament) applyRules() error {
	w := t.world
	w.Change(t)
	if t.mayLackResults {
		t.mayLackResults = false
		if err := t.recoverMissedResults(); err != nil {
			return err
		}
	}
	t.seatingTimer.SetNow()
	if !t.TimeIsUp(w.Uptime) && t.Deadline != 0 {
		w.Clock.WatchUntil(t.Deadline) // so that an arena's time stands also while the process is paused
	}
	d := t.decision
	t.decision = nil
	mayPair := t.State == tournament.Running && !t.TimeIsUp(w.Uptime) && (t.Format == tournament.Arena || !t.RoundGoesOn())
	switch {
	case d != nil && (d.basis == t.Tournament || !d.change.Empty() && d.basis.SameField(t.Tournament)):
	case mayPair && (len(t.Entrants) >= largeField || len(t.Games) >= manyGames):
		t.decideBesideLoop()
		return nil
	default:
		d = &decision{}
		d.change, d.again = t.Next(w.Moment, t.People)
	}
	t.rulesTimer.Set(d.again)
	if d.change.Empty() {
		t.unloadIfUnused(d.again)
	}
	return t.Save(d.change)
}

func (t *Tournament) decideBesideLoop() {
	if t.pairing {
		return
	}
	t.pairing = true
	w, d, now, people := t.world, &decision{basis: t.Tournament}, t.world.Moment, t.People()
	w.Work(func(context.Context) error {
		d.change, d.again = d.basis.Next(now, func() tournament.People { return people })
		return nil
	}, func(error) error {
		w.Change(t)
		t.pairing, t.decision = false, d
		t.rulesTimer.SetNow()
		return nil
	})
}

// People is what the rules need to know of the entrants just now.
func (t *Tournament) People() tournament.People {
	w, people := t.world, tournament.People{}
	// A block that is made during a Swiss would be a way to choose one's opponents.
	counts := func(since time.Time) bool {
		return t.Format != tournament.Swiss || t.State != tournament.Running || !since.After(t.Starts)
	}
	if t.Format == tournament.Swiss { // which pairs those who are offline too
		for _, b := range w.Store.EntrantsBlocks(t.Code) {
			if counts(b.Since) {
				people[b.By] = tournament.Person{Blocks: append(people[b.By].Blocks, b.Of)}
			}
		}
	}
	for _, e := range t.Entrants {
		if t.Format == tournament.Arena && e.Status == tournament.Active && !t.checkArenaStorage(e) {
			continue
		}
		for _, entered := range e.Players {
			if p := w.players[entered.ID]; p != nil {
				blocks := slices.DeleteFunc(p.Blocked(), func(id person.ID) bool { return !counts(p.Ignored[id].Since) })
				people[p.ID] = tournament.Person{Presence: w.presence(p.ID), Blocks: blocks}
			}
		}
	}
	return people
}

// checkArenaStorage reports whether an arena may begin a match for an entrant. It may not if one of the entrant's
// players has stored too much. Then it notes that player's name for each of them, and tells them once.
func (t *Tournament) checkArenaStorage(e tournament.Entrant) bool {
	w, name := t.world, ""
	for _, p := range e.Players {
		if w.players[p.ID] != nil && !w.mayStore(p.ID) {
			name = p.Name
		}
	}
	for _, p := range e.Players {
		if p.ID == 0 || t.overLimit[p.ID] == name {
			continue
		}
		undo.Put(w.Undo, t.overLimit, p.ID, name)
		w.ChangePlayer(p.ID)
		if name != "" {
			w.Tell(p.ID, Message{Notice: notice.NotPaired.About(name).On(t.Code)})
		}
	}
	return name == ""
}

func (w *World) presence(id person.ID) tournament.Presence {
	switch p := w.players[id]; {
	case p != nil && p.tableWhere(func(t *Table) bool { return t.PlayerMustStay(id) }) != nil:
		return tournament.Busy
	case p == nil || !p.Online():
		return tournament.Offline
	}
	return tournament.Free
}

// ReportResult stores the result of a match in its tournament, if it has one.
func (w *World) ReportResult(tournamentCode, matchCode string, result tournament.Result) error {
	if tournamentCode == "" {
		return nil
	}
	t, err := w.Tournament(tournamentCode)
	if err != nil {
		return nil //nolint:nilerr // a tournament that is damaged has been logged, and must not keep its matches from ending
	}
	results := map[int]tournament.Result{}
	for _, g := range t.Unfinished() {
		if g.Match == matchCode {
			results[g.Number] = result
		}
	}
	return t.Save(t.Finish(results, w.Uptime))
}

// abortForfeited ends the matches of games that were decided without them.
func (t *Tournament) abortForfeited(games []tournament.Game) error {
	w := t.world
	for _, g := range games {
		if g.Outcome != tournament.Unfinished {
			undo.Delete(w.Undo, t.noShowAt, g.Number)
		}
		if g.Match == "" || len(g.Absent) == 0 {
			continue
		}
		if err := w.abortIfRunning(g.Match); err != nil {
			return err
		}
		for _, c := range t.Chairs(g) { // "called off" would contradict the item that names the forfeit
			absent := slices.Contains(g.Absent, c.Entrant) && t.Entrant(c.Entrant).Status != tournament.Active // after the end, no item does
			if c.ID.HasAccount() && (absent || slices.Contains(g.Winners(), c.Entrant)) {
				w.Store.DeleteItem(c.ID, store.Item{Kind: protocol.ItemResult, Code: g.Match})
			}
		}
	}
	return nil
}

// AbortComputersMatches ends the matches that no person plays in, for a tournament that no longer needs their results.
func (t *Tournament) AbortComputersMatches() error {
	for _, g := range t.Unfinished() {
		if g.Match == "" || t.SeatsOf(g, func(c tournament.Chair) bool { return c.Computer == 0 }) != 0 {
			continue
		}
		if err := t.world.abortIfRunning(g.Match); err != nil {
			return err
		}
	}
	return nil
}

// abortIfRunning skips a match that is damaged. Table has logged it.
func (w *World) abortIfRunning(code string) error {
	if table, err := w.Table(code); err == nil && table.Running() {
		return table.Play((*match.Match).Abort)
	}
	return nil
}

// recoverMissedResults brings the games and their matches into agreement. Format 2 stored the two
// in separate transactions, so a folder that it left in a crash may have only one of them.
func (t *Tournament) recoverMissedResults() error {
	w, results := t.world, map[int]tournament.Result{}
	running := w.Store.RunningMatchesOfTournament(t.Code)
	for _, g := range t.Games {
		switch {
		case slices.Contains(running, g.Match):
			if err := t.abortForfeited([]tournament.Game{g}); err != nil {
				return err
			}
		case g.Match != "" && g.Outcome == tournament.Unfinished:
			results[g.Number] = tournament.Result{Result: engine.Aborted} // a match that is gone or damaged holds nobody up
			if m, err := match.Load(w.Loop, g.Match); err == nil {
				results[g.Number] = m.TournamentResult()
			}
		}
	}
	return t.Save(t.Finish(results, w.Uptime))
}
