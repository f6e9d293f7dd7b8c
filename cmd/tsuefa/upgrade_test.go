package main

import (
	"archive/zip"
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"tsuefa/cmd/internal/sshtest"
)

var upgradeKills = flag.Int("upgrade-kills", 3, "at how many moments TestAKillDuringTheUpgradeLosesNothing kills the server")

// releasedFormats name the files in testdata that each release wrote, and that are never made
// again: its data folder as kill -9 left it, and what it had last shown. The first also has a backup.
var releasedFormats = []string{"format1", "format2"}

type shownByRelease struct {
	HostKey string
	Records map[string]string // by code
	Leagues map[string]any    // their standings, by code
	Tables  [][]struct {
		Name, Token string // a guest has a token
		Daily       bool   // a player has to join such a match
		View        seatView
	}
}

// seatView is what has to be the same in a view after the upgrade.
type seatView struct {
	Code, Mode, You, Phase string
	Seq                    int
	Waiting, Legal         []string
	Figures                map[string]struct{ Seat, Item string }
	Players                map[string]struct {
		Name, Computer string
		Rating         int
	}
	Clock struct{ Control string }
}

// oldPlayer has the key that the name had on the released server.
func oldPlayer(t *testing.T, address, name string) sshtest.Visitor {
	seed := sha256.Sum256([]byte(name))
	key, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	check(t, err)
	return sshtest.Visitor{Address: address, User: "somebody", Keys: []ssh.Signer{key}}
}

func releasedFolder(t *testing.T, format string) string {
	folder, err := zip.OpenReader("testdata/" + format + ".folder.zip")
	check(t, err)
	defer folder.Close()
	dir := t.TempDir()
	check(t, os.CopyFS(dir, folder))
	check(t, os.Chmod(filepath.Join(dir, "host_key"), 0o600))
	return dir
}

// shareEqualRanks changes standings as format 2 showed them, which ranked equal entrants in the order of their entry.
func shareEqualRanks(standings any) {
	var above map[string]any
	for _, placing := range standings.(map[string]any)["standings"].([]any) {
		row := placing.(map[string]any)
		if row["points"] == above["points"] && row["tiebreak"] == above["tiebreak"] {
			row["rank"] = above["rank"]
		}
		above = row
	}
}

// opensWhole starts a server in a folder of an earlier format, and returns the players of each running match.
func opensWhole(t *testing.T, format, dir string) (h *host, tables [][]*sshtest.Bot) {
	text, err := os.ReadFile("testdata/" + format + ".json")
	check(t, err)
	var shown shownByRelease
	check(t, json.Unmarshal(text, &shown))

	h = startIn(t, dir, "--unlimited")
	contains(t, h.log.String(), shown.HostKey)
	fails(t, oldPlayer(t, h.address, "crow").Run(t, "text", ""), "banned", "spam")
	for code, record := range shown.Records {
		succeeds(t, h.guest().Run(t, "record "+code, ""), record)
	}
	for code, standings := range shown.Leagues {
		var now any
		check(t, json.Unmarshal([]byte(h.guest().Bot(t).OK("standings "+code).Raw), &now))
		if shareEqualRanks(standings); !reflect.DeepEqual(now, standings) {
			t.Fatalf("the league stands at\n%v\nand stood at\n%v", now, standings)
		}
	}
	for _, table := range shown.Tables {
		var bots []*sshtest.Bot
		for _, seat := range table {
			var b *sshtest.Bot
			if seat.Token == "" {
				b = oldPlayer(t, h.address, seat.Name).Bot(t)
			} else {
				b = h.guest().Bot(t)
				b.OK("resume " + seat.Token)
			}
			if seat.Daily {
				b.OK("join " + seat.View.Code)
			}
			var view seatView
			check(t, json.Unmarshal([]byte(b.AwaitPhase(seat.View.Phase).Raw), &view))
			if !reflect.DeepEqual(view, seat.View) {
				t.Fatalf("%s sees\n%+v\nand saw\n%+v", seat.Name, view, seat.View)
			}
			bots = append(bots, b)
		}
		tables = append(tables, bots)
	}
	return h, tables
}

func TestAReleasedFolderOpensWholeAndItsMatchesAreFinished(t *testing.T) {
	t.Parallel()
	for _, format := range releasedFormats {
		t.Run(format, func(t *testing.T) {
			_, tables := opensWhole(t, format, lendRSAKey(t, releasedFolder(t, format)))
			for _, bots := range tables {
				sshtest.PlayOut(t, bots...)
			}
		})
	}
}

func TestAFormat1BackupOpensWhole(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(t.TempDir(), "restored")
	succeeds(t, run(t, "", "restore", "testdata/format1.backup", "--data", dir))
	h, _ := opensWhole(t, "format1", lendRSAKey(t, dir))

	// The ratings show in the next match, and must go on from where they were.
	red, blue := oldPlayer(t, h.address, "winner").Bot(t), oldPlayer(t, h.address, "loser").Bot(t)
	sshtest.Seat("duel", red, blue)
	contains(t, red.AwaitPhase("setup").Raw, `"rating":1658`, `"rating":1342`)
}

func TestAKillDuringTheUpgradeLosesNothing(t *testing.T) {
	t.Parallel()
	for _, format := range releasedFormats {
		t.Run(format, func(t *testing.T) { killUpgrades(t, format) })
	}
}

func killUpgrades(t *testing.T, format string) {
	h := launchUpgrade(t, lendRSAKey(t, releasedFolder(t, format)))
	began := time.Now()
	h.awaitLog(`(listening)`)
	length := time.Since(began)
	h.kill()

	for kill := range *upgradeKills {
		moment := (time.Duration(kill)*length + rand.N(length)) / time.Duration(*upgradeKills)
		t.Run(fmt.Sprint("after ", moment), func(t *testing.T) {
			h := launchUpgrade(t, lendRSAKey(t, releasedFolder(t, format)))
			time.Sleep(moment)
			h.kill()
			opensWhole(t, format, h.dir)
		})
	}
}

// launchUpgrade starts a server, and returns as soon as that has touched its folder.
func launchUpgrade(t *testing.T, dir string) *host {
	before, err := os.ReadDir(dir)
	check(t, err)
	h := launch(t, dir)
	for began := time.Now(); time.Since(began) < sshtest.Patience; time.Sleep(200 * time.Microsecond) {
		if now, _ := os.ReadDir(dir); len(now) != len(before) {
			return h
		}
	}
	t.Fatal("the server has not opened its folder:\n" + h.log.String())
	return nil
}
