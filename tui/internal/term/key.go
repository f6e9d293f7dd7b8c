package term

import (
	"unicode"

	uv "github.com/charmbracelet/ultraviolet"
)

// Key is a key press, a paste, or a click on something clickable.
type Key struct {
	// Name is one of the names below, or "ctrl+a", "alt+b" and their like, or the
	// key's character in lower case. A Cyrillic letter is named after the Latin
	// one on its key: "w" for W and for ц.
	Name   string
	Text   string // what was typed or pasted
	ByWord bool   // Ctrl or Alt was held with an arrow, Backspace or Delete
	Index  int    // what was clicked

	x, y int // of a click or a cursor report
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
	Paste     = "paste"
	Click     = "click"
	WheelUp   = "wheelup"
	WheelDown = "wheeldown"

	// NotEsc says that the last Esc was no key, but the start of a sequence whose rest came late.
	NotEsc = "notesc"

	cursorReport = "cursor"
)

var specials = map[rune]string{
	uv.KeyUp: Up, uv.KeyDown: Down, uv.KeyLeft: Left, uv.KeyRight: Right,
	uv.KeyEnter: Enter, uv.KeyKpEnter: Enter, uv.KeyEscape: Esc, uv.KeyTab: Tab, uv.KeyBackspace: Backspace,
	uv.KeyDelete: Delete, uv.KeyHome: Home, uv.KeyEnd: End, uv.KeyPgUp: PageUp, uv.KeyPgDown: PageDown, uv.KeyF1: F1,
}

// latin maps Cyrillic letters to the US keys in their places.
var latin = func() map[rune]string {
	const us = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'"
	m := map[rune]string{' ': Space}
	for i, r := range []rune("йцукенгшщзхъфывапролджэячсмитьбюіїє") {
		m[r] = us[i : i+1]
	}
	return m
}()

func typed(r rune) Key {
	k := Key{Text: string(r)}
	lower := unicode.ToLower(r)
	if k.Name = latin[lower]; k.Name == "" {
		k.Name = string(lower)
	}
	return k
}

// character returns the key that sends one character. Its name is empty if there is none.
func character(r rune) Key {
	switch {
	case r == '\r' || r == '\n':
		return Key{Name: Enter}
	case r == '\t':
		return Key{Name: Tab}
	case r == '\b' || r == 0x7f:
		return Key{Name: Backspace}
	case r > 0 && r < ' ':
		return Key{Name: "ctrl+" + string(unicode.ToLower(r+'@'))}
	case r == unicode.ReplacementChar || unicode.IsControl(r):
		return Key{}
	}
	return typed(r)
}

// withAlt returns what a key is with Alt held, which never types or confirms.
func withAlt(k Key) Key {
	switch k.Name {
	case "", CtrlC:
		return k
	case Tab: // Shift+Tab on the Linux console
		return Key{Name: BackTab}
	case Up, Down, Left, Right, Backspace, Delete:
		return Key{Name: k.Name, ByWord: true}
	}
	return Key{Name: "alt+" + k.Name}
}

// meaning returns the key that ultraviolet has read in a sequence, if it is one.
func meaning(event uv.Event) Key {
	switch e := event.(type) {
	case uv.KeyPressEvent:
		return pressed(e)
	case uv.MouseClickEvent:
		if e.Button == uv.MouseLeft {
			return Key{Name: Click, x: e.X, y: e.Y}
		}
	case uv.MouseWheelEvent:
		switch e.Button {
		case uv.MouseWheelUp:
			return Key{Name: WheelUp}
		case uv.MouseWheelDown:
			return Key{Name: WheelDown}
		}
	case uv.CursorPositionEvent:
		return Key{Name: cursorReport, x: e.X, y: e.Y}
	}
	return Key{}
}

func pressed(e uv.KeyPressEvent) Key {
	k, ctrl := Key{Name: specials[e.Code]}, e.Mod.Contains(uv.ModCtrl)
	switch letter := e.Code >= 'a' && e.Code <= 'z'; {
	case k.Name == Tab && e.Mod.Contains(uv.ModShift):
		k.Name = BackTab
	case k.Name != "":
		k.ByWord = ctrl
	case letter && ctrl: // from a terminal that another program left reporting keys by number
		k = character(e.Code - 'a' + 1)
	case letter && e.Mod.Contains(uv.ModAlt):
		k = typed(e.Code)
	}
	if e.Mod.Contains(uv.ModAlt) {
		return withAlt(k)
	}
	return k
}
