package lobby

import (
	"database/sql"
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
	last.Close()
	return kept
}

const wipeDelay = 2 * time.Second

// readForLong starts a read, as a backup does, and returns the function that ends it.
func (c *club) readForLong() (end func()) {
	db, err := sql.Open("sqlite", filepath.Join(c.config.Dir, store.File))
	equal(c.t, "opening", err, nil)
	db.SetMaxOpenConns(1)
	_, err = db.Exec(`BEGIN; SELECT count(*) FROM accounts`)
	equal(c.t, "reading", err, nil)
	return func() { equal(c.t, "ending the read", db.Close(), nil) }
}

func TestNoCopyOfADeletedNameStaysInTheFolder(t *testing.T) {
	for how, finish := range map[string]func(*club){
		"nobody is on": func(c *club) { c.pass(wipeDelay) },
		"the last player goes": func(c *club) {
			otter := c.member("otter")
			c.pass(time.Hour)
			otter.Close()
			c.pass(wipeDelay)
		},
		"the server stops": func(c *club) {
			c.member("otter")
			equal(c.t, "closing", c.Close(), nil)
		},
		"the server was killed": func(c *club) {
			killed, copied := c.config, c.t.TempDir()
			equal(c.t, "copying", os.CopyFS(copied, os.DirFS(killed.Dir)), nil)
			equal(c.t, "closing", c.Close(), nil)
			c.open(Config{Dir: copied})
			c.pass(wipeDelay)
		},
		"a long read ends": func(c *club) {
			endRead := c.readForLong()
			c.pass(2 * wipeDelay)
			c.member("otter").must("set language ru")
			endRead()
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

func TestADeletedNameLeavesTheLogWhilePeoplePlay(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		c.member("otter")
		c.member("q0000000q").must("delete account")
		stale, _ := namesOnDisk(t, c.config.Dir, nil)
		equal(t, "there are copies at first", stale > 0, true)
		c.pass(wipeDelay)
		stale, _ = namesOnDisk(t, c.config.Dir, nil)
		equal(t, "copies", stale, 0)
	})
}

func TestTheLogShrinksAfterALongRead(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		logMegabytes := func() int64 {
			info, err := os.Stat(filepath.Join(c.config.Dir, store.File+"-wal"))
			equal(t, "the log", err, nil)
			return info.Size() >> 20
		}
		otter := c.member("otter")
		endRead := c.readForLong()
		c.sql(`CREATE TABLE filler AS SELECT zeroblob(12 << 20)`)
		endRead()
		equal(t, "it has grown", logMegabytes() >= 12, true)
		otter.must("set language ru")
		otter.must("set language en")
		equal(t, "its megabytes afterwards", logMegabytes(), 8)
	})
}
