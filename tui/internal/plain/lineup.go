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
	l, table := ts.lang, ts.lineup(t)
	if !table.Lasts() {
		return nil
	}
	if ts.status.Guest {
		facts = append(facts, table.WayBack())
	}
	if seat := table.ClaimToAnswer(); seat != engine.NoSeat {
		facts = append(facts, l.T("lineup.text.claimed", "Name", t.Chairs[seat].Name, "Command", "handback "+seat.String()+" "+t.Chairs[seat].ClaimedBy))
	}
	if !table.Running() {
		facts = append(facts, ts.lineupFactsBetweenMatches(table)...)
	}
	if table.Shared() {
		facts = append(facts, table.Queue(), table.RotationText())
	}
	switch {
	case table.Place() > 0:
		facts = append(facts, l.T("lineup.text.place", "Place", strconv.Itoa(table.Place()), "When", table.When()))
	case table.MayQueue():
		facts = append(facts, l.T("lineup.text.may_queue", "When", table.When()))
	}
	if ts.status.Host && len(t.Lineup.Queue) > 0 && t.Lineup.Rotation == protocol.RotateNone {
		facts = append(facts, l.T("lineup.text.host"))
	}
	return facts
}

func (ts *textSession) lineupFactsBetweenMatches(table lineup.Table) (facts []string) {
	l := ts.lang
	if len(table.Lineup.Scores) > 1 {
		var scores []string
		for _, score := range table.Lineup.Scores {
			scores = append(scores, score.Name+" "+table.Score(score))
		}
		facts = append(facts, l.T("lineup.text.score", "Scores", strings.Join(scores, ", ")))
	}
	switch {
	case table.View == nil && table.Free() > 0: // the seats are told one by one
	case table.View == nil && table.Mode == engine.Pairs:
		facts = append(facts, l.T("lineup.text.teams", "LineUp", table.TeamsText()), table.Awaited())
	case table.View == nil:
		facts = append(facts, table.Awaited())
	case table.Shared():
		facts = append(facts, l.T("lineup.text.next", "LineUp", table.TeamsText()), table.Awaited())
		if table.You != engine.NoSeat && !table.Chairs[table.You].Ready {
			facts = append(facts, l.T("lineup.text.get_ready"))
		}
	}
	return facts
}
