package live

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
func (m *live) players(c *draw.Canvas) (players panel.Players) {
	// A score, a running clock or a wish for a rematch would tell how a throw or a clash ends.
	withheld := m.stage.Revealing(c.Now) || m.stage.PlayingBack() && m.view().Phase == engine.PhaseOver
	for seat := range m.table.Mode.Seats().All() {
		p := &players[seat]
		p.Detail = m.detail(seat)
		if !withheld || m.view().Phase != engine.PhaseOver {
			p.News.Words, p.News.Style = m.news(c, seat)
		}
		switch {
		case withheld && (m.daily() || m.table.Clock == protocol.Clock{}):
		case withheld:
			p.Clock = panel.Text{Words: draw.TimeLeft(m.table.Time.Left[seat]), Style: draw.Quiet}
		case m.table.View.Phase == engine.PhaseOver && m.table.Played > 0:
			m.score(p, seat)
		case m.daily():
			p.Clock = m.days(c, seat)
		case m.table.Clock != (protocol.Clock{}):
			m.setClock(c, p, seat)
		}
		if chair := m.table.Chairs[seat]; m.daily() && seat != m.table.You && chair.Taken && chair.Computer == 0 && !chair.Away {
			p.Presence = m.Lang.T("daily.here")
		}
	}
	return players
}

func (m *live) detail(seat engine.Seat) string {
	switch p := m.table.Players[seat]; {
	case m.table.Chairs[seat].Covered:
		return m.Lang.T("daily.covered")
	case p.Computer != 0:
		return m.Lang.Level(p.Computer)
	case p.Bot:
		return m.Lang.T("match.bot")
	case !m.table.Rated:
		return ""
	}
	return lang.Rating(m.table.Players[seat].Rating)
}

func (m *live) score(p *panel.Player, seat engine.Seat) {
	p.Clock = panel.Text{Words: "★" + strconv.Itoa(m.chairOf(seat).Wins), Style: draw.Heading}
	if change := m.table.Players[seat].Change; change > 0 {
		p.Change = panel.Text{Words: lang.Signed(change), Style: draw.Success}
	} else if change < 0 {
		p.Change = panel.Text{Words: lang.Signed(change), Style: draw.Warning}
	}
}

func (m *live) setClock(c *draw.Canvas, p *panel.Player, seat engine.Seat) {
	t := m.table.Time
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
func (m *live) days(c *draw.Canvas, seat engine.Seat) panel.Text {
	switch t := m.table.Time; {
	case !m.view().Waiting.Has(seat) || m.table.Chairs[seat].Computer != 0:
		return panel.Text{}
	case t.Deadline.IsZero():
		return panel.Text{Words: m.Lang.Span(t.Left[seat]), Style: draw.Quiet}
	case t.Deadline.Sub(c.Now) < lowDays:
		return panel.Text{Words: m.Left(c, t.Deadline), Style: draw.Warning}
	default:
		return panel.Text{Words: m.Left(c, t.Deadline), Style: draw.Strong}
	}
}

// news says what is unusual about a seat just now.
func (m *live) news(c *draw.Canvas, seat engine.Seat) (string, draw.Style) {
	if e := m.emotes[seat]; c.Now.Before(e.until) {
		c.Again(e.until.Sub(c.Now))
		return m.Lang.T("match.face." + e.kind), draw.Heading
	}
	chair, over := m.table.Chairs[seat], m.view().Phase == engine.PhaseOver
	switch {
	case over && m.lineup().Shared():
		return m.seatNews(seat)
	case over && chair.Ready && chair.Computer == 0:
		return m.Lang.T("match.wants_rematch"), draw.Success
	case over && !chair.Taken:
		return m.Lang.T("match.gone"), draw.Quiet
	case !over && !m.view().Alive.Has(seat):
	case !over && chair.StandIn:
		return m.Lang.T("match.stand_in"), draw.Warning
	case m.daily(): // to be away is the usual thing
	case chair.Away && c.Now.Before(chair.WaitUntil):
		return m.Lang.T("match.away") + " " + c.Countdown(chair.WaitUntil), draw.Warning
	case chair.Away:
		return m.Lang.T("match.away"), draw.Warning
	}
	return "", draw.Plain
}
