package draw

import "strconv"

// Depth is how many colours a terminal shows.
type Depth uint8

// The depths.
const (
	NoColour Depth = iota
	Colours16
	Colours256
	TrueColour
)

// Look is what a client's terminal can show.
type Look struct {
	Depth Depth
	Light bool
	ASCII bool
}

// Painted reports whether the screens paint their own background. With fewer
// colours they lie on the terminal's, and use only what is legible on any.
func (l Look) Painted() bool { return l.Depth >= Colours256 }

// Colour is a role in the palette.
type Colour uint8

// The palette. Each seat has five colours, which Seat and its like choose.
const (
	Default Colour = iota // text as a foreground, the screen as a background
	Muted
	Line
	Accent
	Good
	Bad
	Panel
	Ink   // dark text on a bright colour
	Chalk // bright text on a deep colour
	Stone
	stoneDarker
	stoneLighter
	Trail  // a stone that was just left
	Legal  // under Cursor: a stone that may be stepped on
	Cursor // the ring round a stone
	Choice // under Ink: what is selected, on the board or off it
	Alarm  // under Ink: a clash, or a figure in danger
	Tag    // under Ink: what a figure was seen as, or a note
	Grey   // the stone of a beaten figure, and light on a rock
	Gold   // a first place
	Flame
	Spark
	Slate  // a rock
	Powder // a stick of dynamite
	Flag
	seatColours
	colourCount = seatColours + 5*4
)

// StoneShade returns one of three shades of Stone, so that no two neighbours need be alike.
func StoneShade(n int) Colour { return Stone + Colour(n%3) }

// Seat returns the bright fill of the seat with that number, to lie under Ink.
func Seat[S ~uint8](seat S) Colour { return seatColours + Colour(seat%4) }

// SeatDeep returns the seat's deep fill, to lie under Chalk.
func SeatDeep[S ~uint8](seat S) Colour { return Seat(seat) + 4 }

// SeatText returns the seat's colour for text on the screen's background.
func SeatText[S ~uint8](seat S) Colour { return Seat(seat) + 8 }

// SeatPale returns the seat's colour for the plate under a figure's letter, and for eyes in a hood.
func SeatPale[S ~uint8](seat S) Colour { return Seat(seat) + 12 }

// SeatDark returns the seat's colour for a hood that fills its stone, to lie under SeatPale.
func SeatDark[S ~uint8](seat S) Colour { return Seat(seat) + 16 }

// Attr is a set of text attributes. Its size makes a Cell one machine word.
type Attr uint16

// The attributes, which every terminal with a cursor has.
const (
	Bold Attr = 1 << iota
	Underline
	Reverse
)

// Style is how a cell looks. The zero Style is plain text.
type Style struct {
	Fg, Bg Colour
	Attr   Attr
}

// The styles of text.
var (
	Plain   = Style{}
	Strong  = Style{Attr: Bold}
	Quiet   = Style{Fg: Muted}
	Rule    = Style{Fg: Line}
	Heading = Style{Fg: Accent, Attr: Bold}
	Success = Style{Fg: Good}
	Warning = Style{Fg: Bad, Attr: Bold}
)

// Selected returns the style of the chosen one among several.
func (l Look) Selected() Style {
	if l.Painted() {
		return Style{Fg: Ink, Bg: Choice, Attr: Bold}
	}
	return Style{Attr: Reverse | Bold}
}

// shade is a colour in true colour and among the 256.
type shade struct {
	rgb   uint32
	index uint8
}

// own stands for the terminal's own foreground or background.
const own = 9

var screen = [2]shade{{0x14171f, 233}, {0xfaf7f0, 231}}

// palette gives each role on a dark screen, on a light one, and among the basic
// eight. Bright black is never used, because Solarized makes it the background.
// The seats differ in lightness and along the blue-yellow axis as well as in hue.
// Whatever marks or selects is violet or has no hue, as the seats have the others.
// For the same reason Good is lime and Bad is pink.
var palette = [colourCount]struct {
	dark, light shade
	basic       uint8
}{
	Default: {shade{0xe4e4e4, 254}, shade{0x262626, 235}, own},
	Muted:   {shade{0x949cb0, 247}, shade{0x626262, 241}, own},
	Line:    {shade{0x454d61, 239}, shade{0xb9b3a5, 249}, own},
	Accent:  {shade{0xe0aaff, 183}, shade{0x8a1fb0, 90}, own},
	Good:    {shade{0xafd75f, 149}, shade{0x2b6a00, 22}, own},
	Bad:     {shade{0xff6fb5, 205}, shade{0xb0006a, 125}, 5},
	Panel:   {shade{0x1f2430, 235}, shade{0xeee9dc, 255}, own},
	Ink:     {shade{0x121212, 233}, shade{0x121212, 233}, 0},
	Chalk:   {shade{0xffffff, 231}, shade{0xffffff, 231}, 7},
	Stone:   {shade{0x2e3444, 236}, shade{0xddd6c6, 253}, own},
	Trail:   {shade{0x585858, 240}, shade{0xb2b2b2, 249}, own},
	Legal:   {shade{0x7d5494, 96}, shade{0xdcbcf0, 183}, 5},
	Choice:  {shade{0xe0aaff, 183}, shade{0xd787ff, 177}, 5},
	Alarm:   {shade{0xff5fff, 207}, shade{0xff5fff, 207}, 5},
	Tag:     {shade{0xdadada, 253}, shade{0xdadada, 253}, 7},
	Grey:    {shade{0x8791a8, 245}, shade{0xa39a84, 247}, own},
	Cursor:  {shade{0xffffff, 231}, shade{0x000000, 16}, own},
	Gold:    {shade{0xffd787, 222}, shade{0x8f5200, 94}, own},
	Flame:   {shade{0xff8700, 208}, shade{0xff8700, 208}, 1},
	Spark:   {shade{0xffd787, 222}, shade{0xffd787, 222}, 3},
	Slate:   {shade{0x545c6f, 240}, shade{0x545c6f, 240}, 0},
	Powder:  {shade{0x7a0c14, 88}, shade{0x7a0c14, 88}, 0},
	Flag:    {shade{0x5b21b6, 55}, shade{0x5b21b6, 55}, 5},

	stoneDarker:  {shade{0x262b39, 235}, shade{0xd3cbb8, 252}, own},
	stoneLighter: {shade{0x373e51, 237}, shade{0xe7e1d3, 254}, own},

	seatColours: {shade{0xff6f61, 203}, shade{0xff7566, 203}, 1},
	{shade{0x6cb4ff, 75}, shade{0x6cb4ff, 75}, 4},
	{shade{0xffd84d, 221}, shade{0xf7c92e, 220}, 3},
	{shade{0x52dcb4, 79}, shade{0x48d1aa, 79}, 2},

	{shade{0xb23a3a, 124}, shade{0xb03434, 124}, 1},
	{shade{0x2d66c4, 26}, shade{0x2d66c4, 26}, 4},
	{shade{0xa87c0c, 136}, shade{0xa87c0c, 136}, 3},
	{shade{0x17836d, 29}, shade{0x157a66, 29}, 2},

	{shade{0xff7a6e, 203}, shade{0xb3261e, 124}, own},
	{shade{0x6cb4ff, 75}, shade{0x1d56b5, 25}, own},
	{shade{0xffd84d, 221}, shade{0x856100, 94}, own},
	{shade{0x52dcb4, 79}, shade{0x006e58, 23}, own},

	{shade{0xffe0d9, 224}, shade{0xffd2c8, 224}, 7},
	{shade{0xdcefff, 195}, shade{0xcfe6ff, 189}, 7},
	{shade{0xfff6cf, 230}, shade{0xffefad, 229}, 7},
	{shade{0xd2fbe9, 194}, shade{0xbff5df, 158}, 7},

	{shade{0x752428, 88}, shade{0x7d2228, 88}, 0},
	{shade{0x1d4287, 25}, shade{0x1d4591, 25}, 0},
	{shade{0x6b5210, 94}, shade{0x73550c, 94}, 0},
	{shade{0x0f574b, 23}, shade{0x0f5c4f, 23}, 0},
}

// Codes holds the SGR parameters that select each colour.
type Codes struct{ Fg, Bg [colourCount]string }

var codes = func() (all [TrueColour + 1][2]Codes) {
	for depth := Colours16; depth <= TrueColour; depth++ {
		for light := range 2 {
			c := &all[depth][light]
			for role, p := range palette {
				s := [2]shade{p.dark, p.light}[light]
				c.Fg[role], c.Bg[role] = "3"+s.code(depth, p.basic), "4"+s.code(depth, p.basic)
			}
			c.Bg[Default] = "4" + screen[light].code(depth, own)
		}
	}
	return all
}()

// Codes returns the look's colours, which are all empty for NoColour.
func (l Look) Codes() *Codes {
	if l.Light {
		return &codes[l.Depth][1]
	}
	return &codes[l.Depth][0]
}

func (s shade) code(depth Depth, basic uint8) string {
	r, g, b := int(s.rgb>>16), int(s.rgb>>8&0xff), int(s.rgb&0xff)
	switch {
	case depth == Colours16:
		return strconv.Itoa(int(basic))
	case depth == Colours256 || r == g && g == b: // greys are among the 256, where they take fewer bytes
		return "8;5;" + strconv.Itoa(int(s.index))
	}
	return "8;2;" + strconv.Itoa(r) + ";" + strconv.Itoa(g) + ";" + strconv.Itoa(b)
}
