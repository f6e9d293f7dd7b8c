package live

import (
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/lineup"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/ui"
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

// roster words what the table knows of the players beyond the view: clocks, ratings, scores and news.
type roster struct {
	app    *ui.App
	stage  *stage.Stage
	table  lineup.Table
	emotes [engine.MaxSeats]emote
}

func (r *roster) players(c *draw.Canvas) (players panel.Players) {
	// A score, a running clock or a wish for a rematch would tell how a throw or a clash ends.
	withheld := r.stage.Revealing(c.Now) || r.stage.PlayingBack() && r.stage.View().Phase == engine.PhaseOver
	for seat := range r.table.Mode.Seats().All() {
		p := &players[seat]
		p.Detail = r.detail(seat)
		if !withheld || r.stage.View().Phase != engine.PhaseOver {
			p.News.Words, p.News.Style = r.news(c, seat)
		}
		switch {
		case withheld && (r.table.Clock.Daily() || r.table.Clock == protocol.Clock{}):
		case withheld:
			p.Clock = panel.Text{Words: draw.TimeLeft(r.table.Time.Left[seat]), Style: draw.Quiet}
		case r.stage.View().Phase == engine.PhaseOver && r.table.Played > 0:
			r.score(p, seat)
		case r.table.Clock.Daily():
			p.Clock = r.days(c, seat)
		case r.table.Clock != (protocol.Clock{}):
			r.clock(c, p, seat)
		}
		if chair := r.table.Chairs[seat]; r.table.Clock.Daily() && seat != r.table.You && chair.Taken && chair.Computer == 0 && !chair.Away {
			p.Presence = r.app.Lang.T("daily.here")
		}
	}
	return players
}

func (r *roster) detail(seat engine.Seat) string {
	switch p := r.table.Players[seat]; {
	case r.table.Chairs[seat].Covered:
		return r.app.Lang.T("daily.covered")
	case p.Computer != 0:
		return r.app.Lang.Level(p.Computer)
	case p.Bot:
		return r.app.Lang.T("match.bot")
	case !r.table.Rated:
		return ""
	}
	return lang.Rating(r.table.Players[seat].Rating)
}

func (r *roster) score(p *panel.Player, seat engine.Seat) {
	if r.table.Played > 1 { // after one match it would only repeat the result
		p.Clock = panel.Text{Words: r.app.Lang.N("table.wins", r.chairOf(seat).Wins), Style: draw.Heading}
	}
	if change := r.table.Players[seat].Change; change > 0 {
		p.Change = panel.Text{Words: lang.Signed(change), Style: draw.Success}
	} else if change < 0 {
		p.Change = panel.Text{Words: lang.Signed(change), Style: draw.Warning}
	}
}

func (r *roster) clock(c *draw.Canvas, p *panel.Player, seat engine.Seat) {
	t := r.table.Time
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
func (r *roster) days(c *draw.Canvas, seat engine.Seat) panel.Text {
	switch t := r.table.Time; {
	case !r.stage.View().Waiting.Has(seat) || r.table.Chairs[seat].Computer != 0:
		return panel.Text{}
	case t.Deadline.IsZero():
		return panel.Text{Words: r.app.Lang.Span(t.Left[seat]), Style: draw.Quiet}
	case t.Deadline.Sub(c.Now) < lowDays:
		return panel.Text{Words: r.app.Left(c, t.Deadline), Style: draw.Warning}
	default:
		return panel.Text{Words: r.app.Left(c, t.Deadline), Style: draw.Strong}
	}
}

// news says what is unusual about a seat just now.
func (r *roster) news(c *draw.Canvas, seat engine.Seat) (string, draw.Style) {
	if e := r.emotes[seat]; c.Now.Before(e.until) {
		c.Again(e.until.Sub(c.Now))
		return r.app.Lang.T("match.face." + e.kind), draw.Heading
	}
	chair, over := r.table.Chairs[seat], r.stage.View().Phase == engine.PhaseOver
	switch {
	case over && r.table.Shared():
		return r.seatNews(seat)
	case over && chair.Ready && chair.Computer == 0:
		return r.app.Lang.T("match.wants_rematch"), draw.Success
	case over && !chair.Taken:
		return r.app.Lang.T("match.gone"), draw.Quiet
	case !over && !r.stage.View().Alive.Has(seat):
	case !over && chair.StandIn:
		return r.app.Lang.T("match.stand_in"), draw.Warning
	case r.table.Clock.Daily(): // to be away is the usual thing
	case chair.Away && c.Now.Before(chair.WaitUntil):
		return r.app.Lang.T("match.away") + " " + c.Countdown(chair.WaitUntil), draw.Warning
	case chair.Away:
		return r.app.Lang.T("match.away"), draw.Warning
	}
	return "", draw.Plain
}

// chairOf returns the chair of whoever played a seat: after the match it may be another, or none.
func (r *roster) chairOf(seat engine.Seat) protocol.Chair {
	e := r.table
	chair, name := e.Chairs[seat], e.Players[seat].Name
	if e.Running() || !e.Lasts() || chair.Name == name {
		return chair
	}
	if i := slices.IndexFunc(e.Chairs[:], func(c protocol.Chair) bool { return c.Taken && c.Name == name }); i >= 0 {
		return e.Chairs[i]
	}
	for _, score := range e.Lineup.Scores {
		if score.Name == name {
			return protocol.Chair{Wins: score.Wins}
		}
	}
	return protocol.Chair{}
}

// seatNews says of the player of a finished match's seat whether they play the next.
func (r *roster) seatNews(seat engine.Seat) (string, draw.Style) {
	e := r.table
	switch chair := r.chairOf(seat); {
	case chair.Away:
		return r.app.Lang.T("match.away"), draw.Warning
	case slices.Contains(e.Lineup.Queue, e.Players[seat].Name):
		return r.app.Lang.T("lineup.queued"), draw.Quiet
	case !chair.Taken && seat != r.stage.View().You:
		return r.app.Lang.T("match.gone"), draw.Quiet
	}
	return "", draw.Plain
}
