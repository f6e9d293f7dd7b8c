package protocol

import (
	"encoding/json"
	"time"
)

type viewExtrasJSON struct {
	Code    string                    `json:"code"`
	Players map[string]viewPlayerJSON `json:"players"`
	Clock   *clockJSON                `json:"clock"`

	Practice  bool   `json:"practice,omitempty"`
	NextLevel string `json:"next_level,omitempty"`
}

type viewPlayerJSON struct {
	Player
	Away bool `json:"away,omitempty"`
}

type clockJSON struct {
	Control  string           `json:"control"`
	Left     map[string]int64 `json:"left_ms"`
	Running  string           `json:"running,omitempty"`
	Deadline int64            `json:"deadline_ms,omitempty"`
	Paused   bool             `json:"paused,omitempty"`
}

// ViewMessage returns the protocol's "view" line for a table whose match has
// started. It is encoded once, however many viewers share the table.
func (t *Table) ViewMessage() []byte {
	t.encode.Do(func() {
		// Neither can fail: they hold only strings, numbers and booleans.
		view, _ := t.View.MarshalJSON()
		extras, _ := json.Marshal(t.viewExtras(time.Now()))
		view[len(view)-1] = ',' // joins the two objects
		t.encoded = append(append(view, extras[1:]...), '\n')
	})
	return t.encoded
}

func (t *Table) viewExtras(now time.Time) viewExtrasJSON {
	extras := viewExtrasJSON{Code: t.Code, Players: map[string]viewPlayerJSON{}, Practice: t.Practice, NextLevel: t.NextLevel.String()}
	for seat := range t.Mode.Seats().All() {
		extras.Players[seat.String()] = viewPlayerJSON{t.Players[seat], t.Chairs[seat].Away}
	}
	if t.Clock == (Clock{}) {
		return extras
	}
	extras.Clock = &clockJSON{Control: t.Clock.String(), Left: map[string]int64{}, Running: t.Time.Running.String(), Paused: t.Time.Paused}
	for seat := range t.Mode.Seats().All() {
		extras.Clock.Left[seat.String()] = t.Time.Remaining(seat, now).Milliseconds()
	}
	if !t.Time.Deadline.IsZero() {
		extras.Clock.Deadline = max(1, t.Time.Deadline.Sub(now).Milliseconds())
	}
	return extras
}
