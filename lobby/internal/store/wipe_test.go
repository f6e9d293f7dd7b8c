package store

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tsuefa/lobby/internal/person"
)

var wiped = flag.Int("wiped", 400, "how many `accounts` the test of wiping makes")

// namesOnDisk counts those in the folder's files that have no account, and those that have.
func namesOnDisk(t *testing.T, dir string, kept map[string]bool) (stale, live int) {
	paths, _ := filepath.Glob(filepath.Join(dir, File+"*"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		check(t, err)
		for _, name := range regexp.MustCompile(`q\d{7}q`).FindAll(data, -1) {
			if kept[string(name)] {
				live++
			} else {
				stale++
			}
		}
	}
	return stale, live
}

// churn makes accounts whose rows grow and move, deletes a third of them, and returns the others' names.
func churn(t *testing.T, s *Store) map[string]bool {
	rng, kept := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	var gone []person.ID
	check(t, s.write(func(q *queries) (err error) {
		for id := 1; id <= *wiped && err == nil; id++ {
			name := fmt.Sprintf("q%07dq", rng.IntN(1e7))
			if kept[name] = id%3 != 0; !kept[name] {
				gone = append(gone, person.ID(id))
			}
			err = q.execAll(statement(`INSERT INTO accounts (id, name, skeleton, created) VALUES (?1, ?2, ?2, 1)`, id, name),
				statement(`UPDATE accounts SET settings = json_object('pad', ?) WHERE id = ?`, strings.Repeat("x", rng.IntN(400)), 1+rng.IntN(id)))
		}
		for _, id := range gone[1:] {
			if err == nil {
				err = q.exec(`DELETE FROM accounts WHERE id = ?`, id)
			}
		}
		return err
	}))
	if stale, _ := namesOnDisk(t, s.dir, kept); stale <= 2 { // the last one's name and skeleton
		t.Fatal("no row has left a copy behind")
	}
	_, err := s.DeleteAccount(gone[0])
	check(t, err)
	return kept
}

func TestNoCopyOfADeletedNameStaysInTheFolder(t *testing.T) {
	for how, finish := range map[string]func(*testing.T, *Store){
		"running": func(*testing.T, *Store) { time.Sleep(wipeDelay) },
		"closed":  func(t *testing.T, s *Store) { check(t, s.Close()) },
		"after a long read": func(t *testing.T, s *Store) {
			rows, err := s.db.Query(`SELECT id FROM accounts`)
			check(t, err)
			defer rows.Close()
			rows.Next()
			time.Sleep(2 * wipeDelay)
			check(t, s.SaveSettings(1, nil))
			check(t, errors.Join(rows.Close(), rows.Err()))
			time.Sleep(wipeDelay)
		},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := mustOpen(t, t.TempDir())
			kept := churn(t, s)
			finish(t, s)
			synctest.Wait()
			if stale, live := namesOnDisk(t, s.dir, kept); stale > 0 || live < *wiped {
				t.Fatalf("%s: %d stale copies, and %d live ones", how, stale, live)
			}
			check(t, Verify(s.dir))
		})
	}
}
