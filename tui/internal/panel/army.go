package panel

import (
	"slices"
	"strconv"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
)

// ArmiesKey shows and hides the table of Armies.
const ArmiesKey = "c"

// ArmiesHeight is the rows that Armies takes.
const ArmiesHeight = 7

// Armies draws a table of how many of each item everybody has, as far as the viewer
// can know. It returns the room under it.
func (p Panel) Armies(c *draw.Canvas, r draw.Rect) draw.Rect {
	box, rest := top(r, ArmiesHeight)
	c.Fill(box, ' ', draw.Plain)
	table, facts := Section(c, box, p.Lang.T("panel.armies"), ArmiesKey, p.Lang.T("panel.no_details")), known.From(p.View)
	share := (table.W - itemWidth) / max(p.View.Alive.Len(), 1)
	seats := slices.DeleteFunc(listed(p.View), func(seat engine.Seat) bool { return !p.View.Alive.Has(seat) })
	named := !slices.ContainsFunc(seats, func(seat engine.Seat) bool { return board.MarkWidth(c.Look)+draw.Width(p.Who(seat))+2 > share })
	for _, seat := range slices.Backward(seats) {
		column := armyColumn(c, table, facts.Army(p.View, seat), share)
		if pen := board.Mark(c, c.Pen(column), seat); named {
			pen.Skip(1).Put(p.Who(seat), draw.Style{Fg: draw.SeatText(seat)})
		}
		table.W -= column.W + 1
	}
	for item := engine.Rock; item <= engine.Captain; item++ {
		c.Text(table.Row(int(item)), p.Lang.Item(item), draw.Plain)
	}
	return rest
}

// itemWidth is that of the longest name of an item.
const itemWidth = 8

// armyColumn draws an army's numbers at the right of the table, and returns their column.
// With the gap before it, that takes its share of the table, or more if the numbers need it.
func armyColumn(c *draw.Canvas, table draw.Rect, army known.Army, share int) draw.Rect {
	width := max(share, board.MarkWidth(c.Look)+1)
	if army.Least != army.Most {
		width = max(width, draw.Width(" 1–2"))
	}
	column := table.After(table.W - width + 1)
	for item := engine.Rock; item <= engine.Captain; item++ {
		count, style := strconv.Itoa(int(army.Most[item])), draw.Strong
		if least := army.Least[item]; least < army.Most[item] {
			count = strconv.Itoa(int(least)) + "–" + count
		} else if least == 0 {
			style = draw.Quiet
		}
		c.Text(column.Row(int(item)), count, style)
	}
	return column
}
