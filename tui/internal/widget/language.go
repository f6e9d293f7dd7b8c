package widget

import (
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/ui"
)

// LanguageKey changes the language on the screens that a visitor lands on.
const LanguageKey = "l"

// SwitchLanguage goes on to the next one. It is a setting, and so wins over every guess.
func (r Base) SwitchLanguage() { r.Do("set language " + r.Lang.Next().Code) }

// HeaderWithLanguage has the next language at its right, under that language's own name.
func (r Base) HeaderWithLanguage(c *draw.Canvas, title string, details ...string) {
	switchTo := r.Lang.Next().Name()
	ui.Header(c, "  "+switchTo, title, details...)
	corner := c.Bounds().Row(0).Inset(1, 0)
	corner = corner.After(corner.W - draw.Width(switchTo) - 2)
	c.Clickable(corner, draw.Target{Key: LanguageKey})
	c.Pen(corner).Put(LanguageKey+" ", draw.Heading).Put(switchTo, draw.Plain)
}
