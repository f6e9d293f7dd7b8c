package lobby

import (
	"testing"
	"time"

	"tsuefa/lobby/protocol"
)

// endedArena returns the code of one that the players have entered, and leaves them on its page.
func (c *club) endedArena(options string, players ...client) string {
	c.t.Helper()
	code := organise("arena duel in=1s for=5s pause=1m "+options, players...)
	c.pass(time.Second)
	playRound(players...)
	c.pass(5 * time.Second)
	for _, p := range players {
		p.must("watch", code)
		p.heard()
	}
	return code
}

func TestAllWhoRunATournamentAgainMeetInOne(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		anna, boris, clara, guido, fan := c.member("anna"), c.member("boris"), c.member("clara"), c.guest("guido"), c.member("fan")
		ended := c.endedArena("clock=2+1 lang=ru", anna, boris, clara, guido)
		fan.refused("not_at_podium", "organise again", ended)
		fan.must("watch", ended)
		fan.refused("not_entered", "organise again", ended)
		guido.refused("guest", "organise again", ended)
		clara.must("leave")

		code := boris.must("organise again", ended).Code
		boris.refused("not_at_podium", "organise again", code)
		equal(t, "anna's news", anna.heard(), "tournament_again")
		equal(t, "anna's way", anna.Status().Rerun, code)
		for _, p := range []client{anna, guido, fan} {
			equal(t, "where it leads", p.must("organise again", ended).Code, code)
		}
		anna.wantStandings(code, "waiting: boris 0, anna 0, guido 0")
		want := anna.standingsOf(ended).Tournament
		got := anna.standingsOf(code).Tournament
		terms := func(t protocol.Tournament) [6]any {
			return [6]any{t.Format, t.Mode, t.Clock, t.Length, t.Listed, t.Language}
		}
		equal(t, "the terms", terms(got), terms(want))
		equal(t, "the organiser", got.Organiser, "boris")

		c.pass(time.Hour) // the ended one leaves memory
		clara.must("watch", ended)
		equal(t, "the way for one who comes late", clara.Status().Rerun, code)
		boris.must("cancel", code)
		equal(t, "the way to a cancelled one", clara.Status().Rerun, "")
	})
}

func TestTheOldInvitationLeadsToTheRerun(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		anna, boris, late, blocked := c.member("anna"), c.member("boris"), c.guest("late"), c.member("blocked")
		ended := c.endedArena("", anna, boris)
		late.refused("tournament_over", "join", ended)
		anna.must("block blocked")
		code := anna.must("organise again", ended).Code
		equal(t, "where it leads", late.must("join", ended).Code, code)
		blocked.refused("tournament_over", "join", ended)
		anna.wantStandings(code, "waiting: anna 0, late 0")
	})
}

func TestARerunIsNotShownAcrossABlockOrToTheExpelled(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris clara dmitri")
		anna, boris, clara, dmitri := all[0], all[1], all[2], all[3]
		ended := organise("arena duel", all...)
		anna.must("expel", ended, "dmitri")
		anna.must("cancel", ended)
		anna.must("block boris")
		clara.must("block anna")
		for _, p := range all {
			p.heard()
		}
		code := anna.must("organise again", ended).Code
		for _, p := range all[1:] {
			equal(t, "what "+p.Status().Name+" is shown", p.heard()+p.Status().Rerun, "")
		}
		dmitri.refused("not_entered", "organise again", ended)
		other := boris.must("organise again", ended).Code
		equal(t, "boris is in anna's", other == code, false)
		equal(t, "clara's way", clara.Status().Rerun, other)
	})
}

func TestARerunKeepsToTheLimitAndBringsTheComputerPlayers(t *testing.T) {
	inClub(t, Config{MaxTournaments: 1}, func(c *club) {
		anna := c.member("anna")
		ended := organise("swiss duel", anna)
		anna.must("addbot", ended, "easy")
		anna.must("cancel", ended)
		other := anna.must("organise swiss duel").Code
		anna.must("watch", ended)
		anna.refused("too_many_tournaments", "organise again", ended)
		anna.must("cancel", other)
		anna.wantStandings(anna.must("organise again", ended).Code, "waiting: easy#1 0, anna 0")
	})
}

func TestARerunThatHasBegunAsASwissIsOnlyWatched(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris clara")
		ended := organise("swiss duel", all...)
		all[0].must("cancel", ended)
		code := all[0].must("organise again", ended).Code
		all[1].must("organise again", ended)
		all[0].must("begin", code)
		equal(t, "where it leads", all[2].must("organise again", ended).Code, code)
		all[2].wantStandings(code, "running: anna 0, boris 0")
	})
}

func TestARerunKeepsTheTitleOnlyIfItsOrganiserMaySetOne(t *testing.T) {
	for _, test := range []struct {
		policy    ChatPolicy
		who, want string
	}{{ChatAll, "anna", "Cup"}, {ChatEstablished, "anna", ""}, {ChatNobody, "anna", ""}, {ChatNobody, "boss", "Cup"}} {
		config := withAdmin
		config.Chat = test.policy
		t.Run(test.who, func(t *testing.T) {
			inClub(t, config, func(c *club) {
				boss, player := c.member("boss"), c.member(test.who)
				ended := player.must("organise swiss duel").Code
				boss.must("title", ended, "Cup")
				player.must("cancel", ended)
				equal(t, "the title of a rerun by "+test.who, player.standingsOf(player.must("organise again", ended).Code).Title, test.want)
			})
		})
	}
}
