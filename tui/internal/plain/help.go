package plain

import (
	"slices"
	"strings"

	"tsuefa/lobby"
	"tsuefa/tui/internal/lang"
)

// helpTopics are the groups of commands, in the order of "help all". All help comes from their texts.
var helpTopics = []string{"start", "match", "position", "table", "host", "away", "daily", "tournaments", "puzzles", "people", "talk", "account", "always"}

func helpTopic(l *lang.Lang, topic string) string { return l.T("help.topic_" + topic) }

// tellHelp explains everything, a topic, a command, or without a word what is of most use where the player is.
func (ts *textSession) tellHelp(words string) {
	word, _, _ := strings.Cut(strings.ToLower(words), " ")
	shortened := slices.IndexFunc(helpTopics, func(topic string) bool { return strings.HasPrefix(topic, word) })
	switch lines := helpLines(ts.lang, word); {
	case word == "":
		ts.say(helpTopic(ts.lang, ts.likelyTopic()) + "\n" + helpTopic(ts.lang, "always"))
		ts.listTopics()
	case word == "all":
		for _, topic := range helpTopics {
			ts.say("\n" + helpTopic(ts.lang, topic))
		}
	case len(lines) > 0 && !slices.Contains(helpTopics, word):
		ts.say(strings.Join(lines, "\n"))
		if ts.tellUsage(word); word == "board" {
			ts.say(ts.lang.T("text.legend"))
		}
	case shortened >= 0:
		ts.say(helpTopic(ts.lang, helpTopics[shortened]))
	default:
		ts.say(ts.lang.T("help.unknown"))
		ts.listTopics()
	}
}

func (ts *textSession) likelyTopic() string {
	switch t := ts.status.Table; {
	case t == nil:
		return "start"
	case t.View == nil:
		return "table"
	}
	return "match"
}

func (ts *textSession) listTopics() {
	ts.say(ts.lang.T("help.topics", "Topics", strings.Join(helpTopics, ", ")))
}

// tellUsage gives the lobby's own spelling of a command, if that has options or choices.
func (ts *textSession) tellUsage(command string) {
	for _, usage := range lobby.Commands() {
		if strings.HasPrefix(usage, command+" ") && strings.ContainsAny(usage, "[|") {
			ts.say(ts.lang.T("help.in_full", "Usage", usage))
		}
	}
}

// helpLines returns the lines of all topics that are about a command.
func helpLines(l *lang.Lang, command string) (lines []string) {
	for _, topic := range helpTopics {
		for line := range strings.SplitSeq(helpTopic(l, topic), "\n") {
			if slices.Contains(commandsOf(line), command) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// commandsOf returns those that a line of help is about: "mute" and "unmute" for "mute NAME, unmute NAME: …".
func commandsOf(line string) (commands []string) {
	examples, _, found := strings.Cut(line, ": ")
	if !found || line[0] < 'a' || line[0] > 'z' {
		return nil
	}
	for example := range strings.SplitSeq(examples, ", ") {
		command, _, _ := strings.Cut(example, " ")
		commands = append(commands, command)
	}
	return commands
}

func (ts *textSession) tellRules() {
	ts.say(ts.lang.T("rules.about"))
	for _, topic := range lang.RuleTopics {
		title, text := ts.lang.Rule(topic)
		ts.say("\n" + title + "\n" + text)
	}
}
