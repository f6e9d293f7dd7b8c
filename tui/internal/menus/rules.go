package menus

import (
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// Rules returns the rules of the game.
func Rules(app *ui.App) term.Model {
	l := app.Lang
	return &widget.Reader{Base: newBase(app).Base, Title: l.T("rules.title"), Sections: append(l.Rules(), lang.Section{Text: l.T("rules.about")})}
}
