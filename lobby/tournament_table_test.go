package lobby

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/match"
)

// wantStanding compares with the "standing" of a status, such as "points:2 rank:1", apart from what is the same for all.
func (p client) wantStanding(want string) {
	p.t.Helper()
	var answer struct {
		Status struct{ Standing map[string]any }
	}
	encoded, err := json.Marshal(p.must("status").Answer)
	if err != nil || json.Unmarshal(encoded, &answer) != nil {
		p.t.Fatalf("the status is %s, %v", encoded, err)
	}
	for _, field := range []string{"code", "ends", "entrants", "next_round"} {
		delete(answer.Status.Standing, field)
	}
	equal(p.t, p.Status().Name+"'s standing", fmt.Sprint(answer.Status.Standing), "map["+want+"]")
}

func TestAnArenasTableShowsPlacesPointsAndItsEnd(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		anna, boris, fan := c.member("anna"), c.member("boris"), c.member("fan")
		code := organise("arena duel for=1m", anna, boris)
		anna.must("begin", code)
		anna.wantStanding("points:0 state:running")
		equal(t, "time left", time.Until(anna.Status().Standing.Ends), time.Minute)
		for _, want := range []string{
			"points:2 rank:1 scored:2 state:running",
			"points:4 rank:1 scored:2 state:running streak:true",
			"doubled:true points:8 rank:1 scored:4 state:running streak:true",
		} {
			playRound(anna, boris)
			anna.wantStanding(want)
			boris.wantStanding("points:0 rank:2 scored:0 state:running")
			c.pass(15 * time.Second)
		}
		fan.must("watch", anna.table().Code)
		fan.wantStanding("state:running")
		c.pass(15 * time.Second)
		equal(t, "what a spectator hears", fan.heard(), "tournament_over")
		anna.wantStanding("late:true points:8 rank:1 state:over")
		playRound(boris, anna)
		boris.wantStanding("late:true points:0 rank:2 state:over")
	})
}

func TestALeaguesLastTableShowsItsEndToPlayersWhoDoNotFollowIt(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris")
		code := organise("swiss duel clock=1d", all...)
		all[0].must("begin", code)
		game := all[0].standingsOf(code).Matches[0].Code
		c.restartAfter(time.Hour)
		all = c.members("anna boris")
		for _, p := range all {
			p.must("join", game)
		}
		equal(t, "time to set up", time.Until(all[0].table().Time.Deadline).Round(time.Hour), 24*time.Hour)
		begin(all...)
		all[0].must("draw")
		all[1].must("draw")
		c.pass(time.Minute)
		all[0].must("say good game")
		all[0].wantStanding("points:0.5 rank:1 round:1 rounds:1 scored:0.5 shared:true state:over")
	})
}

func TestAResultWakesThoseAtAResultAndNobodyWhoPlays(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		var all []client
		for name := range strings.FieldsSeq("anna boris clara dmitri elena fedor") {
			all = append(all, c.visit(Visitor{Key: keyOf(name), User: name}))
		}
		all[0].must("begin", organise("swiss duel", all...))
		first, second, third := all[0], all[1], all[2] // the stronger half meets the weaker
		first.must("resign")
		c.pass(time.Second)
		signalled(first.Wake())
		signalled(third.Wake())
		second.must("resign")
		c.pass(time.Second)
		equal(t, "woken at a result", signalled(first.Wake()), true)
		equal(t, "woken in a match", signalled(third.Wake()), false)
	})
}

func TestATournamentSetsUpForTheSlowAfterThirtySeconds(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		all := c.members("anna boris")
		code := organise("swiss duel", all...)
		all[0].must("begin", code)
		all[0].must("draft CDRRPPSS")
		c.pass(20 * time.Second)
		c.restartAfter(time.Hour)
		anna := c.member("anna")
		c.pass(5 * time.Minute)
		boris := c.member("boris")
		c.pass(29 * time.Second)
		equal(t, "the phase a second before", anna.view().Phase, engine.PhaseSetup)
		c.pass(time.Second)
		equal(t, "the phase", boris.view().Phase, engine.PhaseOpening)
		equal(t, "anna's first figure", anna.view().Figures[int(anna.view().You)*len(engine.Formation{})].Item, engine.Captain)
		c.pass(2 * time.Minute)
		anna.wantStandings(code, "running: anna 0, boris 0")
	})
}

func TestWhoeverComesAfterTheSetupAndWithinTheMinutePlays(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		anna, boris := c.member("anna"), c.member("boris")
		code := organise("swiss duel", anna, boris)
		boris.Close()
		anna.must("begin", code)
		c.pass(match.TournamentSetupTime + time.Second)
		boris = c.member("boris")
		equal(t, "the phase", boris.view().Phase, engine.PhaseOpening)
		boris.Close() // from now on only his clock counts against him
		c.pass(time.Minute)
		anna.wantStandings(code, "running: anna 0, boris 0")
	})
}

func TestAnArenaSaysOnceWhyItDoesNotPairAPair(t *testing.T) {
	inClub(t, Config{StoredMBPerWeek: smallAllowance}, func(c *club) {
		all := c.members("anna boris clara dmitri")
		anna, boris := all[0], all[1]
		boris.must("pair", anna.must("pair").Code)
		code := organise("arena pairs for=24h", all[2], all[3], anna)
		useUpStorage(anna)
		anna.must("watch", code)
		anna.heard()
		boris.heard()
		all[2].must("begin", code)
		c.pass(time.Minute)
		for _, p := range all[:2] {
			equal(t, "news", p.heard(), "tournament_started not_paired")
			equal(t, "on the page", p.TournamentPage().OverLimit, "anna")
		}
		equal(t, "on another's page", all[2].TournamentPage().OverLimit, "")
	})
}
