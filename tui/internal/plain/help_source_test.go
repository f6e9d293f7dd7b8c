package plain

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
)

// ownCommands reads the text mode's own commands from the cases of dispatch.
func ownCommands(t *testing.T) (commands []string) {
	source, _ := os.ReadFile("commands.go")
	dispatch := regexp.MustCompile(`(?s)\) dispatch\(.*?\n}`).Find(source)
	for _, line := range regexp.MustCompile(`case .*`).FindAllString(string(dispatch), -1) {
		commands = append(commands, regexp.MustCompile(`[a-z]+`).FindAllString(line, -1)[1:]...)
	}
	if !slices.Contains(commands, "story") {
		t.Fatal("the commands were not found in the source:", commands)
	}
	return commands
}

func TestTheHelpHasEveryCommandAndNoOtherInEightyColumns(t *testing.T) {
	want := append(ownCommands(t), "setup", "throw", "move", "settle", "draw", "resign")
	for _, usage := range lobby.Commands() {
		want = append(want, strings.Fields(usage)[0])
	}
	for _, l := range lang.All() {
		for _, command := range want {
			if len(helpLines(l, command)) == 0 {
				t.Errorf("%s: %s is not explained", l.Code, command)
			}
		}
		for _, topic := range helpTopics {
			for line := range strings.SplitSeq(helpTopic(l, topic), "\n") {
				if draw.Width(line) >= usualWidth || strings.HasPrefix(line, "help.") {
					t.Errorf("%s: too long, or not a text: %s", l.Code, line)
				}
				for _, command := range commandsOf(line) {
					if !slices.Contains(want, command) {
						t.Errorf("%s: %s is no command", l.Code, command)
					}
				}
			}
		}
	}
}
