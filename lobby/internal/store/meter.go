package store

import "strings"

// Meter counts what a Store has done, for the players' allowances. The counts only grow, also when a step is taken
// back.
type Meter struct {
	Rows     int // listed or added
	Inserted int // bytes, roughly
}

// Estimates of the size of a row, and of a column that is not text. They include the indexes.
const (
	bytesPerRow    = 16
	bytesPerColumn = 8
)

func (m *Meter) countInsert(query string, args []any) {
	if !strings.HasPrefix(query, "INSERT") {
		return
	}
	m.Rows++
	m.Inserted += bytesPerRow
	for _, arg := range args {
		if text, ok := arg.(string); ok {
			m.Inserted += len(text)
		} else {
			m.Inserted += bytesPerColumn
		}
	}
}
