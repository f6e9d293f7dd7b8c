package lobby

import (
	"os"
	"reflect"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
)

// The files of format 1 were written by the first release, and are never made
// again: every later release has to open them whole.
func TestFormat1OpensWhole(t *testing.T) {
	const finished, running, token = "D6CVF6", "KJMJPQ", "T7VEOZ3RSWYULI2T2FUYYHNYAO"
	config := withAdmin
	config.Dir = t.TempDir()
	equal(t, "restoring", Restore(config.Dir, "testdata/format1.backup"), nil)
	file, err := os.Open("testdata/format1.txt")
	equal(t, "opening", err, nil)
	defer file.Close()
	exported, err := record.Read(file)
	equal(t, "reading", err, nil)

	inClub(t, config, func(c *club) {
		otter, wren, boss := c.member("laptop"), c.guest("guest"), c.member("boss")
		status := otter.Status()
		equal(t, "the linked key's name", status.Name, "otter")
		equal(t, "setting", status.Settings["language"], "ru")
		equal(t, "formation", status.Formations[0].String(), "CDRRPPSS")
		equal(t, "block", otter.Ignored()[0], Ignored{Name: "lynx", Blocked: true})
		wren.refused("name_taken", "name ЦАПЛЯ")

		stored, _ := otter.Record(finished)
		equal(t, "the record is as it was exported", reflect.DeepEqual(stored, exported), true)
		equal(t, "its plays", len(stored.Plays), 10)
		profile, _ := otter.Profile("otter")
		equal(t, "trend", profile.Modes[engine.Duel].Trend[0], 1658)
		history, _ := otter.History("Цапля", 0, 10)
		equal(t, "change", history[0].Players[history[0].Seat].Change, -158)

		equal(t, "the banned", c.turnedAway(Visitor{Key: keyOf("crow")}), "banned")
		equal(t, "the report's chat", boss.must("admin report 1").Rows[0][2], "spam")
		equal(t, "the report's subject", boss.must("admin whois report=1").Rows[1][0], "since")
		equal(t, "the act", boss.must("admin log").Rows[0][2], "ban crow forever spam")
		acts, _ := c.store.Acts(1)
		equal(t, "whom it names", acts[0].Target != 0 && acts[0].Admin.ID == boss.player.ID, true)

		equal(t, "the guest's table", wren.must("resume", token).Code, running)
		equal(t, "the secret sign", otter.view().Sign, engine.Paper)
		equal(t, "the computer player", otter.table().Players[engine.Yellow].label(), "computer (hard)")
		c.pass(time.Hour)
		equal(t, "the winner once the people are out of time", otter.view().Winners.First(), engine.Yellow)
	})
}
