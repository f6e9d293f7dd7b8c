package world

import "tsuefa/lobby/internal/tournament"

// SetTitle changes that of a stored tournament. It loads none, as one that has ended may be huge.
func (w *World) SetTitle(stored tournament.Header, title string) {
	w.Store.SetTitle(stored.Code, title)
	w.versions.tournaments++
	w.changed.room = w.changed.room || stored.Listed
	if t := w.tournaments[stored.Code]; t != nil {
		h := t.Header
		h.Title, h.TitleKnownSince = title, w.Now
		t.applyInMemory(tournament.Change{Header: &h})
	}
}
