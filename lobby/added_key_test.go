package lobby

import (
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

var newKey = "SHA256:" + strings.Repeat("N", 43)

func (c *club) withNewKey() client {
	c.t.Helper()
	return c.visit(Visitor{Key: newKey, User: "spare", Via: ViaText})
}

func TestAnAddedKeyOpensTheAccountAndNoRunningSeat(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, otter, heron := c.member("boss"), c.member("otter"), c.member("heron")
		daily := sitDown("duel clock=3d", otter, heron)
		otter.must("setup RPSRDCPS")
		waiting := otter.must("new duel clock=3d").Code
		otter.must("setup CDRRPPSS")
		live := sitDown("duel clock=none", otter, heron)
		begin(otter, heron)
		otter.Close()
		early := c.withNewKey()

		boss.refused("bad_fingerprint", "admin addkey otter SHA256:short")
		boss.refused("unknown_name", "admin addkey nobody", newKey)
		boss.must("admin addkey otter", newKey)
		boss.refused("has_key", "admin addkey otter", newKey)
		equal(t, "the key's earlier session", codeOf(early.Err()), "key_removed")
		boss.refused("unknown_name", "profile spare")

		linked := c.member("laptop")
		linked.must("link", c.withNewKey().must("link").Code)
		checkBarred := func(p client) {
			equal(t, "the account", p.Status().Name, "otter")
			equal(t, "led to a table", p.Status().Table, nil)
			for _, code := range []string{live, daily} {
				p.refused("key_too_new", "join", code)
				p.must("watch", code)
				equal(t, "an item", p.view().Figures[0].Item, engine.NoItem)
				p.refused("not_seated", "resign")
			}
			p.must("join", waiting)
			equal(t, "the early setup", p.table().SetUp, engine.Formation{})
			equal(t, "it is offered", p.table().Offered.String() == "CDRRPPSS", false)
		}
		checkBarred(linked)
		c.restartAfter(time.Second)
		spare := c.withNewKey()
		checkBarred(spare)
		spare.must("inbox clear")

		otter = c.member("otter")
		equal(t, "the old key hears", otter.heard(), "key_added")
		equal(t, "and has its seat", otter.view().Figures[0].Item, engine.Rock)
		c.pass(time.Second)
		equal(t, "the next time", c.member("otter").heard(), "")

		c.member("lynx").must("join", waiting)
		spare.must("setup RPSRDCPS")
		equal(t, "a match that started later", spare.view().You, engine.Red)
	})
}

func TestAKeyIsTakenFromAnAccountInUseOnlyOnPurpose(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, otter, spare := c.member("boss"), c.member("otter"), c.withNewKey()
		sitDown("duel", spare, boss)
		boss.refused("unavailable", "admin addkey otter", newKey, "replace")
		win(spare, spare, boss)
		boss.refused("key_in_use", "admin addkey otter", newKey)
		equal(t, "after a refusal", spare.Err(), nil)
		spare.Close()

		boss.must("admin addkey otter", newKey, "replace")
		equal(t, "otter hears", otter.heard(), "key_added")
		equal(t, "the inbox", otter.must("inbox").Answer.(protocol.Inbox)[0].Code, newKey)
		equal(t, "the list of keys", len(otter.must("keys").Answer.(protocol.Keys)), 2)
		boss.refused("unknown_name", "profile spare")
	})
}

func TestAnAddedKeyMayResumeAGuestsSeat(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		token := c.guest("heron").must("new duel bots=easy").Token
		c.member("otter").must("new duel bots=easy")
		c.member("boss").must("admin addkey otter", newKey)
		equal(t, "the seat", c.withNewKey().must("resume", token).Seat, "red")
	})
}

func TestAnAdminMayGiveTheirOwnKeyToAnotherAccount(t *testing.T) {
	inClub(t, Config{Admins: []string{newKey}}, func(c *club) {
		c.member("otter")
		c.withNewKey().must("admin addkey otter", newKey)
		again := c.withNewKey()
		equal(t, "the account", again.Status().Name, "otter")
		equal(t, "acts", len(again.must("admin log").Rows), 1)
	})
}

func TestAnAddedKeyIsNotShownADraft(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		otter := c.member("otter")
		code := otter.must("new duel clock=3d").Code
		otter.must("draft CDRRPPSS")
		c.member("boss").must("admin addkey otter", newKey)
		spare := c.withNewKey()
		spare.must("join", code)
		equal(t, "the draft is offered", spare.table().Offered.String() == "CDRRPPSS", false)
	})
}
