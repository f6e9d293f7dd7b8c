package draw

import "testing"

func TestMissingGlyphsAreReplaced(t *testing.T) {
	const text = "╭─►●▄▟ Выдра é石λ"
	for glyphs, want := range map[Glyphs]string{
		Fine:     "╭─►●▄▟ Выдра é石λ ",
		Ordinary: "╭─►●▄█ Выдра é石λ ",
		Console:  "┌─>•_█ Выдра é??? ",
		Wide:     "+-►o_# Vydra e石λ",
		ASCII:    "+->o_# Vydra e??? ",
	} {
		if got := shown(text, 18, glyphs); got != want {
			t.Errorf("set %d shows %q, want %q", glyphs, got, want)
		}
	}
}

func TestEveryStandInIsOneThatTheTerminalHas(t *testing.T) {
	for glyphs := range ASCII + 1 {
		for r := rune(0xa0); r < 0x2900; r++ {
			if like := glyphs.standIn(r); !glyphs.Has(like) {
				t.Errorf("set %d has %q for %q", glyphs, like, r)
			}
		}
	}
}

func TestLinesAndShapesKeepTheirLookInASCII(t *testing.T) {
	if got, want := shown("═║╝╱╲·’×↕◀○◆★█\u00a0а", 16, ASCII), `=|+/\.'x|<o**# a`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
