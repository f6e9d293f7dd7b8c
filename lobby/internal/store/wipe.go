package store

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"time"
)

// secure_delete overwrites a deleted row, but two kinds of copy remain: earlier
// versions of its page in the write-ahead log, and what it left in the unused
// middle of a page when it was moved to another. VACUUM would clear both, and
// stop every match for as long as it takes. A wipe clears them beside play.

const (
	wipeDelay   = 2 * time.Second // lets deletions that come together share a wipe, and is the pause between tries
	wipeRest    = 4               // times as long as the last wipe took, so that deleting again and again hogs no core
	pagesAtOnce = 32
)

// wiper is the goroutine that wipes.
type wiper struct {
	wanted     chan struct{}
	truncate   chan chan bool // asks the writer to empty the log
	stop, done chan struct{}
}

func newWiper() wiper {
	return wiper{wanted: make(chan struct{}, 1), truncate: make(chan chan bool), stop: make(chan struct{}), done: make(chan struct{})}
}

func (w wiper) want() {
	select {
	case w.wanted <- struct{}{}:
	default:
	}
}

// rest returns false if the store closes meanwhile.
func (w wiper) rest(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-w.stop:
		return false
	}
}

// wipe runs until the store closes, and clears the pages even then. Closing removes the log.
func (s *Store) wipe() {
	w := s.wiper
	defer close(w.done)
	for took := time.Duration(0); ; {
		select {
		case <-w.wanted:
		case <-w.stop:
			if len(w.wanted) == 0 {
				return
			}
			<-w.wanted
		}
		running, start := w.rest(max(wipeDelay, wipeRest*took)), time.Now()
		if err := s.clearPages(); err != nil && running {
			w.want()
		}
		took = time.Since(start)
		for emptied := make(chan bool); running; running = w.rest(wipeDelay) {
			if w.truncate <- emptied; <-emptied {
				break
			}
		}
	}
}

// truncateLog fails while a long read such as a backup needs the log. It hardly
// waits for that, as every match would wait too.
func (s *Store) truncateLog() bool {
	var busy, frames, copied int
	_, err := s.conn.ExecContext(context.Background(), `PRAGMA busy_timeout = 20`)
	if err == nil {
		err = s.writer.get(`PRAGMA wal_checkpoint(TRUNCATE)`).into(&busy, &frames, &copied)
	}
	_, errRestore := s.conn.ExecContext(context.Background(), `PRAGMA busy_timeout = `+busyTimeout)
	return err == nil && errRestore == nil && busy == 0
}

// clearPages zeroes the unused middle of each page of the tables that hold names.
func (s *Store) clearPages() error {
	pages, err := list(s.readers, only[int64], `SELECT pageno FROM sqlite_schema tree CROSS JOIN dbstat ON dbstat.name = tree.name
		WHERE tbl_name IN ('accounts', 'seats', 'daily_chat', 'reports', 'report_lines', 'sanctions', 'acts') AND pagetype != 'overflow'`)
	pages = slices.DeleteFunc(pages, func(number int64) bool {
		page, err := clearedPage(s.readers, number)
		return err == nil && page == nil
	})
	for some := range slices.Chunk(pages, pagesAtOnce) {
		err = errors.Join(err, s.write(func(q *queries) error {
			for _, number := range some {
				page, err := clearedPage(q, number) // again, as it is now
				if page != nil {
					err = q.exec(`UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?`, page, number)
				}
				if err != nil {
					return err
				}
			}
			return nil
		}))
	}
	return err
}

// clearedPage returns nil if there is nothing to clear.
func clearedPage(q *queries, number int64) ([]byte, error) {
	page, err := one[[]byte](q, `SELECT data FROM sqlite_dbpage WHERE pgno = ?`, number)
	if err != nil {
		return nil, err
	}
	unused := unusedMiddle(page)
	if !slices.ContainsFunc(unused, func(b byte) bool { return b != 0 }) {
		return nil, nil
	}
	clear(unused)
	return page, nil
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
