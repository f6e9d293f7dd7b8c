package lobby

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
)

const month = 30 * 24 * time.Hour

// adminLog returns the commands in it, oldest first.
func (p client) adminLog() (commands string) {
	p.t.Helper()
	for _, row := range p.must("admin log").Rows {
		commands = row[2] + "; " + commands
	}
	return strings.TrimSuffix(commands, "; ")
}

func TestAddressesLeaveTheAdminsLogWithTheOthers(t *testing.T) {
	const typed = "ban 198.51.100.7 1d also (203.0.113.0/24), at 12:30:45; mute 2001:DB8::1 1h as ::ffff:198.51.100.8, v1.2.3.400; lift 1"
	const erased = "ban [address] 1d also ([address]), at 12:30:45; mute [address] 1h as [address], v1.2.3.400; lift 1"
	for keep, atFirst := range map[time.Duration]string{0: erased, 48 * time.Hour: typed} {
		t.Run(keep.String(), func(t *testing.T) {
			inClub(t, Config{Admins: withAdmin.Admins, KeepAddresses: keep}, func(c *club) {
				boss := c.member("boss")
				for command := range strings.SplitSeq(typed, "; ") {
					boss.must("admin", command)
				}
				equal(t, "at first", boss.adminLog(), atFirst)
				c.pass(keep / 2)
				equal(t, "halfway", boss.adminLog(), atFirst)
				c.pass(keep/2 + sweepEvery)
				equal(t, "in the end", boss.adminLog(), erased)
			})
		})
	}
}

func TestAGuestIsAnonymousAfterAMonth(t *testing.T) {
	inClub(t, Config{Admins: withAdmin.Admins, KeepAddresses: 2 * month}, func(c *club) {
		boss, wren := c.member("boss"), c.guest("wren")
		swiss := organise("swiss duel rounds=1", boss, wren)
		boss.must("begin", swiss)
		c.pass(time.Second)
		played := boss.table().Code
		win(wren, boss, wren)
		boss.must("admin mute wren 1h Wren shouts")
		boss.must("admin mute 198.51.100.7 1h shouts")
		boss.must("admin mute boss 1m testing")
		wren.Close()
		boss.Close()

		shown := func() string {
			boss := c.member("boss")
			defer boss.Close()
			whole, err := boss.Record(played)
			equal(t, "the record", err, nil)
			names := whole.Players[engine.Red] + " " + whole.Players[engine.Blue]
			return strings.TrimSpace(strings.Replace(names, "boss", "", 1)) + ", " + boss.standingsOf(swiss).Winners[0][0] + ", " + boss.adminLog()
		}
		const others = "; mute 198.51.100.7 1h shouts; mute boss 1m testing"
		c.pass(month - sweepEvery)
		equal(t, "just before", shown(), "wren, wren, mute wren 1h Wren shouts"+others)
		c.pass(3 * sweepEvery)
		equal(t, "afterwards", shown(), "anonymous, anonymous, mute anonymous 1h anonymous shouts"+others)
	})
}
