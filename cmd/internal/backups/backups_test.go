package backups

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/cmd/internal/sshtest"
	"tsuefa/lobby"
)

var check = sshtest.Check

const day = 24 * time.Hour

func newKeeper(t *testing.T, hostKey string) *Keeper {
	k := &Keeper{Data: t.TempDir(), Dir: t.TempDir(), Every: day, Log: slog.New(slog.DiscardHandler)}
	k.DiskSpace = func(string) (lobby.DiskSpace, error) { return lobby.DiskSpace{}, nil }
	l, err := lobby.Open(lobby.Config{Dir: k.Data, Log: k.Log})
	check(t, err)
	check(t, l.Close())
	check(t, os.WriteFile(filepath.Join(k.Data, lobby.HostKeyFile), []byte(hostKey), 0o600))
	return k
}

// runFor runs in a bubble, whose time begins with the year 2000. It returns the failure that was last reported.
func runFor(t *testing.T, k *Keeper, span time.Duration) (failure error) {
	ctx, cancel := context.WithTimeout(t.Context(), span)
	defer cancel()
	k.Run(ctx, func(_ time.Time, err error) { failure = err })
	return failure
}

func put(t *testing.T, k *Keeper, size int, names ...string) {
	for _, name := range names {
		check(t, os.WriteFile(filepath.Join(k.Dir, name), make([]byte, size), 0o600))
	}
}

// of names the scheduled backups that were taken at the midnights of some dates.
func of(dates string) (names []string) {
	for date := range strings.FieldsSeq(dates) {
		names = append(names, "tsuefa-"+date+"T000000Z.backup")
	}
	return names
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
	k := newKeeper(t, "key")
	k.Keep = new(2)
	synctest.Test(t, func(t *testing.T) {
		put(t, k, 0, "tsuefa-mine.backup", "tsuefa-19990101T000000Z.backup")
		check(t, os.Mkdir(filepath.Join(k.Dir, "tsuefa-19980101T000000Z.backup"), 0o700))
		check(t, k.BeforeMigration())
		check(t, runFor(t, k, 13*time.Hour+time.Minute))
		check(t, runFor(t, k, 2*day))
		holds(t, k, slices.Concat([]string{"before-upgrade-20000101T000000Z.backup"}, of("19980101 20000102 20000103"), []string{"tsuefa-mine.backup"})...)
	})
}

func TestWeeklyAndMonthlyBackupsOutlastTheDailyOnes(t *testing.T) {
	var files []file
	add := func(at time.Time) {
		files = slices.Insert(files, 0, file{at: at})
		dropped := surplus(files, nil)
		files = slices.DeleteFunc(files, func(f file) bool { return slices.Contains(dropped, f) })
	}
	kept := func(want string) {
		t.Helper()
		var dates []string
		for _, f := range files {
			dates = append(dates, f.at.Format("Jan2"))
		}
		if got := strings.Join(dates, " "); got != want {
			t.Fatal(got)
		}
	}
	for at := time.Date(2026, 1, 1, 3, 0, 0, 0, time.UTC); at.Year() == 2026; at = at.Add(day) {
		add(at)
	}
	kept("Dec31 Dec30 Dec29 Dec28 Dec27 Dec26 Dec25 Dec20 Dec13 Dec6 Nov30 Oct31 Sep30")
	add(time.Date(2099, 7, 1, 0, 0, 0, 0, time.UTC)) // the clock jumps
	kept("Jul1 Dec31 Dec30 Dec29 Dec28 Dec27 Dec26 Dec20 Dec13 Nov30 Oct31")
	if dropped := surplus(files, new(0)); dropped != nil {
		t.Fatal(dropped)
	}
}

func TestAClockThatIsSetBackStopsNothingAndDropsNothing(t *testing.T) {
	k := newKeeper(t, "key")
	k.Keep = new(1)
	synctest.Test(t, func(t *testing.T) {
		check(t, lobby.Backup(t.Context(), k.Data, filepath.Join(k.Dir, of("20270101")[0])))
		check(t, runFor(t, k, day+time.Minute))
		holds(t, k, of("20000102 20270101")...)
	})
}

func TestTwoServersCanShareAFolder(t *testing.T) {
	k, other := newKeeper(t, "key"), newKeeper(t, "other key")
	k.Keep, other.Dir = new(1), k.Dir
	synctest.Test(t, func(t *testing.T) {
		check(t, runFor(t, other, time.Millisecond))
		check(t, runFor(t, k, day+time.Minute))
		holds(t, k, "tsuefa-20000101T000000Z.backup", "tsuefa-20000102T000001Z.backup")
	})
}

func TestABackupFromBeforeAnUpgradeIsDroppedAfter30Days(t *testing.T) {
	k := newKeeper(t, "key")
	k.Every, k.Keep = 0, new(0)
	synctest.Test(t, func(t *testing.T) {
		check(t, k.BeforeMigration())
		check(t, runFor(t, k, 29*day))
		holds(t, k, "before-upgrade-20000101T000000Z.backup")
		check(t, runFor(t, k, 2*day))
		holds(t, k)
	})
}

func TestABackupFromBeforeAnUpgradeIsDroppedAlsoAfterTheHostHasNamedAnotherFolder(t *testing.T) {
	k := newKeeper(t, "key")
	named := k.Dir
	k.Every, k.Dir = 0, DefaultDir(k.Data)
	synctest.Test(t, func(t *testing.T) {
		check(t, k.BeforeMigration())
		check(t, runFor(t, &Keeper{Data: k.Data, Dir: named, Log: k.Log}, 31*day))
		holds(t, k)
	})
}

func TestADamagedDatabasePushesOutNoGoodBackup(t *testing.T) {
	k := newKeeper(t, "key")
	k.Keep = new(1)
	synctest.Test(t, func(t *testing.T) {
		check(t, runFor(t, k, time.Minute))
		database := filepath.Join(k.Data, "tsuefa.db")
		sound, err := os.ReadFile(database)
		check(t, err)
		check(t, os.WriteFile(database, sound[:len(sound)/2], 0o600))
		failure := runFor(t, k, day+longestWait)
		holds(t, k, of("20000101")...)
		if failure == nil || k.Failure() == nil || k.Failures() != 2 || k.BeforeMigration() == nil {
			t.Fatal(failure, k.Failure(), k.Failures())
		}

		check(t, os.WriteFile(database, sound, 0o600))
		check(t, runFor(t, k, time.Minute))
		check(t, k.Failure())
		holds(t, k, "tsuefa-20000102T001100Z.backup")
	})
}

func TestBackupsLeaveTheDiskItsReserve(t *testing.T) {
	k := newKeeper(t, "key")
	const size, oldOnes = 1000, "19991227 19991228 19991229 19991230"
	lacking := func(bytes uint64) {
		space := lobby.DiskSpace{Total: 1e9}
		space.Free = space.Reserve() + lobby.RoomForBackup(k.Data) - bytes
		k.DiskSpace = func(string) (lobby.DiskSpace, error) { return space, nil }
	}
	refused := func(t *testing.T) {
		t.Helper()
		if err := runFor(t, k, time.Millisecond); err == nil || !strings.Contains(err.Error(), "the disk is too full") {
			t.Fatal(err)
		}
		holds(t, k, of(oldOnes)...)
	}
	synctest.Test(t, func(t *testing.T) {
		put(t, k, size, of(oldOnes)...)
		lacking(3 * size) // the newest two never make way
		refused(t)
		lacking(size)
		k.Keep = new(7)
		refused(t)
		k.Keep = nil
		check(t, runFor(t, k, time.Millisecond))
		holds(t, k, of("19991228 19991229 19991230 20000101")...)
	})
}

func TestABackupThatHangsIsReported(t *testing.T) {
	k := newKeeper(t, "key")
	k.DiskSpace = func(string) (lobby.DiskSpace, error) { time.Sleep(2 * stuckAfter); return lobby.DiskSpace{}, nil }
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 3*stuckAfter)
		defer cancel()
		var failing []bool
		k.Run(ctx, func(_ time.Time, err error) { failing = append(failing, err != nil) })
		if got := slices.Compact(failing); !slices.Equal(got, []bool{false, true, false}) {
			t.Fatal(got)
		}
	})
}
