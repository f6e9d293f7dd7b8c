package director

import (
	"errors"
	"maps"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/tournament"
)

// Report brings in the result of one of the tournament's matches. It never waits.
func (d *Director) Report(matchCode string, result tournament.Result) {
	d.resultsMu.Lock()
	defer d.resultsMu.Unlock()
	d.results[matchCode] = result
	d.registry.Work.Go(d.Tick)
}

func (d *Director) arrived() map[string]tournament.Result {
	d.resultsMu.Lock()
	defer d.resultsMu.Unlock()
	return maps.Clone(d.results)
}

func (d *Director) forget(stored map[string]tournament.Result) {
	d.resultsMu.Lock()
	defer d.resultsMu.Unlock()
	for code := range stored {
		delete(d.results, code)
	}
}

// takeResults stores those that have come in since it last did.
func (d *Director) takeResults() error {
	if !d.resumed {
		if err := d.resume(); err != nil {
			return err
		}
		d.resumed = true
	}
	arrived := d.arrived()
	if len(arrived) == 0 {
		return nil
	}
	byGame := map[int]tournament.Result{}
	for _, g := range d.tournament.Unfinished() {
		if r, ok := arrived[g.Match]; ok {
			byGame[g.Number] = r
		}
	}
	err := d.save(d.tournament.Finish(byGame))
	if err == nil {
		d.forget(arrived)
	}
	return err
}

// abortForfeited ends the matches of games that were decided without them.
func (d *Director) abortForfeited(games []tournament.Game) {
	for _, g := range games {
		if g.Outcome != tournament.Unfinished {
			delete(d.noShowAt, g.Number)
		}
		if g.Match == "" || len(g.Absent) == 0 {
			continue
		}
		if m, err := d.registry.Matches.Open(g.Match); err == nil {
			m.AbortOrRetry()
			m.Release()
		}
	}
}

// resume brings the games and their matches into agreement, whichever of the two a crash left behind.
func (d *Director) resume() error {
	r := d.registry
	running, err := r.Store.RunningIn(d.Code)
	if err != nil {
		return err
	}
	results := map[int]tournament.Result{}
	for _, g := range d.tournament.Games {
		switch finished := g.Outcome != tournament.Unfinished; {
		case g.Match == "":
		case slices.Contains(running, g.Match):
			d.abortForfeited([]tournament.Game{g})
		case !finished:
			if results[g.Number], err = r.storedResult(g.Match); err != nil {
				return err
			}
		}
	}
	return d.save(d.tournament.Finish(results))
}

// storedResult gives a match that is gone or damaged to nobody, so that it holds nobody up.
func (r *Registry) storedResult(code string) (tournament.Result, error) {
	m, err := r.Matches.Open(code)
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, refuse.Storage) && r.Store.Check() == nil {
		return tournament.Result{Result: engine.Aborted, At: time.Now()}, nil
	} else if err != nil {
		return tournament.Result{}, err
	}
	defer m.Release()
	return ResultOf(m.Snapshot()), nil
}

// ResultOf says what a match that is over means for its game.
func ResultOf(m *match.Snapshot) tournament.Result {
	clashed := slices.ContainsFunc(m.Public.Events, func(e engine.Event) bool { return e.Kind == engine.EventClash })
	events := m.Public.Events
	agreed := len(events) > 1 && events[len(events)-2].Kind == engine.EventOffer
	return tournament.Result{Result: m.Result, Winners: m.Public.Winners, Early: agreed && !clashed, Absent: m.NoShows(), At: m.Ended}
}
