package plain

import (
	"slices"
	"strings"

	"tsuefa/lobby"
)

var helpTopics = []string{"board", "daily", "evening", "tournaments", "puzzles", "people", "account", "admin"}

// help explains a topic, which may be shortened, or else how a command is written.
func (v *visit) help(word string) {
	word = strings.ToLower(word)
	forms := slices.DeleteFunc(lobby.Commands(), func(form string) bool { return word != "all" && !strings.HasPrefix(form+" ", word+" ") })
	topic := slices.IndexFunc(helpTopics, func(topic string) bool { return word != "" && strings.HasPrefix(topic, word) })
	switch {
	case topic >= 0:
		v.say(v.lang.T("text.help_" + helpTopics[topic]))
		if helpTopics[topic] == "board" {
			v.say(v.lang.T("text.legend"))
		}
	case len(forms) > 0:
		v.say(strings.Join(forms, "\n"))
	case v.status.Admin:
		v.say(v.lang.T("text.help") + "\n" + v.lang.T("text.help_admin"))
	default:
		v.say(v.lang.T("text.help"))
	}
}

func (v *visit) rules() {
	v.say(v.lang.T("rules.about"))
	for _, section := range v.lang.Rules() {
		v.say("\n" + section.Title + "\n" + section.Text)
	}
}
