package panel

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/known"
	"tsuefa/tui/internal/lang"
)

// Text is a few words in a style.
type Text struct {
	Words string
	Style draw.Style
}

// Player is what a table knows of a seat beyond the view. All of it may be missing.
type Player struct {
	Detail   string    // a rating or a level
	News     Text      // what is unusual just now
	Presence string    // that they are here; it takes room from the name, and never from the army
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

// inTurn lists a team in the order of play, ending with the viewer.
func inTurn(v *engine.View, team engine.Seats, seats []engine.Seat) []engine.Seat {
	for i := range engine.Seat(engine.MaxSeats) {
		if seat := (v.You + 1 + i) % engine.MaxSeats; team.Has(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// PlayersHeight returns the rows that Players takes.
func PlayersHeight(v *engine.View) int {
	if others, _ := teams(v); others == 0 {
		return 2*v.Mode.Seats().Len() + 2
	}
	return 2*v.Mode.Seats().Len() + 4
}

// Players draws a box for the others and one for the viewer's side, which is lit on the viewer's turn.
func (p Panel) Players(c *draw.Canvas, r draw.Rect, players *Players) {
	v, facts := p.View, known.From(p.View)
	others, ours := teams(v)
	for _, team := range [...]engine.Seats{others, ours} {
		if team == 0 {
			continue
		}
		var box draw.Rect
		box, r = top(r, 2*team.Len()+2)
		line, title := draw.Rule, draw.Quiet
		if team.Has(v.You) && v.Waiting.Has(v.You) {
			line, title = draw.Style{Fg: draw.Accent}, draw.Heading
		}
		rows := frame(c, box, p.title(team), line, title)
		for _, seat := range inTurn(v, team, make([]engine.Seat, 0, engine.MaxSeats)) {
			name := players[seat].clock(c, rows.Row(0))
			spare := p.status(c, rows.Row(1), seat, p.news(seat, players), &facts)
			p.name(c, players[seat].presence(c, spare, name), seat, players[seat].Detail, rows.W >= roomyArmy)
			rows = rows.Below(2)
		}
		if sign, meaning := p.doubt(team, &facts, rows.W); sign != "" {
			Footnote(c, box, sign, meaning)
		}
	}
}

// Brief is Players in one row for each seat, with a bracket round each pair.
func (p Panel) Brief(c *draw.Canvas, r draw.Rect, players *Players) {
	v, facts := p.View, known.From(p.View)
	others, ours := teams(v)
	for i, seat := range inTurn(v, ours, inTurn(v, others, make([]engine.Seat, 0, engine.MaxSeats))) {
		row := r.Row(i)
		if v.Mode == engine.Pairs {
			c.Set(row.X, row.Y, [...]rune{'╭', '╰'}[i%2], draw.Quiet)
		}
		row = row.After(2)
		row.W--
		name, army := row, row.After(max(row.W/2-4, 0))
		name.W -= army.W + 1
		spare := p.status(c, players[seat].clock(c, army), seat, p.news(seat, players), &facts)
		left := players[seat].presence(c, spare, name)
		p.name(c, left, seat, players[seat].Detail, left == name)
	}
}

func (p Panel) title(team engine.Seats) string {
	switch v := p.View; {
	case v.You == engine.NoSeat && v.Mode == engine.Pairs:
		return lang.Capital(p.Lang.List([]string{p.Lang.Seat(team.First()), p.Lang.Seat(team.First() + 2)}))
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

// presence writes in the spare room after the army, or else beside the name. It returns the room for the name.
func (p *Player) presence(c *draw.Canvas, spare, name draw.Rect) draw.Rect {
	switch {
	case p.Presence == "":
	case draw.Width(p.Presence) <= spare.W:
		c.Right(spare, p.Presence, draw.Success)
	default:
		return c.Right(name, p.Presence, draw.Success)
	}
	return name
}

// name also marks, just before the row, whose turn it is or who has won.
func (p Panel) name(c *draw.Canvas, r draw.Rect, seat engine.Seat, detail string, badge bool) {
	style := draw.Style{Fg: draw.SeatText(seat), Attr: draw.Bold}
	switch v := p.View; {
	case v.Winners.Has(seat):
		c.Set(r.X-1, r.Y, '★', draw.Heading)
	case v.Waiting.Has(seat):
		c.Set(r.X-1, r.Y, '►', draw.Heading)
	case !v.Alive.Has(seat):
		style = draw.Quiet
	}
	name, pen := p.Lang.Player(p.Names[seat]), c.Pen(r)
	if name == "" {
		name = p.Lang.Seat(seat)
	}
	if badge {
		pen = board.Badge(c, pen, seat)
	} else {
		pen = board.Mark(c, pen, seat)
	}
	if pen = pen.Skip(1).Put(name, style).Skip(1); draw.Width(detail) <= pen.W {
		pen.Put(detail, draw.Quiet)
	}
}

func (p Panel) news(seat engine.Seat, players *Players) Text {
	switch v := p.View; {
	case players[seat].News.Words != "":
		return players[seat].News
	case !v.Alive.Has(seat) && v.Phase == engine.PhaseOver:
		return Text{p.Lang.T(downfall(v, seat)), draw.Quiet}
	case !v.Alive.Has(seat):
		return Text{p.Lang.T("match.out"), draw.Quiet}
	case v.Phase != engine.PhaseOver && v.Offers.Has(seat):
		return Text{p.Lang.T("match.offers"), draw.Heading}
	}
	return Text{}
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

// status is a seat's army and its news, or the news alone if both do not fit. It returns the room that is left.
func (p Panel) status(c *draw.Canvas, r draw.Rect, seat engine.Seat, news Text, facts *known.Facts) draw.Rect {
	pen, spare := c.Pen(r), draw.Width(news.Words)
	if p.View.Alive.Has(seat) {
		pen = p.army(c, r, seat, facts.Army(p.View, seat), spare+min(spare, 1))
	}
	return pen.Put(news.Words, news.Style).Skip(min(spare, 1)).Rect
}
