package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
)

var english = Letters{0, 'R', 'P', 'S', 'D', 'C'}

// eachLook calls the test with a blank canvas for every look, and every scale that the look has.
func eachLook(test func(name string, blank func() *draw.Canvas, l Layout)) {
	for depth := range draw.TrueColour + 1 {
		for _, glyphs := range []draw.Glyphs{draw.Ordinary, draw.Fine, draw.ASCII} {
			look := draw.Look{Depth: depth, ASCII: glyphs == draw.ASCII}
			for _, s := range scales(look) {
				l := Layout{Rect: draw.Rect{X: 2, W: 9*s.pitch + 1, H: 9*s.rise + 1}, scale: s, radius: 4}
				var c draw.Canvas
				test(fmt.Sprintf("depth %d, glyphs %d, pitch %d", depth, glyphs, s.pitch), func() *draw.Canvas {
					c.Reset(l.Right()+2, l.H, look, time.Time{})
					c.Glyphs = glyphs
					return &c
				}, l)
			}
		}
	}
}

func (s spot) bodyArea() draw.Rect {
	return draw.Rect{X: s.x - s.reach(), Y: s.y, W: 2*s.reach() + 1, H: s.body()}
}

// shown returns the body of a stone as the terminal gets it.
func (s spot) shown() (text string, styles []draw.Style) {
	body := s.bodyArea()
	for y := body.Y; y < body.Bottom(); y++ {
		for x := body.X; x < body.Right(); x++ {
			cell := s.c.Shown(s.c.At(x, y))
			text, styles = text+string(max(cell.Rune, ' ')), append(styles, cell.Style)
		}
	}
	return text, styles
}

// everyFigure has each item, with and without a tag, as the viewer's, a partner's and an opponent's.
func everyFigure() (all []figure) {
	for item := range engine.Captain + 1 {
		for _, tag := range [][2]rune{{}, {'r', '?'}} {
			all = append(all, figure{seat: engine.Blue, item: item, tag: tag}, figure{seat: engine.Yellow, friend: true, partner: true, item: item, tag: tag})
			if item != engine.NoItem {
				all = append(all, figure{seat: engine.Red, friend: true, own: true, item: item, tag: tag})
			}
		}
	}
	return all
}

// Outside its body, a stone with anything on it has the shape of a bare one.
func TestNothingLeavesItsStone(t *testing.T) {
	eachLook(func(name string, blank func() *draw.Canvas, l Layout) {
		at := l.at(blank(), 1, engine.StoneAt(4, 4))
		outline := func() (runes []rune) {
			for y := at.y - at.rise; y < at.y+2*at.rise; y++ {
				for x := at.x - at.pitch; x <= at.x+at.pitch; x++ {
					if cell := at.c.At(x, y); !at.bodyArea().Has(x, y) {
						runes = append(runes, cell.Rune, rune(cell.Style.Bg))
					}
				}
			}
			return runes
		}
		if shapely(at.c.Look) {
			at.fill(draw.Stone)
		}
		bare := outline()
		for _, f := range everyFigure() {
			for _, m := range []*marker{nil, &inHand, &inHandASCII, &attackable, &planned, &highlighted, &inClash, &threatened} {
				if m == &inHand && !shapely(at.c.Look) {
					continue
				}
				blank()
				f.paint(at, &english, m)
				if !slices.Equal(outline(), bare) {
					t.Fatalf("%s: %+v with marker %v leaves its stone", name, f, m)
				}
				if text, _ := at.shown(); f.own && !strings.ContainsRune(text, english[f.item]) {
					t.Fatalf("%s: %+v with marker %v shows %q, without its letter", name, f, m, text)
				}
			}
		}
	})
}

// opening returns a match of four whose first move is due.
func opening(t *testing.T, mode engine.Mode) *engine.Match {
	match := engine.NewMatch(mode)
	for i, line := range append(slices.Repeat([]string{"setup RPSRDCSP"}, 4), "throw paper", "throw rock", "throw rock", "throw rock") {
		if a, err := engine.ParseAction(line); err != nil || match.Apply(engine.Seat(i%4), a) != nil {
			t.Fatal(line, err)
		}
	}
	return &match
}

func sceneOf(v engine.View) Scene {
	return Scene{View: &v, Facing: 1, Letters: &english, Cursor: engine.NoStone, Picked: engine.NoStone}
}

// bright reports whether a figure is filled with light, and has no hood.
func bright(at spot, seat engine.Seat) bool {
	_, styles := at.shown()
	switch look := at.c.Look; {
	case look.Depth == draw.NoColour:
		return slices.ContainsFunc(styles, func(s draw.Style) bool { return s.Attr&draw.Reverse != 0 })
	case look.Painted():
		return slices.ContainsFunc(styles, func(s draw.Style) bool { return s.Bg == draw.Seat(seat) })
	}
	return !slices.ContainsFunc(styles, func(s draw.Style) bool { return s.Bg == draw.Ink || s.Bg == draw.SeatDark(seat) })
}

func TestOneSideIsBrightAndEverySeatHasItsOwnText(t *testing.T) {
	side := engine.Pairs.Side
	for _, c := range []struct {
		mode   engine.Mode
		viewer engine.Seat
		bright engine.Seats
	}{
		{engine.Pairs, engine.Red, side(engine.Red)},
		{engine.Pairs, engine.Green, side(engine.Blue)},
		{engine.Pairs, engine.NoSeat, side(engine.Red)},
		{engine.FFA4, engine.Yellow, engine.Seats(0).With(engine.Yellow)},
		{engine.FFA4, engine.NoSeat, 0},
	} {
		scene := sceneOf(opening(t, c.mode).View(c.viewer))
		eachLook(func(name string, blank func() *draw.Canvas, l Layout) {
			canvas, seats := blank(), map[string]engine.Seat{}
			scene.Draw(canvas, l)
			for seat := range c.mode.Seats().All() {
				at := l.at(canvas, 1, c.mode.Home(seat)[0])
				if got := bright(at, seat); got != c.bright.Has(seat) {
					t.Errorf("%s: to %s in %s, %s is bright: %t", name, c.viewer, c.mode, seat, got)
				}
				text, _ := at.shown()
				if other, taken := seats[text]; taken {
					t.Errorf("%s: to %s in %s, %s and %s are both %q", name, c.viewer, c.mode, seat, other, text)
				}
				seats[text] = seat
			}
		})
	}
}

func TestEachMarkerHasItsOwnTextAndNoPlayersColour(t *testing.T) {
	view := opening(t, engine.Pairs).View(engine.Red)
	own := view.Legal[0].From
	free := view.Legal[0].To
	for stone, markings := range map[engine.Stone]map[string]func(s *Scene){
		own: {
			"in hand":    func(s *Scene) { s.Picked = own },
			"clash":      func(s *Scene) { s.Fight = s.Fight.With(own) },
			"threatened": func(s *Scene) { s.Threatened = s.Threatened.With(own) },
		},
		free: {},
	} {
		markings["nothing"] = func(*Scene) {}
		markings["in reach"] = func(s *Scene) { s.Marked = s.Marked.With(stone) }
		markings["highlighted"] = func(s *Scene) { s.Highlighted = s.Highlighted.With(stone) }
		markings["planned"] = func(s *Scene) { s.Planned = Step{own, free} }
		eachLook(func(name string, blank func() *draw.Canvas, l Layout) {
			meanings := map[string]string{}
			for meaning, mark := range markings {
				scene, at := sceneOf(view), l.at(blank(), 1, stone)
				mark(&scene)
				scene.Draw(at.c, l)
				text, _ := at.shown()
				if other, taken := meanings[text]; taken {
					t.Errorf("%s: on %s, %q means both %s and %s", name, stone, text, meaning, other)
				}
				meanings[text] = meaning
				if end := at.c.At(at.x-at.reach(), at.middle()).Style; meaning != "nothing" && max(end.Fg, end.Bg) >= draw.Seat(engine.Red) {
					t.Errorf("%s: on %s, %s has a player's colour", name, stone, meaning)
				}
			}
		})
	}
}

func TestAKnownItemKeepsItsLetterUnderAMarker(t *testing.T) {
	eachLook(func(name string, blank func() *draw.Canvas, l Layout) {
		at, f := l.at(blank(), 1, engine.StoneAt(4, 4)), figure{seat: engine.Blue, item: engine.Paper}
		f.paint(at, &english, &attackable)
		if text, _ := at.shown(); !strings.ContainsRune(text, 'P') {
			t.Errorf("%s: got %q", name, text)
		}
	})
}

func TestAViewWithNoSeatHasTheFavouredSideBright(t *testing.T) {
	scene := sceneOf(opening(t, engine.Pairs).Revealed(engine.NoSeat))
	scene.Favoured = engine.Green
	eachLook(func(name string, blank func() *draw.Canvas, l Layout) {
		canvas := blank()
		scene.Draw(canvas, l)
		for seat := range engine.Pairs.Seats().All() {
			if got := bright(l.at(canvas, 1, engine.Pairs.Home(seat)[0]), seat); got != engine.Pairs.Side(engine.Green).Has(seat) {
				t.Errorf("%s: %s is bright: %t", name, seat, got)
			}
		}
	})
}

func TestOnlyAnOpponentsBadgeIsDark(t *testing.T) {
	eachLook(func(name string, blank func() *draw.Canvas, _ Layout) {
		for viewer, want := range map[engine.Seat]bool{engine.Red: true, engine.Yellow: true, engine.Blue: false, engine.NoSeat: true} {
			c := blank()
			Badge(c, c.Pen(c.Bounds()), engine.Red, engine.Pairs, viewer)
			if got := bright(spot{c, &tiny, 1, 0}, engine.Red); got != want {
				t.Errorf("%s: to %s, red's badge is bright: %t", name, viewer, got)
			}
		}
	})
}
