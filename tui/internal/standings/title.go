package standings

import (
	"strings"

	"tsuefa/tui/internal/draw"
)

// Title draws a tournament's title on at most two of an area's rows, and returns how many it has taken.
func Title(c *draw.Canvas, r draw.Rect, title string, s draw.Style) (rows int) {
	for line := range draw.Wrap(title, r.W) {
		if rows >= min(r.H, 2) {
			break
		}
		if rows == min(r.H, 2)-1 {
			line = title // all the rest, so that it ends with an ellipsis if it is cut
		}
		c.Text(r.Row(rows), line, s)
		title, rows = strings.TrimSpace(strings.TrimPrefix(title, line)), rows+1
	}
	return rows
}
