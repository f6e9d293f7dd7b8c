package menus

import (
	"cmp"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

// matches opens the list of the player's own, under their inbox.
func (r base) matches() {
	var own cached[agenda]
	r.Push(&overview{base: r, title: "menu.matches", wide: true, build: func() []box {
		a := own.get(r, r.agenda)
		var running, waiting, more []entry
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
			more = append(more, r.row("matches.seen", r.Act("inbox clear")))
		}
		more = append(more, r.row("menu.challenge", r.challengeSomebody), r.row("menu.daily", r.openChallenge))
		if !r.Status.Guest {
			more = append(more, r.row("matches.finished", func() { r.profile(r.Status.Name) }))
		}
		first := boxOf(waitingBox, r.waitingRows(a))
		first.urgent = true
		return []box{first, boxOf("matches.running", running), boxOf("matches.waiting", waiting), boxOf("matches.more", more)}
	}})
}

func (r base) matchRow(m lobby.OwnMatch) entry {
	l := r.Lang
	row := entry{
		id: m.Code, tone: draw.Quiet, label: r.opponents(m.Mode, m.Seat, m.Players), detail: r.Lang.BriefTerms(m.Mode, m.Clock),
		about: r.describe(m.Mode, m.Clock, m.Rated, m.Seat, m.Players), do: r.Act("join " + m.Code),
	}
	if !m.Due.IsZero() {
		row.timer = r.timeLeft(m.Due)
	}
	switch {
	case m.YourTurn:
		row.tag, row.tone = l.T("tag.your_turn"), urgent
	case m.Started:
		row.tag = l.T("tag.their_turn")
	case len(m.Invited) > 0:
		row.tag, row.label = l.T("tag.invited"), strings.Join(m.Invited, ", ")
	case m.Seek:
		row.tag, row.label = l.T("tag.open"), cmp.Or(row.label, l.T("matches.anybody"))
	default:
		row.tag, row.label = l.T("tag.table"), cmp.Or(row.label, m.Code)
	}
	if !m.Started {
		row.about = l.T("matches.waiting.about")
	}
	if !m.Started && wantsPlayer(m) {
		row.tag, row.tone = l.T("tag.set_up"), urgent
	}
	return row
}

func (r base) opponents(mode engine.Mode, own engine.Seat, players []lobby.Player) string {
	return r.Lang.Names(players, mode.Seats()&^mode.Side(own))
}

func (r base) partnerOf(mode engine.Mode, own engine.Seat, players []lobby.Player) string {
	return r.Lang.Names(players, mode.Side(own).Without(own))
}

// describe spells the terms of a player's match, and names their partner.
func (r base) describe(mode engine.Mode, clock lobby.Clock, rated bool, own engine.Seat, players []lobby.Player) string {
	parts := []string{r.Lang.Mode(mode), r.Lang.Clock(clock.String()), r.Lang.Rated(rated)}
	if partner := r.partnerOf(mode, own, players); partner != "" {
		parts = append(parts, r.Lang.T("matches.with", "Name", partner))
	}
	return lang.Dotted(parts...)
}
