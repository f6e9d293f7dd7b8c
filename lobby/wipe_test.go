package lobby

import (
	"database/sql"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"tsuefa/lobby/internal/store"
)

var wiped = flag.Int("wiped", 400, "how many `accounts` the test of wiping makes")

// namesOnDisk counts those in the folder's files that have no account, and those that have.
func namesOnDisk(t *testing.T, dir string, kept map[string]bool) (stale, live int) {
	paths, _ := filepath.Glob(filepath.Join(dir, store.File+"*"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		equal(t, "reading "+path, err, nil)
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

// churn makes accounts whose rows grow and move, and deletes a third of them, the last one by its
// own command. It returns the others' names.
func (c *club) churn() map[string]bool {
	rng, kept := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	statements := []string{`PRAGMA secure_delete = ON; BEGIN`}
	for id := 1; id <= *wiped; id++ {
		name := fmt.Sprintf("q%07dq", rng.IntN(1e7))
		kept[name] = id%3 != 0
		statements = append(statements,
			fmt.Sprintf(`INSERT INTO accounts (id, name, skeleton, created) VALUES (%d, '%s', '%[2]s', 1)`, id, name),
			fmt.Sprintf(`UPDATE accounts SET settings = json_object('pad', '%s') WHERE id = %d`, strings.Repeat("x", rng.IntN(400)), 1+rng.IntN(id)))
	}
	c.sql(strings.Join(statements, ";") + `; DELETE FROM accounts WHERE id % 3 = 0; COMMIT`)
	if stale, _ := namesOnDisk(c.t, c.config.Dir, kept); stale == 0 {
		c.t.Fatal("no row has left a copy behind")
	}
	last := c.member("q0000000q")
	last.must("delete account")
	return kept
}

func TestNoCopyOfADeletedNameStaysInTheFolder(t *testing.T) {
	const wipeDelay = 2 * time.Second
	for how, finish := range map[string]func(*club){
		"running": func(c *club) { c.pass(wipeDelay) },
		"closed":  func(c *club) { equal(c.t, "closing", c.Close(), nil) },
		"after a long read": func(c *club) {
			db, err := sql.Open("sqlite", filepath.Join(c.config.Dir, store.File))
			equal(c.t, "opening", err, nil)
			defer db.Close()
			rows, err := db.Query(`SELECT id FROM accounts`)
			equal(c.t, "reading", err, nil)
			defer rows.Close()
			rows.Next()
			c.pass(2 * wipeDelay)
			c.member("otter").must("set language ru")
			equal(c.t, "ending the read", errors.Join(rows.Close(), rows.Err()), nil)
			c.pass(wipeDelay)
		},
	} {
		t.Run(how, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				kept := c.churn()
				finish(c)
				if stale, live := namesOnDisk(t, c.config.Dir, kept); stale > 0 || live < *wiped {
					t.Fatalf("%d stale copies, and %d live ones", stale, live)
				}
				equal(t, "verifying", VerifyDatabase(c.config.Dir), nil)
			})
		})
	}
}
