package lang

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

//go:embed locales
var locales embed.FS

// message holds a text for each plural form. A message without plurals has only plural.Other.
type message [plural.Many + 1]string

// UnmarshalTOML reads a text, or a table of texts such as { one = "a day", other = "{{.N}} days" }.
func (m *message) UnmarshalTOML(value any) error {
	forms := map[string]*string{
		"zero": &m[plural.Zero], "one": &m[plural.One], "two": &m[plural.Two],
		"few": &m[plural.Few], "many": &m[plural.Many], "other": &m[plural.Other],
	}
	texts, isTable := value.(map[string]any)
	if !isTable {
		texts = map[string]any{"other": value}
	}
	for name, text := range texts {
		form, ok := forms[name]
		if !ok {
			return fmt.Errorf("%s is not a plural form; an id with a dot needs quotes", name)
		}
		if *form, ok = text.(string); !ok {
			return fmt.Errorf("%v is not a text", text)
		}
	}
	return nil
}

func load() (langs []*Lang) {
	folders, _ := locales.ReadDir("locales")
	for _, folder := range folders {
		l := &Lang{Code: folder.Name(), tag: language.MustParse(folder.Name()), messages: map[string]*message{}}
		paths, _ := fs.Glob(locales, "locales/"+l.Code+"/*.toml")
		for _, path := range paths {
			if err := l.read(path); err != nil {
				panic(path + ": " + err.Error())
			}
		}
		langs = append(langs, l)
	}
	return langs
}

func (l *Lang) read(path string) error {
	var messages map[string]*message
	if _, err := toml.DecodeFS(locales, path, &messages); err != nil {
		return err
	}
	for id, m := range messages {
		if l.messages[id] != nil {
			return errors.New(id + " is in another file too")
		}
		l.messages[id] = m
	}
	return nil
}
