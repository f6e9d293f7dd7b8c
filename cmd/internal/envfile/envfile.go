// Package envfile reads NAME=value lines as systemd's EnvironmentFile does,
// so that one file serves both. Nothing in a value is expanded.
package envfile

import (
	"fmt"
	"regexp"
	"strings"

	"tsuefa/cmd/internal/hostfile"
)

// Variable is one setting of a file.
type Variable struct {
	Name, Value string
	Line        int
}

var (
	assignment = regexp.MustCompile(`^(?:export\s+)?(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|([^"'].*)?)$`)
	escaped    = regexp.MustCompile("\\\\([\"\\\\$`])")
)

// Read returns a file's variables in their order.
func Read(path string) ([]Variable, error) {
	lines, err := hostfile.Lines(path, 1)
	if err != nil {
		return nil, err
	}
	variables, err := parse(lines)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return variables, nil
}

func parse(lines []string) (variables []Variable, err error) {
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
