package live

import (
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/panel"
	"tsuefa/tui/internal/stage"
	"tsuefa/tui/internal/standings"
)

// roomyHeading is the width from which the top line has room for all its words.
const roomyHeading = 60

// tournamentNews is what the screen has said of its match's tournament.
type tournamentNews struct {
	result   string // added to the match's own
	ended    bool
	previous bool // how the match before has ended
}

// followTournament keeps a result's place up to date, and announces the tournament's end to those who still play.
func (m *live) followTournament() {
	s, told := m.Status.Standing, m.tournament
	if s == nil {
		return
	}
	m.tournament.ended = s.Ended()
	switch over := m.view().Phase == engine.PhaseOver; {
	case over && m.tournamentResult() != told.result:
		m.askAnew(m.view(), false)
	case !over && s.Ended() && !told.ended:
		m.Bell()
		m.SayUntilKey(m.Lang.Ending(s) + " " + m.Lang.Outlasted(m.table.Rated))
	case s.Previous != nil && !told.previous && m.Status.Table.You != engine.NoSeat && m.view().Phase == engine.PhaseSetup:
		m.tournament.previous = true
		m.SayUntilKey(m.Lang.ScoredBefore(s))
	}
}

// tournamentResult says what a finished match means in its tournament, if it has one.
func (m *live) tournamentResult() string {
	s := m.Status.Standing
	if s == nil {
		return ""
	}
	return strings.TrimSpace(m.Lang.Scored(s, m.view().Result) + " " + m.Lang.Ending(s))
}

func (m *live) addTournamentResult() {
	if m.tournament.ended && m.tournament.result == "" { // the result repeats what was announced
		m.ClearNotice()
	}
	if m.tournament.result = m.tournamentResult(); m.tournament.result != "" {
		m.controls.Question.Text += " " + m.tournament.result
	}
}

// tournamentHeading has the time or the round, and the viewer's place and points instead of the match's terms.
func (m *live) tournamentHeading(c *draw.Canvas, usual stage.Heading) stage.Heading {
	l, s := m.Lang, m.Status.Standing
	if s == nil {
		return usual
	}
	narrow := c.Bounds().W < roomyHeading
	h := stage.Heading{Title: l.Format(s.Tournament), Note: m.tournamentNote(usual.Note)}
	progress, place, points := &h.Details[0], &h.Details[1], &h.Details[2]
	switch {
	case s.Ended():
		*progress = l.T("standing.ended")
	case s.Rounds > 0:
		*progress = l.T("tournament.round", "Round", strconv.Itoa(s.Round), "Rounds", strconv.Itoa(s.Rounds))
		if narrow {
			h.Title, *progress = lang.Capital(*progress), ""
		}
	case narrow || h.Note != "":
		*progress = m.arenaTime(c, s.Ends)
	default:
		*progress = l.T("standing.left", "Time", m.arenaTime(c, s.Ends))
	}
	switch {
	case !s.Placed:
		h.Details[3] = m.table.Code
	case m.view().Phase == engine.PhaseOver && m.stage.Revealing(c.Now): // the points would give the last clash away
	case s.Rank == 0:
		*points = l.CountPoints(s.Points)
	default:
		*place = l.T("standing.brief_place", "Place", l.Ordinal(s.Rank), "Of", strconv.Itoa(s.Entrants))
		*points = l.CountPoints(s.Points)
	}
	return h
}

// drawTournamentTitle takes rows from the panel, as the board leaves the top line room for only a word.
// The picture of a clash comes first.
func (m *live) drawTournamentTitle(c *draw.Canvas, layout *stage.Layout) {
	s := m.Status.Standing
	if s == nil || layout.Stacked {
		return
	}
	r := layout.Rest.After(1)
	r.H -= panel.CardHeight
	layout.Rest = layout.Rest.Below(standings.Title(c, r, s.Title, draw.Style{Fg: draw.Accent}))
}

// tournamentNote replaces the size of the audience, which would leave no room for the viewer's place.
func (m *live) tournamentNote(usual string) string {
	switch s := m.Status.Standing; {
	case usual != m.watchers:
	case s.Late && m.view().Phase != engine.PhaseOver:
		return m.Lang.T("standing.no_points")
	case s.Placed:
		return ""
	}
	return usual
}

// arenaTime counts in minutes until the last one, so that it costs few frames and is no second clock to watch.
func (m *live) arenaTime(c *draw.Canvas, ends time.Time) string {
	left := m.Left(c, ends)
	if minutes := int(ends.Sub(c.Now).Minutes()); 0 < minutes && minutes < 60 {
		return m.Lang.N("tournament.minutes", minutes)
	}
	return left
}
