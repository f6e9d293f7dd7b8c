package plain

import (
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/evening"
)

func (v *visit) evening(t *protocol.Table) evening.Table {
	return evening.Table{Table: t, Lang: v.lang, Viewer: v.status.Name}
}

// eveningFacts are about who plays next at a table, and who waits.
func (v *visit) eveningFacts(t *protocol.Table) (facts []string) {
	l, e := v.lang, v.evening(t)
	if !e.Lasts() {
		return nil
	}
	facts = append(facts, v.absentGuest())
	if !e.Running() {
		facts = append(facts, v.betweenMatches(e)...)
	}
	if e.Shared() {
		facts = append(facts, e.Queue(), e.Custom())
	}
	switch {
	case e.Place() > 0:
		facts = append(facts, l.T("evening.text.place", "Place", strconv.Itoa(e.Place())))
	case e.MayQueue():
		facts = append(facts, l.T("evening.text.may_queue"))
	}
	if v.status.Host && len(t.Lineup.Queue) > 0 && t.Lineup.Rotation == protocol.RotateNone {
		facts = append(facts, l.T("evening.text.host"))
	}
	return facts
}

// absentGuest asks a guest who watches whether the seat of one who has dropped out is theirs.
func (v *visit) absentGuest() string {
	if t := v.status.Table; v.status.Guest && t != nil && v.evening(t).Lasts() {
		return v.evening(t).AbsentGuest()
	}
	return ""
}

func (v *visit) betweenMatches(e evening.Table) (facts []string) {
	l := v.lang
	if len(e.Lineup.Scores) > 1 {
		var scores []string
		for _, score := range e.Lineup.Scores {
			scores = append(scores, score.Name+" "+e.Score(score))
		}
		facts = append(facts, l.T("evening.text.score", "Scores", strings.Join(scores, ", ")))
	}
	switch {
	case e.View == nil && e.Free() > 0: // the seats are told one by one
	case e.View == nil && e.Mode == engine.Pairs:
		facts = append(facts, l.T("evening.text.teams", "LineUp", e.LineUp()), e.Awaited())
	case e.View == nil:
		facts = append(facts, e.Awaited())
	case e.Shared():
		facts = append(facts, l.T("evening.text.next", "LineUp", e.LineUp()), e.Awaited())
		if e.You != engine.NoSeat && !e.Chairs[e.You].Ready {
			facts = append(facts, l.T("evening.text.get_ready"))
		}
	}
	return facts
}
