package store

import (
	"context"
	"database/sql"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations/*.sql
var migrations embed.FS

func migrator(db *sql.DB) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectSQLite3, db, files)
}

func migrate(db *sql.DB, before func() error) error {
	provider, err := migrator(db)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(context.Background())
	if err != nil {
		return err
	}
	if stored > known {
		return newerFormatError(stored, known)
	}
	if 0 < stored && stored < known && before != nil {
		if err := before(); err != nil {
			return err
		}
	}
	_, err = provider.Up(context.Background())
	return err
}

func newerFormatError(stored, known int64) error {
	return fmt.Errorf("it is from a newer release (format %d, and this release knows %d): upgrade tsuefa, or restore an older backup", stored, known)
}
