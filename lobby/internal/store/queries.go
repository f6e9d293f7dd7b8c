package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"

	"tsuefa/engine"
)

// queries runs SQL on a pool or on one connection, preparing each statement once.
type queries struct {
	on interface {
		PrepareContext(context.Context, string) (*sql.Stmt, error)
	}
	prepared sync.Map
	erased   bool // the writer's: it has deleted what must leave no copy on the disk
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

// sqlStatement is a statement with its arguments.
type sqlStatement struct {
	query string
	args  []any
}

func statement(query string, args ...any) sqlStatement { return sqlStatement{query, args} }

// execAll stops at the first statement that fails.
func (q *queries) execAll(statements ...sqlStatement) error {
	for _, s := range statements {
		if err := q.exec(s.query, s.args...); err != nil {
			return err
		}
	}
	return nil
}

// one reads a single value.
func one[T any](q *queries, query string, args ...any) (value T, err error) {
	err = q.get(query, args...).into(&value)
	return value, err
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

// orRefusal turns "not found" into what that means to a player.
func orRefusal(err error, refusal *engine.Refusal) error {
	if errors.Is(err, ErrNotFound) {
		return refusal
	}
	return err
}

func first[T any](all []T, err error) (one T, _ error) {
	if len(all) > 0 {
		return all[0], err
	} else if err != nil {
		return one, err
	}
	return one, ErrNotFound
}
