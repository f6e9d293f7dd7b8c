package live

import (
	"tsuefa/engine"
	"tsuefa/tui/internal/stage"
)

// askNext adds the ways on to the result of a finished match, which is the prompt.
func (m *live) askNext() {
	l, t, q := m.Lang, m.table, &m.controls.Question
	m.stage.Scene.Cursor = engine.NoStone
	if note := l.RatingNote(t.Players[:]); note != "" {
		q.Text += " " + note
	}
	m.addTournamentResult()
	switch {
	case t.Tournament != "":
		q.Add(l.T("tournament.to_page"), m.Act("watch "+t.Tournament))
	case m.lineup().Shared() || m.lineup().MayQueue():
		m.askAtSharedTable()
	case t.You != engine.NoSeat:
		m.addRematch(q)
	}
	if level := t.NextLevel; level != 0 {
		q.Add(l.T("review.harder", "Level", l.Level(level)), func() {
			if _, ok := m.Do("harder"); ok {
				m.Do("set level " + level.String())
			}
		})
	}
	if m.view().Result.Reveals() {
		q.Add(l.T("match.replay"), func() { m.ShowReplay(t.Code) })
	}
	m.addNextMatch()
	if m.daily() {
		q.Add(l.T("daily.home"), m.Act("leave"))
		return
	}
	q.Index = 0                                                    // the others are here, and wait for an answer
	if t.Tournament == "" || t.Tournament != m.Status.Tournament { // else leaving would lead to the standings too
		q.Add(l.T("match.leave"), m.Act("leave"))
	}
}

// addRematch gives the buttons of a player at a table that has no queue.
func (m *live) addRematch(q *stage.Question) {
	l, t := m.Lang, m.table
	full, mixOffered := true, false
	for seat := range t.Mode.Seats().All() {
		chair := t.Chairs[seat]
		full = full && chair.Taken
		mixOffered = mixOffered || t.Mix && chair.Ready && chair.Computer == 0
	}
	rematch := func(label string) {
		q.Options = append(q.Options, stage.Option{Label: label, Key: "r", Do: m.Act("rematch")})
	}
	switch {
	case !full && m.daily():
	case !full:
		q.Add(l.T("match.reopen"), m.Act("reopen"))
	case t.Chairs[t.You].Ready:
		q.Add(l.T("match.rematch_asked"), func() {})
	case mixOffered:
		if rematch(l.T("match.rematch_mixed")); t.Mode == engine.Pairs {
			q.Add(l.T("match.same_partners"), m.Act("rematch same"))
		}
	default:
		if rematch(l.T("match.rematch")); t.Mode == engine.Pairs {
			q.Add(l.T("match.new_partners"), m.Act("rematch mix"))
		}
	}
}
