package lobby

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestChatStaysWhereItIsSaid(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		sitDown("duel", p[:2]...)
		p[0].must("say good \x1b[2Jluck\u202e")
		p[2].must("say anyone?")
		equal(t, "at the table", p[1].heard(), "good [2Jluck")
		equal(t, "in the lobby", p[3].heard(), "anyone?")
		equal(t, "the speaker", p[0].heard(), "")
		p[2].must("say", strings.Repeat("я", 300))
		p[2].refused("text_too_long", "say", strings.Repeat("я", 301))
	})
}

func TestPartnersMayOnlyWinkAndGiggle(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, outside := c.members("otter heron lynx wren"), c.guest("crow")
		sitDown("pairs", p...)
		begin(p...)
		second := c.visit(Visitor{Key: keyOf("otter"), OneShot: true, Via: ViaText})
		p[2].must("resign")
		p[2].must("leave")
		outside.must("say psst")
		equal(t, "the second connection hears", second.heard(), "")
		for _, silenced := range []client{p[0], second, p[2]} {
			silenced.refused("silenced", "say attack d4")
			silenced.refused("silenced", "name attack-d4")
		}
		p[0].must("emote giggle")
		equal(t, "an opponent hears", p[1].heard(), "giggle")

		c.restartAfter(time.Second)
		p = c.members("otter heron lynx")
		p[2].refused("silenced", "say attack d4")
		p[0].must("resign")
		p[2].must("say at last")
		p[0].must("say well played")
		equal(t, "afterwards", p[1].heard(), "well played")
	})
}

func TestSpectatorsReachNoPlayerUntilTheEnd(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		code := sitDown("duel", p[:2]...)
		second := c.visit(Visitor{Key: keyOf("otter"), OneShot: true, Via: ViaText})
		for _, watcher := range []client{p[2], p[3], second} {
			watcher.must("watch", code)
		}
		p[2].must("say bluff")
		p[2].refused("not_seated", "emote wink")
		equal(t, "a spectator hears", p[3].heard(), "bluff")
		equal(t, "players hear", p[0].heard()+second.heard(), "")
		equal(t, "players read", len(p[0].Talk())+len(second.Talk()), 0)
		win(p[0], p[:2]...)
		equal(t, "a player hears afterwards", p[1].heard(), "bluff")
		equal(t, "a player reads afterwards", len(p[0].Talk()), 1)
	})
}

func TestMuteAndBlockAreKeptWithTheAccount(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		p[0].must("mute heron")
		p[0].must("block lynx")
		c.restartAfter(time.Second)
		p = c.members("otter heron lynx")
		p[1].must("say one")
		p[2].must("say two")
		equal(t, "otter hears", p[0].heard(), "")
		p[2].refused("unavailable", "challenge otter")
		p[0].must("play duel")
		p[2].must("play duel")
		c.pass(time.Minute)
		equal(t, "paired with whom they block", p[0].Status().Table, nil)
		p[0].must("unmute heron")
		equal(t, "ignored", len(p[0].Ignored()), 1)
		equal(t, "otter reads", p[0].Talk()[0].Text, "one")
	})
}

func TestChatForEstablishedAccounts(t *testing.T) {
	inClub(t, Config{Chat: ChatEstablished}, func(c *club) {
		p := c.members("otter heron lynx")
		sitDown("duel", p[:2]...)
		win(p[0], p[:2]...)
		p[0].refused("chat_established", "say hello")
		c.pass(establishedAge)
		p[0].must("say hello")
		p[2].refused("chat_established", "say hello")
		c.guest("wren").refused("chat_established", "say hello")
	})
}

func TestChatForNobody(t *testing.T) {
	inClub(t, Config{Chat: ChatNobody}, func(c *club) { c.member("otter").refused("chat_closed", "say hello") })
}

func TestInALargeLobbyOnlyThoseWhoLookAreWoken(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		var all []client
		for range smallLobby + 1 {
			all = append(all, c.visit(Visitor{}))
		}
		all[0].Look(true)
		c.pass(time.Minute)
		for _, s := range all {
			select {
			case <-s.Wake():
			default:
			}
		}
		c.guest("otter").must("say hello")
		c.pass(time.Minute)
		equal(t, "who looks is woken", len(all[0].Wake()), 1)
		equal(t, "online", all[0].Room().Online, smallLobby+2)
		for _, s := range all[1:] {
			equal(t, "who does not is woken", len(s.Wake()), 0)
		}
	})
}

func TestAStrangerDoesNotOverhearAFinishedPrivateDailyTable(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, stranger := c.members("otter heron"), c.guest("lynx")
		code := sitDown("duel clock=3d", p...)
		win(p[0], p...)
		stranger.must("watch", code)
		p[1].heard()
		p[0].must("say same time next week")
		equal(t, "what the opponent hears", p[1].heard(), "same time next week")
		equal(t, "what the stranger hears", stranger.heard(), "")
	})
}

func TestMutingDoesNotUndoAStoredBlock(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		p[0].must("block heron")
		p[0].must("mute heron")
		c.restartAfter(0)
		c.member("heron").refused("unavailable", "challenge otter clock=3d")
	})
}

func TestADeletedAccountLeavesEverybodysListOfTheIgnored(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron, lynx := c.member("otter"), c.member("heron"), c.guest("lynx")
		heron.must("block otter")
		lynx.must("block otter")
		otter.must("delete account")
		equal(t, "an account's and a guest's", fmt.Sprint(heron.Ignored(), lynx.Ignored()), "[] []")
	})
}
