package menus

import (
	"slices"
	"strings"

	"tsuefa/tui/internal/term"
)

// shownNames is how many rows a question has for names.
const shownNames = 6

// askName asks for a player. Friends and recent opponents are offered before anything is typed.
func (r base) askName(title string, answer func(name string) error) {
	q := r.ask(title, r.Lang.T("form.name"), longestName, answer)
	q.field.Set("")
	q.names = new(entries)
	q.suggest()
}

// suggest lists the names that start as typed. One that is typed in full comes first.
func (q *question) suggest() {
	if q.names == nil {
		return
	}
	typed := strings.TrimSpace(q.field.Text())
	names, _ := q.Session.Names(typed) // without them a name can still be typed
	if found, err := q.findName(typed); err == nil && typed != "" {
		names = append([]string{found.Name}, slices.DeleteFunc(names, func(name string) bool { return name == found.Name })...)
	}
	*q.names = entries{}
	for _, name := range names {
		q.names.rows = append(q.names.rows, entry{label: name, do: func() { q.submit(name) }})
	}
}

// nameKey reports whether a key was for the list of names.
func (q *question) nameKey(k term.Key) bool {
	switch {
	case q.names == nil || len(q.names.rows) == 0:
		return false
	case k.Name == term.Tab:
		q.field.Set(q.names.current().label)
		q.suggest()
	case slices.Contains([]string{term.Up, term.Down, term.WheelUp, term.WheelDown, term.Click, term.Enter}, k.Name):
		q.names.key(k)
	default:
		return false
	}
	return true
}
