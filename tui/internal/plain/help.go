package plain

import (
	"slices"
	"strings"

	"tsuefa/lobby"
)

var helpTopics = []string{"board", "daily", "evening", "tournaments", "puzzles", "people", "account", "admin"}

// help explains a topic, which may be shortened, or else how a command is written.
func (ts *textSession) help(word string) {
	word = strings.ToLower(word)
	forms := slices.DeleteFunc(lobby.Commands(), func(form string) bool { return word != "all" && !strings.HasPrefix(form+" ", word+" ") })
	topic := slices.IndexFunc(helpTopics, func(topic string) bool { return word != "" && strings.HasPrefix(topic, word) })
	switch {
	case topic >= 0:
		ts.say(ts.lang.T("text.help_" + helpTopics[topic]))
		if helpTopics[topic] == "board" {
			ts.say(ts.lang.T("text.legend"))
		}
	case len(forms) > 0:
		ts.say(strings.Join(forms, "\n"))
	case ts.status.Admin:
		ts.say(ts.lang.T("text.help") + "\n" + ts.lang.T("text.help_admin"))
	default:
		ts.say(ts.lang.T("text.help"))
	}
}

func (ts *textSession) rules() {
	ts.say(ts.lang.T("rules.about"))
	for _, section := range ts.lang.Rules() {
		ts.say("\n" + section.Title + "\n" + section.Text)
	}
}
