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

// playback is the past going forward by itself.
type playback struct {
	due       time.Time // of the next step
	recapping bool      // the board shows what the player has missed
}

// How long a playback rests on a step, after its animation.
const (
	quietRest = 600 * time.Millisecond
	newsRest  = 1500 * time.Millisecond
)

// lookAt shows the board after n events, which for all of them is the present.
func (m *live) lookAt(n int) {
	m.stage.LookAt(n)
	m.playback.recapping = m.playback.recapping && m.stage.LookingBack() && n >= m.table.Seen
}

// playFrom shows the board after n events, and plays back all that has happened since.
func (m *live) playFrom(n int) {
	m.stage.PlayBackAt(n)
	m.playback.due = time.Now().Add(quietRest)
}

// playOn takes a playback's next step, if it is due. Call it on every message.
func (m *live) playOn() {
	if !m.stage.PlayingBack() || time.Now().Before(m.playback.due) {
		return
	}
	before := m.stage.Shown()
	n := known.Next(m.view(), len(before.Events), known.Told)
	m.stage.PlayBackAt(n)
	m.stage.AnimateFrom(before)
	rest := newsRest
	if m.view().Events[n-1].Kind == engine.EventMove {
		rest = quietRest
	}
	m.playback.due = m.stage.AnimationEnd().Add(rest + m.readingTime(n))
	m.playback.recapping = m.playback.recapping && m.stage.LookingBack()
}

// pastKey reports whether the key was for looking back. While the past is shown,
// no key reaches the board, and typing a move leads back to the present.
func (m *live) pastKey(k term.Key) bool {
	v, at := m.view(), len(m.stage.Shown().Events)
	event, clicked := ui.Clicked(k, stage.FirstEvent, len(v.Events))
	switch {
	case clicked:
		m.lookAt(event + 1)
	case k.Name == stage.BackKey || k.Name == term.PageUp || k.Name == term.WheelUp || k.Name == term.Left && m.stage.LookingBack():
		m.lookAt(known.Previous(v, at, known.Told))
	case !m.stage.LookingBack() || k.Name == ui.TalkKey:
		return false
	case k.Name == ui.MoveKey || k.Name == ui.UnshiftedMoveKey: // else the move that follows would be lost
		m.lookAt(len(v.Events))
		return false
	case k.Name == term.Right || k.Name == term.PageDown || k.Name == term.WheelDown:
		m.lookAt(known.Next(v, at, known.Told))
	case k.Name == term.Up:
		m.lookAt(known.Previous(v, at, known.IsClash))
	case k.Name == term.Down:
		m.lookAt(known.Next(v, at, known.IsClash))
	case k.Name == term.Home:
		m.lookAt(0)
	case k.Name == term.Space && !m.stage.PlayingBack():
		m.playFrom(at)
	case k.Name == term.Space:
		m.lookAt(at)
	case k.Name == term.Esc || k.Name == term.Enter || k.Name == term.End || k.Name == term.Click || k.Name == "q":
		m.lookAt(len(v.Events))
	}
	return true
}

// drawPast takes the prompt's place, and says if the match is waiting for the viewer.
func (m *live) drawPast(c *draw.Canvas, layout *stage.Layout) {
	v, row := m.view(), layout.Raise(c, 1).Inset(1, 0)
	if m.stage.PlayingBack() {
		c.Again(m.playback.due.Sub(c.Now))
	}
	if v.Waiting.Has(v.You) {
		row = c.Right(row, m.Lang.T("past.awaited"), draw.Warning)
	}
	text := m.Lang.T("past.at", "Move", strconv.Itoa(known.Moves(m.stage.Shown().Events)), "Moves", strconv.Itoa(known.Moves(v.Events)))
	if m.playback.recapping {
		text = m.Lang.T("daily.since")
	}
	c.Text(row, " "+text+" ", c.Look.Selected())
}

func (m *live) pastHints(hints []ui.Hint) []ui.Hint {
	l, space := m.Lang, "past.play"
	if m.stage.PlayingBack() {
		space = "past.pause"
	}
	if m.playback.recapping {
		return append(hints, ui.H(term.Space, l.T(space)), ui.H(ui.LeftRight, l.T("replay.step")), ui.H(ui.UpDown, l.T("replay.clash")), ui.H(term.Enter, l.T("daily.skip")))
	}
	return append(hints, ui.H(ui.LeftRight, l.T("replay.step")), ui.H(ui.UpDown, l.T("replay.clash")), ui.H(term.Space, l.T(space)), ui.H(term.Esc, l.T("past.now")))
}
