// Package store keeps all that outlives the process in one SQLite file. It decides no rule.
//
// The schema is in the folder migrations. A database of "format 3" has had the first three of those files.
// A column that names an account has 0 or NULL for a guest, whose person.ID is negative: hence max(?, 0).
// Many queries say CROSS JOIN, which makes SQLite read the tables in the order in which they are written.
package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"strings"
	"sync"
)

// ErrNotFound says that no match, table or tournament has the code.
var ErrNotFound = sql.ErrNoRows

// Store reads and writes rows. Like a bufio.Writer it keeps its first error, and does nothing after it: a read then
// finds nothing. Database.EndStep and Database.Read return that error, so callers need not check each call. Only the
// methods that load a match, a table or a tournament return an error themselves, because a damaged one must not fail
// the whole step.
type Store struct {
	Meter Meter

	statements  *statements
	beforeWrite func() error // nil for a Store that only reads
	err         error
	erased      bool // see TakeErased
}

// Failed reports whether the Store has met an error, after which reads find nothing.
func (s *Store) Failed() bool { return s.err != nil }

func (s *Store) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// prepare also begins the transaction and the step's savepoint, unless the query is a SELECT.
func (s *Store) prepare(query string) (*sql.Stmt, error) {
	if s.err == nil && !strings.HasPrefix(query, "SELECT") {
		s.err = s.beforeWrite()
	}
	if s.err != nil {
		return nil, s.err
	}
	return s.statements.prepare(query)
}

func (s *Store) exec(query string, args ...any) {
	s.Meter.countInsert(query, args)
	s.execUnmetered(query, args...)
}

// execUnmetered is exec for rows that replace earlier ones or are soon deleted. They do not count against anybody's
// storage allowance.
func (s *Store) execUnmetered(query string, args ...any) {
	stmt, err := s.prepare(query)
	if err == nil {
		_, err = stmt.Exec(args...)
	}
	s.fail(err)
}

// row is the result of a query for one row.
type row struct {
	store *Store
	row   *sql.Row
}

func (s *Store) get(query string, args ...any) row {
	stmt, err := s.prepare(query)
	if err != nil {
		s.fail(err)
		return row{}
	}
	s.Meter.countInsert(query, args)
	return row{s, stmt.QueryRow(args...)}
}

// into scans the row, and reports whether there is one.
func (r row) into(columns ...any) bool {
	if r.row == nil {
		return false
	}
	err := r.row.Scan(columns...)
	if !errors.Is(err, sql.ErrNoRows) {
		r.store.fail(err)
	}
	return err == nil
}

// one reads a single value, which is zero if there is no row.
func one[T any](s *Store, query string, args ...any) (value T) {
	s.get(query, args...).into(&value)
	return value
}

// list reads each row of a query into a T. columns returns pointers to a T's fields, in the query's order.
func list[T any](s *Store, columns func(*T) []any, query string, args ...any) []T {
	all, err := tryList(s, columns, query, args...)
	s.fail(err)
	return all
}

// tryList is like list, but returns its error, so that a damaged row does not fail the Store.
func tryList[T any](s *Store, columns func(*T) []any, query string, args ...any) ([]T, error) {
	stmt, err := s.prepare(query)
	if err != nil {
		return nil, err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var value T
		if err := rows.Scan(columns(&value)...); err != nil {
			return nil, err
		}
		all = append(all, value)
	}
	s.Meter.Rows += len(all)
	return all, rows.Err()
}

// oneColumn is the columns function for a query that selects a single column.
func oneColumn[T any](value *T) []any { return []any{value} }

// firstRow takes the results of tryList, and returns the first row or ErrNotFound.
func firstRow[T any](all []T, err error) (T, error) {
	if len(all) == 0 {
		var zero T
		return zero, cmp.Or(err, ErrNotFound)
	}
	return all[0], err
}

// statements prepares each statement once, for a pool or for one connection.
type statements struct {
	on interface {
		PrepareContext(context.Context, string) (*sql.Stmt, error)
	}
	prepared sync.Map
}

func (s *statements) prepare(query string) (*sql.Stmt, error) {
	if stmt, ok := s.prepared.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := s.on.PrepareContext(context.Background(), query)
	if err == nil {
		s.prepared.Store(query, stmt)
	}
	return stmt, err
}

func (s *statements) close() {
	for _, stmt := range s.prepared.Range {
		_ = stmt.(*sql.Stmt).Close()
	}
}
