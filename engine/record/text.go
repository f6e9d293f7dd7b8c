package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	xunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxSize = 4 << 20

var (
	errTooLarge = errors.New("the record is larger than the limit of 4 MB")
	errNotUTF8  = errors.New("the record is not UTF-8 text: save it as UTF-8")
)

// A line ending that was converted twice is still one ending.
var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// readText returns UTF-8 with plain line endings. With a byte-order mark the input
// may be UTF-16, which is what PowerShell's > writes.
func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return "", fmt.Errorf("reading the record: %w", err)
	}
	if len(data) > maxSize {
		return "", errTooLarge
	}
	data, _, err = transform.Bytes(xunicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) || bytes.ContainsRune(data, 0) {
		return "", errNotUTF8
	}
	return lineEndings.Replace(string(data)), nil
}

// isSpacing includes what cannot be seen: byte-order marks, zero-width spaces
// and the end-of-file mark of DOS.
func isSpacing(c rune) bool { return unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) || c == '\x1a' }

func isJoiner(c rune) bool { return c == '\u200c' || c == '\u200d' }

// splitWords splits a line at its spacing. A joiner between two characters beyond ASCII does not split: it is part of
// an emoji, or of a Persian or Indian word.
func splitWords(line string) (words []string) {
	joinable := func(c rune, _ int) bool { return c > unicode.MaxASCII && c != utf8.RuneError && !isSpacing(c) }
	start := 0
	for i, c := range line + " " {
		end := i + utf8.RuneLen(c)
		if !isSpacing(c) || isJoiner(c) && joinable(utf8.DecodeLastRuneInString(line[:i])) && joinable(utf8.DecodeRuneInString(line[end:])) {
			continue
		}
		if start < i {
			words = append(words, line[start:i])
		}
		start = end
	}
	return words
}
