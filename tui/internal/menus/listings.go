package menus

import (
	"slices"
	"strconv"
	"strings"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/screen/replay"
	"tsuefa/tui/internal/widget"
)

func first[T any](list []T, most int) []T { return list[:min(len(list), most)] }

// tableRows are the listed live tables with a free seat.
func (r base) tableRows(open []protocol.Listing) (rows []widget.Entry) {
	for _, t := range open {
		row := r.listingRow(t, func() {
			if err := r.join(t.Code); err != nil {
				r.Fail(err)
			}
		})
		row.Loud, row.Label, row.Detail = true, r.Lang.Names(t.Players, t.Mode.Seats()), r.Lang.BriefTerms(t.Mode, t.Clock)
		rows = append(rows, row)
	}
	return rows
}

// runningRows are the listed matches to watch.
func (r base) runningRows(running []protocol.Listing) (rows []widget.Entry) {
	l := r.Lang
	for _, t := range running {
		row, side := r.listingRow(t, r.Act("watch "+t.Code)), t.Mode.Side(0)
		row.Label = l.T("results.running", "One", l.Names(t.Players, side), "Other", l.Names(t.Players, t.Mode.Seats()&^side))
		row.Loud, row.Detail, row.Value = true, r.Lang.BriefTerms(t.Mode, t.Clock), "● "+l.T("lobby.watch")
		row.About = lang.Dotted(row.Detail, row.About)
		rows = append(rows, row)
	}
	return rows
}

func (r base) listingRow(t protocol.Listing, do func()) widget.Entry {
	l := r.Lang
	var players []string
	for _, p := range t.Players {
		if p.Name != "" {
			players = append(players, l.Player(p.Name)+" ("+r.standing(p)+")")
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

// resultRows are the latest finished matches, to replay.
func (r base) resultRows(most int) (rows []widget.Entry) {
	results, _ := r.Session.Results() // the lobby has logged a failure, and the screens do without
	for _, m := range first(results, most) {
		rows = append(rows, widget.Entry{
			ID: strconv.FormatInt(m.Cursor, 10), Label: r.Lang.Outcome(m), Detail: r.Lang.BriefTerms(m.Mode, m.Clock), Timer: r.ago(m.Ended),
			About: lang.Dotted(r.Lang.T("results.about"), r.Lang.BriefTerms(m.Mode, m.Clock), r.Lang.Rated(m.Rated)), Do: func() { r.replayResult(m) },
		})
	}
	return rows
}

// replayResult finds the code of a private table's match in a player's history, which has it once that table is gone.
func (r base) replayResult(m protocol.Played) {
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
	r.replay(m.Code)
}

func (r base) replay(code string) {
	if record, err := r.Session.Record(code); err != nil {
		r.Fail(err)
	} else {
		r.Push(replay.New(r.App, code, record))
	}
}

// count is a value that is shown only above zero.
func count(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}
