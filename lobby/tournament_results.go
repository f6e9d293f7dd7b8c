package lobby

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

func (d *director) arrived() (results map[string]tournament.Result) {
	d.lobby.update(func() { results = maps.Clone(d.results) })
	return results
}

// takeResults stores those that have come in since it last did.
func (d *director) takeResults() error {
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
		d.lobby.update(func() {
			for code := range arrived {
				delete(d.results, code)
			}
		})
	}
	return err
}

// abortForfeited ends the matches of games that were decided without them.
func (d *director) abortForfeited(games []tournament.Game) {
	for _, g := range games {
		if g.Outcome != tournament.Unfinished {
			delete(d.noShowAt, g.Number)
		}
		if g.Match == "" || len(g.Absent) == 0 {
			continue
		}
		if m, err := d.lobby.matches.Open(g.Match); err == nil {
			if m.Snapshot().Running() && m.Abort() != nil {
				m.CallOff() // which keeps trying
			}
			m.Release()
		}
	}
}

// resume brings the games and their matches into agreement, whichever of the two a crash left behind.
func (d *director) resume() error {
	l := d.lobby
	running, err := l.store.RunningIn(d.code)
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
			if results[g.Number], err = l.storedResult(g.Match); err != nil {
				return err
			}
		}
	}
	return d.save(d.tournament.Finish(results))
}

// storedResult gives a match that is gone or damaged to nobody, so that it holds nobody up.
func (l *Lobby) storedResult(code string) (tournament.Result, error) {
	m, err := l.matches.Open(code)
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, refuse.Storage) && l.store.Check() == nil {
		return tournament.Result{Result: engine.Aborted, At: time.Now()}, nil
	} else if err != nil {
		return tournament.Result{}, err
	}
	defer m.Release()
	return resultOf(m.Snapshot()), nil
}

// tournamentMatchEnded passes a result on, before anybody is shown it.
func (l *Lobby) tournamentMatchEnded(m *match.Snapshot) {
	if d := l.tournaments[m.Tournament]; d != nil {
		d.results[m.Code] = resultOf(m)
		l.work.Go(d.tick)
	}
}

func resultOf(m *match.Snapshot) tournament.Result {
	clashed := slices.ContainsFunc(m.Public.Events, func(e engine.Event) bool { return e.Kind == engine.EventClash })
	events := m.Public.Events
	agreed := len(events) > 1 && events[len(events)-2].Kind == engine.EventOffer
	return tournament.Result{Result: m.Result, Winners: m.Public.Winners, Early: agreed && !clashed, Absent: m.NoShows(), At: m.Ended}
}
