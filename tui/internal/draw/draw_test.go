package draw

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"
)

func shown(text string, width int, glyphs Glyphs) string {
	var c Canvas
	c.Reset(width, 1, Look{}, time.Time{})
	c.Glyphs = glyphs
	c.Text(c.Bounds(), text, Plain)
	for x, cell := range c.Row(0) {
		c.Row(0)[x] = c.Shown(cell)
	}
	var line strings.Builder
	for _, cell := range c.Row(0) {
		switch {
		case cell.Rune >= 0:
			line.WriteRune(max(cell.Rune, ' '))
		case cell.Rune != Covered:
			line.WriteString(c.Cluster(cell.Rune))
		}
	}
	return line.String()
}

func TestAnyTextStaysHarmlessAndInItsColumns(t *testing.T) {
	for text, want := range map[string]string{
		"石头":                                 "石头  ",
		"a石头剪":                               "a石头…",
		"石头剪刀":                               "石头 …",
		"капитан":                            "капит…",
		"\x1b[2J\a\r\n\u009b":                "[2J   ",
		"\u202eabc\u2066\xff":                "abc   ",
		"e" + strings.Repeat("\u0301", 1000): "e     ",
	} {
		if got := shown(text, 6, Ordinary); got != want {
			t.Errorf("%.20q shows as %q, want %q", text, got, want)
		}
	}
}

func TestBackspaceTakesOneWholeCharacter(t *testing.T) {
	for _, last := range []string{"я", "石", "e\u0301", "👍🏽", "👨‍👩‍👧", "🇫🇷"} {
		if got := DropLast("a石" + last); got != "a石" {
			t.Errorf("dropping %q left %q", last, got)
		}
	}
}

func TestWrap(t *testing.T) {
	got := slices.Collect(Wrap("ход на d4\n\ndynamite 石头剪刀", 6))
	if want := []string{"ход на", "d4", "", "dynami", "te", "石头剪", "刀"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func (s shade) luminances() (both [2]float64) {
	indexed, _ := colorful.MakeColor(ansi.IndexedColor(s.index))
	exact, _ := colorful.MakeColor(ansi.RGBColor{R: uint8(s.rgb >> 16), G: uint8(s.rgb >> 8), B: uint8(s.rgb)})
	for i, c := range []colorful.Color{indexed, exact} {
		_, both[i], _ = c.Xyz()
	}
	return both
}

// The bar is WCAG's: 4.5 to 1 for text, 3 to 1 for the bold signs on figures.
func TestPaletteIsLegible(t *testing.T) {
	for theme := range 2 {
		of := func(c Colour) shade { return [2]shade{palette[c].dark, palette[c].light}[theme] }
		check := func(fg Colour, bg shade, least float64) {
			for i, a := range of(fg).luminances() {
				b := bg.luminances()[i]
				if ratio := (math.Max(a, b) + 0.05) / (math.Min(a, b) + 0.05); ratio < least {
					t.Errorf("theme %d: colour %d on %06x has a contrast of %.1f", theme, fg, bg.rgb, ratio)
				}
			}
		}
		for seat := range uint8(4) {
			check(Ink, of(Seat(seat)), 4.5)
			check(Chalk, of(SeatDeep(seat)), 3)
			for _, text := range []Colour{Default, Muted, Accent, Good, Bad, SeatText(seat)} {
				check(text, screen[theme], 4.5)
				check(text, of(Panel), 4.5)
			}
		}
	}
}
