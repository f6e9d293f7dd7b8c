package match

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
	first := len(m.said) // of the lines that were left since
	for first > 0 && m.said[first-1].After >= seen && m.said[first-1].Seat != v.You {
		first--
	}
	if first < len(m.said) && m.said[first].After < len(v.Events)-1 { // the list of moves may have no room for it
		m.writer = m.said[first].Seat
	}
	if seen > known.Start(v) {
		m.said = slices.Insert(m.said, first, panel.Talk{Divider: true, After: seen})
	}
	if m.playFrom(seen); m.past != nil {
		m.recapping, m.behind, m.past.due = true, true, time.Now().Add(newsRest+m.readingTime(seen))
		m.Session.Recapping(true)
	} else if m.On("animations") { // nobody has moved, but the server has thrown
		before := known.Past(v, seen)
		m.show.begin(&before, v, time.Now())
	}
}

// endRecap waits for the board to reach the present, and then says if somebody has left a word.
func (m *live) endRecap() {
	if m.past != nil {
		return
	}
	if m.behind {
		m.behind = false
		m.Session.Recapping(false)
	}
	if m.writer != engine.NoSeat {
		m.Say(m.Lang.T("daily.left_word", "Name", m.narrator.Who(m.writer), "Key", ui.TalkKey))
		m.writer = engine.NoSeat
	}
}

// readingTime is how much longer a playback rests after n events, for what was said then.
func (s *stage) readingTime(n int) time.Duration {
	if slices.ContainsFunc(s.said, func(t panel.Talk) bool { return t.After == n && !t.Divider && t.Seat != s.view().You }) {
		return newsRest
	}
	return 0
}
