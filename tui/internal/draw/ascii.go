package draw

import "unicode"

// lookalikes gives characters of the screens and of Russian names one ASCII
// column each, so that no layout changes with the character set.
var lookalikes = pair(
	"↗↖↙↘─━│┃╭╮╰╯┌┐└┘├┤┬┴┼·•…–—‹›«»“”’×←→↑↓↔↕▲▼►◄▸◂●○■□◆◇★█▀▄▌▐░▒▓▁▂▃▅▆▇✓±\u00a0"+"абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
	`/\/\--||+++++++++++++.*~--<>""""'x<>^v-|^v><><oo##***#"_||.:#_..-=#+~ `+"abvgdeejziiklmnoprstufhccss'y'eua",
)

func pair(from, to string) map[rune]rune {
	m := make(map[rune]rune, len(to))
	for i, r := range []rune(from) {
		m[r] = rune(to[i])
		if upper := unicode.ToUpper(r); upper != r {
			m[upper] = unicode.ToUpper(rune(to[i]))
		}
	}
	return m
}

func plain(r rune) rune {
	if p, ok := lookalikes[r]; ok {
		return p
	}
	return '?'
}
