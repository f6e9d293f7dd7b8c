package hostfile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/hashicorp/go-envparse"
)

// Variable is one NAME=value line.
type Variable struct {
	Name, Value string
	Line        int
}

// Variables returns a file's variables in their order. Nothing in a value is expanded.
func Variables(path string) (variables []Variable, err error) {
	lines, err := Lines(path, 1)
	for i, line := range lines {
		found, err := parseLine(strings.TrimSpace(line))
		if err != nil {
			return nil, fmt.Errorf("%s: line %d: %w", path, i+1, err)
		}
		for name, value := range found {
			variables = append(variables, Variable{name, value, i + 1})
		}
	}
	return variables, err
}

// unambiguous matches a line whose value envparse reads as it is written. In other lines
// it would silently drop the quotes of `Anna's and Boris's`, cut `Room #5` short, or find a
// backspace in `"D:\backups"`. The group leaves out the comment, because before a comment
// envparse loses the last byte of a value that ends in a letter such as я.
var unambiguous = regexp.MustCompile(`^([^=]*=\s*(?:"(?:[^"\\]|\\["\\])*"|'[^']*'|[^"'#]*?))(?:\s+#(?:\s.*)?)?$`)

// appended matches a setting that >> has joined to a last line without a newline, which may be a comment.
var appended = regexp.MustCompile(`[\pL\pN.]["']?(TSUEFA_\w+)=`)

func parseLine(line string) (map[string]string, error) {
	parts, second := unambiguous.FindStringSubmatch(line), appended.FindStringSubmatch(line)
	switch {
	case !utf8.ValidString(line) || strings.ContainsRune(line, 0):
		return nil, errors.New("the file is not UTF-8 text: save it as UTF-8")
	case second != nil:
		return nil, fmt.Errorf("%s is joined to what stands before it: give it a line of its own", second[1])
	case line == "" || line[0] == '#' || line[0] == ';':
		return nil, nil
	case strings.HasSuffix(line, `\`): // systemd and shells would join the next line to it
		return nil, errors.New(`it ends with \. Write a value on one line, and a folder without its last \`)
	case !strings.Contains(line, "="):
		return nil, errors.New("it is neither NAME=value nor a # comment")
	case parts == nil:
		return nil, errors.New(`it is unclear where the value ends, or what a \ in it means. Write it on one line, ` +
			`and in quotes if it has # or a quote: "Anna's room #5", 'The "Rook" club', 'D:\club'. A comment has a space on each side of its #`)
	}
	found, err := envparse.Parse(strings.NewReader(parts[1]))
	if bad, ok := errors.AsType[*envparse.ParseError](err); ok {
		return nil, fmt.Errorf("it is not NAME=value: %w", bad.Err)
	}
	return found, err
}
