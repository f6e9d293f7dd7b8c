package term

import (
	"cmp"
	"slices"
	"strings"
)

// Layout is a keyboard. Most keys go by their letter, but the six steps go by their place.
type Layout struct {
	Name string
	// Steps has the keys that are W E, A D and Z X on a US keyboard.
	Steps  [6]rune
	digits string // what the keys 1 to 0 type without Shift, if not digits
}

// Layouts lists the keyboards, the most common first.
var Layouts = []*Layout{
	{Name: "qwerty", Steps: [6]rune([]rune("weadzx"))},
	{Name: "jcuken", Steps: [6]rune([]rune("цуфвяч"))},
	{Name: "qwertz", Steps: [6]rune([]rune("weadyx"))},
	{Name: "azerty", Steps: [6]rune([]rune("zeqdwx")), digits: `&é"'(-è_çà`},
	{Name: "dvorak", Steps: [6]rune([]rune(",.ae;q"))},
	{Name: "colemak", Steps: [6]rune([]rune("wfaszx"))},
}

// FindLayout returns the layout of that name, or nil.
func FindLayout(name string) *Layout {
	if i := slices.IndexFunc(Layouts, func(l *Layout) bool { return l.Name == name }); i >= 0 {
		return Layouts[i]
	}
	return nil
}

// Layout guesses the keyboard from the locale.
func (c Client) Layout() *Layout {
	locale := strings.ToLower(c.Locale())
	if end := strings.IndexAny(locale, ".@"); end >= 0 {
		locale = locale[:end]
	}
	switch language, country, _ := strings.Cut(locale, "_"); {
	case country == "ch" || country == "lu" || slices.Contains([]string{"de", "cs", "sk", "hu", "sl", "hr", "bs"}, language):
		return FindLayout("qwertz")
	case country == "be" || language == "fr" && country != "ca":
		return FindLayout("azerty")
	case language == "ru" || language == "uk" || language == "be":
		return FindLayout("jcuken")
	}
	return Layouts[0]
}

// Step returns the index in Steps of a key, or -1.
func (l *Layout) Step(k Key) int {
	return slices.IndexFunc(l.Steps[:], func(r rune) bool { return cmp.Or(latin[r], string(r)) == k.Name })
}

// Rename names a key of the top row after its digit, and leaves its text alone.
func (l *Layout) Rename(k Key) Key {
	for i, r := range []rune(l.digits) {
		if k.Name == string(r) {
			k.Name = "1234567890"[i : i+1]
		}
	}
	return k
}
