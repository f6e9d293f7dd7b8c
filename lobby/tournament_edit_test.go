package lobby

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func (p client) listedTitle(code string) string {
	list, _ := p.Tournaments(0)
	for _, t := range list.List {
		if t.Code == code {
			return t.Title
		}
	}
	return "not listed"
}

func TestATitleIsSetKeptAndTakenOff(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		code, longest := otter.must("organise swiss duel listed in=1d").Code, strings.Repeat("я", 40)
		equal(t, "on the first screen", heron.NextTournaments()[0].Title, "")
		heron.refused("not_organiser", "title", code, "Mine")
		otter.refused("unknown_code", "title ZZZZZZ Cup")
		otter.refused("title_too_long", "title", code, longest+"я")
		otter.refused("not_text", "title", code, "\u202e")
		otter.must("title", code, longest)
		equal(t, "on the page", otter.TournamentPage().Title, longest)

		c.restartAfter(time.Minute)
		otter, heron = c.member("otter"), c.member("heron")
		equal(t, "after a restart", heron.NextTournaments()[0].Title, longest)
		otter.must("title", code, "Spring\u202e   cup\a")
		equal(t, "on the first screen", heron.NextTournaments()[0].Title, "Spring cup")
		equal(t, "in the standings", heron.standingsOf(code).Title, "Spring cup")
		heron.must("mute otter")
		equal(t, "for somebody who has muted the organiser", heron.listedTitle(code)+heron.standingsOf(code).Title, "")
		otter.must("title", code)
		equal(t, "taken off", otter.listedTitle(code), "")
	})
}

func TestATitleIsModeratedAsOtherTextIs(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		boss, otter, heron := c.member("boss"), c.member("otter"), c.member("heron")
		code := otter.must("organise swiss duel").Code
		otter.must("title", code, "Rude")
		otter.must("cancel", code)
		otter.refused("tournament_over", "title", code, "Polite")
		again := otter.must("organise again", code).Code
		equal(t, "the rerun's", otter.standingsOf(again).Title, "Rude")
		heron.must("report otter look at the title")

		boss.must("admin mute otter 1h rude")
		otter.refused("muted", "title", again, "Ruder")
		boss.must("title", code)
		equal(t, "of one that has ended", heron.standingsOf(code).Title, "")
		equal(t, "in the report", strings.Contains(fmt.Sprint(boss.must("admin report 1").Rows), "title "+code+" Rude"), true)
		equal(t, "in the log", strings.Contains(fmt.Sprint(boss.must("admin log").Rows), "title "+code), true)
	})
}

func TestOnlyWhoeverMayChatAndAdminsSetATitle(t *testing.T) {
	for policy, refusal := range map[ChatPolicy]string{ChatNobody: "chat_closed", ChatEstablished: "chat_established"} {
		t.Run(refusal, func(t *testing.T) {
			config := withAdmin
			config.Chat = policy
			inClub(t, config, func(c *club) {
				boss, otter := c.member("boss"), c.member("otter")
				code := otter.must("organise swiss duel listed").Code
				otter.refused(refusal, "title", code, "Hello")
				boss.must("title", code, "School cup")
				otter.must("title", code)
			})
		})
	}
}

func TestTitlesGoWithTheOrganisersAccount(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		ended, followed := otter.must("organise arena duel").Code, otter.must("organise arena duel in=1h").Code
		otter.must("title", ended, "Otter's cup")
		otter.must("title", followed, "Otter's cup")
		otter.must("cancel", ended)
		heron.must("watch", followed)
		otter.must("delete account")
		equal(t, "the titles", heron.standingsOf(ended).Title+heron.TournamentPage().Title, "")
	})
}

func TestATitleIsNoWayThroughTheSilence(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		host, p := c.member("host"), []client{c.member("anna"), c.member("boris"), c.member("clara"), c.member("dora")}
		code, own := host.must("organise swiss pairs").Code, p[0].must("organise swiss duel").Code
		host.must("title", code, "Cup")
		for _, player := range p {
			player.must("enter", code)
		}
		c.pass(time.Second)
		host.must("begin", code)
		c.pass(time.Second)
		equal(t, "at the table", p[0].Status().Standing.Title, "Cup")
		p[0].refused("silenced", "title", own, "Go left")
		p[0].refused("silenced", "reschedule", own, "in=1h")
		host.must("title", code, "Go left")
		equal(t, "a new one", p[0].Status().Standing.Title+p[0].standingsOf(code).Title+p[0].listedTitle(code), "")
	})
}

func TestATournamentIsMovedWhileItIsNotInMemory(t *testing.T) {
	inClub(t, Config{TimeZone: time.UTC}, func(c *club) {
		otter, heron := c.member("otter"), c.member("heron")
		far := time.Now().UTC().AddDate(0, 0, 32).Format(time.DateOnly)
		earlier, later, unset := otter.must("organise arena duel at="+far+",19:00").Code, otter.must("organise arena duel in=1m").Code, otter.must("organise arena duel").Code
		otter.must("leave")
		c.pass(0)
		heron.refused("not_organiser", "reschedule", later, "in=1h")
		otter.refused("usage", "reschedule", later, "for=1h")
		otter.refused("usage", "reschedule", later, "in=1h at=19:00")
		otter.refused("start_passed", "reschedule", later, "at=1999-12-31,19:00")
		otter.must("reschedule", earlier, "in=2m")
		otter.must("reschedule", later, "in=10m")
		otter.must("reschedule", unset, "at="+far+",19:00")
		c.pass(2 * time.Minute)
		equal(t, "moved forward and back", heron.standingsOf(earlier).State+" "+heron.standingsOf(later).State, "running waiting")
		otter.refused("tournament_begun", "reschedule", earlier, "in=1h")

		c.restartAfter(31 * 24 * time.Hour)
		heron = c.member("heron")
		equal(t, "one that no longer waits for begin", heron.standingsOf(unset).State, "waiting")
		c.pass(time.Until(heron.standingsOf(unset).Starts))
		equal(t, "on its date", heron.standingsOf(unset).State, "running")
	})
}

func TestASeriesKeepsItsTitleAndGoesOnFromTheMovedStart(t *testing.T) {
	inClub(t, Config{TimeZone: time.UTC, Admins: withAdmin.Admins}, func(c *club) {
		boss := c.member("boss")
		code := boss.must("organise arena duel at=fri,19:00 repeat=weekly listed").Code
		boss.must("title", code, "Club night")
		boss.must("reschedule", code, "at=sat,20:30")
		c.restartAfter(time.Minute)
		boss = c.member("boss")
		moved := boss.standingsOf(code).Starts
		boss.must("enter", code)
		boss.must("addbot", code)
		boss.must("begin", code)
		list, _ := boss.Tournaments(0)
		equal(t, "the next", list.List[1].Title+list.List[1].Starts.String(), "Club night"+moved.AddDate(0, 0, 7).String())
	})
}

func TestTitlesAndMovesHaveLimits(t *testing.T) {
	inClub(t, Config{ChatLinesPerMinute: 2}, func(c *club) {
		otter := c.member("otter")
		code := otter.must("organise swiss duel").Code
		otter.must("title", code, "Cup")
		otter.must("title", code, "Cup")
		otter.refused("chat_too_fast", "title", code, "Cup")
		equal(t, "new starts", otter.accepted("too_many_messages", "reschedule "+code+" in=2h"), 10)
	})
}
