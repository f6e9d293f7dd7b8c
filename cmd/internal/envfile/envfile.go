// Package envfile reads NAME=value lines as systemd's EnvironmentFile does,
// so that one file serves both. Nothing in a value is expanded.
package envfile

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
)

// Variable is one setting of a file.
type Variable struct {
	Name, Value string
	Line        int
}

const longest = 1 << 20

var (
	assignment = regexp.MustCompile(`^(?:export\s+)?(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|([^"'].*)?)$`)
	escaped    = regexp.MustCompile("\\\\([\"\\\\$`])")
)

// Read returns a file's variables in their order.
func Read(path string) ([]Variable, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, longest+1))
	if err != nil {
		return nil, err
	}
	if len(text) > longest {
		return nil, fmt.Errorf("%s is longer than 1 MB", path)
	}
	variables, err := parse(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return variables, nil
}

func parse(text string) (variables []Variable, err error) {
	lines := strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n")
	for i := 0; i < len(lines); i++ {
		line, number := strings.TrimSpace(lines[i]), i+1
		if line == "" || line[0] == '#' || line[0] == ';' {
			continue
		}
		for ; strings.HasSuffix(line, `\`) && i+1 < len(lines); i++ {
			line = strings.TrimSpace(strings.TrimSuffix(line, `\`) + lines[i+1])
		}
		found := assignment.FindStringSubmatch(line)
		if found == nil {
			return nil, fmt.Errorf(`line %d is neither NAME=value nor NAME="value"`, number)
		}
		variables = append(variables, Variable{found[1], escaped.ReplaceAllString(found[2], "$1") + found[3] + found[4], number})
	}
	return variables, nil
}
