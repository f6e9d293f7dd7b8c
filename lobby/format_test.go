package lobby

import (
	"fmt"
	"os"
	"reflect"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/protocol"
)

// The samples were written by the first program that had their format, and are never made
// again: every later release has to open them whole.
func TestFormat1OpensWhole(t *testing.T) {
	const finished, running, token = "D6CVF6", "KJMJPQ", "T7VEOZ3RSWYULI2T2FUYYHNYAO"
	config := withAdmin
	config.Dir = t.TempDir()
	equal(t, "restoring", Restore(config.Dir, "testdata/format1.backup"), nil)
	file, err := os.Open("testdata/format1.txt")
	equal(t, "opening", err, nil)
	defer file.Close()
	exported, err := record.Read(file)
	equal(t, "reading", err, nil)

	inClub(t, config, func(c *club) {
		otter, wren, boss := c.member("laptop"), c.guest("guest"), c.member("boss")
		status := otter.Status()
		equal(t, "the linked key's name", status.Name, "otter")
		equal(t, "setting", status.Settings["language"], "ru")
		equal(t, "formation", status.Formations[0].String(), "CDRRPPSS")
		equal(t, "block", otter.Ignored()[0], protocol.Ignored{Name: "lynx", Blocked: true})
		wren.refused("name_taken", "name ЦАПЛЯ")

		stored, _ := otter.Record(finished)
		equal(t, "the record is as it was exported", reflect.DeepEqual(stored, exported), true)
		equal(t, "its plays", len(stored.Plays), 10)
		profile, _ := otter.Profile("otter")
		equal(t, "trend", profile.Modes[engine.Duel].Trend[0], 1658)
		history, _ := otter.History("Цапля", 0, 10)
		equal(t, "change", history[0].Players[history[0].Seat].Change, -158)

		equal(t, "the banned", c.turnedAway(Visitor{Key: keyOf("crow")}), "banned")
		equal(t, "the report's chat", boss.must("admin report 1").Rows[0][2], "spam")
		equal(t, "the report's subject", boss.must("admin whois report=1").Rows[1][0], "since")
		equal(t, "the act", boss.must("admin log").Rows[0][2], "ban crow forever spam")
		c.read(func(s *store.Store) {
			act := s.Acts(0, 1)[0]
			equal(t, "whom it names", act.Target != 0 && act.Admin.ID == boss.connection.Snapshot().Player, true)
		})

		equal(t, "the guest's table", wren.must("resume", token).Code, running)
		equal(t, "the secret sign", otter.view().Sign, engine.Paper)
		equal(t, "the computer player", otter.table().Players[engine.Yellow].Computer.String(), "hard")
		c.pass(time.Hour)
		equal(t, "the winner once the people are out of time", otter.view().Winners.First(), engine.Yellow)
	})
}

// The sample of format 2 was written ten hours after the start of a test's own time.
func TestFormat2OpensWhole(t *testing.T) {
	const finished, running, challenge, league, live = "CPLD7F", "G7QQJL", "FFVTM6", "ZW6DWL", "TWKZH7"
	const earlierToken = "W35OIIDZJ3PLL364JC2GLDTO45"
	config := withAdmin
	config.Dir = t.TempDir()
	equal(t, "restoring", Restore(config.Dir, "testdata/format2.backup"), nil)
	inClub(t, config, func(c *club) {
		otter, heron, wren, boss := c.member("otter"), c.member("heron"), c.member("wren"), c.member("boss")
		equal(t, "the partner", otter.Status().Partner, "heron")
		equal(t, "the request to pair", wren.Status().Invitations[0].From, "lynx")
		equal(t, "the friend", otter.must("friends").Answer.(protocol.Friends)[0].Name, "wren")
		equal(t, "the seek", wren.must("seeks").Answer.(protocol.Seeks)[0].Clock.String(), "14d")
		items := map[string]protocol.Item{}
		for _, item := range otter.must("inbox").Answer.(protocol.Inbox) {
			items[item.Code] = item
		}
		equal(t, "the kinds of item", items[finished].Kind+items[running].Kind+items[challenge].Kind, protocol.ItemResult+protocol.ItemChat+protocol.ItemChallenge)
		equal(t, "the rating's change", items[finished].Played.Players[engine.Red].Change, 158)
		standing, _ := otter.PuzzleStanding()
		equal(t, "the puzzles' level", standing.Level, 798)
		equal(t, "the report", boss.must("admin report 1").Rows[0][2], "твой ход")

		otter.must("join", running)
		at := otter.table()
		equal(t, "the time left", time.Until(at.Time.Deadline).Round(time.Hour), 38*time.Hour)
		equal(t, "the note", at.Notes[engine.Blue.Figure(0)], engine.Captain)
		equal(t, "events missed", len(at.View.Events)-at.Seen, 1)
		equal(t, "the computer will stand in", at.Chairs[engine.Red].Covered, true)
		equal(t, "the chat", otter.Talk()[0].Text, "твой ход")
		otter.must("accept", challenge)
		wren.must("join", challenge)
		equal(t, "the formation that was kept", wren.view().Figures[0].Item, engine.Captain)
		equal(t, "the league's matches", len(heron.must("standings", league).Answer.(protocol.Standings).Matches), 1)

		equal(t, "the offered formation", boss.table().Offered.String(), "SSPPRRCD")
		crow := c.guest("guest")
		equal(t, "the table of a guest whose seat was handed on", crow.must("resume", earlierToken).Code, live)
		crow.must("abort")
	})
}

// The sample of format 3 was written at the start of a test's own time.
func TestFormat3OpensWhole(t *testing.T) {
	const party, partyMatch, daily, withDeleted, challenge = "RQN6F7", "RLZSVM", "KHZSLC", "SWSSHK", "KHSG43"
	const finchsToken = "KJZM2MUEEJVR6QILEEWRG3DWAS"
	config := withAdmin
	config.Dir = t.TempDir()
	equal(t, "restoring", Restore(config.Dir, "testdata/format3.backup"), nil)
	inClub(t, config, func(c *club) {
		otter, finch := c.member("otter"), c.guest("guest")
		equal(t, "the table of a host who is in the queue", otter.table().Invitation, party)
		equal(t, "the lineup", fmt.Sprint(*otter.table().Lineup), "{otter [otter] all true [{heron 1 1} {wren 1 1} {otter 0 1} {crow 0 1}]}")
		equal(t, "the guest's match", finch.must("resume", finchsToken).Code, partyMatch)
		equal(t, "the guest's name", finch.Status().Name, "finch")
		equal(t, "the match", finch.view().Phase, engine.PhaseMove)

		lynx, robin, sable, stoat := c.member("lynx"), c.member("robin"), c.member("sable"), c.member("stoat")
		equal(t, "the live challenge", robin.must("accept lynx").Code, challenge)
		lynx.must("resign")
		lynx.must("watch", party)
		lynx.refused("unavailable", "queue") // the host has removed them
		equal(t, "the request to pair", stoat.Status().Invitations[0].From, "robin")

		stoat.must("join", withDeleted)
		stoat.must("resign")
		equal(t, "the gain against a strong player who was deleted", stoat.table().Players[engine.Red].Change, 220)

		equal(t, "the daily invitation", sable.must("accept robin").Code, daily)
		stoat.must("join", daily)
		robin.must("join", daily)
		equal(t, "rated", robin.table().Rated, true)
		equal(t, "the formation that was kept", robin.view().Figures[0].Item, engine.Captain)
	})
}

// The sample of format 4 was written eleven minutes after the start of a test's own time.
func TestFormat4OpensWhole(t *testing.T) {
	const swiss, arena, aborted = "HSRT97", "9M6TKQ", "4MJGMD"
	config := withAdmin
	config.Dir, config.KeepAddresses = t.TempDir(), month
	equal(t, "restoring", Restore(config.Dir, "testdata/format4.backup"), nil)
	inClub(t, config, func(c *club) {
		c.pass(15 * time.Minute)
		boss, otter := c.member("boss"), c.member("otter")
		equal(t, "the arena's time left", time.Until(boss.standingsOf(arena).Ends).Round(time.Minute), 35*time.Minute)
		equal(t, "the winners during a ban", fmt.Sprint(boss.standingsOf(swiss).Winners), "[[heron]]")
		otter.refused("name_taken", "name wren")
		c.guest("jay").refused("address_muted", "say hello")
		otter.refused("aborted", "record", aborted)

		sitDown("duel clock=14d", boss, otter) // the newest match never expires
		c.pass(month + sweepEvery)
		equal(t, "the winners after it", fmt.Sprint(boss.standingsOf(swiss).Winners), "[[heron] [crow]]")
		otter.refused("unknown_code", "record", aborted)
	})
}

func TestFormat5OpensWhole(t *testing.T) {
	const paused, daily = "4QFSC6", "99CZJF"
	config := withAdmin
	config.Dir = t.TempDir()
	equal(t, "restoring", Restore(config.Dir, "testdata/format5.backup"), nil)
	inClub(t, config, func(c *club) {
		otter := c.member("otter")
		equal(t, "the beaten levels", otter.beaten(), "[normal hard]")
		equal(t, "the match that waits", fmt.Sprint(otter.adjourned()), "["+paused+"]")
		otter.must("join", daily)
		equal(t, "the draft", otter.table().Offered.String(), "CDRRPPSS")
	})
}

func TestFormat6OpensWhole(t *testing.T) {
	config, phones, _, host := withReceivers()
	config.Dir = t.TempDir()
	equal(t, "restoring", Restore(config.Dir, "testdata/format6.backup"), nil)
	inClub(t, config, func(c *club) {
		c.pass(gathered)
		message := phones.take()[0].Phone
		equal(t, "the message", fmt.Sprint(message.Language, itemKinds(message.Items)), "ru[tournament_moved]")
		equal(t, "the title", message.Items[0].Tournament.Title, "Зимний кубок")
		equal(t, "the alert", host.heard(), "reports [{1 otter}]")
		c.pass(19 * time.Hour)
		equal(t, "the reminders", phones.heard(), "tournament_soon | too_few_entrants | deadline")
		equal(t, "the topic", c.member("otter").must("notify on").Topic, message.Topic)
	})
}
