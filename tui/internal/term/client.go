package term

import (
	"cmp"
	"slices"
	"strings"

	"tsuefa/tui/internal/draw"
)

// Size is a window's size in cells.
type Size struct{ Width, Height int }

// The largest frame. A larger window shows it in its top left corner.
const (
	maxWidth  = 320
	maxHeight = 100
)

// clamp makes a size that a client claims safe to draw.
func (s Size) clamp() Size {
	if s.Width <= 0 || s.Height <= 0 {
		return Size{80, 24}
	}
	return Size{min(s.Width, maxWidth), min(s.Height, maxHeight)}
}

// Client is what a client says about its terminal. The server's own
// environment is never asked.
type Client struct {
	Term string
	Env  []string
}

func (c Client) getenv(name string) string {
	for _, entry := range slices.Backward(c.Env) {
		if key, value, _ := strings.Cut(entry, "="); key == name {
			return value
		}
	}
	return ""
}

func (c Client) is(families ...string) bool {
	return slices.ContainsFunc(families, func(f string) bool { return strings.HasPrefix(strings.ToLower(c.Term), f) })
}

// antique terminals have a cursor, but no colour and no UTF-8.
func (c Client) antique() bool { return c.is("vt1", "vt2", "vt3", "vt4", "vt5", "dumb") }

// modern terminals have 24-bit colour whatever else they say.
func (c Client) modern() bool {
	return c.is("xterm-kitty", "xterm-ghostty", "ghostty", "alacritty", "wezterm", "foot", "contour", "rio")
}

// windowed terminals take a title and a mouse. Others might print the requests.
func (c Client) windowed() bool {
	return c.modern() || c.is("xterm", "screen", "tmux", "rxvt", "putty", "st-", "konsole", "gnome", "vte", "mintty", "iterm")
}

// Locale returns the locale that the client asks for messages in. Terminals on
// macOS often send LC_CTYPE and nothing else.
func (c Client) Locale() string {
	return cmp.Or(c.getenv("LC_ALL"), c.getenv("LC_MESSAGES"), c.getenv("LANG"), c.getenv("LC_CTYPE"))
}

// Look guesses the terminal's colours.
func (c Client) Look() draw.Look {
	colours := c.getenv("COLORFGBG")
	background := colours[strings.LastIndexByte(colours, ';')+1:]
	return draw.Look{Depth: c.depth(), Light: background == "7" || background == "15"}
}

// characterLocale is the locale that says how characters are encoded and how wide they are.
func (c Client) characterLocale() string {
	return strings.ToLower(cmp.Or(c.getenv("LC_ALL"), c.getenv("LC_CTYPE"), c.getenv("LANG")))
}

// eastAsian terminals may draw lines, shapes and Cyrillic two cells wide.
func (c Client) eastAsian() bool {
	language, _, _ := strings.Cut(strings.ReplaceAll(c.characterLocale(), ".", "_"), "_")
	return language == "ja" || language == "ko" || language == "zh"
}

// mayBeWide terminals are worth asking how wide those characters are: PuTTY and
// mintty have a switch for it, and send no locale.
func (c Client) mayBeWide() bool {
	return c.Glyphs() == draw.Wide || c.eastAsian() || c.is("putty", "mintty")
}

// OnlyASCII reports whether lines of text have to do without UTF-8. TERM=dumb does
// not say so, because screen readers and editors' shells use it.
func (c Client) OnlyASCII() bool {
	locale := c.characterLocale()
	_, charset, named := strings.Cut(locale, ".")
	if !named {
		named = locale == "c" || locale == "posix" || strings.HasSuffix(locale, "@euro")
	}
	return named && !strings.HasPrefix(charset, "utf") || c.antique() && !c.is("dumb") || c.is("ansi")
}

// Glyphs guesses which characters the terminal has.
func (c Client) Glyphs() draw.Glyphs {
	locale := c.characterLocale()
	switch {
	case c.antique() || c.OnlyASCII():
		return draw.ASCII
	case c.is("linux", "screen.linux"):
		return draw.Console
	case c.eastAsian() && !strings.HasSuffix(locale, "@cjknarrow") || strings.HasSuffix(locale, "@cjkwide"):
		return draw.Wide
	}
	return c.narrowGlyphs()
}

// narrowGlyphs is the guess for a terminal that is known not to be Wide.
func (c Client) narrowGlyphs() draw.Glyphs {
	if c.modern() { // these draw the blocks themselves, whatever the font
		return draw.Fine
	}
	return draw.Ordinary
}

func (c Client) depth() draw.Depth {
	announced := c.getenv("COLORTERM") == "truecolor" || c.getenv("COLORTERM") == "24bit"
	switch {
	case c.getenv("NO_COLOR") != "" || c.antique() || strings.HasSuffix(c.Term, "-mono") || strings.HasSuffix(c.Term, "-m"):
		return draw.NoColour
	case c.modern() || strings.HasSuffix(c.Term, "-direct") || announced && !c.is("screen"): // GNU screen drops 24-bit colour
		return draw.TrueColour
	case strings.Contains(c.Term, "256") || c.is("putty"): // it may be plink, in a window that has no 24-bit colour
		return draw.Colours256
	case c.windowed() || c.is("linux", "ansi", "cygwin") || strings.Contains(c.Term, "color"):
		return draw.Colours16
	}
	return draw.NoColour
}
