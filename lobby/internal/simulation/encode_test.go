package simulation

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"time"
	"unsafe"
)

// encoder writes all that a value holds, also behind pointers and in unexported
// fields. Equal values give equal bytes.
type encoder struct {
	skipped []string // types such as "sync.Mutex", and fields such as "world.Session.bell"
	bytes   []byte

	layouts map[reflect.Type]*layout
	seen    map[seenPointer]int
	path    []string
	stopAt  int // if not 0, encoding notes the path at which so many bytes are written
	stopped string
}

type seenPointer struct {
	address unsafe.Pointer
	layout  *layout
}

// layout is what the encoder has worked out about a type.
type layout struct {
	skipped bool
	flat    bool // its bytes are its value: it has no pointers, no padding and nothing that is skipped
	fields  []fieldLayout
	element *layout
}

type fieldLayout struct {
	index int
	name  string
	*layout
}

func newEncoder(skipped ...string) *encoder {
	return &encoder{skipped: skipped, layouts: map[reflect.Type]*layout{}, seen: map[seenPointer]int{}}
}

// encode returns bytes that the next call overwrites.
func (e *encoder) encode(value reflect.Value) []byte {
	e.bytes = e.bytes[:0]
	clear(e.seen)
	e.value(value, e.layoutOf(value.Type()))
	return e.bytes
}

// difference names the first field in which a value is not what it was encoded as, or returns "".
func (e *encoder) difference(before []byte, value reflect.Value) string {
	after := e.encode(value)
	if bytes.Equal(before, after) {
		return ""
	}
	same := 0
	for same < min(len(before), len(after)-1) && before[same] == after[same] {
		same++
	}
	e.stopAt, e.stopped = same+1, ""
	e.encode(value)
	e.stopAt = 0
	return value.Type().String() + e.stopped
}

func (e *encoder) layoutOf(t reflect.Type) *layout {
	if l := e.layouts[t]; l != nil {
		return l
	}
	name, _, _ := strings.Cut(t.String(), "[") // without type arguments
	l := &layout{skipped: slices.Contains(e.skipped, name)}
	e.layouts[t] = l
	if l.skipped {
		return l
	}
	switch t.Kind() {
	case reflect.Array, reflect.Slice, reflect.Pointer, reflect.Map:
		l.element = e.layoutOf(t.Elem())
		l.flat = t.Kind() == reflect.Array && l.element.flat
	case reflect.Struct:
		var flatBytes uintptr
		for i := range t.NumField() {
			field := t.Field(i)
			if slices.Contains(e.skipped, name+"."+field.Name) || t == reflect.TypeFor[time.Time]() && field.Name == "loc" {
				continue
			}
			l.fields = append(l.fields, fieldLayout{i, field.Name, e.layoutOf(field.Type)})
			if e.layoutOf(field.Type).flat {
				flatBytes += field.Type.Size()
			}
		}
		l.flat = flatBytes == t.Size()
	default:
		l.flat = t.Kind() <= reflect.Float64
	}
	return l
}

func (e *encoder) number(n uint64) { e.bytes = binary.AppendUvarint(e.bytes, n) }

func (e *encoder) present(present bool) bool {
	if present {
		e.number(1)
	} else {
		e.number(0)
	}
	return present
}

func (e *encoder) value(v reflect.Value, l *layout) {
	switch {
	case l.skipped:
	case l.flat && v.CanAddr():
		e.bytes = append(e.bytes, unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size())...)
	case v.CanInt():
		e.number(uint64(v.Int()))
	case v.CanUint():
		e.number(v.Uint())
	case v.CanFloat():
		e.number(math.Float64bits(v.Float()))
	default:
		e.byKind(v, l)
	}
}

func (e *encoder) byKind(v reflect.Value, l *layout) {
	switch v.Kind() {
	case reflect.Bool:
		e.present(v.Bool())
	case reflect.String:
		e.number(uint64(v.Len()))
		e.bytes = append(e.bytes, v.String()...)
	case reflect.Interface:
		if e.present(!v.IsNil()) {
			e.value(v.Elem(), e.layoutOf(v.Elem().Type()))
		}
	case reflect.Pointer:
		e.pointer(v, l)
	case reflect.Slice, reflect.Array:
		e.number(uint64(v.Len()))
		if v.Kind() == reflect.Slice && l.element.flat {
			e.bytes = append(e.bytes, unsafe.Slice((*byte)(v.UnsafePointer()), v.Len()*int(v.Type().Elem().Size()))...)
			return
		}
		for i := range v.Len() {
			e.value(v.Index(i), l.element)
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, compareKeys)
		e.number(uint64(len(keys)))
		for _, key := range keys {
			e.value(key, e.layoutOf(key.Type()))
			e.value(v.MapIndex(key), l.element)
		}
	case reflect.Struct:
		for _, field := range l.fields {
			e.field(v.Field(field.index), field)
		}
	case reflect.Func, reflect.Chan:
		e.present(!v.IsNil())
	default:
		panic(fmt.Sprint("cannot encode a ", v.Type(), " at ", e.path))
	}
}

// pointer writes what it points to only once, so that a cycle ends.
func (e *encoder) pointer(v reflect.Value, l *layout) {
	if l.element.skipped || !e.present(!v.IsNil()) {
		return
	}
	key := seenPointer{v.UnsafePointer(), l}
	if n, seen := e.seen[key]; e.present(seen) {
		e.number(uint64(n))
		return
	}
	e.seen[key] = len(e.seen)
	e.value(v.Elem(), l.element)
}

func (e *encoder) field(v reflect.Value, field fieldLayout) {
	if e.stopAt == 0 {
		e.value(v, field.layout)
		return
	}
	note := func() {
		if e.stopped == "" && len(e.bytes) >= e.stopAt {
			e.stopped = "." + strings.Join(e.path, ".")
		}
	}
	note()
	e.path = append(e.path, field.name)
	e.value(v, field.layout)
	note()
	e.path = e.path[:len(e.path)-1]
}

func compareKeys(a, b reflect.Value) int {
	switch {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.Kind() == reflect.String:
		return cmp.Compare(a.String(), b.String())
	case a.Kind() == reflect.Pointer:
		return cmp.Compare(a.Pointer(), b.Pointer())
	}
	return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
}
