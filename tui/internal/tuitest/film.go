package tuitest

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"os"
	"slices"
	"time"
)

// filmColours is enough for the palette and the soft edges of letters.
const filmColours = 64

// Film makes an animation of a screen.
type Film struct {
	Screen *Emulator

	text   string
	frames []*image.RGBA
	delays []int // in hundredths of a second
}

// Shoot adds the screen as it is now, to be shown for a time.
func (f *Film) Shoot(d time.Duration) {
	if raw := f.Screen.Raw(); raw != f.text {
		f.text, f.frames, f.delays = raw, append(f.frames, f.Screen.Picture()), append(f.delays, 0)
	}
	f.delays[len(f.delays)-1] += int(d / (10 * time.Millisecond))
}

// GIF writes the film. Each frame holds only the pixels that changed.
func (f *Film) GIF(path string) {
	f.Screen.t.Helper()
	palette, index := f.palette()
	out := gif.GIF{Delay: f.delays, Config: image.Config{ColorModel: palette, Width: f.frames[0].Rect.Dx(), Height: f.frames[0].Rect.Dy()}}
	before := image.NewRGBA(f.frames[0].Rect)
	for _, frame := range f.frames {
		img, changed := image.NewPaletted(frame.Rect, palette), image.Rectangle{}
		for y := range frame.Rect.Dy() {
			for x := range frame.Rect.Dx() {
				if c := frame.RGBAAt(x, y); c != before.RGBAAt(x, y) {
					img.SetColorIndex(x, y, index[c])
					changed = changed.Union(image.Rect(x, y, x+1, y+1))
				}
			}
		}
		if changed.Empty() {
			changed = image.Rect(0, 0, 1, 1)
		}
		out.Image, before = append(out.Image, img.SubImage(changed).(*image.Paletted)), frame
	}
	file, err := os.Create(path)
	f.Screen.check(err)
	f.Screen.check(gif.EncodeAll(file, &out))
	f.Screen.check(file.Close())
}

// palette returns a transparent colour and the commonest ones, and the nearest of those to every colour.
func (f *Film) palette() (color.Palette, map[color.RGBA]uint8) {
	counts := map[color.RGBA]int{}
	for _, frame := range f.frames {
		for pixel := range slices.Chunk(frame.Pix, 4) {
			counts[color.RGBA{pixel[0], pixel[1], pixel[2], pixel[3]}]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], slices.Compare([]uint8{a.R, a.G, a.B}, []uint8{b.R, b.G, b.B}))
	})
	palette, index := color.Palette{color.Transparent}, map[color.RGBA]uint8{}
	for _, c := range colours[:min(len(colours), filmColours-1)] {
		palette = append(palette, c)
	}
	for _, c := range colours {
		index[c] = uint8(1 + palette[1:].Index(c))
	}
	return palette, index
}
