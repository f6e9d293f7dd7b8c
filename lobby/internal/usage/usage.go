// Package usage checks a command line against the usage of its command: a name,
// then a word for each argument. Those in brackets may be left out, those in lower
// case are keywords, and TEXT, REASON or NEWNAME takes all the rest. A command with
// options, such as clock=5+3, checks those and its keywords itself.
package usage

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tsuefa/lobby/internal/refuse"
)

const maxLine = 4096 // bytes

// CheckLine refuses what cannot be a command line at all, and returns the line without a byte order mark.
func CheckLine(line string) (string, error) {
	switch {
	case len(line) > maxLine:
		return "", refuse.LineTooLong.About(strconv.Itoa(maxLine))
	case !utf8.ValidString(line):
		return "", refuse.NotText
	}
	return strings.TrimPrefix(line, "\uFEFF"), nil // PowerShell starts what it pipes with one
}

// Find returns which of some usages a line names, and its arguments with the keywords
// in lower case. A refusal shows the command after the prefix.
func Find(usages []string, prefix, line string) (index int, args []string, err error) {
	words := strings.Fields(line)
	if len(words) == 0 {
		return 0, nil, refuse.UnknownCommand
	}
	for i, usage := range usages {
		if name, params, _ := strings.Cut(usage, " "); strings.EqualFold(name, words[0]) {
			args, ok := fit(strings.Fields(params), words[1:])
			if !ok {
				return 0, nil, refuse.Explained(refuse.Usage, prefix+usage)
			}
			return i, args, nil
		}
	}
	return 0, nil, refuse.UnknownCommand.About(prefix + words[0])
}

func fit(params, args []string) ([]string, bool) {
	ownParser := slices.ContainsFunc(params, isOption) // options come in any order
	for i, param := range params {
		if i == len(args) {
			return args, strings.HasPrefix(param, "[")
		}
		param = strings.Trim(param, "[]")
		switch {
		case param == "TEXT" || param == "REASON" || param == "NEWNAME":
			return append(args[:i], strings.Join(args[i:], " ")), true
		case isOption(param):
			return args, len(args) <= len(params)
		case param == strings.ToLower(param) && !ownParser:
			args[i] = strings.ToLower(args[i])
			if !slices.Contains(strings.Split(param, "|"), args[i]) {
				return nil, false
			}
		}
	}
	return args, len(args) == len(params)
}

func isOption(param string) bool {
	return strings.Contains(param, "=") && !strings.HasPrefix(param, "NAME|")
}

// CutOption takes "key=value" out of a command's arguments. It refuses more than others remaining arguments.
func CutOption(args []string, key string, others int) (rest []string, value string, err error) {
	for _, arg := range args {
		switch name, given, hasValue := strings.Cut(arg, "="); {
		case !hasValue && len(rest) < others:
			rest = append(rest, arg)
		case strings.EqualFold(name, key) && given != "" && value == "":
			value = given
		default:
			return nil, "", refuse.BadOption.About(arg)
		}
	}
	return rest, value, nil
}
