package live

import (
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/ui"
)

// A seek may stand while its player plays the computer, or a daily match.

const stopSeekingKey = "l"

func (m *live) seekEntries() []stage.Option {
	if seek := m.Status.Seek; seek != nil {
		return []stage.Option{{Key: stopSeekingKey, Label: m.Lang.T("pause.stop_seeking"), Do: m.Act("cancel " + seek.Code)}}
	}
	return nil
}

// seekHint is empty unless a seek stands.
func (m *live) seekHint() ui.Hint {
	if m.Status.Seek == nil {
		return ui.Hint{}
	}
	return ui.H(stopSeekingKey, m.Lang.T("hint.stop_seeking"))
}

// Close keeps the keys that were meant for this match from the one that a seek has led to.
func (m *live) Close() {
	if m.seeking && m.Status.Seek == nil && m.Status.Table != nil {
		m.Interrupt()
	}
}
