package draw

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Glyphs is the set of characters that a terminal draws one cell wide. A screen
// may draw any character, as Canvas.Shown replaces those that are missing.
// A picture that would not survive that asks Has first, and takes a simpler shape.
type Glyphs uint8

// The sets.
const (
	Ordinary Glyphs = iota // lines, arrows, shapes, and half and eighth blocks
	Fine                   // also quadrants, sextants and Braille, which many fonts lack
	Console                // what every font of the Linux console has: no half blocks
	Wide                   // without the East Asian ambiguous characters, which take two cells there
	ASCII
)

// inConsoleFonts is what the kernel's font shares with Debian's console fonts.
const inConsoleFonts = "£§«¬°±¶·»÷•←↑→↓≈≤≥─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬█░▒■▲▼♦ßäéñöü"

var consoleFont = pair(inConsoleFonts, inConsoleFonts)

// Has reports whether the terminal draws a narrow character as it is.
func (g Glyphs) Has(r rune) bool {
	switch {
	case r <= '~' || g == Fine:
		return true
	case g == ASCII:
		return false
	case g == Console: // whoever reads Russian there has a font for it
		return consoleFont[r] != 0 || r >= 'А' && r <= 'я' || r == 'ё' || r == 'Ё'
	}
	return !fine(r) && (g == Ordinary || !ambiguous(r))
}

const firstFine = '▖'

func fine(r rune) bool {
	return r >= firstFine && (r <= '▟' || r >= 0x2800 && r <= 0x28ff || r >= 0x1cc00 && r <= 0x1cebf || r >= 0x1fb00 && r <= 0x1fbff)
}

func ambiguous(r rune) bool { return width.LookupRune(r).Kind() == width.EastAsianAmbiguous }

// MostWidth counts the columns that text takes on a terminal that joins no emoji.
func (g Glyphs) MostWidth(text string) (columns int) {
	for _, r := range text {
		if g == Wide && ambiguous(r) {
			columns += 2
		} else {
			columns += Width(string(r))
		}
	}
	return max(columns, Width(text))
}

// Stand-ins take one column each, so that no layout changes with the glyphs.
var (
	// nearest is tried first.
	nearest = pair(
		"╭╮╰╯┏┓┗┛━┃●◆◇▶◀▓▅▆▇▖▗▘▝▙▛▜▟▚▞",
		"┌┐└┘┌┐└┘─│•♦♦►◄▒███▄▄▀▀████▒▒")
	// inASCII also spells Russian, a letter for a letter.
	inASCII = pair(
		"↗↖↙↘─━═│┃║╭╮╰╯┌┐└┘┏┓┗┛╔╗╚╝├┤┬┴┼╱╲·•…–—‹›«»“”‘’×←→↑↓↔↕▲▼►◄▶◀▸◂●○■□◆◇♦★█▀▄▌▐░▒▓▁▂▃▅▆▇✓±\u00a0"+"абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
		`/\/\--=|||+++++++++++++++++++++/\.*~--<>""""''x<>^v-|^v><><><oo##****#"_||.:#_..-=#+~ `+"abvgdeejziiklmnoprstufhccss'y'eua")
)

func pair(from, to string) map[rune]rune {
	m, others := map[rune]rune{}, []rune(to)
	for i, r := range []rune(from) {
		m[r] = others[i]
		if upper := unicode.ToUpper(r); upper != r {
			m[upper] = unicode.ToUpper(others[i])
		}
	}
	return m
}

// standIn returns the likest character that the terminal has, or '?'.
func (g Glyphs) standIn(r rune) rune {
	if like, ok := nearest[r]; ok && g.Has(like) {
		return like
	}
	if like, ok := inASCII[r]; ok {
		return like
	}
	if fine(r) {
		return '#'
	}
	if bare := firstRune(norm.NFD.String(string(r))); g.Has(bare) { // without its accent
		return bare
	}
	return '?'
}

// InASCII puts a stand-in for each other character of a text, which keeps its width.
func InASCII(text string) string {
	var out strings.Builder
	for text != "" {
		char, r := text[:len(text)-len(DropFirst(text))], firstRune(text)
		if text = text[len(char):]; strings.ContainsFunc(char, func(r rune) bool { return r >= utf8.RuneSelf }) {
			if r >= utf8.RuneSelf {
				r = ASCII.standIn(r)
			}
			char = strings.Repeat(string(r), Width(char))
		}
		out.WriteString(char)
	}
	return out.String()
}

// Shown returns a cell as it goes to the terminal, with a stand-in for a character that it lacks.
func (c *Canvas) Shown(cell Cell) Cell {
	if cell.Rune <= '~' || c.Glyphs.Has(cell.Rune) {
		return cell
	}
	return c.cell(c.Glyphs.standIn(cell.Rune), cell.Style)
}
