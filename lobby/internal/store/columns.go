package store

import (
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/terms"
)

// millis stores a time as milliseconds since 1970, and the zero time as 0.
type millis struct{ time *time.Time }

func (m millis) Value() (driver.Value, error) {
	if m.time.IsZero() {
		return int64(0), nil
	}
	return m.time.UnixMilli(), nil
}

func (m millis) Scan(column any) error {
	ms, ok := column.(int64)
	if !ok {
		return fmt.Errorf("a time is stored as %T", column)
	}
	if *m.time = (time.Time{}); ms != 0 {
		*m.time = time.UnixMilli(ms)
	}
	return nil
}

// jsonText stores a list or a map as JSON.
type jsonText[T any] struct{ value *T }

func asJSON[T any](value *T) jsonText[T] { return jsonText[T]{value} }

func (j jsonText[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(j.value)
	return string(text), err
}

func (j jsonText[T]) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), j.value)
}

// parsedText reads a text column through a parser.
type parsedText[T any] struct {
	value *T
	parse func(string) (T, error)
}

func parsed[T any](value *T, parse func(string) (T, error)) parsedText[T] {
	return parsedText[T]{value, parse}
}

func (p parsedText[T]) Scan(column any) (err error) {
	text, _ := column.(string)
	if *p.value, err = p.parse(text); err != nil {
		return errors.New(err.Error()) // as text, or a parser's refusal would be taken for the answer to a command
	}
	return nil
}

func parseResult(word string) (engine.Result, error) {
	for result := engine.NoResult; result <= engine.Aborted; result++ {
		if result.String() == word {
			return result, nil
		}
	}
	return engine.NoResult, fmt.Errorf("unknown result %q", word)
}

func levelText(level bot.Level) string {
	if level == 0 {
		return ""
	}
	return level.String()
}

func parseLevel(word string) (bot.Level, error) {
	if word == "" {
		return 0, nil
	}
	return terms.ParseLevel(word)
}

func formationText(f engine.Formation) string {
	if f == (engine.Formation{}) {
		return ""
	}
	return f.String()
}

// parseFormation does not quote a damaged formation in its error, because a formation is a secret.
func parseFormation(word string) (f engine.Formation, err error) {
	if word == "" {
		return f, nil
	}
	if f, err = engine.ParseFormation(word); err != nil {
		return f, errors.New("not a formation")
	}
	return f, nil
}

// idAndText is a row of a query that selects an ID and a text.
type idAndText struct {
	id   int64
	text string
}

func (r *idAndText) columns() []any { return []any{&r.id, &r.text} }

func idAndName(n *person.Named) []any { return []any{&n.ID, &n.Name} }
