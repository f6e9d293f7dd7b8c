package widget

import (
	"slices"

	"tsuefa/tui/internal/draw"
)

// Sparkline draws the last values that fit, from the lowest bar to the highest.
func Sparkline(c *draw.Canvas, r draw.Rect, values []int) {
	if values = values[max(len(values)-r.W, 0):]; len(values) == 0 {
		return
	}
	bars := []string{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"}
	low, high := slices.Min(values), slices.Max(values)
	for i, value := range values {
		c.Text(r.After(i), bars[(value-low)*(len(bars)-1)/max(high-low, 1)], draw.Success)
	}
}
