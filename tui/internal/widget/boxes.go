package widget

import (
	"cmp"
	"slices"
	"strconv"

	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/term"
)

// ClicksPerBox is how many click indexes each box has.
const ClicksPerBox = 1000

// Box is a list under a title, which is a message's id.
type Box struct {
	Title string
	Style draw.Style // of the title
	Entries
	Urgent bool // gets its room before the others
}

// Boxes share one cursor. The arrows lead through all their rows, and Tab from box to box.
type Boxes struct {
	All       []Box
	Focus     int
	Unfocused bool // the keys go to another part of the screen
}

// Find returns the index of the box with a title, or -1.
func (b *Boxes) Find(title string) int {
	return slices.IndexFunc(b.All, func(old Box) bool { return old.Title == title })
}

// Set keeps the cursor where it was, if that is still there. Empty boxes are left out.
func (b *Boxes) Set(all ...Box) {
	all = slices.DeleteFunc(all, func(next Box) bool { return len(next.Rows) == 0 })
	focus := 0
	for i := range all {
		if was := b.Find(all[i].Title); was >= 0 {
			rows := all[i].Rows
			all[i].Entries = b.All[was].Entries
			if all[i].Set(rows); was == b.Focus {
				focus = i
			} else if i > 0 {
				all[i].Index = 0
			}
		}
		all[i].First = i * ClicksPerBox
	}
	b.All, b.Focus = all, focus
}

// List returns the list that has the cursor.
func (b *Boxes) List() *Entries {
	if len(b.All) == 0 {
		return new(Entries)
	}
	return &b.All[b.Focus].Entries
}

// Enter moves the cursor to a box, going round. A list shows its top again when
// it is left, apart from the first, to which the cursor keeps coming back.
func (b *Boxes) Enter(i int) {
	if i = (i + len(b.All)) % len(b.All); i != b.Focus && b.Focus > 0 {
		b.List().Index = 0
	}
	b.Focus = i
}

// Key moves the cursor, or hands the key to its list.
func (b *Boxes) Key(k term.Key) {
	switch list := b.List(); {
	case len(b.All) == 0:
	case k.Name == term.Click:
		b.Enter(k.Index / ClicksPerBox)
		b.List().Press(k)
	case k.Name == term.Tab:
		b.Enter(b.Focus + 1)
	case k.Name == term.BackTab:
		b.Enter(b.Focus - 1)
	case k.Name == term.Down && list.Index == len(list.Rows)-1:
		b.Enter(b.Focus + 1)
		b.List().Index = 0
	case k.Name == term.Up && list.Index == 0:
		b.Enter(b.Focus - 1)
		b.List().Index = len(b.List().Rows) - 1
	default:
		list.Press(k)
	}
}

// shareRows shares out so many rows among the boxes from one of them on. A box
// without a frame may get none until the cursor comes, so that an urgent one has more.
func (b *Boxes) shareRows(from, rows int, framed bool) (shares []int, left int) {
	shares, left = make([]int, len(b.All)), rows
	give := func(most int, only func(i int) bool) {
		for share := range most {
			for i := from; i < len(b.All) && left > 0; i++ {
				if shares[i] == share && share < len(b.All[i].Rows) && only(i) {
					shares[i], left = share+1, left-1
				}
			}
		}
	}
	give(2, func(i int) bool { return framed || i == b.Focus })
	give(rows, func(i int) bool { return b.All[i].Urgent })
	give(rows, func(int) bool { return true })
	return shares[from:], max(left, 0)
}

// borderRows is how many rows a box takes beside its list: a frame, or in a narrow window only a rule.
func borderRows(c *draw.Canvas) int {
	if c.Bounds().W < WideWindow {
		return 1
	}
	return 2
}

// Draw stacks the boxes from one of them on. The last takes the room that is left.
func (b *Boxes) Draw(c *draw.Canvas, r draw.Rect, on Base, from int) {
	shares, left := b.shareRows(from, r.H-borderRows(c)*len(b.All[from:]), borderRows(c) > 1)
	for i, rows := range shares {
		if i == len(shares)-1 {
			rows += left
		}
		box, focused := &b.All[from+i], from+i == b.Focus && !b.Unfocused
		area := draw.Rect{X: r.X, Y: r.Y, W: r.W, H: min(rows+borderRows(c), r.H)}
		c.Clickable(area, draw.Target{Index: box.First + ClicksPerBox - 1})
		box.DrawLit(c, box.drawBorder(c, area, on.Lang.T(box.Title), focused), focused)
		r = r.Below(area.H)
	}
}

// drawBorder returns the inside. It counts the rows if not all are in sight.
func (b *Box) drawBorder(c *draw.Canvas, r draw.Rect, title string, focused bool) (in draw.Rect) {
	style := cmp.Or(b.Style, draw.Quiet)
	if focused {
		style = draw.Heading
	}
	if in = r.Below(1); borderRows(c) > 1 {
		in = Panel(c, r, "", focused)
	} else {
		c.Fill(r.Row(0), '─', draw.Rule)
	}
	top := r.Row(0).Inset(borderRows(c), 0)
	c.Pen(top).Put(" "+title+" ", style)
	if all := Count(len(b.Rows)); len(b.Rows) > in.H && focused {
		c.Right(top, " "+Count(b.Index+1)+"/"+all+" ", draw.Quiet)
	} else if len(b.Rows) > in.H {
		c.Right(top, " "+all+" ", draw.Quiet)
	}
	return in
}

// WideWindow is the width that has room for two columns, and for frames round lists.
const WideWindow = 72

// Count spells a number, and returns "" for zero.
func Count(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
