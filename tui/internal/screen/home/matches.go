package home

import (
	"cmp"
	"strings"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/cache"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/listing"
	"tsuefa/tui/internal/screen/newmatch"
	"tsuefa/tui/internal/screen/profile"
	"tsuefa/tui/internal/widget"
)

// openMatches opens the list of the player's own, under their inbox.
func openMatches(r widget.Base) {
	var own cache.Value[pending]
	r.Push(&widget.Overview{Base: r, Title: "menu.matches", Wide: true, Build: func() []widget.Box {
		a := pendingOf(r, &own)
		var running, waiting, more []widget.Entry
		for _, m := range a.matches {
			switch {
			case wantsPlayer(m) || m.Code == r.Status.Elsewhere:
			case m.Started:
				running = append(running, matchRow(r, m))
			default:
				waiting = append(waiting, matchRow(r, m))
			}
		}
		if a.hasNews() {
			more = append(more, r.Row("matches.seen", r.Act("inbox clear")))
		}
		more = append(more, r.Row("menu.new", func() { newmatch.Open(r) }))
		if !r.Status.Guest {
			more = append(more, r.Row("matches.finished", func() { profile.Open(r, r.Status.Name) }))
		}
		return []widget.Box{listing.Box(listing.WaitingBox, waitingRows(r, a)), listing.Box("matches.running", running), listing.Box("matches.waiting", waiting), listing.Box("matches.more", more)}
	}})
}

func matchRow(r widget.Base, m protocol.OwnMatch) widget.Entry {
	l := r.Lang
	row := widget.Entry{
		ID: m.Code, Tone: draw.Quiet, Label: r.Lang.Opponents(m.Mode, m.Seat, m.Players), Detail: r.Lang.BriefTerms(m.Mode, m.Clock),
		About: r.Lang.MatchTerms(m.Mode, m.Clock, m.Rated, m.Seat, m.Players), Do: r.Act("join " + m.Code),
	}
	if !m.Due.IsZero() {
		row.Timer = timeLeft(r, m.Due)
	}
	switch {
	case m.YourTurn:
		row.Tag, row.Tone = l.T("tag.your_turn"), widget.Urgent
	case m.Adjourned:
		row.Tag, row.Timer = l.T("tag.adjourned"), listing.Ago(r, m.Played)
	case m.Out:
		row.Tag, row.Timer = l.T("tag.out"), nil
	case m.Started:
		row.Tag = l.T("tag.their_turn")
	case len(m.Invited) > 0:
		row.Tag, row.Label = l.T("tag.invited"), strings.Join(m.Invited, ", ")
	case m.Seek:
		row.Tag, row.Label = l.T("tag.open"), cmp.Or(row.Label, l.T("matches.anybody"))
	default:
		row.Tag, row.Label = l.T("tag.table"), cmp.Or(row.Label, m.Code)
	}
	if !m.Started {
		row.About = l.T("matches.waiting.about")
	}
	if !m.Started && wantsPlayer(m) {
		row.Tag, row.Tone = l.T("tag.set_up"), widget.Urgent
	}
	return row
}
