package tuitest

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A cell of the picture, and its border, in pixels.
const (
	cellW, cellH = 12, 24
	baseline     = 19
	fontSize     = 20
	border       = 12
)

// basic is a usual terminal's first eight colours.
var basic = [8]color.RGBA{
	{0, 0, 0, 255}, {205, 49, 49, 255}, {13, 188, 121, 255}, {229, 229, 16, 255},
	{36, 114, 200, 255}, {188, 63, 188, 255}, {17, 168, 205, 255}, {229, 229, 229, 255},
}

// PNG writes a picture of the screen.
func (e *Emulator) PNG(path string) {
	e.t.Helper()
	file, err := os.Create(path)
	e.check(err)
	e.check(png.Encode(file, e.Picture()))
	e.check(file.Close())
}

// Picture draws the screen.
func (e *Emulator) Picture() *image.RGBA {
	e.settle()
	e.mu.Lock()
	defer e.mu.Unlock()
	e.catchUp()
	regular, bold := e.face("DejaVuSansMono.ttf", gomono.TTF), e.face("DejaVuSansMono-Bold.ttf", gomonobold.TTF)
	img := image.NewRGBA(image.Rect(0, 0, e.vt.Width()*cellW+2*border, e.vt.Height()*cellH+2*border))
	_, edge := e.colours(e.vt.CellAt(0, e.vt.Height()/2))
	fill(img, img.Bounds(), edge)
	for y := range e.vt.Height() {
		for x := range e.vt.Width() {
			cell := e.vt.CellAt(x, y)
			if cell.Width == 0 {
				continue
			}
			fg, bg := e.colours(cell)
			box := image.Rect(0, 0, cell.Width*cellW, cellH).Add(image.Pt(border+x*cellW, border+y*cellH))
			fill(img, box, bg)
			if cell.Style.Underline != 0 {
				fill(img, image.Rect(box.Min.X, box.Max.Y-3, box.Max.X, box.Max.Y-2), fg)
			}
			if cell.Content == " " || shape(img, image.Rect(box.Min.X, box.Min.Y+e.RowGap, box.Max.X, box.Max.Y-e.RowGap), cell.Content, fg) {
				continue
			}
			pen := font.Drawer{Dst: img, Src: image.NewUniform(fg), Face: regular, Dot: fixed.P(box.Min.X, box.Min.Y+baseline)}
			if cell.Style.Attrs&uv.AttrBold != 0 {
				pen.Face = bold
			}
			pen.DrawString(cell.Content)
		}
	}
	return img
}

// face loads a DejaVu font where it is installed. Go's own lacks a few shapes.
func (e *Emulator) face(name string, fallback []byte) font.Face {
	data, err := os.ReadFile("/usr/share/fonts/truetype/dejavu/" + name)
	if err != nil {
		data = fallback
	}
	parsed, err := opentype.Parse(data)
	e.check(err)
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72})
	e.check(err)
	return face
}

func (e *Emulator) colours(cell *uv.Cell) (fg, bg color.Color) {
	fg, bg = color.Gray{0xd0}, color.Gray{0x10}
	if e.Light {
		fg, bg = color.Black, color.White
	}
	fg, bg = resolve(cell.Style.Fg, fg), resolve(cell.Style.Bg, bg)
	if cell.Style.Attrs&uv.AttrReverse != 0 {
		return bg, fg
	}
	return fg, bg
}

func resolve(c, fallback color.Color) color.Color {
	if i, ok := c.(ansi.BasicColor); ok {
		return basic[i%8]
	}
	if c == nil {
		return fallback
	}
	return c
}

func fill(img draw.Image, r image.Rectangle, c color.Color) {
	draw.Draw(img, r, image.NewUniform(c), image.Point{}, draw.Src)
}
