package match

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// At a table with a queue the seats change as a match ends, while it is still on the board.

const tableKey = "v"

func (s *stage) lineup() lineup.Table {
	return lineup.Table{Table: s.table, Lang: s.Lang, Viewer: s.Status.Name}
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

// LastResult words the end of the match on a screen that Live made, if its viewer played it.
func LastResult(screen term.Model) string {
	m, ok := screen.(*live)
	if !ok || m.view().Phase != engine.PhaseOver || m.view().You == engine.NoSeat {
		return ""
	}
	events := m.view().Events
	return m.Lang.T("lineup.last_match", "Result", m.narrator.Tell(events[len(events)-1]))
}

// followSeats brings up what a change of seats asks of the viewer.
func (m *live) followSeats(old *protocol.Table) {
	t := m.table
	if t.View.Phase != engine.PhaseOver {
		return
	}
	if old != nil && (old.You == engine.NoSeat) != (t.You == engine.NoSeat) {
		m.menu, m.past, m.ask.index = nil, nil, 0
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

func (m *live) queueOption() option {
	if m.lineup().Place() > 0 {
		return option{key: lineup.QueueKey, label: m.Lang.T("lineup.unqueue"), do: m.Act("stand")}
	}
	return option{key: lineup.QueueKey, label: m.Lang.T("lineup.queue_up"), do: m.Act("queue")}
}

func (m *live) lineupEntries() (entries []option) {
	if m.lineup().MayQueue() {
		queue := m.queueOption()
		queue.label = lang.Capital(queue.label)
		entries = append(entries, queue)
	}
	if m.mayOpenTable() {
		entries = append(entries, option{key: tableKey, label: m.Lang.T("lineup.to_table"), do: m.ShowTable})
	}
	return entries
}

func (m *live) lineupHints(hints []ui.Hint) []ui.Hint {
	e := m.lineup()
	if e.MayQueue() {
		hints = append(hints, ui.H(lineup.QueueKey, m.queueOption().label))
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
		m.ask.options = append(m.ask.options, m.queueOption())
	case t.Chairs[t.You].Ready:
		m.ask.add(l.T("match.rematch_asked"), func() {})
	case t.Mix:
		m.ask.options = append(m.ask.options, option{label: l.T("match.rematch_mixed"), key: "r", do: m.Act("ready")})
	default:
		m.ask.options = append(m.ask.options, option{label: l.T("lineup.ready"), key: "r", do: m.Act("ready")})
	}
	m.ask.add(l.T("lineup.table"), m.ShowTable)
}

// chairOf returns the chair of whoever played a seat: after the match it may be another, or none.
func (s *stage) chairOf(seat engine.Seat) protocol.Chair {
	e := s.lineup()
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
func (s *stage) seatNews(seat engine.Seat) (string, draw.Style) {
	e := s.lineup()
	switch chair := s.chairOf(seat); {
	case chair.Away:
		return s.Lang.T("match.away"), draw.Warning
	case slices.Contains(e.Lineup.Queue, e.Players[seat].Name):
		return s.Lang.T("lineup.queued"), draw.Quiet
	case !chair.Taken && seat != s.view().You:
		return s.Lang.T("match.gone"), draw.Quiet
	}
	return "", draw.Plain
}

// hearFromChair takes an emote of somebody who may not have played the seat that they have.
func (m *live) hearFromChair(e *protocol.Emote) {
	m.hearTalk(panel.Talk{Text: m.lineup().Narrator().Says(e.Seat, "match.emote."+e.Kind), Seat: e.Seat, After: len(m.view().Events)})
}
