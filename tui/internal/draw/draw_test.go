package draw

import (
	"slices"
	"strings"
	"testing"
	"time"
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
