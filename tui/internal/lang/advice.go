package lang

import (
	"strconv"

	"tsuefa/engine/bot"
)

// Effect says what an action does, as a sentence that starts with a small letter.
func (l *Lang) Effect(e bot.Effect) string {
	return l.T("why."+e.Why.String(), "Stone", e.Stone.String(), "Odds", percent(e.Odds))
}

// Clue says why a figure is taken for an item, where it is plain which figure is meant.
func (l *Lang) Clue(c bot.Clue) string { return l.clue(c, "clue.question") }

// clue puts a question before the clue, unless there is no answer to it.
func (l *Lang) clue(c bot.Clue, question string) string {
	args := []string{
		"Stone", c.Stone.String(), "Item", l.Item(c.Item), "Seen", l.Item(c.Seen),
		"Move", strconv.Itoa(c.Move), "Count", strconv.Itoa(c.Count), "Of", strconv.Itoa(c.Of),
	}
	switch answer := l.T("clue."+c.Kind.String(), args...); c.Kind {
	case bot.NoClue:
		return ""
	case bot.ClueUnseen:
		return answer
	default:
		return l.T(question, args...) + " " + answer
	}
}
