package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// ErrNoDatabase says that a folder's database is missing, or has been emptied.
var ErrNoDatabase = errors.New("the database is missing or empty")

// inspect calls use with a folder's database, which it neither creates nor migrates. It also works while a server is
// using the folder.
func inspect(dir string, use func(db *sql.DB, format int64) error) error {
	path := filepath.Join(dir, File)
	// SQLite would take an empty file for a new one, and delete its log.
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist), err == nil && info.Size() == 0:
		return ErrNoDatabase
	case err != nil:
		return err
	}
	db, err := openFile(path, "mode=rw")
	if err != nil {
		return err
	}
	defer db.Close()
	var tables, format int64
	err = db.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE name IN ('goose_db_version', 'accounts')`).Scan(&tables)
	if err == nil && tables < 2 {
		return ErrNoDatabase
	}
	if err == nil {
		err = db.QueryRow(`SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&format)
	}
	if err == nil {
		err = use(db, format)
	}
	return Explain(dir, err)
}

// Probe checks that a folder has a database that Open can open, and reports whether Open would migrate it. It reads
// only a few pages.
func Probe(dir string) (outdated bool, err error) {
	err = inspect(dir, func(db *sql.DB, stored int64) error {
		provider, err := migrator(db)
		if err != nil {
			return err
		}
		sources := provider.ListSources()
		known := sources[len(sources)-1].Version
		if stored > known {
			return newerFormatError(stored, known)
		}
		outdated = stored < known
		return nil
	})
	return outdated, err
}

// Copy writes a consistent copy of one folder's database into another.
func Copy(ctx context.Context, dir, to string) error {
	return inspect(dir, func(db *sql.DB, _ int64) error {
		_, err := db.ExecContext(ctx, `VACUUM INTO ?`, filepath.Join(to, File))
		return Explain(to, err)
	})
}

// Verify reads all of a folder's database, and returns nil if it is sound.
func Verify(ctx context.Context, dir string) error {
	return inspect(dir, func(db *sql.DB, _ int64) error {
		var verdict string
		if err := db.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil || verdict == "ok" {
			return err
		}
		return fmt.Errorf("%w (%s)", ErrDamaged, strings.Join(strings.Fields(verdict), " "))
	})
}
