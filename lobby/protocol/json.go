package protocol

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"reflect"
	"time"
)

// A type's JSON comes from its struct tags where it can. A MarshalJSON method adds
// what a tag cannot say, such as that a nil list is []. Such a method converts its
// value to a local type "tagged", which has the same tags but not the method.

// Message returns one line of the bot protocol: an object that has the given
// "type", and the fields of all the parts. Each part must marshal as an object.
func Message(kind string, parts ...any) ([]byte, error) {
	line, err := object(append([]any{fields{"type": kind}}, parts...)...)
	if err != nil {
		return nil, err
	}
	return append(line, '\n'), nil
}

// fields is a part of a JSON object. All of its entries are written.
type fields map[string]any

// optional is a part of a JSON object. Its entries with a zero value are left out.
type optional map[string]any

func (o optional) MarshalJSON() ([]byte, error) {
	set := fields(maps.Clone(o))
	maps.DeleteFunc(set, func(_ string, value any) bool { return value == nil || reflect.ValueOf(value).IsZero() })
	return object(set)
}

// joined is a nested JSON object that is made of several parts.
type joined []any

func (j joined) MarshalJSON() ([]byte, error) { return object(j...) }

// object joins the fields of several JSON objects into one. No two may have the same key.
func object(parts ...any) ([]byte, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false) // people read these lines too
	joined := []byte{'{'}
	for _, part := range parts {
		encoded.Reset()
		if err := encoder.Encode(part); err != nil {
			return nil, err
		}
		if encoded.Bytes()[0] != '{' {
			return nil, fmt.Errorf("protocol: a %T is not written as an object", part)
		}
		inside := encoded.Bytes()[len("{") : encoded.Len()-len("}\n")]
		if len(joined) > 1 && len(inside) > 0 {
			joined = append(joined, ',')
		}
		joined = append(joined, inside...)
	}
	return append(joined, '}'), nil
}

// list never returns nil, so that an empty list is written as [] and not as null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// listOf is list, with each item converted.
func listOf[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// timestamp returns RFC 3339 in UTC, or nil for the zero time.
func timestamp(t time.Time) any {
	if t.IsZero() {
		return nil
	}
	return t.UTC().Format(time.RFC3339)
}

func round(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(x*scale) / scale
}
