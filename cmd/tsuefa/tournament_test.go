package main

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

// standings is the answer to "standings", as a bot's author would declare it.
type standings struct {
	State     string
	Standings []struct {
		Rank             int
		Names            []string
		Points, Tiebreak float64
	}
	Matches []struct {
		Code, Result string
		Round        int
		Sides        [2][]string
		Winners      []string
	}
	Byes []struct{ Names []string }
}

func standingsOf(t *testing.T, b *sshtest.Bot, code string) (s standings) {
	t.Helper()
	check(t, json.Unmarshal([]byte(b.OK("standings "+code).Raw), &s))
	return s
}

// playNext waits for a match that is under way and not among those played, plays it
// out and adds it to them. The standings take in a result a moment after its match ends.
func playNext(t *testing.T, tournament string, bots map[string]*sshtest.Bot, played map[string]bool) {
	t.Helper()
	var code string
	var names []string
	eventually(t, "a match to start", func() bool {
		for _, m := range standingsOf(t, bots["anna"], tournament).Matches {
			if m.Result == "" && m.Code != "" && !played[m.Code] {
				code, names = m.Code, slices.Concat(m.Sides[0], m.Sides[1])
				return true
			}
		}
		return false
	})
	var seated []*sshtest.Bot
	for _, name := range names {
		b := bots[name]
		b.Await("the match "+code, func() bool { return b.View.Code == code })
		seated = append(seated, b)
	}
	sshtest.PlayOut(t, seated...)
	played[code] = true
}

// The server is killed just after some results: before, while or after it stores
// them in the tournament, pairs the next round and starts its matches.
func TestASwissOfSevenOutlivesKills(t *testing.T) {
	h := start(t, "--unlimited") // anna polls
	people, bots := map[string]sshtest.Visitor{}, map[string]*sshtest.Bot{}
	for name := range strings.FieldsSeq("anna boris clara dmitri elena fedor galya") {
		people[name] = h.player(name)
		bots[name] = people[name].Bot(t)
	}
	code := bots["anna"].OK("organise swiss duel rounds=4 pause=0s rated").Code
	for _, b := range bots {
		b.OK("enter " + code)
	}
	bots["anna"].OK("begin " + code)
	for played := map[string]bool{}; len(played) < 12; {
		if playNext(t, code, bots, played); len(played) == 3 || len(played) == 6 || rand.N(12) == 0 {
			h.kill()
			h = startIn(t, h.dir, "--unlimited")
			for name, person := range people {
				bots[name] = h.known(person).Bot(t)
			}
		}
	}
	var s standings
	eventually(t, "the end", func() bool { s = standingsOf(t, bots["anna"], code); return s.State != "running" })

	points, met := map[string]float64{}, map[[2]string]bool{}
	for _, bye := range s.Byes {
		if points[bye.Names[0]]++; points[bye.Names[0]] > 1 {
			t.Errorf("%s had two byes", bye.Names)
		}
	}
	share := func(winners []string, name string) float64 {
		return map[bool]float64{true: 0.5}[len(winners) == 0] + map[bool]float64{true: 1}[slices.Contains(winners, name)]
	}
	for _, m := range s.Matches {
		a, b := m.Sides[0][0], m.Sides[1][0]
		if met[[2]string{a, b}] {
			t.Errorf("%s and %s met twice", a, b)
		}
		met[[2]string{a, b}], met[[2]string{b, a}] = true, true
		points[a], points[b] = points[a]+share(m.Winners, a), points[b]+share(m.Winners, b)
	}
	tiebreaks := map[string]float64{}
	for _, m := range s.Matches {
		for i, side := range m.Sides {
			tiebreaks[side[0]] += share(m.Winners, side[0]) * points[m.Sides[1-i][0]]
		}
	}
	if s.State != "over" || len(s.Matches) != 12 || len(s.Byes) != 4 || len(s.Standings) != 7 {
		t.Fatalf("it ended as %+v", s)
	}
	for i, row := range s.Standings {
		above := s.Standings[max(0, i-1)]
		sharesPlace := row.Rank == above.Rank && row.Points == above.Points && row.Tiebreak == above.Tiebreak
		if name := row.Names[0]; row.Rank != i+1 && !sharesPlace || row.Points != points[name] || row.Tiebreak != tiebreaks[name] {
			t.Errorf("%+v should have %v points and a tiebreak of %v", row, points[name], tiebreaks[name])
		}
	}
	winner := s.Standings[0].Names[0]
	sshtest.Contains(t, bots["anna"].OK("profile "+winner).Raw, `"tournaments_won":["`+code+`"]`)
	succeeds(t, h.guest().Run(t, "text", "standings "+code+"\n"), winner, "1. "+winner+": points")
}

func TestAnArenaOfPairs(t *testing.T) {
	h := start(t)
	bots := map[string]*sshtest.Bot{}
	for _, b := range h.bots("anna", "boris", "clara", "dmitri") {
		bots[b.Hello.Name] = b
	}
	anna := bots["anna"]
	bots["boris"].OK("pair " + anna.OK("pair").Code)
	code := anna.OK("organise arena pairs for=1h pause=0s listed").Code
	anna.Refused("begin "+code, "too_few_entrants")
	for _, name := range []string{"anna", "clara", "dmitri"} {
		bots[name].OK("enter " + code)
	}
	guest, err := h.guest().Connect(t).API(t, "api join "+code)
	check(t, err)
	bots[guest.Hello.Name] = guest
	fan := h.player("fan").Terminal(t, "watch "+code)
	fan.Wait("anna + boris")
	succeeds(t, h.guest().Run(t, "text", "tournaments\n"), code+": Arena, two on two, 3+2, 60 min; 4 entrants")

	anna.OK("begin " + code)
	fan.Wait("Playing now")
	anna.Refused("say go left", "silenced")
	for played := map[string]bool{}; len(played) < 3; {
		playNext(t, code, bots, played)
	}
	eventually(t, "the last result", func() bool { return standingsOf(t, anna, code).Matches[2].Result != "" })
	partners := map[string]bool{}
	for _, m := range standingsOf(t, anna, code).Matches[:3] {
		alone := m.Sides[0]
		if slices.Contains(alone, "anna") {
			alone = m.Sides[1]
		}
		if !slices.Equal(m.Sides[0], []string{"anna", "boris"}) && !slices.Equal(m.Sides[1], []string{"anna", "boris"}) || m.Result == "" {
			t.Errorf("the pair is parted, or did not finish, in %+v", m)
		}
		partners[strings.Join(slices.Sorted(slices.Values(alone)), "+")] = true
	}
	if len(partners) != 3 {
		t.Errorf("the three who came alone played as %v", partners)
	}
	anna.OK("cancel " + code)
	fan.Wait("Cancelled")
}
