package store

import (
	"context"
	"encoding/binary"
	"slices"
)

// secure_delete overwrites a deleted row, but two kinds of copy remain: earlier
// versions of its page in the write-ahead log, and what it left in the unused
// middle of a page when it was moved to another. VACUUM would clear both, and
// stop every match for as long as it takes. A wipe clears them beside play.

// TakeErased reports whether, since the last call, something was deleted that must leave no copy on the disk.
func (s *Store) TakeErased() (erased bool) {
	erased, s.erased = s.erased, false
	return erased
}

// PagesToWipe lists the pages, of the tables that hold names, that have anything in their unused middle.
func (s *Store) PagesToWipe() []int64 {
	pages := list(s, only[int64], `SELECT pageno FROM sqlite_schema tree CROSS JOIN dbstat ON dbstat.name = tree.name
		WHERE tbl_name IN ('accounts', 'seats', 'daily_chat', 'reports', 'report_lines', 'sanctions', 'acts') AND pagetype != 'overflow'`)
	return slices.DeleteFunc(pages, func(number int64) bool { return s.wipedPage(number) == nil })
}

// WipePage zeroes the unused middle of a page.
func (s *Store) WipePage(number int64) {
	if page := s.wipedPage(number); page != nil {
		s.exec(`UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?`, page, number)
	}
}

// TruncateLog empties the write-ahead log, between two transactions. It fails while a long read such
// as a backup needs the log. It hardly waits for that, as every match would wait too.
func (d *Database) TruncateLog() bool {
	var busy, frames, copied int
	_, err := d.conn.ExecContext(context.Background(), `PRAGMA busy_timeout = 20`)
	if err == nil {
		err = d.conn.QueryRowContext(context.Background(), `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &copied)
	}
	_, errRestore := d.conn.ExecContext(context.Background(), `PRAGMA busy_timeout = `+busyTimeout)
	return err == nil && errRestore == nil && busy == 0
}

// wipedPage returns nil if there is nothing to clear.
func (s *Store) wipedPage(number int64) []byte {
	page := one[[]byte](s, `SELECT data FROM sqlite_dbpage WHERE pgno = ?`, number)
	if page == nil {
		return nil
	}
	unused := unusedMiddle(page)
	if !slices.ContainsFunc(unused, func(b byte) bool { return b != 0 }) {
		return nil
	}
	clear(unused)
	return page
}

// unusedMiddle returns what lies between a b-tree page's cell pointers and its
// cells, by section 1.6 of SQLite's file format. A page of any other kind starts
// with another byte in a file of less than 128 GB, and has none.
func unusedMiddle(page []byte) []byte {
	const interiorIndex, interiorTable, leafIndex, leafTable = 2, 5, 10, 13
	var header int
	switch page[0] {
	case interiorIndex, interiorTable:
		header = 12
	case leafIndex, leafTable:
		header = 8
	default:
		return nil
	}
	start, end := header+2*int(binary.BigEndian.Uint16(page[3:])), int(binary.BigEndian.Uint16(page[5:]))
	if start > end || end > len(page) {
		return nil
	}
	return page[start:end]
}
