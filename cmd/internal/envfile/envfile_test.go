package envfile

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func parseText(text string) ([]Variable, error) { return parse(strings.Split(text, "\n")) }

func TestValuesAreReadAsWritten(t *testing.T) {
	for text, want := range map[string]string{
		"A=Our club ": "Our club", " A = x\r\n": "x", "A=": "", `A=""`: "", `export A='a "b"'`: `a "b"`,
		`A=" a \"b\" \\ \$ \n"`: ` a "b" \ $ \n`, "A=$HOME #1, it's `x`": "$HOME #1, it's `x`", `A=C:\data`: `C:\data`,
		"A=one,\\\r\ntwo": "one,two", "A=a=b": "a=b",
	} {
		if got, err := parseText(text); err != nil || !slices.Equal(got, []Variable{{"A", want, 1}}) {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
}

func TestABadLineIsNamed(t *testing.T) {
	for _, line := range []string{"A", "=x", `A="open`, `A='a' b`, "A B=c", "--name=x"} {
		if _, err := parseText("# a comment\\\n; another\n\nA=x\n" + line); err == nil || !strings.Contains(err.Error(), "line 5 ") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestAnyTextSurvivesDoubleQuotes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.StringOf(rapid.RuneFrom([]rune("aя \"'\\$`#="))).Draw(t, "value")
		got, err := parseText(`A="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(want) + "\"\nB=")
		if err != nil || len(got) != 2 || got[0].Value != want {
			t.Fatal(got, err)
		}
	})
}
