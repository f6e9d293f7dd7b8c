package simulation

import (
	"net/url"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"time"

	"modernc.org/libc"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// change is a row that a commit wrote or deleted.
type change struct {
	table   string
	deleted bool
	values  []any
	at      time.Time // of its sync
}

// id returns the row's first column, if that is a number.
func (c change) id() int64 {
	id, _ := c.values[0].(int64)
	return id
}

// transaction follows what one connection writes, and tells the disk the rows of each commit.
type transaction struct {
	disk       *disk
	rows       []change
	savepoints []int // how many rows there were at each
}

var transactions sync.Map // by the address of the connection, which a later one may use again

func init() {
	sqlite.RegisterConnectionHook(func(conn sqlite.ExecQuerierContext, dsn string) error {
		file, err := url.Parse(dsn)
		if err != nil {
			return err
		}
		tx := &transaction{disk: diskOf(filepath.Dir(file.Path))}
		hooks := conn.(sqlite.HookRegisterer)
		hooks.RegisterPreUpdateHook(tx.addRow)
		hooks.RegisterRollbackHook(func() { tx.rows, tx.savepoints = nil, nil })
		hooks.RegisterCommitHook(tx.commit)

		// Savepoints have no hook, and the driver does not offer SQLite's trace of statements.
		db, tls := uintptr(reflect.ValueOf(conn).Elem().FieldByName("db").Uint()), libc.NewTLS()
		defer tls.Close()
		transactions.Store(db, tx)
		sqlite3.Xsqlite3_trace_v2(tls, db, sqlite3.SQLITE_TRACE_STMT|sqlite3.SQLITE_TRACE_CLOSE, cFunction(traceStatement), db)
		return nil
	})
}

func (tx *transaction) addRow(row sqlite.SQLitePreUpdateData) {
	read, c := row.New, change{table: row.TableName, deleted: row.Op == sqlite3.SQLITE_DELETE, values: make([]any, row.Count())}
	if c.deleted {
		read = row.Old
	}
	_ = read(c.values...) // it fails only for a damaged row
	tx.rows = append(tx.rows, c)
}

func (tx *transaction) commit() int32 {
	tx.disk.mu.Lock()
	defer tx.disk.mu.Unlock()
	tx.disk.committing, tx.rows, tx.savepoints = tx.rows, nil, nil
	return sqlite3.SQLITE_OK
}

func traceStatement(tls *libc.TLS, event uint32, db, statement, text uintptr) int32 {
	if event == sqlite3.SQLITE_TRACE_CLOSE {
		transactions.Delete(db)
		return 0
	}
	found, _ := transactions.Load(db)
	tx, last := found.(*transaction), len(found.(*transaction).savepoints)-1
	switch start := string(bytesAt(text, int32(min(libc.Xstrlen(tls, text), 12)))); {
	case strings.HasPrefix(start, "SAVEPOINT"):
		tx.savepoints = append(tx.savepoints, len(tx.rows))
	case strings.HasPrefix(start, "ROLLBACK TO") && last >= 0:
		tx.rows = tx.rows[:tx.savepoints[last]]
	case strings.HasPrefix(start, "RELEASE") && last >= 0:
		tx.savepoints = tx.savepoints[:last]
	case strings.HasPrefix(start, "VACUUM"): // its commit calls no hook, and must not be taken for one that failed earlier
		tx.disk.mu.Lock()
		tx.disk.committing = nil
		tx.disk.mu.Unlock()
	case strings.HasPrefix(start, "INSERT"), strings.HasPrefix(start, "UPDATE"), strings.HasPrefix(start, "DELETE"):
		if sqlite3.Xsqlite3_stmt_readonly(tls, statement) == 0 && tx.failsStatement() {
			sqlite3.Xsqlite3_interrupt(tls, db) // like an I/O error, it rolls the whole transaction back
		}
	}
	return 0
}

func (tx *transaction) failsStatement() bool {
	d := tx.disk
	d.mu.Lock()
	defer d.mu.Unlock()
	fails := d.statementsToFail.next()
	if fails {
		d.commits.failed++
	}
	return fails
}
