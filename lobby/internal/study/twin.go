package study

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/twin"
	"tsuefa/lobby/internal/world"
)

// checkNoTwin refuses a match that was played as a copy of a running one, to get advice on that.
// It looks at memory first, as a match that has left it by then has stored its positions.
func (st *Student) checkNoTwin(mode engine.Mode, suspect twin.Suspect) error {
	if len(suspect) == 0 {
		return nil
	}
	var running []*engine.View
	err := st.connection.Do(func(w *world.World, _ *world.Session) error {
		running = nil
		for _, t := range w.Tables(func(t *world.Table) bool { return t.Running() && t.Mode == mode && !t.Match.Alone() }) {
			running = append(running, &engine.View{Mode: t.Mode, Events: t.Match.Public.Events})
		}
		return nil
	})
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(running, suspect.Shadows):
		return refuse.CopiedMatch
	}
	return st.source.Read(func(s *store.Store) error {
		if s.HasPosition(suspect.Positions()) {
			return refuse.CopiedMatch
		}
		return nil
	})
}

// CheckPractice is checkNoTwin for the session's practice match, if it is at one. A running match may have come
// to its positions since it began. Any other match against the computer cannot be steered to a position.
func (st *Student) CheckPractice() error {
	t := st.connection.Snapshot().Status.Table
	if t == nil || !t.Practice {
		return nil
	}
	return st.checkNoTwin(t.Mode, twin.OfView(t.View))
}
