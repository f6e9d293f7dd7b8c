package lobby

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/refuse"
)

func TestNamesAreUniqueAndKept(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		equal(t, "a second otter", c.guest("otter").Status().Name, "otter2")
		equal(t, "root's name is made up", strings.Contains(c.member("root").Status().Name, "-"), true)
		otter.refused("name_taken", "name Otter2")
		otter.refused("name_taken", "name Computer")
		otter.refused("bad_name", "name x'); --")
		otter.must("name Выдра")
		otter.must("name выдра")
		otter.must("set language ru")
		otter.must("formation save cdrrppss")

		c.restartAfter(time.Second)
		c.guest("heron").refused("name_taken", "name BыдPA")
		c.member("lynx").refused("name_taken", "name ВЫДРА")
		status := c.member("otter").Status()
		equal(t, "name", status.Name, "выдра")
		equal(t, "setting", status.Settings["language"], "ru")
		equal(t, "formation", status.Formations[0].String(), "CDRRPPSS")
	})
}

func TestALinkCodeAddsOneKeyAndExpires(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter laptop phone")
		c.guest("wren").refused("guest", "link")
		code := p[0].must("link").Code
		p[0].refused("same_account", "link", code)
		p[1].must("link", code)
		equal(t, "name", p[1].Status().Name, "otter")
		p[2].refused("bad_link", "link", code)
		code = p[0].must("link").Code
		c.pass(linkLife)
		p[2].refused("bad_link", "link", code)

		keys, _ := c.member("laptop").Keys()
		equal(t, "keys", len(keys), 2)
		p[0].refused("current_key", "unlink", keyOf("otter"))
		p[0].refused("unknown_key", "unlink", keyOf("phone"))
		code = p[1].must("link").Code
		p[0].must("unlink", keyOf("laptop"))
		equal(t, "the removed key's session", codeOf(p[1].Err()), "key_removed")
		again := c.member("laptop")
		equal(t, "the removed key's name", again.Status().Name, "laptop")
		again.refused("bad_link", "link", code)
	})
}

func TestLinkingAsksBeforeItDeletesAnAccountThatHasPlayed(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("laptop heron otter")
		sitDown("duel", p[:2]...)
		win(p[0], p[:2]...)
		code := p[2].must("link").Code
		p[0].refused("account_in_use", "link", code)
		p[0].must("link", code, "replace")
		equal(t, "name", p[0].Status().Name, "otter")
	})
}

func TestADeletedAccountLeavesItsMatchesAnonymous(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		code := sitDown("duel", p...)
		p[0].refused("match_running", "delete account")
		win(p[0], p...)
		p[0].must("delete account")
		equal(t, "the session", codeOf(p[0].Err()), "account_deleted")
		equal(t, "at the table", p[1].table().Players[engine.Red].Name, "anonymous")
		r, _ := p[1].Record(code)
		equal(t, "in the record", r.Players, [4]string{"anonymous", "heron"})
		again := c.member("otter").Status()
		equal(t, "the same key starts afresh", again.Name == "otter" && again.Newcomer, true)
	})
}

func TestGuestsMatchesAndAddressesAreForgotten(t *testing.T) {
	config := Config{KeepGuestMatches: 2 * time.Hour, KeepAddresses: time.Hour, Admins: []string{keyOf("otter")}}
	inClub(t, config, func(c *club) {
		p := []client{c.guest("lynx"), c.guest("wren"), c.guest("crow"), c.member("otter")}
		guests, mixed := sitDown("duel", p[:2]...), sitDown("duel", p[2:]...)
		win(p[0], p[:2]...)
		win(p[2], p[2:]...)
		p[0].Close()
		p[1].Close()
		whois := func() string { return p[3].must("admin whois otter").Rows[2][0] }
		equal(t, "the third row of whois", whois(), "address")
		c.pass(time.Hour + sweepEvery)
		equal(t, "the third row of whois later", whois(), "key")
		_, err := p[3].Record(guests)
		equal(t, "a young match of guests", err, nil)
		c.pass(time.Hour)
		_, err = p[3].Record(guests)
		equal(t, "an old match of guests", codeOf(err), "unknown_code")
		_, err = p[3].Record(mixed)
		equal(t, "an old match of an account", err, nil)
	})
}

func TestOnlyOneGetsANameThatGuestsAndAccountsWantAtOnce(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		var renaming sync.WaitGroup
		var renamed atomic.Int32
		for i := range 6 {
			for _, p := range []client{c.guest("lynx"), c.member(fmt.Sprint("wren", i))} {
				renaming.Go(func() {
					if _, err := p.Do("name " + []string{"Opex", "Орех"}[i%2]); err == nil { // Latin and Cyrillic
						renamed.Add(1)
					}
				})
			}
		}
		renaming.Wait()
		equal(t, "how many have the name", renamed.Load(), 1)
	})
}

func TestAGuestComesBackUnderAFreeName(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		token := c.guest("otter").must("enter", c.member("heron").must("organise swiss duel").Code).Token
		c.restartAfter(0)
		equal(t, "the account's name", c.member("otter").Status().Name, "otter")
		back := c.guest("somebody")
		back.must("resume", token)
		equal(t, "the guest's", back.Status().Name, "otter2")
	})
}

func TestALinkWorksOnceAndNotAfterItsKeyHasGone(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, laptop, phone := c.member("otter"), c.member("laptop"), c.member("phone")
		secret := otter.must("link").Code
		otter.refused("same_account", "link", secret)
		laptop.must("link", secret)
		phone.refused("bad_link", "link", secret)
		secret = laptop.must("link").Code
		otter.must("unlink", keyOf("laptop"))
		phone.refused("bad_link", "link", secret)
	})
}

func TestADeletedAccountFreesItsNameAndTakesNoChange(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		heron.refused("name_taken", "name OTTER")
		otter.must("delete account")
		otter.refused(refuse.Deleted.Code, "set language ru")
		heron.must("name otter")
		heron.refused("unknown_name", "profile heron")
	})
}
