package tournament

import (
	"time"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/widget"
)

// rereadTournaments keeps a busy lobby's wakes from each costing a query.
const rereadTournaments = 2 * time.Second

// OpenList opens the list of them.
func OpenList(r widget.Base) {
	var list protocol.Tournaments
	var readAt time.Time
	page := 0
	turn := func(step int) func() { return func() { page, readAt = page+step, time.Time{} } }
	r.Open(func() widget.Content {
		l := r.Lang
		if time.Since(readAt) > rereadTournaments {
			var err error
			if list, err = r.Session.Tournaments(page); err != nil {
				r.Fail(err)
			}
			readAt = time.Now()
		}
		c := widget.Content{Title: l.T("tournament.title"), Wide: len(list.List) > 0}
		if len(list.List) == 0 {
			c.Text = l.T("tournament.none")
		}
		if page > 0 {
			c.Entries = append(c.Entries, widget.Entry{Label: l.T("tournament.newer"), Do: turn(-1)})
		}
		for _, t := range list.List {
			c.Entries = append(c.Entries, Row(r, t))
		}
		if list.Next != "" {
			c.Entries = append(c.Entries, widget.Entry{Label: l.T("tournament.older"), Do: turn(1)})
		}
		start := widget.Entry{Key: "o", Label: l.T("tournament.organise"), About: l.T("tournament.organise.about"), Do: func() { organise(r) }}
		if r.Status.Guest {
			start.About, start.Do = l.T("error.guest"), func() { r.Warn(l.T("error.guest")) }
		}
		c.Entries = append([]widget.Entry{start}, c.Entries...)
		return c
	})
}

// Row is the row that opens a tournament's page.
func Row(r widget.Base, t protocol.Tournament) widget.Entry {
	l := r.Lang
	open := t.State == "waiting" || t.State == "running"
	e := widget.Entry{
		ID: t.Code, Label: l.TournamentName(t), Loud: open && t.Entered, Quiet: t.State == "cancelled", Do: r.Act("watch " + t.Code),
		Note: lang.Dotted(r.Lang.BriefTerms(t.Mode, t.Clock), r.Lang.Rated(t.Rated), l.N("tournament.entrants", t.Entrants)),
		Timer: func(c *draw.Canvas) string {
			return l.Stage(t, func(until time.Time) string { return r.Left(c, until) })
		},
		About: lang.Dotted(r.Lang.BriefTerms(t.Mode, t.Clock), l.Extent(t), l.N("tournament.entrants", t.Entrants), l.T("tournament.by", "Name", l.Player(t.Organiser))),
	}
	if t.Title != "" {
		e.Note, e.About = lang.Dotted(l.Format(t), e.Note), lang.Dotted(l.Format(t), e.About)
	}
	if t.State == "waiting" && time.Until(t.Starts) > lang.Week {
		e.Timer = func(c *draw.Canvas) string { return l.Date(t.Starts, c.Now) }
	}
	switch {
	case !open:
		e.Value, e.Timer = l.Stage(t, nil), nil // names may be long, and give way to the label
		e.About = t.Ends.Format(time.DateOnly) + " · " + e.About
	case !t.Starts.IsZero():
		e.About = l.Start(t) + " · " + e.About
	}
	return e
}
