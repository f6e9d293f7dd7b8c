package live

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/ui"
)

// recap shows a player who opens a daily match what has happened since they had seen that many events.
func (h *history) recap(seen int) {
	v := h.stage.View()
	h.seen = seen
	if !slices.ContainsFunc(v.Events[seen:], known.Told) {
		return
	}
	first := len(h.stage.Talk) // of the lines that were left since
	for first > 0 && h.stage.Talk[first-1].After >= seen && h.stage.Talk[first-1].Seat != v.You {
		first--
	}
	if first < len(h.stage.Talk) && h.stage.Talk[first].After < len(v.Events)-1 { // the list of moves may have no room for it
		h.writer = h.stage.Talk[first].Seat
	}
	if seen > known.Start(v) {
		h.stage.Talk = slices.Insert(h.stage.Talk, first, panel.Talk{Divider: true, After: seen})
	}
	if h.playFrom(seen); h.stage.LookingBack() {
		h.recapping, h.behind, h.due = true, true, time.Now().Add(newsRest+h.readingTime(seen))
		h.app.Session.Recapping(true)
	} else { // nobody has moved, but the server has thrown
		h.stage.AnimateFrom(new(known.Past(v, seen)))
	}
}

// endRecap waits for the board to reach the present, and then says if somebody has left a word.
func (h *history) endRecap() {
	if h.stage.LookingBack() {
		return
	}
	if h.behind {
		h.behind = false
		h.app.Session.Recapping(false)
	}
	if h.writer != engine.NoSeat {
		h.app.Say(h.app.Lang.T("daily.left_word", "Name", h.stage.Narrator.Who(h.writer), "Key", ui.TalkKey))
		h.writer = engine.NoSeat
	}
}

// readingTime is how much longer a playback rests after n events, for what was said then.
func (h *history) readingTime(n int) time.Duration {
	if slices.ContainsFunc(h.stage.Talk, func(t panel.Talk) bool { return t.After == n && !t.Divider && t.Seat != h.stage.View().You }) {
		return newsRest
	}
	return 0
}
