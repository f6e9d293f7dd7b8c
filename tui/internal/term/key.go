package term

import (
	"unicode"

	uv "github.com/charmbracelet/ultraviolet"
)

// Key is a key press, a paste, or a click on something clickable.
type Key struct {
	// Name is one of the names below, or the key's lower-case character on a US
	// keyboard, whatever the layout and Caps Lock: "w" for W and for ц.
	Name  string
	Text  string // what was typed or pasted
	Index int    // what was clicked
}

// The names of keys that type nothing, and of Space.
const (
	Up        = "up"
	Down      = "down"
	Left      = "left"
	Right     = "right"
	Enter     = "enter"
	Esc       = "esc"
	Tab       = "tab"
	BackTab   = "shift+tab"
	Space     = "space"
	Backspace = "backspace"
	Delete    = "delete"
	Home      = "home"
	End       = "end"
	PageUp    = "pgup"
	PageDown  = "pgdown"
	F1        = "f1"
	CtrlC     = "ctrl+c"
	CtrlD     = "ctrl+d"
	CtrlL     = "ctrl+l"
	CtrlU     = "ctrl+u"
	CtrlW     = "ctrl+w"
	Paste     = "paste"
	Click     = "click"
	WheelUp   = "wheelup"
	WheelDown = "wheeldown"
)

var controls = [' ']string{3: CtrlC, 4: CtrlD, 8: Backspace, '\t': Tab, '\n': Enter, 12: CtrlL, '\r': Enter, 21: CtrlU, 23: CtrlW}

var specials = map[rune]string{
	uv.KeyUp: Up, uv.KeyDown: Down, uv.KeyLeft: Left, uv.KeyRight: Right, uv.KeyTab: BackTab, uv.KeyKpEnter: Enter,
	uv.KeyDelete: Delete, uv.KeyHome: Home, uv.KeyEnd: End, uv.KeyPgUp: PageUp, uv.KeyPgDown: PageDown, uv.KeyF1: F1,
}

// positions maps the Russian letters, and the French top row, to the US keys in their places.
var positions = func() map[rune]string {
	const us = "qwertyuiop[]asdfghjkl;'zxcvbnm,.1234567890"
	m := map[rune]string{' ': Space}
	for i, r := range []rune(`йцукенгшщзхъфывапролджэячсмитьбю&é"'(-è_çà`) {
		m[r] = us[i : i+1]
	}
	return m
}()

func typed(r rune) Key {
	k := Key{Text: string(r)}
	lower := unicode.ToLower(r)
	if k.Name = positions[lower]; k.Name == "" {
		k.Name = string(lower)
	}
	return k
}
