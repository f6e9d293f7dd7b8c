package store

import "context"

// secure_delete overwrites a deleted row, but two kinds of copy can remain. The write-ahead
// log has earlier versions of the row's page, until TruncateLog. A row that was once moved
// to another page may have left its bytes in the first, until Vacuum.

// markErased notes that something was deleted of which no copy may stay on the disk.
func (s *Store) markErased() {
	s.erased = true
	s.exec(`UPDATE wipe SET wanted = 1`)
}

// TakeErased reports whether something was erased since the last call.
func (s *Store) TakeErased() (erased bool) {
	erased, s.erased = s.erased, false
	return erased
}

// VacuumWanted reports whether something was erased since the last Vacuum, also before a restart.
func (s *Store) VacuumWanted() bool { return one[bool](s, `SELECT wanted FROM wipe`) }

// Vacuum writes the whole file anew, between two transactions. Ending the context stops it, and changes nothing.
func (d *Database) Vacuum(ctx context.Context) error {
	_, err := d.pool.ExecContext(ctx, `VACUUM`)
	if err == nil {
		err = d.execute(`UPDATE wipe SET wanted = 0`)
	}
	return Explain(d.dir, err)
}

// TruncateLog empties the write-ahead log between two transactions, and reports whether it could. It cannot while a
// long read, such as a backup, needs the log. It waits only briefly for that, because every match would wait too.
func (d *Database) TruncateLog() bool {
	var busy, frames, copied int
	_, err := d.conn.ExecContext(context.Background(), `PRAGMA busy_timeout = 20`)
	if err == nil {
		err = d.conn.QueryRowContext(context.Background(), `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &copied)
	}
	_, errRestore := d.conn.ExecContext(context.Background(), `PRAGMA busy_timeout = `+busyTimeout)
	return err == nil && errRestore == nil && busy == 0
}
