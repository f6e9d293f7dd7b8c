package live

import (
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// history shows earlier positions while the match goes on: step by step, or as a playback.
type history struct {
	app   *ui.App
	stage *stage.Stage
	due   time.Time // of a playback's next step

	// A recap is the playback of what the player of a daily match has missed.
	seen      int         // how many events they had seen
	recapping bool        // the board shows one of the others
	behind    bool        // the lobby has been told that the recap has yet to reach the present
	writer    engine.Seat // who left a word that the player is yet to be pointed to
}

// How long a playback rests on a step, after its animation.
const (
	quietRest = 600 * time.Millisecond
	newsRest  = 1500 * time.Millisecond
)

// lookAt shows the board after n events, which for all of them is the present.
func (h *history) lookAt(n int) {
	h.stage.LookAt(n)
	h.recapping = h.recapping && h.stage.LookingBack() && n >= h.seen
}

// playFrom shows the board after n events, and plays back all that has happened since.
func (h *history) playFrom(n int) {
	h.stage.PlayBackAt(n)
	h.due = time.Now().Add(quietRest)
}

// update is to be called on every message.
func (h *history) update() {
	h.playOn()
	h.endRecap()
}

// playOn takes a playback's next step, if it is due.
func (h *history) playOn() {
	if !h.stage.PlayingBack() || time.Now().Before(h.due) {
		return
	}
	before := h.stage.Shown()
	n := known.Next(h.stage.View(), len(before.Events), known.Told)
	h.stage.PlayBackAt(n)
	h.stage.AnimateFrom(before)
	rest := newsRest
	if h.stage.View().Events[n-1].Kind == engine.EventMove {
		rest = quietRest
	}
	h.due = h.stage.AnimationEnd().Add(rest + h.readingTime(n))
	h.recapping = h.recapping && h.stage.LookingBack()
}

// press reports whether the key was for looking back. While the past is shown,
// no key reaches the board, and typing a move leads back to the present.
func (h *history) press(k term.Key) bool {
	v, at := h.stage.View(), len(h.stage.Shown().Events)
	event, clicked := ui.Clicked(k, stage.FirstEvent, len(v.Events))
	switch {
	case clicked:
		h.lookAt(event + 1)
	case k.Name == stage.BackKey || k.Name == term.PageUp || k.Name == term.WheelUp || k.Name == term.Left && h.stage.LookingBack():
		h.lookAt(known.Previous(v, at, known.Told))
	case !h.stage.LookingBack() || k.Name == ui.TalkKey:
		return false
	case k.Name == ui.MoveKey || k.Name == ui.UnshiftedMoveKey: // else the move that follows would be lost
		h.lookAt(len(v.Events))
		return false
	case k.Name == term.Right || k.Name == term.PageDown || k.Name == term.WheelDown:
		h.lookAt(known.Next(v, at, known.Told))
	case k.Name == term.Up:
		h.lookAt(known.Previous(v, at, known.IsClash))
	case k.Name == term.Down:
		h.lookAt(known.Next(v, at, known.IsClash))
	case k.Name == term.Home:
		h.lookAt(0)
	case k.Name == term.Space && !h.stage.PlayingBack():
		h.playFrom(at)
	case k.Name == term.Space:
		h.lookAt(at)
	case k.Name == term.Esc || k.Name == term.Enter || k.Name == term.End || k.Name == term.Click || k.Name == "q":
		h.lookAt(len(v.Events))
	}
	return true
}

// draw takes the prompt's place, and says if the match is waiting for the viewer.
func (h *history) draw(c *draw.Canvas, layout *stage.Layout) {
	v, row := h.stage.View(), layout.Raise(c, 1).Inset(1, 0)
	if h.stage.PlayingBack() {
		c.Again(h.due.Sub(c.Now))
	}
	if v.Waiting.Has(v.You) {
		row = c.Right(row, h.app.Lang.T("past.awaited"), draw.Warning)
	}
	text := h.app.Lang.T("past.at", "Move", strconv.Itoa(known.Moves(h.stage.Shown().Events)), "Moves", strconv.Itoa(known.Moves(v.Events)))
	if h.recapping {
		text = h.app.Lang.T("daily.since")
	}
	c.Text(row, " "+text+" ", c.Look.Selected())
}

func (h *history) hints(hints []ui.Hint) []ui.Hint {
	l, space := h.app.Lang, "past.play"
	if h.stage.PlayingBack() {
		space = "past.pause"
	}
	if h.recapping {
		return append(hints, ui.H(term.Space, l.T(space)), ui.H(ui.LeftRight, l.T("replay.step")), ui.H(ui.UpDown, l.T("replay.clash")), ui.H(term.Enter, l.T("daily.skip")))
	}
	return append(hints, ui.H(ui.LeftRight, l.T("replay.step")), ui.H(ui.UpDown, l.T("replay.clash")), ui.H(term.Space, l.T(space)), ui.H(term.Esc, l.T("past.now")))
}
