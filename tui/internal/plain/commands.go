package plain

import (
	"cmp"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/ui"
)

// handleLine carries out one line. Every command gets at least one line back.
func (ts *textSession) handleLine(line string) {
	word, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	if word == "" {
		return
	}
	ts.catchUp()
	before := ts.linesSaid
	var err error
	if len(line) > longestLine {
		err = ts.send(line)
	} else {
		err = ts.dispatch(strings.ToLower(word), rest, line)
	}
	if err != nil {
		ts.say(ts.server.Explain(ts.lang, err))
	}
	if ts.catchUp(); ts.linesSaid == before && !ts.finished {
		ts.say(ts.lang.T("text.done"))
	}
}

func (ts *textSession) dispatch(word, rest, line string) error {
	switch word {
	case "help", "?":
		ts.tellHelp(rest)
	case "rules":
		ts.tellRules()
	case "language":
		return ts.switchLanguage(rest)
	case "status":
		ts.toldFacts = nil
		ts.say(ts.lang.T("text.you_are", "Name", ts.status.Name))
		if t := ts.status.Table; t != nil && t.View != nil {
			ts.introduce(t)
		}
		ts.tellPremove()
	case "note":
		stone, item, _ := strings.Cut(rest, " ")
		return ts.send("note " + stone + " " + ts.protocolItemName(item))
	case "board", "look", "moves", "hint", "known", "story":
		return ts.answerMatchQuestion(word, rest)
	case "next":
		return ts.joinNextTurn()
	case "solve":
		return ts.solve(rest)
	case "quit", "exit":
		ts.finished = true
	default:
		command := ts.expandShortForm(word, rest, line)
		if a, err := engine.ParseAction(command); err == nil && ts.solving() {
			return ts.solve(a.String())
		}
		if ts.enterPremove(command) {
			return nil
		}
		return ts.send(command)
	}
	return nil
}

// expandShortForm spells out the short forms of actions: "c3 d4", "rock", "advance paper", a bare "setup".
// A "join" that names no seat also leads to a full table, to watch.
func (ts *textSession) expandShortForm(word, rest, line string) string {
	if t := ts.status.Table; word == "setup" && rest == "" && t != nil && t.Offered != (engine.Formation{}) {
		return "setup " + t.Offered.String()
	}
	if word == "join" && len(strings.Fields(rest)) == 1 {
		return "visit " + rest
	}
	if _, err := engine.ParseStone(word); err == nil {
		return "move " + line
	}
	switch word = ts.protocolItemName(word); word {
	case "rock", "paper", "scissors":
		return "throw " + word + " " + rest
	case "stay", "advance":
		return "settle " + word + " " + ts.protocolItemName(rest)
	}
	return line
}

// protocolItemName turns an item's name in the player's language into the protocol's.
func (ts *textSession) protocolItemName(word string) string {
	for item := engine.Rock; item <= engine.Captain; item++ {
		if strings.EqualFold(word, ts.lang.Item(item)) {
			return item.String()
		}
	}
	return word
}

func (ts *textSession) send(line string) error {
	reply, err := ui.Send(ts.session, line)
	if err != nil {
		return err
	}
	command := strings.Fields(strings.ToLower(line))
	if reply.Outcome.Kind != "" {
		ts.say(ts.lang.Done(reply.Outcome))
	}
	ts.tellCode(reply.Code, command)
	ts.tellPhone(reply.Topic, reply.URL, command)
	ts.tellAnswer(reply.Answer)
	ts.tellListing(reply)
	ts.tellNextPage(protocol.Paged{Next: reply.Next})
	return nil
}

func (ts *textSession) switchLanguage(code string) error {
	chosen := lang.Find(code)
	if code == "" {
		chosen = ts.lang.Next()
	}
	if chosen == nil {
		for _, l := range lang.All() {
			ts.say(l.Name() + ": language " + l.Code)
		}
		return nil
	}
	ts.chosenLanguage = chosen.Code
	ts.say(chosen.Name())
	return ts.send("set language " + chosen.Code)
}

// answerMatchQuestion answers the questions about a match, which change nothing.
func (ts *textSession) answerMatchQuestion(word, rest string) error {
	t := ts.status.Table
	if ts.solving() && word == "hint" {
		return ts.send("puzzle answer")
	} else if ts.solving() {
		t = puzzleTable(ts.puzzle)
	}
	if t == nil || t.View == nil {
		ts.say(ts.lang.T("text.no_match"))
		return nil
	}
	p := ts.position(ts.narrator(t), t.View)
	switch word {
	case "board":
		ts.say(p.board())
		ts.tellClocks(t)
	case "look":
		stone, err := engine.ParseStone(rest)
		if err != nil {
			return err
		}
		ts.say(p.look(stone))
	case "moves":
		ts.say(cmp.Or(p.moves(), ts.actionPrompt(t), ts.waitingForText(t)))
	case "known":
		ts.say(p.known())
	case "story":
		ts.say(p.story(rest))
	case "hint":
		advice, err := ts.session.Hint()
		if err != nil {
			return err
		}
		ts.say(ts.lang.T("match.hint_to", "Action", advice.Action.String(), "Why", ts.lang.Effect(advice.Effect)))
	}
	return nil
}

func (ts *textSession) waitingForText(t *protocol.Table) string {
	if t.View.Phase == engine.PhaseOver {
		return ts.lang.T("error.match_over")
	}
	return ts.lang.T("text.waiting_for", "Who", ts.narrator(t).All(t.View.Waiting))
}

func (ts *textSession) tellClocks(t *protocol.Table) {
	if t.Clock.Daily() && t.View.Phase != engine.PhaseOver {
		ts.say(lang.Capital(ts.lang.T("lists.left", "Time", ts.timeLeft(t))) + ".")
	} else if t.Clock != (protocol.Clock{}) && !t.Clock.Daily() {
		var times []string
		for seat := range t.View.Alive.All() {
			times = append(times, ts.narrator(t).Who(seat)+" "+draw.TimeLeft(t.Time.Remaining(seat, time.Now())))
		}
		ts.say(ts.lang.T("text.clocks", "Times", strings.Join(times, ", ")))
	}
	ts.say(ts.waitingForText(t))
}
