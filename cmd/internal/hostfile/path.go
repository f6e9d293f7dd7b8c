package hostfile

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// pathMistakes are mostly shell syntax, which is not expanded here. Taken as part of a name, they would give a server
// a new, empty folder.
var pathMistakes = []struct {
	pattern *regexp.Regexp
	advice  string
}{
	{regexp.MustCompile(`\$[\w{(]|%\w+%`), "has a variable, and none is expanded: write the whole path, or ~/ for the home folder"},
	{regexp.MustCompile(`^~[^/\\]`), "names a user's home folder: write the whole path, or ~/ for your own"},
	{regexp.MustCompile(`^\p{Pi}|^["'„”]`), "begins with a quote that would become part of the name: leave the quotes out"},
	{regexp.MustCompile(`\s#(\s|$)|\s(;|//)`), "has a comment that would become part of the name: put it on a line of its own"},
	{regexp.MustCompile(`^[\s\pZ]|[\s\pZ]$|[\p{Cc}\p{Cf}]`), "has a space at one end, or a character that cannot be seen"},
	{regexp.MustCompile(`\x{FFFD}`), "is not UTF-8 text"}, // the flag parser puts this for each bad byte
}

// Path returns the file or folder that a setting names. A leading ~ is the home folder.
func Path(text string) (string, error) {
	for _, mistake := range pathMistakes {
		if mistake.pattern.MatchString(text) {
			return "", fmt.Errorf("%q %s", text, mistake.advice)
		}
	}
	rest, inHome := strings.CutPrefix(text, "~")
	if !inHome {
		return text, nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("%q: write the whole path, as %w", text, err)
	}
	return filepath.Join(home, rest), nil
}
