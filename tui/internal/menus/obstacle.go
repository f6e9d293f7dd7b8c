package menus

import (
	"tsuefa/lobby"
	"tsuefa/tui/internal/ui"
)

// AskAbout shows the ways on from a seat that has kept a command from being carried out.
func AskAbout(app *ui.App, o lobby.Obstacle) {
	r := base{app}
	r.open(func() content {
		l := r.Lang
		stay := entry{label: l.T("obstacle.return"), do: func() { r.finish("join " + o.Code) }}
		goOn := func() {
			if r.finish("giveup") {
				r.Do(o.Command)
			}
		}
		page := content{title: l.T("obstacle.title"), text: l.Obstacle(o), entries: []entry{stay}}
		switch {
		case o.Dispensable && o.Started:
			page.entries = append(page.entries, entry{label: l.T("obstacle.give_up"), do: goOn})
		case o.Dispensable:
			page.entries = append(page.entries, entry{label: l.T("obstacle.leave"), do: goOn})
		}
		return page
	})
}
