package match

import (
	"strconv"
	"time"
	"unicode"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/board"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

// emote is a wink or a giggle, shown beside its player for a moment.
type emote struct {
	kind  string
	until time.Time
}

const (
	emoteTime = 4 * time.Second
	lowTime   = 20 * time.Second
)

// drawPlayers lists the seats in the order of play, ending with the viewer's.
func (s *stage) drawPlayers(c *draw.Canvas, p plan, v *engine.View) {
	count, first := v.Mode.Seats().Len(), int(v.You)+1
	if v.You == engine.NoSeat {
		first = 1 // red's home is at the bottom
	}
	for i := range count {
		seat := engine.Seat((first + i) % count)
		if p.stacked {
			half := p.players.W / 2
			s.drawBrief(c, draw.Rect{X: i % 2 * half, Y: p.players.Y + i/2, W: half - 1, H: 1}, v, seat)
			continue
		}
		top, indent := p.players.Row(i*p.players.H/count), min(p.players.W/30+1, 2)
		top.W--
		s.drawName(c, s.drawClock(c, top, seat), v, seat, indent)
		under := draw.Rect{X: top.X, Y: top.Y + 1, W: top.W, H: 1}.After(indent)
		word, style := s.news(c, v, seat)
		if word == "" {
			word, style = s.role(v, seat), draw.Quiet
		}
		under = under.After(min(4, max(under.W-draw.Width(word)-v.Fallen[seat].Len()-3, 0)))
		s.drawFallen(c, c.Pen(under).Put(word, style).Skip(1).Rect, v, seat)
	}
}

// drawBrief fits a player into half a row.
func (s *stage) drawBrief(c *draw.Canvas, r draw.Rect, v *engine.View, seat engine.Seat) {
	r = s.drawClock(c, r, seat)
	if news, style := s.news(c, v, seat); news != "" {
		s.drawName(c, c.Right(r.After(5), news, style).After(-5), v, seat, 1)
		return
	}
	if fallen := v.Fallen[seat].Len(); fallen > 0 {
		r = c.Right(r, "×"+strconv.Itoa(fallen), draw.Quiet)
	}
	s.drawName(c, r, v, seat, 1)
}

func (s *stage) drawName(c *draw.Canvas, r draw.Rect, v *engine.View, seat engine.Seat, indent int) {
	style := draw.Style{Fg: draw.SeatText(seat)}
	switch {
	case v.Winners.Has(seat):
		style.Attr = draw.Bold
		c.Text(r, "★", draw.Heading)
	case v.Waiting.Has(seat):
		style.Attr = draw.Bold
		c.Text(r, "►", draw.Heading)
	case !v.Alive.Has(seat):
		style = draw.Quiet
	case seat != v.You && v.You != engine.NoSeat && v.Mode.Side(v.You).Has(seat):
		c.Text(r, "+", draw.Quiet)
	}
	name := s.Lang.Player(s.narrator.Names[seat])
	if name == "" {
		name = s.Lang.Seat(seat)
	}
	pen := board.Badge(c, c.Pen(r).Skip(indent), seat).Skip(1).Put(name, style).Skip(1)
	if s.table == nil {
		return
	}
	if detail := s.detail(s.table.Players[seat]); draw.Width(detail) <= pen.W {
		pen.Put(detail, draw.Quiet)
	}
}

func (s *stage) detail(p lobby.Player) string {
	switch {
	case p.Computer != 0:
		return s.Lang.Level(p.Computer)
	case p.Bot:
		return s.Lang.T("match.bot")
	case !s.table.Rated:
		return ""
	}
	return lang.Rating(p.Rating)
}

// drawClock writes at the right the clock, or after a match the running score.
func (s *stage) drawClock(c *draw.Canvas, r draw.Rect, seat engine.Seat) draw.Rect {
	t := s.table
	switch {
	case t == nil:
		return r
	case t.View.Phase == engine.PhaseOver && t.Played > 0:
		r = c.Right(r, "★"+strconv.Itoa(t.Chairs[seat].Wins), draw.Heading)
		if change := t.Players[seat].Change; change > 0 {
			return c.Right(r, lang.Signed(change), draw.Success)
		} else if change < 0 {
			return c.Right(r, lang.Signed(change), draw.Warning)
		}
		return r
	case t.Clock == lobby.Clock{}:
		return r
	}
	if t.Time.Running != seat {
		return c.Right(r, draw.TimeLeft(t.Time.Left[seat]), draw.Quiet)
	}
	left, style := t.Time.Remaining(seat, c.Now), draw.Style{Fg: draw.Bad, Attr: draw.Bold | draw.Reverse}
	if left > lowTime {
		style = draw.Strong
		c.Again(left - lowTime)
	}
	return c.RunClock(r, c.Now.Add(left), style)
}

func (s *stage) role(v *engine.View, seat engine.Seat) string {
	switch {
	case v.You == engine.NoSeat:
	case seat == v.You:
		return s.Lang.T("who.you")
	case v.Mode.Side(v.You).Has(seat):
		return s.Lang.T("match.partner")
	}
	return ""
}

// news says what is unusual about a seat just now.
func (s *stage) news(c *draw.Canvas, v *engine.View, seat engine.Seat) (string, draw.Style) {
	if e := s.emotes[seat]; c.Now.Before(e.until) {
		c.Again(e.until.Sub(c.Now))
		return s.Lang.T("match.face." + e.kind), draw.Heading
	}
	var chair lobby.Chair
	if s.table != nil {
		chair = s.table.Chairs[seat]
	}
	over := v.Phase == engine.PhaseOver
	switch {
	case over && chair.Ready && chair.Computer == 0:
		return s.Lang.T("match.wants_rematch"), draw.Success
	case over && s.table != nil && !chair.Taken:
		return s.Lang.T("match.gone"), draw.Quiet
	case !over && !v.Alive.Has(seat):
		return s.Lang.T("match.out"), draw.Quiet
	case !over && chair.StandIn:
		return s.Lang.T("match.stand_in"), draw.Warning
	case chair.Away && c.Now.Before(chair.WaitUntil):
		return s.Lang.T("match.away") + " " + c.Countdown(chair.WaitUntil), draw.Warning
	case chair.Away:
		return s.Lang.T("match.away"), draw.Warning
	case !over && v.Offers.Has(seat):
		return s.Lang.T("match.offers"), draw.Heading
	}
	return "", draw.Plain
}

// drawFallen lists a seat's fallen at the right: capitals if they are known, else small
// letters for what each was last seen as.
func (s *stage) drawFallen(c *draw.Canvas, r draw.Rect, v *engine.View, seat engine.Seat) {
	fallen := v.Fallen[seat]
	if fallen.Len() == 0 || r.W < 2 {
		return
	}
	step := min(max((r.W-1)/fallen.Len(), 1), 2)
	r = r.After(max(r.W-3-step*(fallen.Len()-1), 0))
	x := r.X + 2
	put := func(letter rune, style draw.Style) {
		if x < r.Right() {
			c.Set(x, r.Y, letter, style)
		}
		x += step
	}
	c.Text(r, "×", draw.Quiet)
	for item := engine.Rock; item <= engine.Captain; item++ {
		for range fallen[item] {
			put(s.letters[item], draw.Plain)
		}
	}
	for place := range engine.FiguresPerSeat {
		if f := v.Figures[seat.Figure(place)]; f.Stone == engine.NoStone && fallen[engine.NoItem] > 0 {
			put(unicode.ToLower(s.letters[f.LastSeen]), draw.Quiet)
		}
	}
}
