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

// answer carries out one line. Every command gets at least one line back.
func (ts *textSession) answer(line string) {
	word, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	if word == "" {
		return
	}
	ts.catchUp()
	before := ts.said
	var err error
	if len(line) > longestLine {
		err = ts.send(line)
	} else {
		err = ts.obey(strings.ToLower(word), rest, line)
	}
	if err != nil {
		ts.say(ts.server.Explain(ts.lang, err))
	}
	if ts.catchUp(); ts.said == before && !ts.left {
		ts.say(ts.lang.T("text.done"))
	}
}

func (ts *textSession) obey(word, rest, line string) error {
	switch word {
	case "help", "?":
		ts.help(rest)
	case "rules":
		ts.rules()
	case "language":
		return ts.switchLanguage(rest)
	case "status":
		ts.facts = nil
		ts.say(ts.lang.T("text.you_are", "Name", ts.status.Name))
		if t := ts.status.Table; t != nil && t.View != nil {
			ts.introduce(t)
		}
		ts.tellPremove()
	case "note":
		stone, item, _ := strings.Cut(rest, " ")
		return ts.send("note " + stone + " " + ts.untranslate(item))
	case "board", "look", "moves", "hint", "known", "story":
		return ts.consult(word, rest)
	case "next":
		return ts.next()
	case "solve":
		return ts.solve(rest)
	case "quit", "exit":
		ts.left = true
	default:
		command := ts.expand(word, rest, line)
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

// expand spells out the short forms of actions: "c3 d4", "rock", "advance paper", a bare "setup".
// A "join" that names no seat also leads to a full table, to watch.
func (ts *textSession) expand(word, rest, line string) string {
	if t := ts.status.Table; word == "setup" && rest == "" && t != nil && t.Offered != (engine.Formation{}) {
		return "setup " + t.Offered.String()
	}
	if word == "join" && len(strings.Fields(rest)) == 1 {
		return "visit " + rest
	}
	if _, err := engine.ParseStone(word); err == nil {
		return "move " + line
	}
	switch word = ts.untranslate(word); word {
	case "rock", "paper", "scissors":
		return "throw " + word + " " + rest
	case "stay", "advance":
		return "settle " + word + " " + ts.untranslate(rest)
	}
	return line
}

// untranslate turns an item's name in the player's language into the protocol's.
func (ts *textSession) untranslate(word string) string {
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
	ts.tellCode(reply.Code, command)
	ts.tellPhone(reply.Topic, reply.URL, command)
	ts.tellAnswer(reply.Answer)
	ts.tellListing(reply)
	ts.more(protocol.Paged{Next: reply.Next})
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
	ts.chosen = chosen.Code
	ts.say(chosen.Name())
	return ts.send("set language " + chosen.Code)
}

// consult answers the questions about a match, which change nothing.
func (ts *textSession) consult(word, rest string) error {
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
		ts.clocks(t)
	case "look":
		stone, err := engine.ParseStone(rest)
		if err != nil {
			return err
		}
		ts.say(p.look(stone))
	case "moves":
		ts.say(cmp.Or(p.moves(), ts.wanted(t), ts.awaited(t)))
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

func (ts *textSession) awaited(t *protocol.Table) string {
	if t.View.Phase == engine.PhaseOver {
		return ts.lang.T("error.match_over")
	}
	return ts.lang.T("text.waiting_for", "Who", ts.narrator(t).All(t.View.Waiting))
}

func (ts *textSession) clocks(t *protocol.Table) {
	if t.Clock.Daily() && t.View.Phase != engine.PhaseOver {
		ts.say(lang.Capital(ts.lang.T("lists.left", "Time", ts.timeLeft(t))) + ".")
	} else if t.Clock != (protocol.Clock{}) && !t.Clock.Daily() {
		var times []string
		for seat := range t.View.Alive.All() {
			times = append(times, ts.narrator(t).Who(seat)+" "+draw.TimeLeft(t.Time.Remaining(seat, time.Now())))
		}
		ts.say(ts.lang.T("text.clocks", "Times", strings.Join(times, ", ")))
	}
	ts.say(ts.awaited(t))
}
