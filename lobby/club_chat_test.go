package lobby

import (
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"testing"
	"time"
)

func TestTheClubHearsOfWhatAnybodyCanStillJoin(t *testing.T) {
	config, _, chat, _ := withReceivers()
	inClub(t, config, func(c *club) {
		otter, heron, wren, crow := c.member("otter"), c.member("heron"), c.member("wren"), c.member("crow")
		heard := func(what, want string) {
			t.Helper()
			c.pass(gathered)
			equal(t, what, chat.heard(), want)
			c.pass(time.Hour)
		}
		otter.must("challenge heron clock=3d")
		otter.must("open duel clock=3d")
		otter.must("organise swiss duel in=11m")
		heron.must("new duel")
		heard("what is not listed", "")
		crow.must("join", wren.must("open duel listed").Code)
		heard("a table that has filled", "")
		wren.must("giveup")
		crow.must("giveup")

		code := heron.must("open pairs clock=3d listed").Code
		otter.must("join", code)
		c.pass(gathered)
		table := chat.take()[0].Club.Offer
		equal(t, "a table", fmt.Sprint(table.From, table.Free, table.Code), fmt.Sprint("heron", 2, code))
		c.restartAfter(time.Hour)
		otter, wren, crow = c.member("otter"), c.member("wren"), c.member("crow")
		wren.must("join", code)
		heard("the same table again", "")

		otter.must("play duel clock=5+3")
		c.pass(29 * time.Second)
		equal(t, "a new seek", chat.heard(), "")
		c.pass(2 * time.Second)
		crow.must("join", chat.take()[0].Club.Offer.Code)
		equal(t, "whom the line leads to", crow.table().Code, otter.table().Code)

		wren.must("play duel clock=3d")
		c.member("boss").must("admin mute wren 1d spam")
		heard("a player who is muted before it is sent", "")
		wren.must("organise arena duel listed in=11m")
		heard("a muted organiser", "")
		equal(t, "their reminder", chat.heard(), "")
	})
}

func TestTheClubHearsOfATournamentWhenItIsSetBeforeItsStartAndAtItsEnd(t *testing.T) {
	config, _, chat, _ := withReceivers()
	inClub(t, config, func(c *club) {
		p := c.members("otter heron")
		code := organise("swiss duel rounds=1 listed in=2h", p...)
		p[0].must("title", code, "Winter cup")
		c.pass(gathered)
		equal(t, "the title", chat.take()[0].Club.Tournament.Title, "Winter cup")
		p[0].must("reschedule", code, "in=4h")
		p[0].must("reschedule", code, "in=3h")
		c.pass(3*time.Hour - 10*time.Minute - time.Second)
		equal(t, "before the reminder", chat.heard(), "tournament_moved")
		c.pass(10*time.Minute + time.Second)
		equal(t, "at the start", chat.heard(), "tournament_soon")
		win(p[1], p...)
		c.pass(gathered)
		podium := chat.take()[0].Club.Podium
		equal(t, "the podium", fmt.Sprint(len(podium), podium[0].Rank, podium[0].Names), "1 1 [heron]")
	})
}

func TestNoPlayerOrAddressFillsTheClubsChat(t *testing.T) {
	config, _, chat, _ := withReceivers()
	inClub(t, config, func(c *club) {
		lines := func(keys string, address string) int {
			for key := range strings.FieldsSeq(keys) {
				p := c.visit(Visitor{Key: strings.Trim(key, "-"), User: "p", Address: netip.MustParseAddr(address)})
				p.must("open ffa4 listed")
				c.pass(gathered)
				p.must("leave")
			}
			return len(chat.take())
		}
		undecided := c.visit(Visitor{Key: "a", User: "p"})
		for range 9 { // lines that are never sent count for nothing
			undecided.must("cancel", undecided.must("play duel clock=3d").Code)
		}
		equal(t, "one player", lines("a a a a", "192.0.2.1"), 2)
		equal(t, "more keys at that address", lines("b c d e", "192.0.2.1"), 2)
		equal(t, "everybody", lines("f g", "192.0.2.2"), 1)
		c.pass(time.Hour)
		equal(t, "guests at one address, an hour later", lines("- - - -", "192.0.2.1"), 2)
	})
}

func TestTheHostIsAlertedOnceUntilItChanges(t *testing.T) {
	config, _, _, host := withReceivers()
	inClub(t, config, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		heard := func(what, want string) {
			t.Helper()
			c.pass(2 * time.Minute)
			equal(t, what, host.heard(), want)
		}
		host.refuse(true)
		for i := range 3 {
			c.ReportBackups(time.Time{}, fmt.Errorf("failure %d", i))
			c.pass(10 * time.Second)
		}
		host.refuse(false)
		heard("failing backups", "backup_failing")
		c.ReportReload(errors.New("a typo"))
		c.ReportBackups(time.Now(), nil)
		heard("a good backup", "end of backup_failing")

		otter.must("report heron spam")
		heron.must("report otter rude")
		heard("two reports", "reports [{1 heron} {2 otter}]")

		free := c.fillDisk()
		for range 3 {
			otter.refused("storage", "name lynx")
		}
		heard("a full disk", "storage_failing")
		free()
		heard("room again", "end of storage_failing")
	})
}
