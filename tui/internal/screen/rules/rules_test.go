package rules_test

import (
	"slices"
	"strings"
	"testing"

	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

func open(s *tuitest.Server, l *lang.Lang, c tuitest.Client) *tuitest.Visitor {
	c.Name, c.Env = "otter"+l.Code, []string{"LANG=" + l.Code}
	v := s.Visit(c)
	v.Press("?")
	return v
}

func words(v *tuitest.Visitor) string { return strings.Join(strings.Fields(v.Text()), " ") }

func TestEverySectionFitsTheSmallestWindowWithItsPicture(t *testing.T) {
	tuitest.OnServer(t, func(t *testing.T, s *tuitest.Server) {
		for _, l := range lang.All() {
			// With 16 colours a taller window has the same pictures, and shows what the small one would cut off.
			small := open(s, l, tuitest.Client{Term: "xterm", Width: 40, Height: 20})
			tall := open(s, l, tuitest.Client{Term: "xterm", Width: 40, Height: 40})
			for _, topic := range lang.RuleTopics {
				title, _ := l.Rule(topic)
				if small.Wait(title); strings.Contains(small.Text(), "…") || words(small) != words(tall) {
					t.Errorf("%s is cut:\n%s", topic, small.Text())
				}
				small.Press(tuitest.Right)
				tall.Press(tuitest.Right)
			}
		}
	})
}

func TestGoldenSections(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		wide, small := open(s, lang.English, tuitest.Client{}), open(s, lang.Find("ru"), tuitest.Client{Width: 40, Height: 20})
		for _, topic := range lang.RuleTopics {
			if slices.Contains([]string{"goal", "moving", "settle", "start", "pairs"}, topic) { // one for each kind of picture or figure
				wide.Golden(topic + ".en")
				small.Golden(topic + ".40x20.ru")
			}
			wide.Press(" ")
			small.Press(" ")
		}
	})
}

func TestAClickOpensASection(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		v := open(s, lang.English, tuitest.Client{})
		v.Wait("DOJOY")
		v.Click("Two on two")
		v.Wait("you and your partner")
	})
}

func TestTheMouseTurnsPagesInASmallWindow(t *testing.T) {
	tuitest.OnServer(t, func(_ *testing.T, s *tuitest.Server) {
		v := open(s, lang.English, tuitest.Client{Width: 40, Height: 20})
		v.Click(lang.English.T("key.scroll"))
		v.Wait("2/12")
		v.Click("↑")
		v.Wait("1/12")
	})
}
