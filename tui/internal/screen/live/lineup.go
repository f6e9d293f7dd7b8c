package live

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/panel"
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
		m.menu, m.controls.Question.Index = nil, 0
		m.stage.LeavePast()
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

// chairOf returns the chair of whoever played a seat: after the match it may be another, or none.
func (m *live) chairOf(seat engine.Seat) protocol.Chair {
	e := m.lineup()
	chair, name := e.Chairs[seat], e.Players[seat].Name
	if e.Running() || !e.Lasts() || chair.Name == name {
		return chair
	}
	if i := slices.IndexFunc(e.Chairs[:], func(c protocol.Chair) bool { return c.Taken && c.Name == name }); i >= 0 {
		return e.Chairs[i]
	}
	for _, score := range e.Lineup.Scores {
		if score.Name == name {
			return protocol.Chair{Wins: score.Wins}
		}
	}
	return protocol.Chair{}
}

// seatNews says of the player of a finished match's seat whether they play the next.
func (m *live) seatNews(seat engine.Seat) (string, draw.Style) {
	e := m.lineup()
	switch chair := m.chairOf(seat); {
	case chair.Away:
		return m.Lang.T("match.away"), draw.Warning
	case slices.Contains(e.Lineup.Queue, e.Players[seat].Name):
		return m.Lang.T("lineup.queued"), draw.Quiet
	case !chair.Taken && seat != m.view().You:
		return m.Lang.T("match.gone"), draw.Quiet
	}
	return "", draw.Plain
}

// hearFromChair takes an emote of somebody who may not have played the seat that they have.
func (m *live) hearFromChair(e *protocol.Emote) {
	m.hearTalk(panel.Talk{Text: m.lineup().Narrator().Says(e.Seat, "match.emote."+e.Kind), Seat: e.Seat, After: len(m.view().Events)})
}
