package board

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

// A Sample is one stone as the board shows it, for a picture of the rules.
type Sample struct {
	Seat    engine.Seat // NoSeat for a free stone that may be stepped on
	Item    engine.Item // NoItem for another player's figure, whose item is hidden
	Partner bool
}

func sampleScale(large bool) *scale {
	if large {
		return &medium
	}
	return &tiny
}

// SampleSize returns the columns and rows that a Sample takes.
func SampleSize(large bool) (w, h int) {
	if large {
		return medium.pitch - 1, medium.rise + 1
	}
	return tiny.pitch - 1, tiny.rise
}

// Draw paints the sample with its top left corner at x, y. A large one needs a Drawn look.
func (s Sample) Draw(c *draw.Canvas, x, y int, large bool, letters *Letters) {
	scale, shown := sampleScale(large), s.Item != engine.NoItem
	_, h := SampleSize(large)
	at := spot{c, scale, x + scale.reach(), y + (h-scale.body())/2}
	if s.Seat == engine.NoSeat {
		scene := Scene{Marked: Stones(0).With(0)}
		scene.empty(at, 0, &trails{}, at.room(nil))
		return
	}
	f := figure{seat: s.Seat, own: shown, friend: shown || s.Partner, partner: s.Partner, item: s.Item}
	f.paint(at, letters, nil)
}
