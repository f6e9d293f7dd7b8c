package plain

import (
	"strconv"
	"strings"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lineup"
)

func (ts *textSession) lineup(t *protocol.Table) lineup.Table {
	return lineup.Table{Table: t, Lang: ts.lang, Viewer: ts.status.Name}
}

// lineupFacts are about who plays next at a table, and who waits.
func (ts *textSession) lineupFacts(t *protocol.Table) (facts []string) {
	l, e := ts.lang, ts.lineup(t)
	if !e.Lasts() {
		return nil
	}
	if ts.status.Guest {
		facts = append(facts, e.WayBack())
	}
	if seat := e.ClaimToAnswer(); seat != engine.NoSeat {
		facts = append(facts, l.T("lineup.text.claimed", "Name", t.Chairs[seat].Name, "Command", "handback "+seat.String()+" "+t.Chairs[seat].ClaimedBy))
	}
	if !e.Running() {
		facts = append(facts, ts.betweenMatches(e)...)
	}
	if e.Shared() {
		facts = append(facts, e.Queue(), e.Custom())
	}
	switch {
	case e.Place() > 0:
		facts = append(facts, l.T("lineup.text.place", "Place", strconv.Itoa(e.Place()), "When", e.When()))
	case e.MayQueue():
		facts = append(facts, l.T("lineup.text.may_queue", "When", e.When()))
	}
	if ts.status.Host && len(t.Lineup.Queue) > 0 && t.Lineup.Rotation == protocol.RotateNone {
		facts = append(facts, l.T("lineup.text.host"))
	}
	return facts
}

func (ts *textSession) betweenMatches(e lineup.Table) (facts []string) {
	l := ts.lang
	if len(e.Lineup.Scores) > 1 {
		var scores []string
		for _, score := range e.Lineup.Scores {
			scores = append(scores, score.Name+" "+e.Score(score))
		}
		facts = append(facts, l.T("lineup.text.score", "Scores", strings.Join(scores, ", ")))
	}
	switch {
	case e.View == nil && e.Free() > 0: // the seats are told one by one
	case e.View == nil && e.Mode == engine.Pairs:
		facts = append(facts, l.T("lineup.text.teams", "LineUp", e.TeamsText()), e.Awaited())
	case e.View == nil:
		facts = append(facts, e.Awaited())
	case e.Shared():
		facts = append(facts, l.T("lineup.text.next", "LineUp", e.TeamsText()), e.Awaited())
		if e.You != engine.NoSeat && !e.Chairs[e.You].Ready {
			facts = append(facts, l.T("lineup.text.get_ready"))
		}
	}
	return facts
}
