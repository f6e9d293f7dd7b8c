package plain

import (
	"time"

	"tsuefa/engine"
)

// toldStanding is what has been said of a tournament at one of its tables. Places
// change with every other result, so each part is said once, and "standings" has the latest.
type toldStanding struct {
	match          string
	result, ending bool
}

// tellStanding says how a tournament stands when the viewer comes to its match, when that ends, and when it ends itself.
func (ts *textSession) tellStanding() {
	l, t, s := ts.lang, ts.status.Table, ts.status.Standing
	if s == nil {
		ts.standing = toldStanding{}
		return
	}
	before, over := ts.standing, t.View.Phase == engine.PhaseOver
	if before.match != t.Code {
		before = toldStanding{}
	}
	ts.standing = toldStanding{t.Code, over, s.Ended()}
	if before.match == "" && !over && !s.Ended() {
		ts.tellStandingAtStart()
	}
	if scored := l.Scored(s, t.View.Result); over && !before.result && scored != "" {
		ts.say(scored)
	}
	if s.Ended() && !before.ending {
		if ts.say(l.Ending(s)); !over {
			ts.say(l.Outlasted(t.Rated))
		}
	}
}

func (ts *textSession) tellStandingAtStart() {
	l, t, s := ts.lang, ts.status.Table, ts.status.Standing
	if s.Rounds == 0 {
		ts.say(l.T("standing.text_left", "Time", l.SpanInWords(time.Until(s.Ends).Round(time.Second))))
	}
	if s.Rank > 0 {
		ts.say(l.T("standing.text_place", "Place", l.PlaceOf(s.Rank, s.Entrants), "Points", l.CountPoints(s.Points)))
	}
	if v := t.View; v.Phase == engine.PhaseSetup && v.Waiting.Has(v.You) && !t.Time.Deadline.IsZero() && !t.Clock.Daily() {
		ts.say(l.T("standing.text_setup", "Time", l.SpanInWords(time.Until(t.Time.Deadline).Round(time.Second))))
	}
}
