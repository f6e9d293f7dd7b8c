package draw

import (
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"
)

// eachPalette runs the test for 256 colours and true colour, on a dark and a light screen.
func eachPalette(t *testing.T, test func(t *testing.T, of func(Colour) colorful.Color, ground colorful.Color)) {
	for name, look := range map[string]Look{
		"dark 256": {Depth: Colours256}, "light 256": {Depth: Colours256, Light: true},
		"dark true": {Depth: TrueColour}, "light true": {Depth: TrueColour, Light: true},
	} {
		pick := func(dark, light shade) colorful.Color {
			s := dark
			if look.Light {
				s = light
			}
			c, _ := colorful.MakeColor(ansi.RGBColor{R: uint8(s.rgb >> 16), G: uint8(s.rgb >> 8), B: uint8(s.rgb)})
			if look.Depth == Colours256 {
				c, _ = colorful.MakeColor(ansi.IndexedColor(s.index))
			}
			return c
		}
		t.Run(name, func(t *testing.T) {
			test(t, func(c Colour) colorful.Color { return pick(palette[c].dark, palette[c].light) }, pick(screen[0], screen[1]))
		})
	}
}

func contrast(a, b colorful.Color) float64 {
	_, x, _ := a.Xyz()
	_, y, _ := b.Xyz()
	return (max(x, y) + 0.05) / (min(x, y) + 0.05)
}

// distance is CIEDE2000, in which 2 is barely seen and 20 is another colour.
func distance(a, b colorful.Color) float64 { return 100 * a.DistanceCIEDE2000(b) }

// The bar is WCAG's: 4.5 to 1 for text, 3 to 1 for the bold signs on figures.
func TestPaletteIsLegible(t *testing.T) {
	eachPalette(t, func(t *testing.T, of func(Colour) colorful.Color, ground colorful.Color) {
		check := func(fg Colour, bg colorful.Color, least float64) {
			if ratio := contrast(of(fg), bg); ratio < least {
				t.Errorf("colour %d on %s has a contrast of %.1f", fg, bg.Hex(), ratio)
			}
		}
		for _, fill := range []Colour{Choice, Alarm, Tag} {
			check(Ink, of(fill), 4.5)
		}
		check(Cursor, of(Legal), 4.5)
		for seat := range uint8(4) {
			check(Ink, of(SeatPale(seat)), 12)
			check(Slate, of(SeatPale(seat)), 4.5)
			check(Ink, of(Seat(seat)), 4.5)
			check(Chalk, of(SeatDeep(seat)), 3)
			check(SeatPale(seat), of(SeatDark(seat)), 4.5)
			for _, text := range []Colour{Default, Muted, Accent, Good, Bad, Gold, SeatText(seat)} {
				check(text, ground, 4.5)
				check(text, of(Panel), 4.5)
			}
		}
	})
}

func TestNoMarkerHasAPlayersColour(t *testing.T) {
	markers := []Colour{Accent, Good, Bad, Choice, Legal, Alarm, Cursor, Trail, Tag, Look{Depth: TrueColour}.Selected().Bg}
	eachPalette(t, func(t *testing.T, of func(Colour) colorful.Color, _ colorful.Color) {
		for _, marker := range markers {
			for seat := range uint8(4) {
				for _, player := range []Colour{Seat(seat), SeatText(seat), SeatDeep(seat), SeatDark(seat)} {
					if d := distance(of(marker), of(player)); d < 18 {
						t.Errorf("%s is only %.0f from seat %d's %s", of(marker).Hex(), d, seat, of(player).Hex())
					}
				}
			}
		}
	})
	for _, marker := range markers {
		for seat := range uint8(4) {
			if palette[marker].basic == palette[Seat(seat)].basic {
				t.Errorf("among 16 colours, colour %d is seat %d's", marker, seat)
			}
		}
	}
}

// Lightness is what every kind of colour blindness leaves.
func TestEveryFriendIsLighterThanEveryOpponent(t *testing.T) {
	eachPalette(t, func(t *testing.T, of func(Colour) colorful.Color, _ colorful.Color) {
		for friend := range uint8(4) {
			for opponent := range uint8(4) {
				light, _, _ := of(Seat(friend)).Lab()
				if dark, _, _ := of(SeatDark(opponent)).Lab(); light-dark < 0.15 {
					t.Errorf("seat %d as a friend is %.2f light, and seat %d as an opponent %.2f", friend, light, opponent, dark)
				}
			}
		}
	})
}
