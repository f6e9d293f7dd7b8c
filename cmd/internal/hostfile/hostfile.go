// Package hostfile reads the small text files that a host edits, and the paths in them.
package hostfile

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Lines returns the lines of a file of at most that many megabytes. With a
// byte-order mark it may be UTF-16, which is what PowerShell's > writes.
func Lines(path string, megabytes int) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	decoded := transform.NewReader(file, unicode.BOMOverride(encoding.Nop.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, int64(megabytes)<<20+1))
	if err != nil {
		return nil, err
	}
	if len(text) > megabytes<<20 {
		return nil, fmt.Errorf("%s is longer than %d MB", path, megabytes)
	}
	return strings.Split(lineEnds.Replace(string(text)), "\n"), nil
}
