// Package listing makes the rows that several screens list: tables, seeks, results and friends.
package listing

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/terms"
	"tsuefa/tui/internal/widget"
)

// First returns at most so many from the start of a list.
func First[T any](list []T, most int) []T { return list[:min(len(list), most)] }

// Tables are the listed live tables with a free seat.
func Tables(r widget.Base, open []protocol.Listing) (rows []widget.Entry) {
	for _, t := range open {
		row := listingRow(r, t, r.Act("visit "+t.Code))
		row.Loud, row.Label, row.Detail = true, r.Lang.Names(t.Players, t.Mode.Seats()), r.Lang.BriefTerms(t.Mode, t.Clock)
		rows = append(rows, row)
	}
	return rows
}

// Running are the listed matches to watch.
func Running(r widget.Base, running []protocol.Listing) (rows []widget.Entry) {
	l := r.Lang
	for _, t := range running {
		row, side := listingRow(r, t, r.Act("watch "+t.Code)), t.Mode.Side(0)
		row.Label = l.T("results.running", "One", l.Names(t.Players, side), "Other", l.Names(t.Players, t.Mode.Seats()&^side))
		row.Loud, row.Detail, row.Value = true, r.Lang.BriefTerms(t.Mode, t.Clock), "● "+l.T("lobby.watch")
		row.About = lang.Dotted(row.Detail, row.About)
		rows = append(rows, row)
	}
	return rows
}

func listingRow(r widget.Base, t protocol.Listing, do func()) widget.Entry {
	l := r.Lang
	var players []string
	for _, p := range t.Players {
		if p.Name != "" {
			players = append(players, l.Player(p.Name)+" ("+r.Lang.KindOrRating(p)+")")
		}
	}
	about := []string{t.Code, strings.Join(players, ", "), r.Lang.Rated(t.Rated)}
	if free := len(t.Players) - len(players); free > 0 {
		about = append(about, l.N("lobby.free", free))
	}
	if t.Watchers > 0 {
		about = append(about, l.N("lobby.watching", t.Watchers))
	}
	return widget.Entry{ID: t.Code, About: lang.Dotted(about...), Do: do}
}

// Results are the latest finished matches, to replay.
func Results(r widget.Base, most int) (rows []widget.Entry) {
	results, _ := r.Session.Results() // the lobby has logged a failure, and the screens do without
	for _, m := range First(results, most) {
		rows = append(rows, widget.Entry{
			ID: strconv.FormatInt(m.Cursor, 10), Label: r.Lang.NeutralOutcome(m), Detail: r.Lang.BriefTerms(m.Mode, m.Clock), Timer: Ago(r, m.Ended),
			About: lang.Dotted(r.Lang.T("results.about"), r.Lang.BriefTerms(m.Mode, m.Clock), r.Lang.Rated(m.Rated)), Do: func() { replayResult(r, m) },
		})
	}
	return rows
}

// replayResult finds the code of a private table's match in a player's history, which has it once that table is gone.
func replayResult(r widget.Base, m protocol.Played) {
	for _, p := range m.Players {
		if m.Code != "" {
			break
		}
		page, _ := r.Session.History(p.Name, m.Cursor+1, 1) // a guest has none
		if i := slices.IndexFunc(page, func(listed protocol.Played) bool { return listed.Cursor == m.Cursor }); i >= 0 {
			m.Code = page[i].Code
		}
	}
	if m.Code == "" {
		r.Say(r.Lang.T("results.private"))
		return
	}
	r.ShowReplay(m.Code)
}

// Seeks are taken with one key.
func Seeks(r widget.Base, seeks protocol.Seeks) (rows []widget.Entry) {
	l := r.Lang
	for _, o := range seeks {
		row := widget.Entry{ID: o.Code, Label: o.From, Detail: r.Lang.BriefTerms(o.Mode, o.Clock), Loud: !o.Clock.Daily(), Do: r.Act("accept " + o.Code)}
		if o.AnyClock {
			row.Detail = lang.Dotted(l.Mode(o.Mode), r.Lang.BriefClock(terms.AnyClock))
		}
		what, free := l.T("lobby.seek_daily"), ""
		if row.Loud {
			what = l.T("lobby.seek_live")
		}
		if o.Rating.Points != 0 {
			row.Note = lang.Rating(o.Rating)
		}
		if o.Free > 1 {
			free = l.N("lobby.free", o.Free)
		}
		row.About = lang.Dotted(what, free, r.Lang.Rated(o.Rated))
		rows = append(rows, row)
	}
	return rows
}

// Friend is the row that opens a friend's page.
func Friend(r widget.Base, f protocol.Friend) widget.Entry {
	row := widget.Entry{ID: f.Name, Label: f.Name, About: r.Lang.T("lobby.person.about"), Loud: f.Online, Do: func() { r.ShowPerson(f.Name) }}
	if f.Playing {
		row.Value = "● " + r.Lang.T("people.playing")
	} else if f.Online {
		row.Value = "● " + r.Lang.T("people.here")
	}
	return row
}

// Ago shows an age as a row's value.
func Ago(r widget.Base, then time.Time) widget.Timer {
	return func(c *draw.Canvas) string { return r.Ago(c, then) }
}

// Verdict says how a match went for its Seat, as the last word of a message's id.
func Verdict(m protocol.Played) (word string, tone draw.Style) {
	switch {
	case m.Result == engine.Aborted:
		return "aborted", draw.Quiet
	case m.Winners.Has(m.Seat):
		return "won", draw.Success
	case m.Result == engine.Drawn:
		return "drawn", draw.Quiet
	}
	return "lost", draw.Style{Fg: draw.Bad}
}
