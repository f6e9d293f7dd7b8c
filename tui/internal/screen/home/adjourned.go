package home

import (
	"slices"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/widget"
)

// continueOr returns the entry that goes on with the latest match against the computer, or play if none waits.
func (h *home) continueOr(play widget.Entry, own protocol.Matches) widget.Entry {
	i := slices.IndexFunc(own, func(m protocol.OwnMatch) bool { return m.Adjourned })
	if i < 0 {
		return play
	}
	row := h.Row("menu.continue", h.Act("join "+own[i].Code))
	row.Value, row.Loud = h.Lang.Mode(own[i].Mode), true
	return row
}
