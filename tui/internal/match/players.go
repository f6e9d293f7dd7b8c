package match

import (
	"strconv"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/panel"
)

// emote is a wink or a giggle, shown beside its player for a moment.
type emote struct {
	kind  string
	until time.Time
}

const (
	emoteTime = 4 * time.Second
	lowTime   = 20 * time.Second
	lowDays   = 3 * time.Hour // of a daily turn
)

// players returns what the table adds to the view.
func (s *stage) players(c *draw.Canvas) (players panel.Players) {
	if s.table == nil {
		return players
	}
	for seat := range s.table.Mode.Seats().All() {
		p := &players[seat]
		if s.table.View == nil {
			p.Detail = s.vacancy(s.table.Chairs[seat])
			continue
		}
		p.Detail = s.detail(seat)
		p.News.Words, p.News.Style = s.news(c, seat)
		switch {
		case s.table.View.Phase == engine.PhaseOver && s.table.Played > 0:
			s.score(p, seat)
		case s.daily():
			p.Clock = s.days(c, seat)
		case s.table.Clock != (protocol.Clock{}):
			s.clock(c, p, seat)
		}
		if chair := s.table.Chairs[seat]; s.daily() && seat != s.table.You && chair.Taken && chair.Computer == 0 && !chair.Away {
			p.Presence = s.Lang.T("daily.here")
		}
	}
	return players
}

func (s *stage) detail(seat engine.Seat) string {
	switch p := s.table.Players[seat]; {
	case s.table.Chairs[seat].Covered:
		return s.Lang.T("daily.covered")
	case p.Computer != 0:
		return s.Lang.Level(p.Computer)
	case p.Bot:
		return s.Lang.T("match.bot")
	case !s.table.Rated:
		return ""
	}
	return lang.Rating(s.table.Players[seat].Rating)
}

func (s *stage) score(p *panel.Player, seat engine.Seat) {
	p.Clock = panel.Text{Words: "★" + strconv.Itoa(s.chairOf(seat).Wins), Style: draw.Heading}
	if change := s.table.Players[seat].Change; change > 0 {
		p.Change = panel.Text{Words: lang.Signed(change), Style: draw.Success}
	} else if change < 0 {
		p.Change = panel.Text{Words: lang.Signed(change), Style: draw.Warning}
	}
}

func (s *stage) clock(c *draw.Canvas, p *panel.Player, seat engine.Seat) {
	t := s.table.Time
	if t.Running != seat {
		p.Clock = panel.Text{Words: draw.TimeLeft(t.Left[seat]), Style: draw.Quiet}
		return
	}
	left := t.Remaining(seat, c.Now)
	p.Until, p.Clock.Style = c.Now.Add(left), draw.Style{Fg: draw.Bad, Attr: draw.Bold | draw.Reverse}
	if left > lowTime {
		p.Clock.Style = draw.Strong
		c.Again(left - lowTime)
	}
}

// days is the clock of a daily match. Only whoever it waits for has one, as each turn has the whole time.
func (s *stage) days(c *draw.Canvas, seat engine.Seat) panel.Text {
	switch t := s.table.Time; {
	case !s.view().Waiting.Has(seat) || s.table.Chairs[seat].Computer != 0:
		return panel.Text{}
	case t.Deadline.IsZero():
		return panel.Text{Words: s.Lang.Span(t.Left[seat]), Style: draw.Quiet}
	case t.Deadline.Sub(c.Now) < lowDays:
		return panel.Text{Words: s.Left(c, t.Deadline), Style: draw.Warning}
	default:
		return panel.Text{Words: s.Left(c, t.Deadline), Style: draw.Strong}
	}
}

// news says what is unusual about a seat just now.
func (s *stage) news(c *draw.Canvas, seat engine.Seat) (string, draw.Style) {
	if e := s.emotes[seat]; c.Now.Before(e.until) {
		c.Again(e.until.Sub(c.Now))
		return s.Lang.T("match.face." + e.kind), draw.Heading
	}
	chair, over := s.table.Chairs[seat], s.view().Phase == engine.PhaseOver
	switch {
	case over && s.lineup().Shared():
		return s.seatNews(seat)
	case over && chair.Ready && chair.Computer == 0:
		return s.Lang.T("match.wants_rematch"), draw.Success
	case over && !chair.Taken:
		return s.Lang.T("match.gone"), draw.Quiet
	case !over && !s.view().Alive.Has(seat):
	case !over && chair.StandIn:
		return s.Lang.T("match.stand_in"), draw.Warning
	case s.daily(): // to be away is the usual thing
	case chair.Away && c.Now.Before(chair.WaitUntil):
		return s.Lang.T("match.away") + " " + c.Countdown(chair.WaitUntil), draw.Warning
	case chair.Away:
		return s.Lang.T("match.away"), draw.Warning
	}
	return "", draw.Plain
}
