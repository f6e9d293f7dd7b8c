package moderation

import (
	"strconv"

	"tsuefa/lobby/internal/usage"
)

// MaxRows is a page of a listing from the store.
const MaxRows = 200

// Listing is a table of text, for an admin to read.
type Listing struct {
	Columns []string
	Rows    [][]string
	Next    string // the command that gets the next page
}

// NewListing returns one without rows.
func NewListing(columns ...string) Listing { return Listing{Columns: columns} }

// Add adds a row.
func (l *Listing) Add(row ...string) { l.Rows = append(l.Rows, row) }

// turnTo leaves one page.
func (l Listing) turnTo(page usage.Page) Listing {
	l.Rows, l.Next = usage.Rows(page, l.Rows)
	return l
}

func number(n int64) string { return strconv.FormatInt(n, 10) }
