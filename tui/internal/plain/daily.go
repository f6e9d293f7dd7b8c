package plain

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
)

// seeksOnArrival is how many of the others' seeks somebody who arrives is told of.
const seeksOnArrival = 3

// Waiting has a line for each match that waits for the player and for each item
// that they have not seen. Each starts with its code.
func Waiting(l *lang.Lang, s *lobby.Session) (lines []string, err error) {
	lines, _, err = waiting(l, s)
	return lines, err
}

// waiting also says how to deal with each kind of them.
func waiting(l *lang.Lang, s *lobby.Session) (lines, advice []string, err error) {
	matches, errMatches := s.Matches()
	inbox, errInbox := s.Inbox()
	add := func(line, how string) {
		if lines = append(lines, line); !slices.Contains(advice, l.T(how)) {
			advice = append(advice, l.T(how))
		}
	}
	for _, m := range matches {
		if m.YourTurn {
			add(m.Code+" "+l.OwnMatch(m, time.Now()), "text.how_turn")
		}
	}
	for _, item := range inbox {
		how := "text.how_news"
		if item.Kind == protocol.ItemChallenge || item.Kind == protocol.ItemPair {
			how = "text.how_offer"
		}
		add(item.Code+" "+l.InboxItem(item), how)
	}
	return lines, advice, errors.Join(errMatches, errInbox)
}

// tellWaiting is for somebody who arrives, unless they are already at a table.
// The look-ups would tell of a failure, so it does not.
func (v *visit) tellWaiting() {
	if v.status.Table != nil {
		return
	}
	seeks, _ := v.session.Seeks()
	for _, seek := range seeks[:min(len(seeks), seeksOnArrival)] {
		v.say(v.seek(seek))
	}
	if lines, advice, _ := waiting(v.lang, v.session); len(lines) > 0 {
		v.say(strings.Join(lines, "\n") + "\n" + strings.Join(advice, " "))
	}
}

// tellOffered says how a daily challenge or seek of the player's stands.
func (v *visit) tellOffered(code string) {
	matches, _ := v.session.Matches()
	for _, m := range matches {
		if m.Code != code {
			continue
		}
		if v.say(v.lang.OwnMatch(m, time.Now())); !m.Started {
			v.say(v.lang.T("agenda.may_go", "Code", code))
		} else if m.YourTurn {
			v.say(v.lang.T("text.how_turn"))
		}
	}
}

// otherTurns lists the matches that wait for the player, but for the one that they are at.
func (v *visit) otherTurns() (protocol.Matches, error) {
	matches, err := v.session.Matches()
	return slices.DeleteFunc(matches, func(m protocol.OwnMatch) bool {
		return !m.YourTurn || v.status.Table != nil && m.Code == v.status.Table.Code
	}), err
}

func (v *visit) next() error {
	turns, err := v.otherTurns()
	switch {
	case err != nil:
		return err
	case len(turns) == 0:
		v.say(v.lang.T("agenda.no_turn"))
		return nil
	}
	return v.send("join " + turns[0].Code)
}

// offeredFormation is what a bare "setup" plays. Before a daily match starts, the lobby offers none.
func (v *visit) offeredFormation(t *protocol.Table) engine.Formation {
	if t.View != nil || !t.Clock.Daily() || t.Offered != (engine.Formation{}) {
		return t.Offered
	}
	if v.formationFor != t.Code {
		v.formation, v.formationFor = bot.Formation(rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))), t.Code
	}
	return v.formation
}

// tellMissed retells a daily match from where the player last left it, and reports whether there was anything.
func (v *visit) tellMissed(t *protocol.Table, p position) bool {
	missed := slices.DeleteFunc(slices.Clone(t.View.Events[t.Seen:]), func(e engine.Event) bool { return e.Kind == engine.EventSetup })
	if !t.Clock.Daily() || t.View.You == engine.NoSeat || len(missed) == 0 {
		return false
	}
	v.say(v.lang.T("agenda.since"))
	for _, event := range missed {
		v.say(p.Tell(event))
	}
	return true
}

// tellKeptChat reads out what others have said at a daily table since the player last looked.
func (v *visit) tellKeptChat(t *protocol.Table) {
	if t == nil || !t.Clock.Daily() {
		v.chatOf = ""
		return
	}
	if v.chatOf == t.Code {
		return
	}
	v.chatOf = t.Code
	for _, line := range v.session.Talk() {
		if line.Events >= t.Seen && line.From != v.status.Name {
			v.quote(v.lang.Said(line, time.Now()))
		}
	}
}

// dailyFacts stand in for the absences of a live match: here nobody is missed before their deadline.
func (v *visit) dailyFacts(t *protocol.Table) (facts []string) {
	l, you := v.lang, t.View.You
	if you == engine.NoSeat {
		return nil
	}
	late := time.Until(t.Time.Deadline) < t.Clock.Base/2 && !t.Rated
	for seat := range t.View.Alive.Without(you).All() {
		switch chair := t.Chairs[seat]; {
		case chair.StandIn:
			facts = append(facts, l.T("text.stand_in", "Name", chair.Name))
		case chair.Covered:
			facts = append(facts, l.T("agenda.covered", "Name", chair.Name))
		case late && chair.Computer == 0 && t.View.Waiting.Has(seat):
			facts = append(facts, l.T("agenda.may_cover", "Name", chair.Name, "Seat", seat.String()))
		}
	}
	person := slices.ContainsFunc(slices.Collect(t.View.Waiting.All()), func(seat engine.Seat) bool { return t.Chairs[seat].Computer == 0 })
	if t.View.Waiting.Has(you) || !person {
		return facts
	}
	facts = append(facts, l.T("agenda.their_turn", "Who", v.narrator(t).All(t.View.Waiting), "Time", v.timeLeft(t)))
	if turns, _ := v.otherTurns(); len(turns) > 0 {
		facts = append(facts, l.N("agenda.more_turns", len(turns)))
	}
	return facts
}

// timeLeft is as of the match's last event or the player's arrival, so that a sentence with it is said once.
func (v *visit) timeLeft(t *protocol.Table) string {
	if t.Time.Paused {
		return v.lang.Spoken(t.Time.Left[t.View.Waiting.First()])
	}
	return v.lang.Spoken(t.Time.Deadline.Sub(v.toldAt).Round(time.Minute))
}
