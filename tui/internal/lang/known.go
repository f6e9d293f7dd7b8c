package lang

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/known"
)

// Either names the items that a figure can be: "rock, paper or dynamite".
func (l *Lang) Either(items engine.ItemSet) string {
	var names []string
	for item := range items.All() {
		names = append(names, l.Item(item))
	}
	return l.join("list.or", names)
}

// Exposure tells the winner of a clash what the others will know of the figure once it is settled.
func (l *Lang) Exposure(v *engine.View) string {
	could := known.AfterSettle(v)
	if item := could.Only(); item != engine.NoItem {
		return l.T("known.no_swap", "Item", l.Item(item))
	}
	return l.T("known.after_settle", "Items", l.Either(could))
}
