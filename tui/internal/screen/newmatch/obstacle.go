package newmatch

import (
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/widget"
)

// AskAbout shows the ways on from a seat that has kept a command from being carried out.
func AskAbout(r widget.Base, o protocol.Obstacle) {
	r.Open(func() widget.Content {
		l := r.Lang
		stay := widget.Entry{Label: l.T("obstacle.return"), Do: func() { r.Finish("join " + o.Code) }}
		goOn := func() {
			if r.Finish("giveup") {
				r.Do(o.Command)
			}
		}
		page := widget.Content{Title: l.T("obstacle.title"), Text: l.Obstacle(o), Entries: []widget.Entry{stay}}
		switch {
		case o.Dispensable && o.Started:
			page.Entries = append(page.Entries, widget.Entry{Label: l.T("obstacle.give_up"), Do: goOn})
		case o.Dispensable:
			page.Entries = append(page.Entries, widget.Entry{Label: l.T("obstacle.leave"), Do: goOn})
		}
		return page
	})
}
