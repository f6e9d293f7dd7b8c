package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"sync"
	"time"
)

// queries runs SQL on a pool or on one connection, preparing each statement once.
type queries struct {
	on interface {
		PrepareContext(context.Context, string) (*sql.Stmt, error)
	}
	prepared sync.Map
}

func (q *queries) prepare(query string) (*sql.Stmt, error) {
	if stmt, ok := q.prepared.Load(query); ok {
		return stmt.(*sql.Stmt), nil
	}
	stmt, err := q.on.PrepareContext(context.Background(), query)
	if err == nil {
		q.prepared.Store(query, stmt)
	}
	return stmt, err
}

func (q *queries) close() {
	for _, stmt := range q.prepared.Range {
		_ = stmt.(*sql.Stmt).Close()
	}
}

func (q *queries) exec(query string, args ...any) error {
	stmt, err := q.prepare(query)
	if err == nil {
		_, err = stmt.Exec(args...)
	}
	return err
}

// row is the answer to a query for one row.
type row struct {
	row *sql.Row
	err error
}

func (q *queries) get(query string, args ...any) row {
	stmt, err := q.prepare(query)
	if err != nil {
		return row{err: err}
	}
	return row{row: stmt.QueryRow(args...)}
}

func (r row) into(columns ...any) error {
	if r.err != nil {
		return r.err
	}
	return r.row.Scan(columns...)
}

// list reads each row of a query into a T, whose fields columns names in order.
func list[T any](q *queries, columns func(*T) []any, query string, args ...any) ([]T, error) {
	stmt, err := q.prepare(query)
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
		var one T
		if err := rows.Scan(columns(&one)...); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

// only is the columns of a query for single values.
func only[T any](value *T) []any { return []any{value} }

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

// word reads a column with one of the engine's parsers.
type word[T any] struct {
	value *T
	parse func(string) (T, error)
}

func parsed[T any](value *T, parse func(string) (T, error)) word[T] { return word[T]{value, parse} }

func (w word[T]) Scan(column any) (err error) {
	text, _ := column.(string)
	*w.value, err = w.parse(text)
	return err
}
