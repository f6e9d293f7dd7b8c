package lobby

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
	"tsuefa/lobby/protocol"
)

func TestARestartKeepsSeatsSecretsAndClocks(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.guest("heron")
		code := sitDown("duel", otter, heron)
		token := heron.Status().Token
		otter.must("setup RPSRDCPS")
		heron.must("setup SSPPRRCD")
		otter.must("throw paper")

		c.restartAfter(time.Hour)
		otter, heron = c.member("otter"), c.guest("somebody")
		equal(t, "otter's sign", otter.view().Sign, engine.Paper)
		equal(t, "paused", otter.table().Time.Paused, true)
		c.pass(9 * time.Minute)
		heron.refused("bad_token", "resume", token[1:])
		equal(t, "the table", heron.must("resume", strings.ToLower(token)).Code, code)
		equal(t, "name", heron.Status().Name, "heron")
		equal(t, "paused once all are back", otter.table().Time.Paused, false)
		heron.must("throw rock")
		c.pass(65 * time.Second)

		c.restartAfter(time.Hour)
		otter = c.member("otter")
		c.pass(match.RestartPatience)
		equal(t, "red's time", left(otter, engine.Red), 235*time.Second)
		c.pass(5 * time.Second)
		equal(t, "red's time once the pause is over", left(otter, engine.Red), 230*time.Second)
	})
}

func TestComputerPlayersPlayOnAfterARestart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		otter.must("open ffa3 bots=easy")
		otter.must("setup RPSRDCPS")
		c.pass(0)
		equal(t, "who owes a throw during the pause for effect", otter.view().Waiting.Len(), 3)
		c.restartAfter(time.Hour)
		otter = c.backAtComputer("otter")
		c.pass(time.Minute)
		equal(t, "who owes a throw", otter.view().Waiting, engine.Seats(0).With(engine.Red))
		equal(t, "clock", otter.table().Clock, protocol.Clock{})
	})
}

func TestASecondConnectionHasTheSeatAtOnce(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		old, heron := c.member("otter"), c.member("heron")
		code := sitDown("duel", old, heron)
		aside := c.visit(Visitor{Key: keyOf("otter"), OneShot: true})
		aside.must("watch", code)
		equal(t, "whose view a watching connection gets", aside.view().You, engine.NoSeat)
		fresh := c.visit(Visitor{Key: keyOf("otter"), Via: ViaAPI})
		equal(t, "the first news is the view", fresh.News()[0].Moved, true)
		fresh.must("setup RPSRDCPS")
		equal(t, "shown as a bot", heron.table().Players[engine.Red].Bot, true)
		old.Close()
		equal(t, "away after the old connection died", heron.table().Chairs[engine.Red].Away, false)
		fresh.Close()
		equal(t, "away while only watching", heron.table().Chairs[engine.Red].Away, true)
	})
}

func TestTheHostHandsAGuestsSeatBack(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron, back := c.member("otter"), c.guest("heron"), c.guest("lynx")
		code := sitDown("duel", otter, heron)
		lost := heron.Status().Token
		begin(otter, heron)
		back.must("watch", code)
		otter.refused("not_absent", "handback blue lynx")
		heron.Close()
		otter.refused("not_returner", "handback blue otter")
		otter.must("move c3 d4")
		otter.refused("not_overdue", "handback blue lynx")
		equal(t, "returners before the seat is overdue", len(otter.table().Returners), 0)
		c.pass(match.AwayPatience)
		equal(t, "returners", strings.Join(otter.table().Returners, ","), "lynx")
		otter.must("handback blue lynx")
		equal(t, "the seat", back.view().You, engine.Blue)
		token := back.Status().Token

		c.restartAfter(time.Second)
		equal(t, "the seat of the new token", c.guest("wren").must("resume", token).Seat, "blue")
		equal(t, "the seat of the first token", c.guest("crow").must("resume", lost).Seat, "blue")
		c.guest("finch").refused("bad_token", "resume", token)
	})
}

func TestADamagedMatchDoesNotKeepOthersFromLoading(t *testing.T) {
	for name, damage := range map[string]string{
		"a misspelled action": `UPDATE actions SET action = 'setup XX' WHERE match = 1`,
		"an illegal action":   `UPDATE actions SET action = 'draw' WHERE match = 1`,
		"a missing action":    `DELETE FROM actions WHERE match = 1 AND seq = 3`,
		"a missing seat":      `DELETE FROM seats WHERE match = 1 AND seat = 'red'`,
		"a missing account":   `UPDATE seats SET account = 99 WHERE match = 1 AND seat = 'blue'`,
		"an unknown layout":   `UPDATE matches SET layout = 9 WHERE id = 1`,
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				p := c.members("otter heron lynx wren")
				for _, two := range [][]client{p[:2], p[2:]} {
					sitDown("duel", two...)
					begin(two...)
				}
				c.sql(damage)
				c.restartAfter(time.Second)
				c.pass(match.RestartPatience) // the scheduler meets it too
				c.member("lynx").must("move c3 d4")
				c.member("otter").must("new duel")
			})
		})
	}
}

func TestABackupTakenInMidMatchIsRestoredAndPlayedOut(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel", p...)
		begin(p...)
		file, dir := filepath.Join(t.TempDir(), "backup"), filepath.Join(t.TempDir(), "new")
		equal(t, "writing a host key", os.WriteFile(filepath.Join(c.config.Dir, HostKeyFile), []byte("key"), 0o600), nil)
		equal(t, "backup", Backup(c.t.Context(), c.config.Dir, file), nil)
		equal(t, "a second backup overwrites", Backup(c.t.Context(), c.config.Dir, file) == nil, false)

		whole, _ := os.ReadFile(file)
		equal(t, "cutting", os.WriteFile(file+".cut", whole[:len(whole)-4], 0o600), nil)
		equal(t, "half a backup is restored", Restore(dir, file+".cut") == nil, false)
		equal(t, "restore", Restore(dir, file), nil)
		equal(t, "a second restore overwrites", Restore(dir, file) == nil, false)

		key, _ := os.ReadFile(filepath.Join(dir, HostKeyFile))
		equal(t, "host key", string(key), "key")
		equal(t, "close", c.Close(), nil)
		c.open(Config{Dir: dir})
		p = c.members("otter heron")
		p[0].must("resign")
		equal(t, "winner", p[1].view().Winners.First(), engine.Blue)
	})
}
