package lobby

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

var withAdmin = Config{Admins: []string{keyOf("boss")}}

func (c *club) turnedAway(v Visitor) string {
	_, err := c.Connect(v)
	return codeOf(err)
}

func TestOnlyTheNamedKeyIsAnAdmin(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, laptop := c.member("boss"), c.member("laptop")
		laptop.must("link", boss.must("link").Code)
		for _, row := range boss.must("admin").Rows {
			for _, other := range []client{laptop, c.member("otter"), c.guest("heron")} {
				other.refused("not_admin", "admin", row[0])
			}
		}
	})
}

func TestABanOutlivesTheAccountAndTheServerAndEnds(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, otter := c.member("boss"), c.member("otter")
		boss.refused("bad_period", "admin ban otter soon rude")
		boss.must("admin mute otter forever rude")
		otter.refused("muted", "say hello")
		otter.must("delete account")
		otter = c.member("otter")
		otter.refused("muted", "say hello")
		boss.must("admin ban otter 2d very rude")
		equal(t, "the session", otter.Err().Error(), "you are banned from this server: very rude (-> 2000-01-03 00:00 UTC)")

		c.restartAfter(24 * time.Hour)
		equal(t, "after a day", c.turnedAway(Visitor{Key: keyOf("otter")}), "banned")
		c.pass(24 * time.Hour)
		otter, boss = c.member("otter"), c.member("boss")
		bans := boss.must("admin bans").Rows
		equal(t, "standing", len(bans), 1)
		boss.must("admin lift", bans[0][0])
		otter.must("say sorry")
		equal(t, "acts kept", len(boss.must("admin log").Rows), 3)
	})
}

func TestBansByAddress(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss := c.member("boss")
		c.guest("heron")
		boss.must("admin ban heron 1h spam")
		equal(t, "a guest from there", c.turnedAway(Visitor{Address: home}), "banned")
		equal(t, "an account from there", c.turnedAway(Visitor{Address: home, Key: keyOf("otter")}), "")
		boss.must("admin ban 2001:db8::1 1h spam")
		equal(t, "the same /64", c.turnedAway(Visitor{Address: netip.MustParseAddr("2001:db8::2"), Key: keyOf("otter")}), "banned")
		equal(t, "another /64", c.turnedAway(Visitor{Address: netip.MustParseAddr("2001:db8:0:1::1")}), "")
		boss.must("admin ban 192.0.2.0/24 1h spam")
		equal(t, "the admin's own session", boss.Err(), nil)
	})
}

func TestAnAdminKeepsOrderAndSeesNoSecrets(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, p := c.member("boss"), c.members("otter heron")
		code := sitDown("duel", p...)
		begin(p...)
		p[0].must("say rude words")
		p[1].must("report otter look at this")
		equal(t, "the admin hears", boss.heard(), "reported")
		report := boss.must("admin report", boss.must("admin reports").Rows[0][0])
		equal(t, "the chat around it", report.Rows[0][2], "rude words")

		boss.must("admin announce behave")
		boss.must("admin rename otter polite")
		equal(t, "otter hears", p[0].heard(), "announcement renamed")
		equal(t, "tables", strings.Join(boss.must("admin tables").Rows[0], " "), code+" duel move polite heron")
		equal(t, "who", len(boss.must("admin who").Rows), 3)

		boss.must("watch", code)
		boss.must("admin abort", code)
		boss.must("admin kick polite cool down")
		equal(t, "the kicked session", codeOf(p[0].Err()), "kicked")
		c.restartAfter(time.Second)
		boss = c.member("boss")
		boss.must("watch", code)
		equal(t, "result", boss.view().Result, engine.Aborted)
		equal(t, "an item", boss.view().Figures[0].Item, engine.NoItem)
	})
}

func TestALeagueDoesNotWaitForABannedEntrant(t *testing.T) {
	inClub(t, Config{Admins: []string{keyOf("otter")}}, func(c *club) {
		p := c.members("otter heron lynx")
		code := organise("swiss duel clock=7d", p...)
		p[0].must("admin ban lynx forever cheating")
		p[0].must("begin", code)
		p[0].wantStandings(code, "running: otter 0, heron 0")
	})
}

func TestAnAdminCanAbortADamagedMatch(t *testing.T) {
	for _, damage := range []string{`DELETE FROM actions WHERE seq = 3`, `DELETE FROM seats WHERE seat = 'red'`} {
		t.Run(damage, func(t *testing.T) {
			inClub(t, Config{Admins: []string{keyOf("lynx")}}, func(c *club) {
				p := c.members("otter heron")
				code := sitDown("duel", p...)
				begin(p...)
				c.sql(damage)
				c.restartAfter(time.Second)
				heron, admin := c.member("heron"), c.member("lynx")
				heron.refused("match_running", "delete account")
				admin.must("admin abort", code)
				admin.refused("finished", "admin abort", code)
				equal(t, "heron's inbox", heron.must("inbox").Answer.(protocol.Inbox)[0].Kind, protocol.ItemResult)
				heron.must("delete account")
			})
		})
	}
}

func TestABannedPlayersChairWaitsForNobody(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, heron := c.member("boss"), c.member("heron")
		away, account, guest := c.member("otter"), c.member("lynx"), c.guest("wren")
		codes := []string{away.must("new duel").Code, account.must("new duel").Code, guest.must("new duel").Code}
		away.Close()
		for _, name := range []string{"otter", "lynx", "wren"} {
			boss.must("admin ban", name, "forever cheating")
		}
		closeAll(account, guest)
		for _, code := range codes {
			heron.refused("unknown_code", "join", code)
		}
	})
}

func TestAnAdminsAbortOfALeaguesMatchIsNobodysForfeit(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		p := c.members("otter heron")
		code := organise("swiss duel clock=7d", p...)
		p[0].must("begin", code)
		match := p[0].matches()[0].Code
		p[0].must("join", match)
		p[0].must("setup RPSRDCPS")
		c.member("boss").must("admin abort", match)
		p[0].wantStandings(code, "over: otter 0, heron 0")
	})
}

func TestAMuteCoversNoMoreThanItHasTo(t *testing.T) {
	for target, want := range map[string]string{"otter": "muted,,", "heron": ",muted,", "192.0.2.0/24": "muted,muted,muted"} {
		t.Run(target, func(t *testing.T) {
			inClub(t, withAdmin, func(c *club) {
				all := []client{c.member("otter"), c.guest("heron"), c.member("lynx")}
				c.member("boss").must("admin mute", target, "1h spam")
				var answers []string
				for _, p := range all {
					_, err := p.Do("say hello")
					answers = append(answers, codeOf(err))
				}
				equal(t, "the account, a guest at its address, and another key there", strings.Join(answers, ","), want)
			})
		})
	}
}

func TestABadSanctionIsNotStored(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss := c.member("boss")
		for words, code := range map[string]string{"192.0.2.1 soon": "bad_period", "192.0.2.1 0s": "bad_period", "nobody 1h": "unknown_name", "report=9 1h": "unknown_id"} {
			boss.refused(code, "admin ban", words, "spam")
		}
		equal(t, "sanctions", len(boss.must("admin bans").Rows), 0)
		equal(t, "acts", len(boss.must("admin log").Rows), 0)
	})
}
