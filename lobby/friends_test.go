package lobby

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func TestFollowersHearOfAnArrivalOnce(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		c.member("heron").Close()
		c.guest("lynx").refused("guest", "follow otter")
		otter.must("follow heron")
		friend := func() protocol.Friend { return otter.must("friends").Answer.(protocol.Friends)[0] }
		c.visit(Visitor{Key: keyOf("heron"), OneShot: true}).Close()
		equal(t, "after an errand", otter.heard(), "")
		c.member("heron").Close()
		heron := c.member("heron")
		equal(t, "after two quick visits", otter.heard(), "friend_online")
		heron.must("new duel bots=easy")
		equal(t, "the friend", friend(), protocol.Friend{Name: "heron", Online: true, Playing: true})
		heron.must("block otter")
		equal(t, "a friend who blocks", friend(), protocol.Friend{Name: "heron"})
		otter.must("unfollow heron")
		equal(t, "friends", len(otter.must("friends").Answer.(protocol.Friends)), 0)
	})
}

func TestNamesCompleteWithKnownPlayersFirst(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron hare hen")
		sitDown("duel", p[0], p[3])
		win(p[0], p[0], p[3])
		closeAll(p[1:]...)
		c.guest("hawk")
		equal(t, "recent", p[0].must("recent").Answer.(protocol.Recent)[0], protocol.Friend{Name: "hen"})
		equal(t, "names", strings.Join(p[0].must("names H").Answer.(protocol.Names), " "), "hen hawk hare heron")
	})
}

func TestSeeksWithOtherClocksAreShownAndTaken(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		code := p[0].must("play duel clock=3+2").Code
		p[1].must("play duel clock=10+0")
		seeks := p[1].must("seeks").Answer.(protocol.Seeks)
		equal(t, "heron is shown", len(seeks) == 1 && seeks[0].Code == code, true)
		p[1].must("accept", code)
		equal(t, "the clock", p[1].table().Clock.String(), "3+2")

		p[2].must("play duel clock=any")
		p[3].must("play duel clock=1+0")
		equal(t, "the clock that any meets", p[2].table().Clock.String(), "1+0")
	})
}

func TestASeekStandsWhileItsPlayerPlaysTheComputer(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, script := c.member("otter"), c.visit(Visitor{Key: keyOf("lynx"), User: "lynx", Via: ViaAPI})
		for _, p := range []client{script, otter} {
			p.must("play ffa3")
			p.must("play duel")
			p.must("open duel bots=easy")
		}
		equal(t, "a bot's seek once it has sat down", script.Status().Seek == nil, true)
		solo := otter.table().Code
		otter.must("setup RPSRDCPS")
		c.pass(time.Minute)
		heron := c.member("heron")
		heron.must("play duel")
		c.pass(0)
		equal(t, "the table", otter.table().Code, heron.table().Code)
		equal(t, "phase", otter.view().Phase, engine.PhaseSetup)
		equal(t, "otter's inbox", otter.items(), "")
		_, err := otter.Record(solo)
		equal(t, "the match against the computer", codeOf(err), "not_over")
	})
}
