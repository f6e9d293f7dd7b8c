// Package rules has the screen of the game's rules.
package rules

import (
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
	"tsuefa/tui/internal/widget"
)

// New returns the rules of the game.
func New(app *ui.App) term.Model {
	l := app.Lang
	return &widget.Reader{Base: widget.Base{App: app}, Title: l.T("rules.title"), Sections: append(l.Rules(), lang.Section{Text: l.T("rules.about")})}
}
