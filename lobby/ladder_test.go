package lobby

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby/protocol"
)

// quickKill is a short duel in which red takes blue's captain, from the first move on.
var quickKill = sync.OnceValue(func() (best []record.Play) {
	rng := rand.New(rand.NewPCG(1, 2))
	opening := engine.NewState(engine.Duel)
	for i, line := range []string{"setup RPSRDCPS", "setup CPSRDRPS", "throw rock", "throw scissors"} {
		a, _ := engine.ParseAction(line)
		_ = opening.Apply(engine.Seat(i%2), a)
	}
	for best == nil {
		s, plays := opening, []record.Play{}
		for range 6 {
			if seat := s.Waiting().First(); seat != engine.NoSeat {
				legal := s.Legal(seat, nil)
				plays = append(plays, record.Play{Seat: seat, Action: legal[rng.IntN(len(legal))]})
				_ = s.Apply(seat, plays[len(plays)-1].Action)
			}
		}
		if s.Winners().Has(engine.Red) {
			best = plays
		}
	}
	return best
})

// beat plays a rated duel that is won on the board.
func beat(winner, loser client) {
	winner.t.Helper()
	sitDown("duel rated", winner, loser)
	winner.must("setup RPSRDCPS")
	loser.must("setup CPSRDRPS")
	winner.must("throw rock")
	loser.must("throw scissors")
	for _, play := range quickKill() {
		[]client{winner, loser}[play.Seat].must(play.Action.String())
	}
}

func (p client) points(mode engine.Mode) int {
	p.t.Helper()
	profile, err := p.Profile(p.Status().Name)
	equal(p.t, "profile", err, nil)
	return profile.Modes[mode].Points
}

// board spells the ranked, and after a bar those on the way.
func (p client) board(mode engine.Mode) string {
	p.t.Helper()
	board := p.must("leaders", mode.String()).Answer.(protocol.Leaderboard)
	var rows []string
	for _, l := range board.Leaders {
		rows = append(rows, fmt.Sprint(l.Rank, ".", l.Name, map[bool]string{true: "(bot)"}[l.Bot]))
	}
	rows = append(rows, "|")
	for _, l := range board.OnTheWay {
		rows = append(rows, fmt.Sprint(l.Name, ":", l.Matches, "/", l.Opponents))
	}
	return strings.Join(rows, " ")
}

func TestAMatchThatSomebodyNeverMovedInIsNotRated(t *testing.T) {
	for name, leave := range map[string]func(*club, client){
		"resign": func(_ *club, p client) { p.must("resign") },
		"time":   func(c *club, _ client) { c.pass(6 * time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				p := c.members("otter heron")
				sitDown("duel rated", p...)
				begin(p...)
				p[0].must(p[0].view().Legal[0].String())
				p[0].Close()
				leave(c, p[1])
				equal(t, "rated", p[1].table().Rated, false)
				equal(t, "the view says why", strings.Count(string(p[1].table().ViewMessage()), `"rating_note":"unplayed"`), 2)

				c.restartAfter(time.Second)
				otter := c.member("otter")
				inbox, _ := otter.Inbox()
				equal(t, "the inbox says why", inbox[0].Played.Players[engine.Red].Note, protocol.Unplayed)
				equal(t, "points", otter.points(engine.Duel), 1500)
				equal(t, "the board", otter.board(engine.Duel), "|")
			})
		})
	}
}

func TestGivingUpEarlyEarnsLittleAndNoRank(t *testing.T) {
	for name, farm := range map[string]struct {
		mode      engine.Mode
		options   string
		freshKeys bool
		matches   int
	}{
		"two keys":   {engine.Duel, "", false, 30},
		"fresh keys": {engine.Duel, "", true, 11},
		"daily":      {engine.Duel, "clock=1d", false, 4},
		"pairs":      {engine.Pairs, "", false, 5},
		"three-way":  {engine.FFA3, "", true, 4},
	} {
		t.Run(name, func(t *testing.T) {
			inClub(t, Config{}, func(c *club) {
				p := c.members("otter heron lynx wren")[:farm.mode.Seats().Len()]
				for round := range farm.matches {
					if farm.freshKeys {
						p[1] = c.member(fmt.Sprint("key-", round))
					}
					sitDown(farm.mode.String()+" rated "+farm.options, p...)
					win(p[0], p...)
				}
				if got := p[0].points(farm.mode); got <= 1700 || got > 1800 {
					t.Errorf("otter has %d", got)
				}
				equal(t, "otter's note", p[0].table().Players[engine.Red].Note, protocol.Capped)
				equal(t, "the loser's", p[0].table().Players[engine.Blue].Note, "")
				equal(t, "nobody is ranked", p[0].board(farm.mode)[0], '|')
			})
		})
	}
}

func TestARankNeedsSeveralOpponentsAndIsApartForBots(t *testing.T) {
	inClub(t, withAdmin, func(c *club) {
		p, boss := c.members("otter heron lynx wren"), c.member("boss")
		for range 12 {
			beat(p[0], p[1])
		}
		equal(t, "a dozen quick wins on the board", p[0].points(engine.Duel), 2259)
		equal(t, "two friends", boss.board(engine.Duel), "| otter:12/1 heron:12/1")

		for _, other := range p[2:] {
			beat(p[0], other)
			beat(p[1], other)
		}
		equal(t, "after two more", boss.board(engine.Duel), "1.otter 2.heron | wren:2/2 lynx:2/2")

		script := c.visit(Visitor{Key: keyOf("otter"), Via: ViaAPI})
		script.must("join", c.member("mole").must("new duel").Code)
		script.must("resign")
		beat(p[0], p[1])
		equal(t, "the mark stays in the text mode", p[1].table().Players[engine.Red].Bot, true)
		equal(t, "with a bot", boss.board(engine.Duel), "1.heron 1.otter(bot) | wren:2/2 lynx:2/2")

		for _, name := range []string{"otter", "heron", "lynx"} {
			boss.must("admin ban", name, "1h rude")
		}
		equal(t, "while they are banned", boss.board(engine.Duel), "| wren:2/2")
		c.pass(time.Hour)
		equal(t, "afterwards", boss.board(engine.Duel), "1.heron 1.otter(bot) | wren:2/2 lynx:2/2")
	})
}

func TestTheFirstReleasesOpponentsCountTowardsARank(t *testing.T) {
	config := Config{Dir: t.TempDir()}
	equal(t, "restoring", Restore(config.Dir, "testdata/format1.backup"), nil)
	inClub(t, config, func(c *club) {
		equal(t, "the board", c.guest("wren").board(engine.Duel), "| otter:1/1 Цапля:1/1")
	})
}

func TestAChairShowsARatingThatAnotherMatchHasChanged(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter, heron, elsewhere := c.member("otter"), c.member("heron"), c.member("otter")
		elsewhere.must("new duel clock=3d")
		sitDown("duel rated", otter, heron)
		equal(t, "the points before", elsewhere.table().Chairs[engine.Red].Rating.Points, 1500)
		win(otter, otter, heron)
		equal(t, "the rating after", elsewhere.table().Chairs[engine.Red].Rating, otter.table().Chairs[engine.Red].Rating)
		equal(t, "it has risen", otter.table().Chairs[engine.Red].Rating.Points > 1500, true)
	})
}
