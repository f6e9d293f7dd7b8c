package menus

import (
	"cmp"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/widget"
)

// matches opens the list of the player's own, under their inbox.
func (r base) matches() {
	var own cached[pending]
	r.Push(&overview{base: r, title: "menu.matches", wide: true, build: func() []box {
		a := own.get(r, r.pending)
		var running, waiting, more []widget.Entry
		for _, m := range a.matches {
			switch {
			case wantsPlayer(m) || m.Code == r.Status.Elsewhere:
			case m.Started:
				running = append(running, r.matchRow(m))
			default:
				waiting = append(waiting, r.matchRow(m))
			}
		}
		if a.hasNews() {
			more = append(more, r.Row("matches.seen", r.Act("inbox clear")))
		}
		more = append(more, r.Row("menu.challenge", r.challengeSomebody), r.Row("menu.daily", r.openChallenge))
		if !r.Status.Guest {
			more = append(more, r.Row("matches.finished", func() { r.profile(r.Status.Name) }))
		}
		first := boxOf(waitingBox, r.waitingRows(a))
		first.urgent = true
		return []box{first, boxOf("matches.running", running), boxOf("matches.waiting", waiting), boxOf("matches.more", more)}
	}})
}

func (r base) matchRow(m protocol.OwnMatch) widget.Entry {
	l := r.Lang
	row := widget.Entry{
		ID: m.Code, Tone: draw.Quiet, Label: r.opponents(m.Mode, m.Seat, m.Players), Detail: r.Lang.BriefTerms(m.Mode, m.Clock),
		About: r.describe(m.Mode, m.Clock, m.Rated, m.Seat, m.Players), Do: r.Act("join " + m.Code),
	}
	if !m.Due.IsZero() {
		row.Timer = r.timeLeft(m.Due)
	}
	switch {
	case m.YourTurn:
		row.Tag, row.Tone = l.T("tag.your_turn"), widget.Urgent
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

func (r base) opponents(mode engine.Mode, own engine.Seat, players []protocol.Player) string {
	return r.Lang.Names(players, mode.Seats()&^mode.Side(own))
}

func (r base) partnerOf(mode engine.Mode, own engine.Seat, players []protocol.Player) string {
	return r.Lang.Names(players, mode.Side(own).Without(own))
}

// describe spells the terms of a player's match, and names their partner.
func (r base) describe(mode engine.Mode, clock protocol.Clock, rated bool, own engine.Seat, players []protocol.Player) string {
	parts := []string{r.Lang.Mode(mode), r.Lang.Clock(clock.String()), r.Lang.Rated(rated)}
	if partner := r.partnerOf(mode, own, players); partner != "" {
		parts = append(parts, r.Lang.T("matches.with", "Name", partner))
	}
	return lang.Dotted(parts...)
}
