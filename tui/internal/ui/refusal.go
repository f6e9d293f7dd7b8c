package ui

import (
	"errors"

	"tsuefa/engine"
	"tsuefa/tui/internal/lang"
)

// Explain words a refusal where there is room for several lines. A guest who finds
// a table full, with what seems to be their own seat in it, is shown the way back.
func (s Server) Explain(l *lang.Lang, err error) string {
	if r, ok := errors.AsType[*engine.Refusal](err); ok && r.Code == "table_full" && r.Detail != "" {
		return l.Error(err) + "\n" + l.T("way_back.seat", "Name", r.Detail, "Line", s.Command("resume ..."))
	}
	return l.Error(err)
}
