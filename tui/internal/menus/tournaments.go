package menus

import (
	"time"

	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

// rereadTournaments keeps a busy lobby's wakes from each costing a query.
const rereadTournaments = 2 * time.Second

// tournaments opens the list of them.
func (r base) tournaments() {
	var list lobby.Tournaments
	var readAt time.Time
	page := 0
	turn := func(step int) func() { return func() { page, readAt = page+step, time.Time{} } }
	r.open(func() content {
		l := r.Lang
		if time.Since(readAt) > rereadTournaments {
			var err error
			if list, err = r.Session.Tournaments(page); err != nil {
				r.Fail(err)
			}
			readAt = time.Now()
		}
		c := content{title: l.T("tournament.title"), wide: len(list.List) > 0}
		if len(list.List) == 0 {
			c.text = l.T("tournament.none")
		}
		if page > 0 {
			c.entries = append(c.entries, entry{label: l.T("tournament.newer"), do: turn(-1)})
		}
		for _, t := range list.List {
			c.entries = append(c.entries, r.tournamentEntry(t))
		}
		if list.Next != "" {
			c.entries = append(c.entries, entry{label: l.T("tournament.older"), do: turn(1)})
		}
		organise := entry{key: "o", label: l.T("tournament.organise"), about: l.T("tournament.organise.about"), do: r.organise}
		if r.Status.Guest {
			organise.about, organise.do = l.T("error.guest"), func() { r.Warn(l.T("error.guest")) }
		}
		c.entries = append([]entry{organise}, c.entries...)
		return c
	})
}

// tournamentEntry opens a tournament's page.
func (r base) tournamentEntry(t lobby.Tournament) entry {
	l := r.Lang
	open := t.State == "waiting" || t.State == "running"
	e := entry{
		id: t.Code, label: l.Format(t), loud: open && t.Entered, quiet: t.State == "cancelled", do: r.Act("watch " + t.Code),
		note: lang.Dotted(r.Lang.BriefTerms(t.Mode, t.Clock), r.Lang.Rated(t.Rated), l.N("tournament.entrants", t.Entrants)),
		timer: func(c *draw.Canvas) string {
			return l.Stage(t, func(until time.Time) string { return r.Left(c, until) })
		},
		about: lang.Dotted(r.Lang.BriefTerms(t.Mode, t.Clock), l.Extent(t), l.N("tournament.entrants", t.Entrants), l.T("tournament.by", "Name", l.Player(t.Organiser))),
	}
	switch {
	case !open:
		e.value, e.timer = l.Stage(t, nil), nil // names may be long, and give way to the label
		e.about = t.Ends.Format(time.DateOnly) + " · " + e.about
	case !t.Starts.IsZero():
		e.about = l.Start(t) + " · " + e.about
	}
	return e
}

// nextTournamentRow also calls attention to one that has begun.
func (r base) nextTournamentRow(t lobby.Tournament) entry {
	row := r.tournamentEntry(t)
	row.loud = t.Entered || t.State == "running"
	return row
}

const winsKey = "w"

// winsLine is for a profile that has any.
func (r base) winsLine(p lobby.Profile) []string {
	if len(p.TournamentsWon) == 0 {
		return nil
	}
	return []string{"★ " + r.Lang.N("tournament.wins", len(p.TournamentsWon))}
}

func (r base) tournamentWins(p lobby.Profile) {
	r.open(func() content {
		c := content{title: p.Name + " · " + r.winsLine(p)[0], wide: true}
		for _, t := range p.TournamentsWon {
			row := r.tournamentEntry(t)
			row.value = t.Ends.Format(time.DateOnly)
			c.entries = append(c.entries, row)
		}
		return c
	})
}
