package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const maxSize = 4 << 20

var errTooLarge = errors.New("the record is larger than the limit of 4 MB")

// UTF-32 comes first: its little-endian mark starts with that of UTF-16.
var markedEncodings = []struct {
	mark     string
	encoding encoding.Encoding
}{
	{"\xff\xfe\x00\x00", utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)},
	{"\x00\x00\xfe\xff", utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)},
	{"\xff\xfe", utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM)},
	{"\xfe\xff", utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM)},
}

// A line ending that was converted twice is still one ending.
var lineEndings = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Highlighters such as grep and bat leave these in what they print.
var colourCodes = regexp.MustCompile(`\x1b\[[0-9;:]*[mK]`)

// readText undoes what shells and editors do to a file: it returns UTF-8 with
// plain line endings and no colours.
func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return "", fmt.Errorf("reading the record: %w", err)
	}
	if len(data) > maxSize {
		return "", errTooLarge
	}
	for _, marked := range markedEncodings {
		if bytes.HasPrefix(data, []byte(marked.mark)) {
			if data, err = marked.encoding.NewDecoder().Bytes(data); err != nil {
				return "", fmt.Errorf("decoding the record: %w", err)
			}
			break
		}
	}
	return lineEndings.Replace(colourCodes.ReplaceAllString(string(data), "")), nil
}

// isSpacing includes what cannot be seen: byte-order marks, zero-width spaces
// and the end-of-file mark of DOS.
func isSpacing(c rune) bool { return unicode.IsSpace(c) || unicode.Is(unicode.Cf, c) || c == '\x1a' }

func isJoiner(c rune) bool { return c == '\u200c' || c == '\u200d' }

// splitWords splits a line at its spacing. A joiner between two characters beyond
// ASCII is none: it is part of an emoji, or of a Persian or Indian word.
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
