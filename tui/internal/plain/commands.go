package plain

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/ui"
)

// answer carries out one line. Every command gets at least one line back.
func (v *visit) answer(line string) {
	word, rest, _ := strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	if word == "" {
		return
	}
	v.catchUp()
	before := v.said
	var err error
	if len(line) > longestLine {
		err = v.send(line)
	} else {
		err = v.obey(strings.ToLower(word), rest, line)
	}
	if o := v.session.Status().Obstacle; o != nil && o != v.status.Obstacle { // the situation says more, and says it again
		v.facts = slices.DeleteFunc(v.facts, func(fact string) bool { return fact == v.obstacle() })
	} else if err != nil {
		v.say(v.server.Explain(v.lang, err))
	}
	if v.catchUp(); v.said == before && !v.left {
		v.say(v.lang.T("text.done"))
	}
}

func (v *visit) obey(word, rest, line string) error {
	if answered, err := v.answerObstacle(word); answered {
		return err
	}
	switch word {
	case "help", "?":
		v.help(rest)
	case "rules":
		v.rules()
	case "language":
		return v.switchLanguage(rest)
	case "status":
		v.facts = nil
		v.say(v.lang.T("text.you_are", "Name", v.status.Name))
	case "note":
		stone, item, _ := strings.Cut(rest, " ")
		return v.send("note " + stone + " " + v.untranslate(item))
	case "board", "look", "moves", "hint", "known", "story":
		return v.consult(word, rest)
	case "next":
		return v.next()
	case "solve":
		return v.solve(rest)
	case "quit", "exit":
		v.left = true
	default:
		command := v.expand(word, rest, line)
		if a, err := engine.ParseAction(command); err == nil && v.solving() {
			return v.solve(a.String())
		}
		return v.send(command)
	}
	return nil
}

// expand spells out the short forms of actions: "c3 d4", "rock", "advance paper", a bare "setup".
// A "join" that names no seat also leads to a full table, to watch.
func (v *visit) expand(word, rest, line string) string {
	if t := v.status.Table; word == "setup" && rest == "" && t != nil && v.offeredFormation(t) != (engine.Formation{}) {
		return "setup " + v.offeredFormation(t).String()
	}
	if word == "join" && len(strings.Fields(rest)) == 1 {
		return "visit " + rest
	}
	if _, err := engine.ParseStone(word); err == nil {
		return "move " + line
	}
	switch word = v.untranslate(word); word {
	case "rock", "paper", "scissors":
		return "throw " + word + " " + rest
	case "stay", "advance":
		return "settle " + word + " " + v.untranslate(rest)
	}
	return line
}

// untranslate turns an item's name in the player's language into the protocol's.
func (v *visit) untranslate(word string) string {
	for item := engine.Rock; item <= engine.Captain; item++ {
		if strings.EqualFold(word, v.lang.Item(item)) {
			return item.String()
		}
	}
	return word
}

func (v *visit) send(line string) error {
	reply, err := ui.Send(v.session, line)
	if err != nil {
		return err
	}
	v.tellCode(reply.Code, strings.Fields(strings.ToLower(line)))
	v.tellAnswer(reply.Answer)
	v.tellListing(reply)
	v.more(protocol.Paged{Next: reply.Next})
	return nil
}

func (v *visit) switchLanguage(code string) error {
	chosen := lang.Find(code)
	if code == "" {
		chosen = v.lang.Next()
	}
	if chosen == nil {
		for _, l := range lang.All() {
			v.say(l.Name() + ": language " + l.Code)
		}
		return nil
	}
	v.chosen = chosen.Code
	v.say(chosen.Name())
	return v.send("set language " + chosen.Code)
}

// consult answers the questions about a match, which change nothing.
func (v *visit) consult(word, rest string) error {
	t := v.status.Table
	if v.solving() && word == "hint" {
		return v.send("puzzle answer")
	} else if v.solving() {
		t = puzzleTable(v.puzzle)
	}
	if t == nil || t.View == nil {
		v.say(v.lang.T("text.no_match"))
		return nil
	}
	p := v.position(v.narrator(t), t.View)
	switch word {
	case "board":
		v.say(p.board())
		v.clocks(t)
	case "look":
		stone, err := engine.ParseStone(rest)
		if err != nil {
			return err
		}
		v.say(p.look(stone))
	case "moves":
		v.say(cmp.Or(p.moves(), v.wanted(t), v.awaited(t)))
	case "known":
		v.say(p.known())
	case "story":
		v.say(p.story(rest))
	case "hint":
		advice, err := v.session.Hint()
		if err != nil {
			return err
		}
		v.say(v.lang.T("match.hint_to", "Action", advice.Action.String(), "Why", v.lang.T("why."+advice.Why.String())))
	}
	return nil
}

func (v *visit) awaited(t *protocol.Table) string {
	if t.View.Phase == engine.PhaseOver {
		return v.lang.T("error.match_over")
	}
	return v.lang.T("text.waiting_for", "Who", v.narrator(t).All(t.View.Waiting))
}

func (v *visit) clocks(t *protocol.Table) {
	if t.Clock.Daily() && t.View.Phase != engine.PhaseOver {
		v.say(lang.Capital(v.lang.T("agenda.left", "Time", v.timeLeft(t))) + ".")
	} else if t.Clock != (protocol.Clock{}) && !t.Clock.Daily() {
		var times []string
		for seat := range t.View.Alive.All() {
			times = append(times, v.narrator(t).Who(seat)+" "+draw.TimeLeft(t.Time.Remaining(seat, time.Now())))
		}
		v.say(v.lang.T("text.clocks", "Times", strings.Join(times, ", ")))
	}
	v.say(v.awaited(t))
}
