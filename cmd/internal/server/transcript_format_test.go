package server

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	codePattern        = regexp.MustCompile(`\b([CDFGHJKLMNPQRSTVWXZ34679]{6}|[A-Z2-7]{26})\b`) // or a secret
	fingerprintPattern = regexp.MustCompile(`SHA256:[A-Za-z0-9+/]{43}`)
	timePattern        = regexp.MustCompile(`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ`)
	minutePattern      = regexp.MustCompile(`\d{4}-\d\d-\d\d \d\d:\d\d UTC`)
	placeholderPattern = regexp.MustCompile(`\$\w+`)
)

// placeholders has the stable name of each code, secret and fingerprint in a transcript.
type placeholders map[string]string

func (p placeholders) expand(text string) string {
	return placeholderPattern.ReplaceAllStringFunc(text, func(wanted string) string {
		for value, name := range p {
			if name == wanted {
				return value
			}
		}
		return wanted
	})
}

// nameFirstNew looks only at fields called code, so that the order of keys does not matter.
func (p placeholders) nameFirstNew(messages, name string) bool {
	for _, rest := range strings.Split(messages, `"code":"`)[1:] {
		if code, _, _ := strings.Cut(rest, `"`); code != "" && p[code] == "" {
			p[code] = name
			return true
		}
	}
	return false
}

// nameOf numbers the codes and the tokens that the script has not named.
func (p placeholders) nameOf(value string) string {
	prefix := "$CODE"
	if len(value) > 6 {
		prefix = "$TOKEN"
	}
	for n := 1; p[value] == ""; n++ {
		if name := prefix + strconv.Itoa(n); p.expand(name) == name {
			p[value] = name
		}
	}
	return p[value]
}

// format writes a message with its type first, and all other keys sorted.
func (p placeholders) format(t *testing.T, message map[string]any, masked []string) string {
	p.normalise("", message, masked)
	head := `{"type":` + encodeValue(t, message["type"])
	if delete(message, "type"); len(message) > 0 {
		head += ","
	}
	return head + encodeValue(t, message)[1:]
}

// normalise replaces what varies from run to run, in place where it can.
func (p placeholders) normalise(key string, value any, masked []string) any {
	if slices.Contains(masked, key) {
		return typeOfValue(value)
	}
	switch v := value.(type) {
	case map[string]any:
		for _, field := range slices.Sorted(maps.Keys(v)) {
			if key == "left_ms" {
				v[field] = p.normalise(key, v[field], masked)
			} else {
				v[field] = p.normalise(field, v[field], masked)
			}
		}
	case []any:
		for i := range v {
			v[i] = p.normalise(key, v[i], masked)
		}
	case float64:
		if strings.HasSuffix(key, "_ms") && v > 0 {
			return "<ms>"
		}
	case string:
		v = fingerprintPattern.ReplaceAllStringFunc(v, p.nameOf)
		v = codePattern.ReplaceAllStringFunc(v, p.nameOf)
		return minutePattern.ReplaceAllString(timePattern.ReplaceAllString(v, "<time>"), "<minute>")
	}
	return value
}

func typeOfValue(value any) any {
	switch value.(type) {
	case map[string]any:
		return "<object>"
	case []any:
		return "<list>"
	case float64:
		return "<number>"
	case string:
		return "<string>"
	case bool:
		return "<boolean>"
	}
	return nil
}

func abbreviate(message map[string]any, kept ...string) map[string]any {
	maps.DeleteFunc(message, func(key string, _ any) bool { return !slices.Contains(kept, key) })
	return message
}

func decodeMessage(t *testing.T, line string) (message map[string]any) {
	if err := json.Unmarshal([]byte(line), &message); err != nil {
		t.Fatalf("%v: %s", err, line)
	}
	return message
}

func encodeValue(t *testing.T, value any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	check(t, encoder.Encode(value))
	return strings.TrimSuffix(text.String(), "\n")
}
