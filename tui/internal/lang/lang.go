// Package lang holds every word that a person reads, in each language. A language
// is a folder of TOML files in locales, named by its code.
package lang

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Lang is one language. It never changes, and all sessions share it.
type Lang struct {
	Code string // such as "ru"

	tag      language.Tag
	messages map[string]*message
}

var all = load()

// English is the language of last resort.
var English = Find("en")

// All lists the languages. Do not change the list.
func All() []*Lang { return all }

// Find returns the language of a code or a locale such as ru_RU.UTF-8, or nil.
func Find(locale string) *Lang {
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	for _, l := range all {
		if strings.EqualFold(l.Code, locale) {
			return l
		}
	}
	return nil
}

// Choose returns the first of the wishes, codes or locales, that names a
// language, and else English.
func Choose(wishes ...string) *Lang {
	for _, wish := range wishes {
		if l := Find(wish); l != nil {
			return l
		}
	}
	return English
}

// Name returns what the language calls itself.
func (l *Lang) Name() string { return l.T("language.name") }

// Next returns the language that a switch leads to.
func (l *Lang) Next() *Lang { return all[(slices.Index(all, l)+1)%len(all)] }

// T returns a message. The arguments are pairs of a name and the text for its
// {{.Name}}. Without any it costs one map read, and with them one allocation.
func (l *Lang) T(id string, args ...string) string {
	m := l.messages[id]
	if m == nil {
		return strings.Clone(id) // so that an id put together by the caller can stay on its stack
	}
	return fill(m[plural.Other], args)
}

// N returns a message in the plural form for n, which stands for its {{.N}}.
func (l *Lang) N(id string, n int, args ...string) string {
	m := l.messages[id]
	if m == nil {
		return strings.Clone(id)
	}
	return fill(cmp.Or(m[l.pluralForm(n)], m[plural.Other]), append([]string{"N", strconv.Itoa(n)}, args...))
}

func (l *Lang) pluralForm(n int) plural.Form {
	return plural.Cardinal.MatchPlural(l.tag, max(n, -n), 0, 0, 0, 0)
}

// fill stands in for text/template, which is too slow for every frame. What it
// puts in is never read again, so users' text cannot pose as a placeholder.
func fill(text string, args []string) string {
	if len(args) == 0 {
		return text
	}
	out := make([]byte, 0, 256)
	for {
		before, rest, found := strings.Cut(text, "{{.")
		if out = append(out, before...); !found {
			return string(out)
		}
		var name string
		name, text, _ = strings.Cut(rest, "}}")
		for i := 0; i+1 < len(args); i += 2 {
			if args[i] == name {
				out = append(out, args[i+1]...)
			}
		}
	}
}
