package backups

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/lobby"
)

var check = sshtest.Check

const day = 24 * time.Hour

func newKeeper(t *testing.T) *Keeper {
	k := &Keeper{Data: t.TempDir(), Dir: t.TempDir(), Every: day, Keep: 2, Log: slog.New(slog.DiscardHandler)}
	l, err := lobby.Open(lobby.Config{Dir: k.Data, Log: k.Log})
	check(t, err)
	check(t, l.Close())
	check(t, os.WriteFile(filepath.Join(k.Data, lobby.HostKeyFile), []byte("key"), 0o600))
	return k
}

// runFor runs in a bubble, whose time begins with the year 2000.
func runFor(t *testing.T, k *Keeper, span time.Duration) {
	ctx, cancel := context.WithTimeout(t.Context(), span)
	defer cancel()
	k.Run(ctx)
}

func holds(t *testing.T, k *Keeper, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(k.Dir)
	check(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, want) {
		t.Fatal(names)
	}
}

func TestTheScheduleOutlastsARestartAndDropsOnlyItsOwnOldest(t *testing.T) {
	k := newKeeper(t)
	synctest.Test(t, func(t *testing.T) {
		for _, name := range []string{"tsuefa-mine.backup", "tsuefa-20990101T000000Z.backup"} {
			check(t, os.WriteFile(filepath.Join(k.Dir, name), nil, 0o600))
			check(t, os.Chtimes(filepath.Join(k.Dir, name), time.Now(), time.Now()))
		}
		check(t, k.BeforeMigration())
		runFor(t, k, 13*time.Hour+time.Minute)
		runFor(t, k, 2*day)
		holds(t, k, "before-upgrade-20000101T000000Z.backup", "tsuefa-20000102T000000Z.backup", "tsuefa-20000103T000000Z.backup",
			"tsuefa-20990101T000000Z.backup", "tsuefa-mine.backup")
	})
}

func TestADamagedDatabasePushesOutNoGoodBackup(t *testing.T) {
	k := newKeeper(t)
	k.Keep = 1
	synctest.Test(t, func(t *testing.T) {
		runFor(t, k, time.Minute)
		database := filepath.Join(k.Data, "tsuefa.db")
		sound, err := os.ReadFile(database)
		check(t, err)
		check(t, os.WriteFile(database, sound[:len(sound)/2], 0o600))
		runFor(t, k, day+retry)
		holds(t, k, "tsuefa-20000101T000000Z.backup")
		if k.Failures() != 2 || k.BeforeMigration() == nil {
			t.Fatal(k.Failures())
		}

		check(t, os.WriteFile(database, sound, 0o600))
		runFor(t, k, time.Minute)
		holds(t, k, "tsuefa-20000102T001100Z.backup")
	})
}
