package backup

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby/internal/store"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func refused(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Fatalf("got %v, want an error with %q", err, cause)
	}
}

func open(t *testing.T, path string) *os.File {
	file, err := os.Open(path)
	check(t, err)
	t.Cleanup(func() { file.Close() })
	return file
}

// backUp copies a folder with a host key and one account, while its store is open.
func backUp(t *testing.T) (dir, file string) {
	t.Parallel()
	dir, file = t.TempDir(), filepath.Join(t.TempDir(), "copy")
	db, err := store.Open(dir, nil)
	check(t, err)
	defer db.Close()
	db.Writer.CreateAccount("key", "otter", "", time.Now())
	check(t, errors.Join(db.EndStep(true), db.Commit(), os.WriteFile(filepath.Join(dir, HostKeyFile), []byte("first"), 0o600)))
	check(t, Write(t.Context(), dir, file))
	return dir, file
}

func TestABackupIsPrivateAndRestoresWhole(t *testing.T) {
	_, file := backUp(t)
	if info, err := os.Stat(file); err != nil || info.Mode().Perm() != 0o600 {
		t.Fatal(info, err)
	}
	dir := t.TempDir()
	check(t, errors.Join(Restore(t.Context(), dir, open(t, file)), Verify(dir)))
	db, err := store.Open(dir, nil)
	check(t, err)
	defer db.Close()
	_, found := db.Writer.AccountByName("otter")
	if key, _ := os.ReadFile(filepath.Join(dir, HostKeyFile)); !found || string(key) != "first" {
		t.Fatalf("the account is there: %v; the host key: %q", found, key)
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	dir, file := backUp(t)
	refused(t, Write(t.Context(), dir, file), "already exists")
	refused(t, Restore(t.Context(), dir, open(t, file)), store.File+" already exists")
	key := filepath.Join(dir, HostKeyFile)
	check(t, os.WriteFile(key, []byte("second"), 0o600))
	refused(t, RestoreHostKeys(t.Context(), dir, open(t, file)), HostKeyFile+" already exists")
	check(t, errors.Join(os.Remove(key), RestoreHostKeys(t.Context(), dir, open(t, file))))
	if restored, _ := os.ReadFile(key); string(restored) != "first" {
		t.Fatalf("the host key is %q", restored)
	}
}

func TestABackupThatIsCutShortRestoresNothing(t *testing.T) {
	_, file := backUp(t)
	whole, err := os.ReadFile(file)
	check(t, err)
	for _, length := range []int{0, len(whole) / 2, len(whole) - 1} {
		dir := t.TempDir()
		check(t, os.WriteFile(file, whole[:length], 0o600))
		refused(t, Restore(t.Context(), dir, open(t, file)), "not a whole tsuefa backup")
		if err := Probe(dir); !errors.Is(err, store.ErrNoDatabase) || exists(filepath.Join(dir, HostKeyFile)) {
			t.Fatalf("%d bytes left something behind: %v", length, err)
		}
	}
}
