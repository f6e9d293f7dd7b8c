package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

var (
	placeholder = regexp.MustCompile(`\{\{\.\w+\}\}`)
	looksLikeID = regexp.MustCompile(`^[a-z]+(\.[a-z0-9_]+)+$`)
)

func placeholders(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	for _, l := range all {
		for id := range l.messages {
			if English.messages[id] == nil {
				t.Errorf("%s is in %s but not in English", id, l.Code)
			}
		}
		for id, english := range English.messages {
			m := l.messages[id]
			if m == nil || m[plural.Other] == "" {
				t.Errorf("%s is missing in %s", id, l.Code)
				continue
			}
			if got, want := placeholders(m[plural.Other]), placeholders(english[plural.Other]); !slices.Equal(got, want) {
				t.Errorf("%s has %v in %s, and %v in English", id, got, l.Code, want)
			}
			if strings.Contains(placeholder.ReplaceAllString(m[plural.Other], ""), "{{") {
				t.Errorf("%s in %s has a template that is more than a placeholder", id, l.Code)
			}
		}
	}
}

func TestPluralsHaveEveryFormThatTheirLanguageNeeds(t *testing.T) {
	for _, l := range all {
		for id, m := range l.messages {
			if english := English.messages[id]; m[plural.One] == "" && (english == nil || english[plural.One] == "") {
				continue
			}
			for n := range 112 {
				if m[l.pluralForm(n)] == "" {
					t.Errorf("%s in %s has no form for %d", id, l.Code, n)
					break
				}
			}
		}
	}
}

func TestANumberChoosesThePluralForm(t *testing.T) {
	for n, want := range map[int]string{
		0: "0 days, 0 дней", 1: "1 day, 1 день", 2: "2 days, 2 дня", 11: "11 days, 11 дней", 21: "21 days, 21 день", 112: "112 days, 112 дней",
	} {
		if got := English.N("text.days", n) + ", " + Find("ru").N("text.days", n); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// inspect visits every node of the product's code under the folders.
func inspect(t *testing.T, visit func(ast.Node), folders ...string) {
	t.Helper()
	for _, folder := range folders {
		err := filepath.WalkDir(filepath.Join("../../..", folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(file, func(n ast.Node) bool { visit(n); return true })
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func literal(n ast.Node) string {
	if lit, ok := n.(*ast.BasicLit); ok && lit.Kind == token.STRING {
		text, _ := strconv.Unquote(lit.Value)
		return text
	}
	return ""
}

// codes returns the message ids of all refusals and notices.
func codes(t *testing.T) map[string]bool {
	ids := map[string]bool{}
	inspect(t, func(n ast.Node) {
		if call, ok := n.(*ast.CallExpr); ok && len(call.Args) > 0 && literal(call.Args[0]) != "" {
			if name, ok := call.Fun.(*ast.Ident); ok && (name.Name == "refusal" || name.Name == "notice") {
				ids[strings.Replace(name.Name, "refusal", "error", 1)+"."+literal(call.Args[0])] = true
			}
		}
	}, "engine", "lobby", "cmd/internal/server")
	return ids
}

func TestEveryRefusalAndNoticeIsTranslated(t *testing.T) {
	ids := codes(t)
	if !ids["error.not_your_turn"] || !ids["notice.colour_won"] {
		t.Fatal("the codes were not found in the source")
	}
	for id := range ids {
		if English.messages[id] == nil {
			t.Errorf("%s has no message", id)
		}
	}
	for id := range English.messages {
		if parts := strings.Split(id, "."); (parts[0] == "error" || parts[0] == "notice") && !ids[parts[0]+"."+parts[1]] {
			t.Errorf("%s translates a code that does not exist", id)
		}
	}
}

func TestCodeAndCatalogueUseTheSameIDs(t *testing.T) {
	groups, whole, prefixes := map[string]bool{}, map[string]bool{}, []string{}
	for id := range English.messages {
		group, _, _ := strings.Cut(id, ".")
		groups[group] = true
	}
	inspect(t, func(n ast.Node) {
		if call, ok := n.(*ast.CallExpr); ok && len(call.Args) > 0 && literal(call.Args[0]) != "" {
			if method, ok := call.Fun.(*ast.SelectorExpr); ok && (method.Sel.Name == "T" || method.Sel.Name == "N") {
				whole[literal(call.Args[0])] = true
			}
		}
		text := literal(n)
		switch group, _, dotted := strings.Cut(text, "."); {
		case !dotted || !groups[group]:
		case strings.HasSuffix(text, ".") || strings.HasSuffix(text, "_"):
			prefixes = append(prefixes, text)
		case looksLikeID.MatchString(text):
			whole[text] = true
		}
	}, "tui")
	for id := range whole {
		if English.messages[id] == nil {
			t.Errorf("%s is used but not defined", id)
		}
	}
	for id := range English.messages {
		stem := id[:strings.LastIndexByte(id, '.')] // of ID.you and the like
		if !whole[id] && !whole[stem] && !slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(id, p) }) {
			t.Errorf("%s is defined but not used", id)
		}
	}
}

func TestIDsThatArePutTogetherExist(t *testing.T) {
	var texts []string
	for _, mode := range engine.Modes() {
		texts = append(texts, English.Mode(mode), English.T("choose.about_"+mode.String()))
	}
	for level := bot.Easy; level <= bot.Master; level++ {
		texts = append(texts, English.Level(level), English.T("choose.about_"+level.String()))
	}
	for why := bot.WhyFormation; why <= bot.WhyPretend; why++ {
		texts = append(texts, English.T("why."+why.String()))
	}
	for kind := bot.ClueUnseen; kind <= bot.ClueOthers; kind++ {
		texts = append(texts, English.T("clue."+kind.String()))
	}
	for _, topic := range RuleTopics {
		title, text := English.Rule(topic)
		texts = append(texts, title, text)
	}
	for _, text := range texts {
		if looksLikeID.MatchString(text) {
			t.Errorf("%s is not defined", text)
		}
	}
}
