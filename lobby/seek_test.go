package lobby

import (
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

func TestQuickPairingRatesAccountsExactlyOnce(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		p[0].must("play duel")
		equal(t, "the lobby hears", p[2].heard(), "seeking")
		equal(t, "waiting", p[2].Room().Seeking[0].Waiting, 1)
		p[2].must("play duel clock=3+2")
		p[1].must("play duel")
		equal(t, "lynx, who wants another clock, is paired", p[2].Status().Seek == nil, false)
		equal(t, "rated", p[0].table().Rated, true)
		win(p[1], p[0], p[1])
		equal(t, "the winner's change", p[0].table().Players[p[1].table().You].Change, 158)

		c.restartAfter(time.Second)
		for name, want := range map[string]int{"heron": 1658, "otter": 1342} {
			profile, err := c.guest("crow").Profile(name)
			equal(t, "error", err, nil)
			duel := profile.Modes[engine.Duel]
			equal(t, name, duel.Rating, protocol.Rating{Points: want, Provisional: true})
			equal(t, "matches", duel.Wins+duel.Draws+duel.Losses, 1)
			equal(t, "trend", len(duel.Trend), 1)
		}
	})
}

func TestThoseWhoSeekAnyClockAreListedApart(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		p[0].must("play ffa4 clock=any")
		p[1].must("play ffa4 clock=any")
		p[2].must("play ffa4 clock=5+3")
		usual, seeking := protocol.Clock{Base: 5 * time.Minute, Increment: 3 * time.Second}, p[2].must("tables").Answer.(protocol.Tables).Seeking
		equal(t, "kinds of seek", len(seeking), 2)
		equal(t, "the first", seeking[0], protocol.Seeking{Mode: engine.FFA4, Clock: usual, AnyClock: true, Waiting: 2})
		equal(t, "the second", seeking[1], protocol.Seeking{Mode: engine.FFA4, Clock: usual, Waiting: 1})
	})
}

func TestAResultIsNotStoredWithoutItsRatingChange(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		p[0].must("play duel")
		p[1].must("play duel")
		begin(p...)
		p[0].must(p[0].view().Legal[0].String())
		c.sql(`CREATE TRIGGER full_disk BEFORE INSERT ON trends BEGIN SELECT raise(FAIL, 'disk full'); END`)
		p[0].refused("storage", "resign")
		c.sql(`DROP TRIGGER full_disk`)
		c.restartAfter(time.Second)
		p = c.members("otter heron")
		p[0].must("resign")
		equal(t, "otter's points", p[0].table().Chairs[p[0].table().You].Rating.Points, 1342)
	})
}

func TestWhichMatchesAreRated(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p, guest := c.members("otter heron lynx"), c.guest("wren")
		p[2].must("play duel")
		guest.must("play duel")
		equal(t, "with a guest", guest.table().Rated, false)

		p[1].must("join", p[0].must("open duel").Code)
		p[0].must("rate yes")
		equal(t, "before all agree", p[0].table().Rated, false)
		p[1].must("rate yes")
		equal(t, "when all agree", p[0].table().Rated, true)
		p[1].must("leave")
		p[0].must("fill")
		equal(t, "with a computer player", p[0].table().Rated, false)
		p[0].refused("not_rateable", "rate yes")
	})
}

func TestPairingWidensAndHistoryHasPages(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx")
		for round := range 10 {
			p[0].must("play duel")
			p[1].must("play duel")
			equal(t, "paired at once", p[0].Status().Table != nil, round < 2)
			c.pass(20 * time.Second)
			win(p[0], p[0], p[1])
		}
		first, _ := p[2].History("OTTER", 0, 7)
		rest, _ := p[2].History("otter", first[6].Cursor, 7)
		equal(t, "the second page", len(rest), 3)
		equal(t, "won", rest[0].Winners.Has(rest[0].Seat), true)
		_, err := p[2].History("nobody-known", 0, 7)
		equal(t, "an unknown name", codeOf(err), "unknown_name")
	})
}

func TestAPairQueuesTogetherAndSitsOpposite(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		p[0].refused("unknown_name", "pair crow")
		p[0].must("pair heron")
		p[1].must("accept otter")
		p[2].must("play pairs")
		p[1].must("play pairs")
		equal(t, "waiting", p[0].Status().Seek.Waiting, 3)
		p[0].must("leave")
		equal(t, "the partner's seek", p[1].Status().Seek, nil)
		p[0].must("play pairs")
		p[3].must("play pairs")
		equal(t, "opposite", engine.Pairs.Side(p[0].view().You).Has(p[1].view().You), true)
	})
}

func TestAPairByCodeTakesOnTwoComputerPlayers(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron := c.guest("otter"), c.guest("heron")
		heron.must("join", otter.must("pair").Code)
		otter.must("open pairs bots=easy")
		equal(t, "heron's seat", heron.view().You, engine.Yellow)
		_, err := heron.Hint()
		equal(t, "a hint for one of two people", codeOf(err), "not_alone")
	})
}

func TestNobodyWaitsInAnEmptyRoom(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		p[0].must("play ffa4")
		p[1].must("play ffa4")
		p[0].heard()
		c.pass(fillAfter)
		equal(t, "otter hears", p[0].heard(), "fill")
		p[0].must("fill easy")
		equal(t, "heron's match", p[1].table().Code, p[0].table().Code)
		equal(t, "phase", p[1].view().Phase, engine.PhaseSetup)
		equal(t, "rated", p[1].table().Rated, false)
	})
}

func TestAChallengeIsAcceptedOrDeclined(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron lynx wren")
		p[3].Close()
		p[0].refused("offline", "challenge wren")
		p[0].refused("yourself", "challenge otter")
		p[0].must("challenge lynx")
		p[2].must("decline otter")
		equal(t, "otter hears", p[0].heard(), "declined")
		p[2].refused("no_invitation", "accept otter")
		p[0].must("leave")
		p[0].must("challenge heron clock=10+5")
		invitation := p[1].Status().Invitations[0]
		equal(t, "the invitation", invitation, protocol.Offer{
			Code: p[0].table().Code, From: "otter", Rating: protocol.Rating{Points: 1500, Provisional: true}, Free: 1,
			Clock: protocol.Clock{Base: 10 * time.Minute, Increment: 5 * time.Second}, Since: invitation.Since,
		})
		equal(t, "its age", time.Since(invitation.Since), 0)
		p[1].must("accept otter")
		equal(t, "phase", p[0].view().Phase, engine.PhaseSetup)
		p[2].refused("unavailable", "challenge otter")
	})
}

func TestAMatchAgainstComputerPlayersEndsInEveryMode(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		for _, mode := range engine.Modes() {
			start := time.Now()
			otter.must("new", mode.String(), "bots=easy")
			advice, err := otter.Hint()
			equal(t, "hint", err, nil)
			otter.must(advice.Action.String())
			for c.pass(0); otter.view().Phase != engine.PhaseOver; c.pass(0) {
				legal := otter.view().Legal
				otter.must(legal[otter.view().Seq%len(legal)].String())
			}
			equal(t, "pauses at a table opened with new", time.Since(start), 0)
			r, err := otter.Record(otter.table().Code)
			equal(t, "record", err, nil)
			equal(t, "plays", len(r.Plays), otter.view().Seq)
		}
	})
}

func TestANameMeansTheLatestLiveOffer(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		p := c.members("otter heron")
		p[0].must("pair heron")
		c.pass(time.Minute)
		code := p[0].must("challenge heron").Code
		equal(t, "what heron accepts", p[1].must("accept otter").Code, code)
		equal(t, "heron's partner", p[1].Status().Partner, "")
	})
}

func TestCancelIsNoWayToGuessCodes(t *testing.T) {
	inClub(t, Config{WrongCodesPerMinute: 2}, func(c *club) {
		p := c.members("otter heron")
		table, tournament := p[0].must("new duel clock=3d").Code, p[0].must("organise arena duel").Code
		p[1].refused("nothing_to_cancel", "cancel", table)
		p[1].refused("nothing_to_cancel", "cancel AAAAAA")
		for _, code := range []string{table, tournament, "AAAAAA"} {
			p[1].refused("too_many_guesses", "cancel", code)
		}
		p[0].must("cancel", table)
	})
}
