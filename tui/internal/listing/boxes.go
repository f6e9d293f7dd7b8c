package listing

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/widget"
)

// The titles of the boxes that several screens have.
const (
	WaitingBox = "home.waiting"
	OpenBox    = "home.open"
	TodayBox   = "home.today"
	LatestBox  = "home.latest"
)

// TitleStyles gives a box the same colour on every screen, so that it is found without reading.
var TitleStyles = map[string]draw.Style{
	WaitingBox: {Fg: draw.SeatText(engine.Red), Attr: draw.Bold},
	OpenBox:    {Fg: draw.SeatText(engine.Blue), Attr: draw.Bold},
	TodayBox:   {Fg: draw.SeatText(engine.Green), Attr: draw.Bold},
	LatestBox:  draw.Strong,
}

// Box puts rows under a title, which is a message's id. What waits for the player gets its room first.
func Box(title string, rows []widget.Entry) widget.Box {
	return widget.Box{Title: title, Style: TitleStyles[title], Urgent: title == WaitingBox, Entries: widget.Entries{Rows: rows}}
}
