package lobby

import (
	"bytes"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

var keepingAddresses = Config{Admins: withAdmin.Admins, KeepAddresses: 24 * time.Hour}

func TestAReportIsOpenUntilItIsClosedAndThenExpires(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		p := c.members("otter crow")
		for _, text := range []string{"first", "second", "third"} {
			p[0].must("report crow", text)
		}
		boss := c.member("boss")
		equal(t, "open on arriving", boss.News()[0].Notice.Number, 3)
		equal(t, "a player hears", c.member("heron").heard(), "")
		boss.must("admin close 1")
		boss.refused("already_closed", "admin close 1")
		boss.must("admin erase 3")
		p[0].must("report crow fourth")
		for _, verb := range []string{"erase", "close", "report", "ban report=3 1h rude", "whois report=x"} {
			if !strings.Contains(verb, "=") {
				verb += " 3"
			}
			boss.refused("unknown_id", "admin", verb)
		}
		equal(t, "open", column(boss.must("admin reports"), 4), "fourth, second")
		equal(t, "closed", column(boss.must("admin reports closed"), 4), "first")
		equal(t, "the log", column(boss.must("admin log"), 2), "erase 3, close 1")

		c.restartAfter(keepClosedReports + time.Second)
		boss = c.member("boss")
		equal(t, "closed, a month later", column(boss.must("admin reports closed"), 4), "")
		equal(t, "open, a month later", column(boss.must("admin reports open"), 4), "fourth, second")
	})
}

func TestAReportIsEnoughToBanBy(t *testing.T) {
	inClub(t, keepingAddresses, func(c *club) {
		there := netip.MustParseAddr("198.51.100.7")
		otter, crow, guest := c.member("otter"), c.member("crow"), c.visit(Visitor{User: "rook", Address: there})
		guest.must("say rude")
		guest.Close()
		otter.must("report rook has left already")
		crow.Close()
		otter.must("report crow is offline")
		crow = c.member("crow")
		c.member("laptop").must("link", crow.must("link").Code)
		crow.must("delete account")

		c.restartAfter(time.Hour)
		boss, namesake, back := c.member("boss"), c.guest("rook"), c.member("crow")
		back.must("name innocent")
		boss.must("admin ban report=1 1d rude")
		equal(t, "the guest", c.turnedAway(Visitor{Address: there}), "banned")
		equal(t, "whoever has their name now", namesake.Err(), nil)
		equal(t, "details", column(boss.must("admin whois report=1"), 1), "rook, 198.51.100.7")

		equal(t, "of the deleted", column(boss.must("admin whois report=2"), 1), "anonymous, 192.0.2.1, SHA256:crow, SHA256:laptop")
		boss.must("admin ban crow 1d rude")
		equal(t, "their new account", codeOf(back.Err()), "banned")
		equal(t, "a key from after the report", c.turnedAway(Visitor{Key: keyOf("laptop")}), "banned")
		equal(t, "the log", column(boss.must("admin log"), 2), "ban anonymous 1d rude, ban rook 1d rude (report=1)")

		c.restartAfter(24 * time.Hour)
		c.member("boss").refused("no_trace", "admin ban report=1 1d rude")
	})
}

// filesWith names the files of the data folder that hold a text, in any letter case.
func (c *club) filesWith(text string) string {
	c.t.Helper()
	var found []string
	paths, _ := filepath.Glob(filepath.Join(c.config.Dir, "*"))
	for _, path := range paths {
		data, err := os.ReadFile(path)
		equal(c.t, "reading "+path, err, nil)
		if bytes.Contains(bytes.ToLower(data), []byte(text)) {
			found = append(found, filepath.Base(path))
		}
	}
	return strings.Join(found, " ")
}

func TestADeletedAccountsNamesLeaveTheDataFolder(t *testing.T) {
	inClub(t, Config{Admins: []string{keyOf("boss"), keyOf("second")}}, func(c *club) {
		boss, otter := c.member("boss"), c.member("otter")
		gone := c.visit(Visitor{Key: keyOf("second"), User: "quokka", Via: ViaText})
		ratedWin(gone, otter)
		otter.must("report quokka Quokka is rude")
		boss.must("admin mute QUOKKA 1h calm down, quokka")
		boss.must("admin rename quokka wombat")
		sitDown("duel clock=3d", gone, otter)
		gone.must("say I am wombat")
		otter.must("say hello, Wombat!")
		gone.must("report otter said hello")
		gone.must("admin close 1")
		gone.must("enter", gone.must("organise arena duel").Code)
		otter.must("follow wombat")
		boss.must("admin addkey wombat", newKey)
		equal(t, "before", c.filesWith("wombat") != "", true)

		gone.must("delete account")
		otter.must("report wombat and then wombat left")
		c.pass(10 * time.Second)
		equal(t, "the first name", c.filesWith("quokka"), "")
		equal(t, "the last name", c.filesWith("wombat"), "")
		equal(t, "the mute", strings.Join(boss.must("admin bans").Rows[0][2:], " "), "anonymous 2000-01-01 01:00 UTC calm down, anonymous")
		equal(t, "the evidence", column(boss.must("admin report 2"), 2), "I am anonymous, hello, anonymous!, [reports otter] said hello")
	})
}

func TestTakingAWordForANameRewritesNoEvidence(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, otter, crow := c.member("boss"), c.member("otter"), c.member("crow")
		crow.must("say you turnip")
		otter.must("report crow called me a turnip")
		boss.must("admin kick crow turnip")
		crow = c.member("crow")
		crow.must("name turnip")
		crow.must("delete account")
		equal(t, "the report", column(boss.must("admin report 1"), 2), "you turnip, [reports anonymous] called me a turnip")
		equal(t, "the log", column(boss.must("admin log"), 2), "kick anonymous turnip")
	})
}

func TestAReportLeadsToAGuestWhoHasGoneOnlyWhereAddressesAreKept(t *testing.T) {
	for keep, want := range map[time.Duration]string{day: "banned", 0: ""} {
		t.Run(keep.String(), func(t *testing.T) {
			inClub(t, Config{Admins: withAdmin.Admins, KeepAddresses: keep}, func(c *club) {
				boss, heron := c.member("boss"), c.guest("heron")
				heron.must("say spam")
				heron.Close()
				c.member("otter").must("report HERON rude")
				_, err := boss.Do("admin ban heron forever spam")
				equal(t, "the ban is refused", err != nil, want == "")
				equal(t, "a guest from there", c.turnedAway(Visitor{Address: home}), want)
			})
		})
	}
}
