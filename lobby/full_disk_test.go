package lobby

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/loop"
)

// fillDisk has every write fail, until the returned function is called.
func (c *club) fillDisk() (free func()) {
	c.t.Helper()
	var create, drop []string
	for _, table := range strings.Fields("accounts actions daily_chat guests inbox matches offers seats tables uptime acts") {
		for _, write := range strings.Fields("INSERT UPDATE DELETE") {
			create = append(create, fmt.Sprintf(`CREATE TRIGGER full_%s_%s BEFORE %[2]s ON %[1]s BEGIN SELECT raise(ROLLBACK, 'disk full'); END`, table, write))
			drop = append(drop, fmt.Sprintf(`DROP TRIGGER full_%s_%s`, table, write))
		}
	}
	c.pass(0)
	c.sql("BEGIN;" + strings.Join(create, ";") + "; COMMIT")
	return func() { c.sql("BEGIN;" + strings.Join(drop, ";") + "; COMMIT") }
}

func TestAFailedWriteChangesNothingAndCostsNoTime(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel clock=1+0", p...)
		begin(p...)
		c.pass(50 * time.Second)
		c.sql(`CREATE TRIGGER full_disk BEFORE INSERT ON actions BEGIN SELECT raise(ROLLBACK, 'disk full'); END`)
		for range 5 {
			p[0].refused("storage", "move c3 d4")
			p[0].refused("storage", "resign")
			c.pass(20 * time.Second)
		}
		equal(t, "actions", p[1].view().Seq, 4)
		equal(t, "heron hears", strings.HasPrefix(p[1].heard(), "storage"), true)
		c.sql(`DROP TRIGGER full_disk`)
		equal(t, "seq", p[0].must("move c3 d4").Seq, 5)
		equal(t, "red's time", left(p[0], engine.Red), 10*time.Second)
		equal(t, "whose clock runs", p[0].table().Time.Running, engine.Blue)
	})
}

func TestAFailedStartRefusesTheCommandThatWouldHaveStartedTheMatch(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		c.sql(`CREATE TRIGGER full_disk BEFORE INSERT ON seats BEGIN SELECT raise(FAIL, 'disk full'); END`)
		p[0].refused("storage", "new duel bots=easy")
		code := p[0].must("new duel").Code
		p[1].refused("storage", "join", code)
		c.pass(time.Minute)
		equal(t, "the match", p[0].table().View, nil)
		equal(t, "blue is taken", p[0].table().Chairs[engine.Blue].Taken, false)
		c.sql(`DROP TRIGGER full_disk`)
		p[1].must("join", code)
		equal(t, "phase", p[0].view().Phase, engine.PhaseSetup)
	})
}

func TestATournamentsResultIsStoredWithItsMatchOrNotAtAll(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("anna boris")
		code := organise("swiss duel in=1s", p...)
		c.pass(time.Second)
		begin(p...)
		c.sql(`CREATE TRIGGER full_disk BEFORE INSERT ON tournament_games BEGIN SELECT raise(FAIL, 'disk full'); END`)
		p[0].refused("storage", "resign")
		equal(t, "the match goes on", p[1].playing(), true)
		p[0].wantStandings(code, "running: anna 0, boris 0")
		c.sql(`DROP TRIGGER full_disk`)
		p[0].must("resign")
		equal(t, "the winner", p[1].standingsOf(code).Placings[0].Names[0], "boris")
	})
}

func TestOnAFullDiskPeopleComeGoWatchAndChatAtATableThatHasAChangeToStore(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		all, boss := c.members("otter heron lynx"), c.member("boss")
		code := party("duel", all)
		free := c.fillDisk()
		all[2].Close() // the table cannot store that its queue is now empty
		c.pass(0)
		all[1].heard()
		all[0].must("say hello")
		all[0].must("emote wink")
		equal(t, "heron hears", all[1].heard(), "hello wink")
		wren := c.member("wren")
		equal(t, "a new key", wren.heard(), "no_account")
		wren.must("watch", code)
		wren.must("results")
		wren.must("leave")
		equal(t, "another connection's seat", c.member("otter").table().You, engine.Red)
		all[1].refused("storage", "leave")
		boss.refused("storage", "admin kick otter")
		free()
		c.pass(loop.RetryDelay)
		equal(t, "the queue once the disk works", all[0].queue(), "")
	})
}

func TestALineThatIsRefusedUsesNoAllowance(t *testing.T) {
	inClub(t, Config{ChatLinesPerMinute: 2}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel clock=3d", p...)
		p[0].must("say one")
		free := c.fillDisk()
		p[0].refused("storage", "say two")
		free()
		p[0].must("say two")
		p[0].refused("chat_too_fast", "say three")
	})
}
