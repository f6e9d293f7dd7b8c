package panel

import (
	"cmp"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
)

// Text is a few words in a style.
type Text struct {
	Words string
	Style draw.Style
}

// Player is what a table knows of a seat beyond the view. All of it may be missing.
type Player struct {
	Detail   string    // a rating or a level
	News     Text      // what is unusual just now; it takes the place of the count of figures
	Presence string    // that they are here
	Clock    Text      // such as "5:21" or "2d 23h"; or the score
	Until    time.Time // if set, the clock counts down to this by itself
	Change   Text      // of the rating
}

// Players is a Player for each seat.
type Players [engine.MaxSeats]Player

// teams groups the seats, with the viewer's side last. The first group may be empty.
func teams(v *engine.View) (others, ours engine.Seats) {
	switch {
	case v.You != engine.NoSeat:
		ours = v.Mode.Side(v.You)
	case v.Mode == engine.Pairs:
		ours = v.Mode.Side(engine.Red) // whose home is at the bottom
	default:
		ours = v.Mode.Seats()
	}
	return v.Mode.Seats() &^ ours, ours
}

// listed returns the seats team by team, each in the order of play, ending with the viewer.
func listed(v *engine.View) []engine.Seat {
	others, ours := teams(v)
	seats := make([]engine.Seat, 0, engine.MaxSeats)
	for _, team := range [...]engine.Seats{others, ours} {
		for i := range engine.Seat(engine.MaxSeats) {
			if seat := (v.You + 1 + i) % engine.MaxSeats; team.Has(seat) {
				seats = append(seats, seat)
			}
		}
	}
	return seats
}

// PlayersHeight returns the rows that Players takes.
func PlayersHeight(v *engine.View) int {
	if others, _ := teams(v); others == 0 {
		return 2*v.Mode.Seats().Len() + 1
	}
	return 2*v.Mode.Seats().Len() + 2
}

// Players draws two rows for each seat, under a heading for the others and one for the viewer's side.
func (p Panel) Players(c *draw.Canvas, r draw.Rect, players *Players) {
	others, ours := teams(p.View)
	for i, seat := range listed(p.View) {
		switch {
		case i == 0:
			Section(c, r, p.title(cmp.Or(others, ours)), ArmiesKey, p.Lang.T("panel.details"))
			r = r.Below(1)
		case i == others.Len():
			Section(c, r, p.title(ours), "", "")
			r = r.Below(1)
		}
		var rows draw.Rect
		rows, r = top(r, 2)
		p.highlight(c, rows, seat)
		p.name(c, players[seat].clock(c, rows.Row(0)), seat, players[seat].Detail)
		p.status(c, rows.Row(1).After(board.MarkWidth(c.Look)+2), seat, &players[seat])
	}
}

// The columns of Brief.
const (
	teamWidth = 5
	nameWidth = 11
)

// Brief is Players in one row for each seat. A word or a bracket says who plays together.
func (p Panel) Brief(c *draw.Canvas, r draw.Rect, players *Players) {
	v := p.View
	for i, seat := range listed(v) {
		row := r.Row(i)
		p.highlight(c, row, seat)
		if v.Mode == engine.Pairs && v.You != engine.NoSeat {
			c.Text(row, p.Lang.T([...]string{"panel.them", "panel.us"}[i/2]), draw.Quiet)
			row = row.After(teamWidth)
		} else if v.Mode == engine.Pairs {
			row = c.Pen(row).Put([...]string{"╭", "╰"}[i%2], draw.Quiet).Rect
		}
		row.W--
		name := row
		name.W = max(nameWidth, row.W/3)
		p.name(c, name, seat, players[seat].Detail)
		status := players[seat].clock(c, row.After(name.W+1))
		status.W--
		p.status(c, status, seat, &players[seat])
	}
}

func (p Panel) title(team engine.Seats) string {
	switch v := p.View; {
	case v.You == engine.NoSeat && v.Mode == engine.Pairs:
		return p.Lang.T("panel.team")
	case v.You == engine.NoSeat:
		return p.Lang.T("panel.players")
	case team.Has(v.You) && team.Len() > 1:
		return p.Lang.T("panel.your_team")
	case team.Has(v.You):
		return p.Lang.T("panel.you")
	case team.Len() > 1:
		return p.Lang.T("panel.opponents")
	}
	return p.Lang.T("panel.opponent")
}

// highlight tints the rows of a seat that the match waits for.
func (p Panel) highlight(c *draw.Canvas, rows draw.Rect, seat engine.Seat) {
	if p.View.Waiting.Has(seat) {
		c.Fill(rows, ' ', draw.Style{Bg: draw.Stone})
	}
}

// clock writes at the right of a row, and returns the room that is left.
func (p *Player) clock(c *draw.Canvas, r draw.Rect) draw.Rect {
	if !p.Until.IsZero() {
		return c.RunClock(r, p.Until, p.Clock.Style)
	}
	for _, text := range [...]Text{p.Clock, p.Change} {
		if text.Words != "" {
			r = c.Right(r, text.Words, text.Style)
		}
	}
	return r
}

// name also marks, in the row's first column, whose turn it is or who has won.
func (p Panel) name(c *draw.Canvas, r draw.Rect, seat engine.Seat, detail string) {
	v, style := p.View, draw.Style{Fg: draw.SeatText(seat), Attr: draw.Bold}
	switch {
	case v.Winners.Has(seat):
		c.Text(r, "★", draw.Strong)
	case v.Waiting.Has(seat):
		c.Text(r, "►", draw.Strong)
	case !v.Alive.Has(seat):
		style = draw.Quiet
	}
	pen := board.Mark(c, c.Pen(r.After(1)), seat).Skip(1)
	name := cmp.Or(p.Lang.Player(p.Names[seat]), p.Lang.Seat(seat))
	if seat == v.You && v.Mode == engine.Pairs {
		if name = p.Lang.T("panel.own_name", "Name", name); draw.Width(name) > pen.W {
			name = p.Who(seat)
		}
	}
	if pen = pen.Put(name, style).Skip(1); draw.Width(detail) <= pen.W {
		pen.Put(detail, draw.Quiet)
	}
}

// turn says of a seat that it is to move, or, among more than two, that it is next.
func (p Panel) turn(seat engine.Seat) Text {
	switch v := p.View; {
	case v.Turn == engine.NoSeat:
	case v.Phase == engine.PhaseMove && seat == v.Turn:
		return Text{p.Says(seat, "panel.turn"), draw.Strong}
	case v.Alive.Len() > 2 && seat == nextAlive(v):
		return Text{p.Lang.T("panel.next"), draw.Plain}
	}
	return Text{}
}

func nextAlive(v *engine.View) engine.Seat {
	next := (v.Turn + 1) % engine.MaxSeats
	for !v.Alive.Has(next) {
		next = (next + 1) % engine.MaxSeats
	}
	return next
}

// status writes one text about a seat, and at the right another if it stands well apart.
func (p Panel) status(c *draw.Canvas, r draw.Rect, seat engine.Seat, player *Player) {
	left, right := player.News, p.turn(seat)
	switch v := p.View; {
	case left.Words != "":
	case !v.Alive.Has(seat) && v.Phase == engine.PhaseOver:
		left = Text{p.Lang.T(downfall(v, seat)), draw.Quiet}
	case !v.Alive.Has(seat):
		left = Text{p.Lang.T("match.out"), draw.Strong}
	case v.Phase != engine.PhaseOver && v.Offers.Has(seat):
		left = Text{p.Lang.T("match.offers"), draw.Strong}
	default:
		left = Text{p.Lang.N("panel.count", engine.FiguresPerSeat-v.Fallen[seat].Len()), draw.Quiet}
	}
	if player.Presence != "" {
		right = Text{player.Presence, draw.Plain}
	}
	if pen := c.Pen(r).Put(left.Words, left.Style).Skip(2); draw.Width(right.Words) <= pen.W {
		c.Right(pen.Rect, right.Words, right.Style)
	}
}

// downfall names the message that says how a seat went out.
func downfall(v *engine.View, seat engine.Seat) string {
	for _, e := range slices.Backward(v.Events) {
		switch {
		case e.Kind != engine.EventResign || e.Seat != seat:
		case e.Reason == engine.NoReason:
			return "panel.resigned"
		default:
			return "panel.resigned_" + e.Reason.String()
		}
	}
	return "panel.captain_lost"
}
