package term

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"tsuefa/tui/internal/draw"
)

var capabilities = map[string]string{
	"kcuu1": Up, "kcud1": Down, "kcub1": Left, "kcuf1": Right, "khome": Home, "kend": End, "kpp": PageUp, "knp": PageDown,
	"kdch1": Delete, "kbs": Backspace, "kcbt": BackTab, "kent": Enter, "kf1": F1,
}

func TestKeysAsTerminfoSpellsThem(t *testing.T) {
	entry := regexp.MustCompile(`(?m)^\t(k\w+)=(\\E.*),$`)
	unescape := strings.NewReplacer(`\E`, "\x1b", `\^`, "^", `\\`, `\`, `\,`, ",", `\s`, " ", "^I", "\t")
	for name := range strings.FieldsSeq(`xterm-256color xterm-r6 xterm-sun linux rxvt rxvt-unicode Eterm putty putty-sco putty-vt100 screen tmux
		vt100 vt220 vt420 konsole gnome vte st alacritty mintty ms-terminal teraterm mlterm nsterm iTerm.app cygwin cons25 scoansi sun ansi`) {
		t.Run(name, func(t *testing.T) {
			listing, err := exec.Command("infocmp", "-1", "-x", name).Output()
			if err != nil {
				t.Skip("terminfo has no such entry here")
			}
			for _, m := range entry.FindAllStringSubmatch(string(listing), -1) {
				if m[1] == "kmous" { // only the start of a report
					continue
				}
				d := NewDecoder(Client{Term: name})
				got, whole := strings.CutSuffix(hear(&d, 0, unescape.Replace(m[2])+"x"), "x")
				got = strings.TrimSpace(got)
				want, named := capabilities[m[1]]
				harmless := got != Enter && got != Esc && len(got) != 1 && !strings.Contains(got, " ")
				if !whole || named && got != want || !named && !harmless {
					t.Errorf("%s, which is %s, gave %q", m[1], m[2], got)
				}
			}
		})
	}
}

func TestLayoutIsGuessedFromTheLocale(t *testing.T) {
	for locale, want := range map[string]string{
		"": "qwerty", "en_US.UTF-8": "qwerty", "fr_FR.UTF-8": "azerty", "fr_CA.UTF-8": "qwerty", "fr_CH": "qwertz",
		"nl_BE@euro": "azerty", "de_AT.utf8": "qwertz", "ru_RU.UTF-8": "jcuken",
	} {
		if got := (Client{Env: []string{"LANG=" + locale}}).Layout().Name; got != want {
			t.Errorf("%q: got %s, want %s", locale, got, want)
		}
	}
}

func TestOnlyTheAnswerToOurQuestionMeasures(t *testing.T) {
	s := NewScreen(nil, Client{Term: "putty"}, Size{})
	if s.measured(2, 1) {
		t.Error("a report counted before the question")
	}
	s.measure(nil)
	if s.measured(2, 5) || !s.measured(2, 1) || s.measured(1, 1) || s.GuessedGlyphs() != draw.Wide {
		t.Errorf("the glyphs are %v", s.GuessedGlyphs())
	}
}
