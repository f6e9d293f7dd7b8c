package widget

import (
	"slices"
	"strings"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/term"
)

// shownNames is how many rows a question has for names.
const shownNames = 6

// AskName asks for a player. Friends and recent opponents are offered before anything is typed.
func (r Base) AskName(title string, answer func(name string) error) {
	q := r.ask(title, r.Lang.T("form.name"), LongestName, answer)
	q.field.Set("")
	q.names = new(Entries)
	q.suggest()
}

// suggest lists the names that start as typed. One that is typed in full comes first.
func (q *question) suggest() {
	if q.names == nil {
		return
	}
	typed := strings.TrimSpace(q.field.Text())
	names, _ := q.Session.Names(typed) // without them a name can still be typed
	if found, err := q.FindName(typed); err == nil && typed != "" {
		names = append([]string{found.Name}, slices.DeleteFunc(names, func(name string) bool { return name == found.Name })...)
	}
	*q.names = Entries{}
	for _, name := range names {
		q.names.Rows = append(q.names.Rows, Entry{Label: name, Do: func() { q.submit(name) }})
	}
}

// nameKey reports whether a key was for the list of names.
func (q *question) nameKey(k term.Key) bool {
	switch {
	case q.names == nil || len(q.names.Rows) == 0:
		return false
	case k.Name == term.Tab:
		q.field.Set(q.names.Current().Label)
		q.suggest()
	case slices.Contains([]string{term.Up, term.Down, term.WheelUp, term.WheelDown, term.Click, term.Enter}, k.Name):
		q.names.Press(k)
	default:
		return false
	}
	return true
}

// FindName finds any account, or a guest who is online.
func (r Base) FindName(name string) (protocol.Person, error) {
	for _, p := range r.Session.Room().People {
		if strings.EqualFold(p.Name, name) {
			return p, nil
		}
	}
	profile, err := r.Session.Profile(name)
	return protocol.Person{Name: profile.Name}, err
}
