package live

import (
	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// At a table with a queue the seats change as a match ends, while it is still on the board.

const tableKey = "v"

func (m *live) lineup() lineup.Table {
	return lineup.Table{Table: m.table, Lang: m.Lang, Viewer: m.Status.Name}
}

// ownView leaves the finished match theirs for a player who has made way since.
func (m *live) ownView(v *engine.View) *engine.View {
	if v.Phase != engine.PhaseOver || v.You != engine.NoSeat || m.view().You == engine.NoSeat {
		return v
	}
	own := *v
	own.You = m.view().You
	return &own
}

// LastResult words the end of the match on a screen that New made, if its viewer played it.
func LastResult(screen term.Model) string {
	m, ok := screen.(*live)
	if !ok || m.view().Phase != engine.PhaseOver || m.view().You == engine.NoSeat {
		return ""
	}
	events := m.view().Events
	return m.Lang.T("lineup.last_match", "Result", m.stage.Narrator.Tell(events[len(events)-1]))
}

// followSeats brings up what a change of seats asks of the viewer.
func (m *live) followSeats(old *protocol.Table) {
	t := m.table
	if t.View.Phase != engine.PhaseOver {
		return
	}
	if old != nil && (old.You == engine.NoSeat) != (t.You == engine.NoSeat) {
		m.menu.close()
		m.controls.Question.Index = 0
		m.stage.LeavePast()
	}
	if old != nil && m.Top() != m && !m.daily() && m.lineup().WaitsForViewer() && !(lineup.Table{Table: old}).WaitsForViewer() {
		m.Bell() // a replay hides who is ready
		m.SayUntilKey(m.Lang.T("lineup.others_ready"))
	}
	if d := t.Dispute; d != nil && d.Waiting.Has(t.You) && (old == nil || old.Dispute == nil) {
		m.ShowTable()
	}
}

// newlySeated reports whether the viewer has a chair at a match that they only watched.
func (m *live) newlySeated() bool {
	return m.table.You != engine.NoSeat && m.view().You == engine.NoSeat
}

// mayOpenTable keeps a player at their board, but for a host who has a queue to see to.
func (m *live) mayOpenTable() bool {
	e := m.lineup()
	if e.Running() && e.You != engine.NoSeat {
		return m.Status.Host && e.Shared()
	}
	return e.Lasts() && (!e.Alone || e.Watchers > 0)
}

func (m *live) queueOption() stage.Option {
	if m.lineup().Place() > 0 {
		return stage.Option{Key: lineup.QueueKey, Label: m.Lang.T("lineup.unqueue"), Do: m.Act("stand")}
	}
	return stage.Option{Key: lineup.QueueKey, Label: m.Lang.T("lineup.queue_up"), Do: m.joinQueue}
}

func (m *live) joinQueue() {
	if _, ok := m.Do("queue"); ok && m.Status.Table.You == engine.NoSeat {
		m.SayUntilKey(m.Lang.T("lineup.you_play_when", "When", m.lineup().When()))
	}
}

func (m *live) lineupEntries() (entries []stage.Option) {
	if m.lineup().MayQueue() {
		queue := m.queueOption()
		queue.Label = lang.Capital(queue.Label)
		entries = append(entries, queue)
	}
	if m.mayOpenTable() {
		entries = append(entries, stage.Option{Key: tableKey, Label: m.Lang.T("lineup.to_table"), Do: m.ShowTable})
	}
	return entries
}

func (m *live) lineupHints(hints []ui.Hint) []ui.Hint {
	e := m.lineup()
	if e.MayQueue() {
		hints = append(hints, ui.H(lineup.QueueKey, m.queueOption().Label))
	}
	// After a match at a shared table there is a button for it, and during one at any other, no need.
	if m.mayOpenTable() && e.Running() == e.Shared() {
		hints = append(hints, ui.H(tableKey, m.Lang.T("lineup.table")))
	}
	return hints
}

// lineupNote tells the viewer when they are to play, and is empty if there is nothing to tell.
func (m *live) lineupNote() string {
	e := m.lineup()
	if e.You != engine.NoSeat && !e.Running() && e.Shared() {
		return m.Lang.T("lineup.you_play")
	}
	return e.OwnPlace()
}

// askAtSharedTable gives the first buttons after a match. None of them gives up a place.
func (m *live) askAtSharedTable() {
	l, t := m.Lang, m.table
	switch {
	case t.You == engine.NoSeat && m.lineup().Place() > 0:
	case t.You == engine.NoSeat:
		m.controls.Question.Options = append(m.controls.Question.Options, m.queueOption())
	case t.Chairs[t.You].Ready:
		m.controls.Question.Add(l.T("match.rematch_asked"), func() {})
	case t.Mix:
		m.controls.Question.Options = append(m.controls.Question.Options, stage.Option{Label: l.T("match.rematch_mixed"), Key: "r", Do: m.Act("ready")})
	default:
		m.controls.Question.Options = append(m.controls.Question.Options, stage.Option{Label: l.T("lineup.ready"), Key: "r", Do: m.Act("ready")})
	}
	m.controls.Question.Add(l.T("lineup.table"), m.ShowTable)
}
