package lobby

import (
	"strings"
	"testing"
	"time"

	"tsuefa/lobby/internal/store"
)

var keepsAddresses = Config{Admins: withAdmin.Admins, KeepAddresses: 30 * 24 * time.Hour}

// talking returns the refusal of each one's "say", or "ok".
func talking(all ...client) string {
	var answers []string
	for _, p := range all {
		answer := "ok"
		if _, err := p.Do("say hello"); err != nil {
			answer = codeOf(err)
		}
		answers = append(answers, answer)
	}
	return strings.Join(answers, " ")
}

func (c *club) storedNetworks() (n int) {
	c.read(func(s *store.Store) {
		for _, sanction := range s.Sanctions() {
			n += len(sanction.Networks)
		}
	})
	return n
}

func TestNewcomersAtABannedAccountsAddressPlayButDoNotTalkForADay(t *testing.T) {
	inClub(t, keepsAddresses, func(c *club) {
		boss, older, early := c.member("boss"), c.member("heron"), c.guest("wren")
		c.member("crow").Close()
		c.pass(time.Second)
		boss.must("admin ban crow forever rude")
		c.pass(time.Second)
		guest, fresh, far := c.guest("raven"), c.member("rook"), c.visit(Visitor{User: "far", Address: elsewhere})
		equal(t, "at once", talking(early, guest, fresh, older, boss, far), "address_muted address_muted address_muted ok ok ok")
		for _, line := range []string{"challenge heron", "challenge heron clock=3d", "pair heron", "name magpie"} {
			fresh.refused("address_muted", line)
		}
		equal(t, "they meet in quick pairing", paired(guest, fresh), true)
		guest.must("resign")

		c.restartAfter(23 * time.Hour)
		guest, fresh = c.guest("jay"), c.member("rook")
		equal(t, "after a restart", talking(guest, fresh, c.member("heron")), "address_muted address_muted ok")
		c.pass(2 * time.Hour)
		equal(t, "after a day", talking(guest, fresh), "ok ok")
		equal(t, "addresses that are stored", c.storedNetworks(), 0)
	})
}

func TestNewcomersTalkOnceTheBanHasEnded(t *testing.T) {
	inClub(t, keepsAddresses, func(c *club) {
		boss, guest := c.member("boss"), c.guest("wren")
		c.members("crow rook")
		boss.must("admin ban crow 1h rude")
		_, err := guest.Do("say hello")
		equal(t, "the end that they are told", detailOf(err), "2000-01-01 01:00 UTC")
		c.pass(time.Hour)
		equal(t, "expired", talking(guest), "ok")
		boss.must("admin ban rook forever rude")
		boss.must("admin lift", boss.must("admin bans").Rows[0][0])
		equal(t, "lifted", talking(guest), "ok")
	})
}

func TestABanStoresNoAddressWhereNoneAreKept(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		c.member("crow")
		c.member("boss").must("admin ban crow forever rude")
		equal(t, "addresses that are stored", c.storedNetworks(), 0)
		c.pass(2 * time.Hour)
		equal(t, "a guest", talking(c.guest("raven")), "address_muted")
	})
}

func TestAGuestsBanLetsTheClassPlayOn(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, rude, classmate := c.member("boss"), c.guest("crow"), c.guest("wren")
		token := rude.must("new duel").Token
		classmate.must("join", rude.table().Code)
		begin(rude, classmate)
		c.pass(time.Second)
		boss.must("admin ban crow forever rude")
		equal(t, "the guest", codeOf(rude.Err()), "banned")
		equal(t, "the classmate has won", classmate.view().Winners.Has(classmate.view().You), true)
		classmate.refused("bad_token", "resume", token)
		c.pass(time.Second)
		equal(t, "coming again at once", c.turnedAway(Visitor{Address: home}), "banned")
		fresh := c.member("rook")
		equal(t, "the classmate, and a new key", talking(classmate, fresh), "address_muted address_muted")
		c.pass(25 * time.Hour)
		equal(t, "that key on the next day", talking(fresh), "ok")
		equal(t, "a guest on the next day", c.turnedAway(Visitor{Address: home}), "banned")
	})
}

func TestAMuteHoldsForEveryTextAndInvitation(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, crow, otter, early := c.member("boss"), c.member("crow"), c.member("otter"), c.guest("wren")
		sitDown("duel clock=3d", crow, otter)
		otter.must("resign")
		boss.must("admin mute crow 1h rude")
		for _, line := range []string{"say boo", "emote wink", "name boo", "rematch", "challenge otter", "challenge otter clock=1d", "pair otter", "pair wren"} {
			crow.refused("muted", line)
		}
		otter.must("rematch")
		crow.must("rematch") // which accepts
		crow.must("new duel")
		crow.refused("muted", "invite otter")
		crow.must("block wren")
		c.pass(time.Second)
		equal(t, "as a guest, with a new key, and a guest from before", talking(c.guest("raven"), c.member("rook"), early), "address_muted address_muted ok")
	})
}

func TestANameThatAnAdminTookIsWithheld(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, rude := c.member("boss"), c.member("poop")
		boss.must("admin rename poop polite")
		for _, name := range []string{"poop", "POOP", "роор", "p00p"} {
			rude.refused("name_taken", "name", name)
		}
		rude.must("delete account")
		c.restartAfter(time.Hour)
		again := c.member("poop")
		for _, p := range []client{again, c.guest("Poop")} {
			equal(t, p.Status().Name+" is like it", strings.Contains(strings.ToLower(p.Status().Name), "poop"), false)
		}
		c.member("boss").must("admin rename", again.Status().Name, "poop")
		again.must("name Poop")
	})
}

func TestAGuestKeepsTheirNameWhileATableWaitsAfterARestart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, seated, queued := c.member("otter"), c.guest("wren"), c.guest("lynx")
		queued.must("watch", sitDown("duel", otter, seated))
		tokens := map[string]string{"wren": seated.Status().Token, "lynx": queued.must("queue").Token}
		c.restartAfter(time.Second)
		for name := range tokens {
			stranger := c.guest(name)
			equal(t, "a stranger's name", stranger.Status().Name, name+"2")
			stranger.refused("name_taken", "name", strings.ToUpper(name))
		}
		for name, token := range tokens {
			back := c.guest("guest")
			back.must("resume", token)
			equal(t, "the guest's own", back.Status().Name, name)
		}
	})
}

func TestOnlyAMatchAgainstPeopleMarksABotAndAnAdminUndoesIt(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, heron, script := c.member("boss"), c.member("heron"), c.bot("otter")
		wantMark := func(when string, want bool) {
			t.Helper()
			profile, _ := boss.Profile("otter")
			equal(t, "marked "+when, profile.Bot, want)
		}
		for _, options := range []string{"pairs", "duel clock=3d", "duel"} {
			script.must("new", options, "bots=easy")
			script.must("setup RPSRDCPS")
			script.must("resign")
		}
		wantMark("against the computer", false)
		person := c.member("otter")
		script.Close()
		person.must("reopen")
		person.must("computer blue none")
		heron.must("join", person.table().Code)
		person.must("ready")
		person.must("resign")
		wantMark("by playing on at that table as a person", false)

		script = c.bot("otter")
		sitDown("duel", script, heron)
		wantMark("against a person", true)
		script.must("resign")
		script.Close()
		waiting := person.must("new duel clock=3d").Code
		boss.must("admin bot otter no")
		heron.must("join", waiting)
		wantMark("after the admin's no", false)
		boss.must("admin bot otter YES")
		wantMark("after their yes", true)
		c.guest("wren")
		boss.refused("unknown_name", "admin bot wren yes")
		boss.refused("usage", "admin bot otter maybe")
	})
}

func TestSettingTheClockBackRevivesNoBan(t *testing.T) {
	config, setClock := withSettableClock(withAdmin)
	inClub(t, config, func(c *club) {
		boss := c.member("boss")
		c.member("crow")
		boss.must("admin ban crow 1m rude")
		c.pass(2 * time.Minute)
		setClock(-time.Hour)
		equal(t, "the bans", len(boss.must("admin bans").Rows), 0)
	})
}
