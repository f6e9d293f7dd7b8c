package lobby

import (
	"net/netip"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
)

func TestAWaitLeadsANewerConnectionToTheTable(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		for _, noticed := range []bool{false, true} {
			dead := c.member("otter")
			dead.must("play duel")
			otter := c.member("otter")
			if noticed {
				dead.Close()
			}
			heron := c.member("heron")
			heron.must("play duel")
			dead.Close()
			equal(t, "otter is away", heron.table().Chairs[otter.table().You].Away, false)
			otter.must("resign")
			otter.Close()
			heron.Close()
		}
	})
}

func TestWhoCameToWatchCanBeChallenged(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		code, heron := sitDown("duel", c.members("lynx wren")...), c.member("heron")
		otter := c.visit(Visitor{Key: keyOf("otter"), User: "otter", OneShot: true})
		heron.refused("unavailable", "challenge otter")
		otter.must("watch", code)
		heron.must("challenge otter")
		equal(t, "the seat", otter.must("accept heron").Seat, "blue")
	})
}

func TestAGuestWhoDropsBeforeTheMatchKeepsTheChairUntilItIsWanted(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		host := c.guest("otter")
		opened := host.must("open duel listed")
		host.Close()
		host = c.guest("finch")
		equal(t, "open tables with nobody at them", len(host.Room().Open), 0)
		equal(t, "the table that the token leads to", host.must("resume", opened.Token).Code, opened.Code)

		friend := c.guest("heron")
		friend.must("join", opened.Code)
		c.guest("lynx").refused("table_full", "join", opened.Code)
		friend.Close()
		equal(t, "the seat that the invitation leads to", c.guest("wren").must("join", opened.Code).Seat, "blue")
	})
}

func TestOneAddressMayLeaveOnlySoManySeatsBehind(t *testing.T) {
	inClub(t, Config{AbandonedPerAddress: 2}, func(c *club) {
		var token string
		for range 2 {
			p := c.guest("otter")
			token = p.must("new duel bots=easy").Token
			p.Close()
		}
		c.guest("heron").refused("too_many_abandoned", "new duel")
		c.guest("heron").refused("too_many_abandoned", "play duel")
		c.visit(Visitor{Address: netip.MustParseAddr("192.0.2.2")}).must("new duel")
		c.guest("heron").must("resume", token)
		c.guest("heron").must("new duel")
	})
}

func TestReopeningStartsNothingAndRatesNothingUnasked(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel", p...)
		win(p[0], p...)
		p[1].must("rate yes")
		p[0].must("reopen")
		p[0].must("rate yes")
		p[0].must("ready")
		equal(t, "started without heron", p[0].table().View != nil, false)
		p[1].must("ready")
		equal(t, "rated", p[0].view().Phase == engine.PhaseSetup && p[0].table().Rated, false)
	})
}

func TestAFinishedMatchsCodeStaysWithThatMatch(t *testing.T) {
	inClub(t, Config{Admins: []string{keyOf("finch")}}, func(c *club) {
		p, admin := c.members("otter heron"), c.member("finch")
		sitDown("duel", p...)
		var codes []string
		for range 2 {
			codes = append(codes, p[0].table().Code)
			win(p[0], p...)
			p[0].must("rematch")
			p[1].must("rematch")
		}
		for _, code := range codes {
			admin.refused("finished", "admin abort", code)
		}
		admin.must("watch", codes[1])
		equal(t, "the second match's result", admin.view().Result, engine.Won)

		p[0].must("resign")
		p[0].must("delete account")
		equal(t, "a deleted account's name", admin.table().Players[engine.Red].Name, "anonymous")
	})
}

func TestARefusedActionDoesNotMarkABot(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		sitDown("duel", p...)
		script := c.visit(Visitor{Key: keyOf("otter"), Via: ViaAPI})
		script.refused("wrong_phase", "move c3 d3")
		p[1].must("setup RPSRDCPS")
		equal(t, "a bot after a refusal", p[1].table().Players[engine.Red].Bot, false)
		script.must("setup RPSRDCPS")
		equal(t, "a bot after an action", p[1].table().Players[engine.Red].Bot, true)
	})
}

func TestOnWakeRunsOnceForEachSignal(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		heron.must("say before")
		var heard []string
		otter.OnWake(func() {
			<-otter.Wake()
			heard = append(heard, otter.heard())
		})
		c.pass(0)
		heron.must("say after")
		c.pass(time.Minute)
		equal(t, "what each call found", strings.Join(heard, ", "), "before, after")
	})
}

func TestAMatchThatWasGivenUpIsNoNews(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		waiting := otter.must("new duel clock=3d").Code
		otter.must("new duel bots=easy")
		otter.must("join", waiting)
		otter.must("giveup")
		c.pass(0)
		equal(t, "the inbox", otter.items(), "")
	})
}
