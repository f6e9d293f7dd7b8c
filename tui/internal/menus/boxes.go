package menus

import (
	"cmp"
	"slices"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/widget"
)

// clicksPerBox is how many click indexes each box has.
const clicksPerBox = 1000

// box is a list under a title, which is a message's id.
type box struct {
	title string
	widget.Entries
	urgent bool // gets its room before the others
}

// titles gives a box the same colour on every screen, so that it is found without reading.
var titles = map[string]draw.Style{
	waitingBox: {Fg: draw.SeatText(engine.Red), Attr: draw.Bold},
	openBox:    {Fg: draw.SeatText(engine.Blue), Attr: draw.Bold},
	todayBox:   {Fg: draw.SeatText(engine.Green), Attr: draw.Bold},
	latestBox:  draw.Strong,
}

func boxOf(title string, rows []widget.Entry) box {
	return box{title: title, Entries: widget.Entries{Rows: rows}}
}

// boxes share one cursor. The arrows lead through all their rows, and Tab from box to box.
type boxes struct {
	all   []box
	focus int
	away  bool // the keys go to another part of the screen
}

func (b *boxes) find(title string) int {
	return slices.IndexFunc(b.all, func(old box) bool { return old.title == title })
}

// set keeps the cursor where it was, if that is still there. Empty boxes are left out.
func (b *boxes) set(all ...box) {
	all = slices.DeleteFunc(all, func(next box) bool { return len(next.Rows) == 0 })
	focus := 0
	for i := range all {
		if was := b.find(all[i].title); was >= 0 {
			rows := all[i].Rows
			all[i].Entries = b.all[was].Entries
			if all[i].Set(rows); was == b.focus {
				focus = i
			} else if i > 0 {
				all[i].Index = 0
			}
		}
		all[i].First = i * clicksPerBox
	}
	b.all, b.focus = all, focus
}

func (b *boxes) list() *widget.Entries {
	if len(b.all) == 0 {
		return new(widget.Entries)
	}
	return &b.all[b.focus].Entries
}

// enter moves the cursor to a box, going round. A list shows its top again when
// it is left, apart from the first, to which the cursor keeps coming back.
func (b *boxes) enter(i int) {
	if i = (i + len(b.all)) % len(b.all); i != b.focus && b.focus > 0 {
		b.list().Index = 0
	}
	b.focus = i
}

func (b *boxes) key(k term.Key) {
	switch list := b.list(); {
	case len(b.all) == 0:
	case k.Name == term.Click:
		b.enter(k.Index / clicksPerBox)
		b.list().Press(k)
	case k.Name == term.Tab:
		b.enter(b.focus + 1)
	case k.Name == term.BackTab:
		b.enter(b.focus - 1)
	case k.Name == term.Down && list.Index == len(list.Rows)-1:
		b.enter(b.focus + 1)
		b.list().Index = 0
	case k.Name == term.Up && list.Index == 0:
		b.enter(b.focus - 1)
		b.list().Index = len(b.list().Rows) - 1
	default:
		list.Press(k)
	}
}

// shareRows shares out so many rows among the boxes from one of them on. A box
// without a frame may get none until the cursor comes, so that an urgent one has more.
func (b *boxes) shareRows(from, rows int, framed bool) (shares []int, left int) {
	shares, left = make([]int, len(b.all)), rows
	deal := func(most int, only func(i int) bool) {
		for share := range most {
			for i := from; i < len(b.all) && left > 0; i++ {
				if shares[i] == share && share < len(b.all[i].Rows) && only(i) {
					shares[i], left = share+1, left-1
				}
			}
		}
	}
	deal(2, func(i int) bool { return framed || i == b.focus })
	deal(rows, func(i int) bool { return b.all[i].urgent })
	deal(rows, func(int) bool { return true })
	return shares[from:], max(left, 0)
}

// edge is how many rows a box takes beside its list: a frame, or in a narrow window only a rule.
func edge(c *draw.Canvas) int {
	if c.Bounds().W < wideWindow {
		return 1
	}
	return 2
}

// draw stacks the boxes from one of them on. The last takes the room that is left.
func (b *boxes) draw(c *draw.Canvas, r draw.Rect, on base, from int) {
	shares, left := b.shareRows(from, r.H-edge(c)*len(b.all[from:]), edge(c) > 1)
	for i, rows := range shares {
		if i == len(shares)-1 {
			rows += left
		}
		box, lit := &b.all[from+i], from+i == b.focus && !b.away
		area := draw.Rect{X: r.X, Y: r.Y, W: r.W, H: min(rows+edge(c), r.H)}
		c.Clickable(area, draw.Target{Index: box.First + clicksPerBox - 1})
		box.DrawLit(c, box.drawEdge(c, area, on.Lang.T(box.title), lit), lit)
		r = r.Below(area.H)
	}
}

// drawEdge returns the inside. It counts the rows if not all are in sight.
func (b *box) drawEdge(c *draw.Canvas, r draw.Rect, title string, lit bool) (in draw.Rect) {
	style := cmp.Or(titles[b.title], draw.Quiet)
	if lit {
		style = draw.Heading
	}
	if in = r.Below(1); edge(c) > 1 {
		in = widget.Panel(c, r, "", lit)
	} else {
		c.Fill(r.Row(0), '─', draw.Rule)
	}
	top := r.Row(0).Inset(edge(c), 0)
	c.Pen(top).Put(" "+title+" ", style)
	if all := count(len(b.Rows)); len(b.Rows) > in.H && lit {
		c.Right(top, " "+count(b.Index+1)+"/"+all+" ", draw.Quiet)
	} else if len(b.Rows) > in.H {
		c.Right(top, " "+all+" ", draw.Quiet)
	}
	return in
}

const wideWindow = 72 // has room for two columns, and for frames round lists
