package live

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/ui"
)

// recap shows a player who opens a daily match what has happened since they last looked.
func (m *live) recap() {
	v, seen := m.view(), m.table.Seen
	if !slices.ContainsFunc(v.Events[seen:], known.Told) {
		return
	}
	first := len(m.stage.Talk) // of the lines that were left since
	for first > 0 && m.stage.Talk[first-1].After >= seen && m.stage.Talk[first-1].Seat != v.You {
		first--
	}
	if first < len(m.stage.Talk) && m.stage.Talk[first].After < len(v.Events)-1 { // the list of moves may have no room for it
		m.writer = m.stage.Talk[first].Seat
	}
	if seen > known.Start(v) {
		m.stage.Talk = slices.Insert(m.stage.Talk, first, panel.Talk{Divider: true, After: seen})
	}
	if m.playFrom(seen); m.stage.LookingBack() {
		m.playback.recapping, m.behind, m.playback.due = true, true, time.Now().Add(newsRest+m.readingTime(seen))
		m.Session.Recapping(true)
	} else { // nobody has moved, but the server has thrown
		m.stage.AnimateFrom(new(known.Past(v, seen)))
	}
}

// endRecap waits for the board to reach the present, and then says if somebody has left a word.
func (m *live) endRecap() {
	if m.stage.LookingBack() {
		return
	}
	if m.behind {
		m.behind = false
		m.Session.Recapping(false)
	}
	if m.writer != engine.NoSeat {
		m.Say(m.Lang.T("daily.left_word", "Name", m.stage.Narrator.Who(m.writer), "Key", ui.TalkKey))
		m.writer = engine.NoSeat
	}
}

// readingTime is how much longer a playback rests after n events, for what was said then.
func (m *live) readingTime(n int) time.Duration {
	if slices.ContainsFunc(m.stage.Talk, func(t panel.Talk) bool { return t.After == n && !t.Divider && t.Seat != m.view().You }) {
		return newsRest
	}
	return 0
}
