package hostfile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func variablesOf(t *testing.T, text string) ([]Variable, error) {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Variables(path)
}

func TestValuesAreReadAsWritten(t *testing.T) {
	for text, want := range map[string]string{
		"A=Our club ": "Our club", "\ufeff A = x\r\n": "x", "A=": "", `A=""`: "", "export A=": "", `export A='a "b"'`: `a "b"`,
		`A=" a \"b\" \\ $x"`: ` a "b" \ $x`, "A=$HOME `x`": "$HOME `x`", "A=a=b": "a=b", `A="It's #1" # ours`: "It's #1",
		`A=D:\backups\new`: `D:\backups\new`, `A='D:\backups\'`: `D:\backups\`, "A=«Ладья»": "«Ладья»",
		"A=club  # it's ours": "club", "A=club\t# ours": "club", "A= # none": "", "A=Ладья # наш": "Ладья", `A="Ладья" #`: "Ладья",
		"\xff\xfeA\x00=\x00\x4f\x04": "я",
	} {
		if got, err := variablesOf(t, text); err != nil || !slices.Equal(got, []Variable{{"A", want, 1}}) {
			t.Errorf("%q: %+v, %v", text, got, err)
		}
	}
}

func TestALineThatCouldBeMisreadIsRefused(t *testing.T) {
	for cause, lines := range map[string][]string{
		"save it as UTF-8": {"A=\xca\xeb\xf3\xe1", "# \xca\xeb\xf3\xe1", "A\x00=\x00x\x00"},
		`ends with \`:      {`A=D:\backups\`, `A=one,\`, `A="one \`},
		"on one line":      {"A=\"one\ntwo\"", "A='one\ntwo'"},
		"in quotes":        {"A=Room #5", "A=club#1", "A=#1", "A=Anna's and Boris's", `A=The "Rook" club`, `A='a' b`, `A="D:\backups"`},
		"NAME=value":       {"A", "=x", "A B=c", "--name=x", "A-B=c", "A: x", "[section]"},
	} {
		for _, line := range lines {
			_, err := variablesOf(t, "# a comment\\\n; another\n\nB=x\n"+line+"\nC=y")
			if err == nil || !strings.Contains(err.Error(), "line 5: ") || !strings.Contains(err.Error(), cause) {
				t.Errorf("%q: %v", line, err)
			}
		}
	}
}

func TestAnyTextSurvivesDoubleQuotesAndIsNeverAlteredWithout(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.StringOf(rapid.RuneFrom([]rune("bя \"'\\$`#="))).Draw(t, "value")
		got, err := parseLine(`A="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(want) + `" # ours`)
		if err != nil || got["A"] != want {
			t.Fatal(got, err)
		}
		bare := strings.TrimSpace("b" + want)
		want, _, _ = strings.Cut(bare+" ", " # ")
		if got, err := parseLine("A=" + bare); err == nil && got["A"] != strings.TrimSpace(want) {
			t.Fatal(got)
		}
	})
}
