// Package homemap draws a small map of a mode's homes.
package homemap

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/widget"
)

// The size of a map of homes.
const (
	Width  = 17
	Height = widget.PictureHeight
)

// Draw draws a small map of a mode's board, with the taken seats' figures at home.
func Draw(c *draw.Canvas, r draw.Rect, mode engine.Mode, taken engine.Seats) {
	r = r.Centre(Width, Height)
	for stone := range engine.NoStone {
		if !mode.Open(stone) {
			continue
		}
		mark, style := "·", draw.Quiet
		for seat := range mode.Seats().All() {
			if home := mode.Home(seat); slices.Contains(home[:], stone) {
				if mark, style = "○", (draw.Style{Fg: draw.SeatText(seat)}); taken.Has(seat) {
					mark = string(board.Sign(seat))
				}
			}
		}
		c.Text(r.Below(Height-1-stone.Row()).After(2*stone.Diagonal()-stone.Row()+Height/2), mark, style)
	}
}
