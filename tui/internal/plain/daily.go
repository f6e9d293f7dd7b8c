package plain

import (
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// seeksOnArrival is how many of the others' seeks somebody who arrives is told of.
const seeksOnArrival = 3

// tellWaiting tells somebody who arrives of open seeks and of what waits for them, unless they are already at a table.
// It ignores errors, which the player sees on asking for one of these lists.
func (ts *textSession) tellWaiting() {
	if ts.status.Table != nil {
		return
	}
	seeks, _ := ts.session.Seeks()
	for _, seek := range seeks[:min(len(seeks), seeksOnArrival)] {
		ts.say(ts.seekLine(seek))
	}
	lines, _ := waitingLines(ts.lang, ts.session)
	var texts, advice []string
	for _, line := range lines {
		if texts = append(texts, line.text); !slices.Contains(advice, ts.lang.T(line.advice)) {
			advice = append(advice, ts.lang.T(line.advice))
		}
	}
	if len(lines) > 0 {
		ts.say(strings.Join(texts, "\n") + "\n" + strings.Join(advice, " "))
	}
	matches, _ := ts.session.Matches()
	if i := slices.IndexFunc(matches, func(m protocol.OwnMatch) bool { return m.Adjourned }); i >= 0 {
		ts.tellAdjourned(matches[i].Code)
	}
}

func (ts *textSession) tellAdjourned(code string) {
	ts.say(ts.lang.T("notice.adjourned") + "\n" + ts.lang.T("text.how_adjourned", "Code", code))
}

// tellDailyOffer says how a daily challenge or seek of the player's stands.
func (ts *textSession) tellDailyOffer(code string) {
	matches, _ := ts.session.Matches()
	for _, m := range matches {
		if m.Code != code {
			continue
		}
		if ts.say(ts.lang.OwnMatch(m, time.Now())); !m.Started {
			ts.say(ts.lang.T("lists.may_go", "Code", code))
		} else if m.YourTurn {
			ts.say(ts.lang.T("text.how_turn"))
		}
	}
}

// otherTurns lists the matches that wait for the player, but for the one that they are at.
func (ts *textSession) otherTurns() (codes []string, err error) {
	var here string
	if t := ts.status.Table; t != nil {
		here = t.Code
	}
	matches, err := ts.session.Matches()
	return matches.OtherTurns(here), err
}

func (ts *textSession) joinNextTurn() error {
	turns, err := ts.otherTurns()
	switch {
	case err != nil:
		return err
	case len(turns) == 0:
		ts.say(ts.lang.T("lists.no_turn"))
		return nil
	}
	return ts.send("join " + turns[0])
}

// tellMissed retells a daily match from where the player last left it, and reports whether there was anything.
func (ts *textSession) tellMissed(t *protocol.Table, p position) bool {
	missed := slices.ContainsFunc(t.View.Events[t.Seen:], func(e engine.Event) bool { return e.Kind != engine.EventSetup })
	if !t.Clock.Daily() || t.View.You == engine.NoSeat || !missed {
		return false
	}
	ts.say(ts.lang.T("lists.since"))
	for i := t.Seen; i < len(t.View.Events); i++ {
		if t.View.Events[i].Kind != engine.EventSetup {
			ts.say(p.TellAt(t.View, i))
		}
	}
	return true
}

// tellKeptChat reads out what others have said at a daily table since the player last looked.
func (ts *textSession) tellKeptChat(t *protocol.Table) {
	if t == nil || !t.Clock.Daily() {
		ts.keptChatToldFor = ""
		return
	}
	if ts.keptChatToldFor == t.Code {
		return
	}
	ts.keptChatToldFor = t.Code
	for _, line := range ts.session.Talk() {
		if line.Events >= t.Seen && line.From != ts.status.Name {
			ts.sayUserText(ts.lang.ChatLine(line, time.Now()))
		}
	}
}

// dailyFacts replace absenceFacts in a daily match, where being away does not matter until the deadline.
func (ts *textSession) dailyFacts(t *protocol.Table) (facts []string) {
	l, you := ts.lang, t.View.You
	if you == engine.NoSeat {
		return nil
	}
	absentee, offerFrom := t.Absentee()
	for seat := range t.View.Alive.Without(you).All() {
		switch chair := t.Chairs[seat]; {
		case chair.StandIn:
			facts = append(facts, l.T("text.stand_in", "Name", chair.Name))
		case chair.Covered:
			facts = append(facts, l.T("lists.covered", "Name", chair.Name))
		case seat == absentee && !time.Now().Before(offerFrom):
			facts = append(facts, l.T("lists.may_cover", "Name", chair.Name, "Seat", seat.String()))
		}
	}
	person := slices.ContainsFunc(slices.Collect(t.View.Waiting.All()), func(seat engine.Seat) bool { return t.Chairs[seat].Computer == 0 })
	if t.View.Waiting.Has(you) || !person {
		return facts
	}
	facts = append(facts, l.T("lists.their_turn", "Who", ts.narrator(t).All(t.View.Waiting), "Time", ts.timeLeft(t)))
	if turns, _ := ts.otherTurns(); len(turns) > 0 {
		facts = append(facts, l.N("lists.more_turns", len(turns)))
	}
	return facts
}

// timeLeft is as of the match's last event or the player's arrival, so that a sentence with it is said once.
func (ts *textSession) timeLeft(t *protocol.Table) string {
	if t.Time.Paused {
		return ts.lang.SpanInWords(t.Time.Left[t.View.Waiting.First()])
	}
	return ts.lang.SpanInWords(t.Time.Deadline.Sub(ts.toldAt).Round(time.Minute))
}
