package lobby

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"tsuefa/lobby/internal/match"
)

func TestABadCommandNamesItsCause(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		for line, code := range map[string]string{
			"":                          "unknown_command",
			"dance":                     "unknown_command",
			"new":                       "usage",
			"new chess":                 "bad_mode",
			"new duel clock=fast":       "bad_clock",
			"new duel bots=":            "bad_level",
			"new duel listed":           "bad_option",
			"play duel bots=easy":       "bad_option",
			"emote shrug":               "usage",
			"leave now":                 "usage",
			"leave":                     "no_table",
			"say":                       "usage",
			"say \xff":                  "not_text",
			"move c3 d4":                "no_table",
			"move c3":                   "usage",
			strings.Repeat("x", 4096+1): "line_too_long",
		} {
			otter.refused(code, line)
		}
		equal(t, "what came of them", c.Stats(), Stats{Sessions: 1})
	})
}

func TestRateLimits(t *testing.T) {
	inClub(t, Config{CommandsPerSecond: 10, WrongCodesPerMinute: 3, ChatLinesPerMinute: 2}, func(c *club) {
		p := c.members("otter heron lynx")
		code := sitDown("duel", p[:2]...)
		begin(p[:2]...)
		for range 10 { // accepted actions are free
			for i, move := range []string{"c3 d4", "g7 f6", "d4 c3", "f6 g7"} {
				p[i%2].must("move", move)
			}
		}
		for range 19 {
			p[0].refused("unknown_command", "dance")
		}
		p[0].refused("too_fast", "move c3 d4")
		c.pass(time.Second)
		p[0].must("say one")
		p[0].must("emote wink")
		p[0].refused("chat_too_fast", "say three")

		for range 3 {
			c.guest("guest").refused("unknown_code", "watch AAAAAA")
			c.guest("guest").refused("bad_token", "resume AAAAAA")
		}
		p[2].refused("too_many_guesses", "watch", code)
		p[2].refused("too_many_guesses", "link AAAAAA")
		c.visit(Visitor{Address: netip.MustParseAddr("192.0.2.2")}).must("watch", code)
		c.pass(20 * time.Second)
		p[2].must("watch", code)
	})
}

// randomCommand is well-formed, and often fits what the session can see.
func randomCommand(s *Session, rng *rand.Rand) string {
	pick := func(words string) string {
		all := strings.Split(words, "|")
		return all[rng.IntN(len(all))]
	}
	if t := s.Status().Table; t != nil && t.View != nil && len(t.View.Legal) > 0 && rng.IntN(4) > 0 {
		return t.View.Legal[rng.IntN(len(t.View.Legal))].String()
	}
	code := "AAAAAA"
	for _, l := range slices.Concat(s.Room().Open, s.Room().Running) {
		if rng.IntN(2) == 0 {
			code = l.Code
		}
	}
	return strings.NewReplacer(
		"MODE", pick("duel|duel|ffa3|pairs"), "CODE", code, "NAME", pick("p0|p1|p2|p3|p4"), "SEAT", pick("red|blue|yellow|green"),
	).Replace(pick("open MODE listed|open MODE listed bots=easy|join CODE|join CODE|watch CODE|leave|sit SEAT|ready|ready|ready|" +
		"throw rock|throw paper|setup RPSRDCPS|setup RPSRDCPS|resign|draw|draft|fill easy|reseat red SEAT|remove SEAT|close|rematch|rematch mix|" +
		"reopen|play MODE|pair NAME|unpair|challenge NAME MODE|accept NAME|say hello|emote wink|mute NAME|name NAME|rate yes|" +
		"absent SEAT computer|absent SEAT resign|handback SEAT NAME|admin abort CODE|admin kick NAME|delete account"))
}

// Eight connections of five people do anything at all, side by side.
func TestAnyCommandsLeaveNothingBehind(t *testing.T) {
	config := Config{Admins: []string{keyOf("p0")}, OnRefusal: func(code string) {
		if code == "internal" || code == "storage" {
			t.Errorf("a command was refused with %q", code)
		}
	}}
	inClub(t, config, func(c *club) {
		var all sync.WaitGroup
		for i := range uint64(8) {
			all.Go(func() {
				rng := rand.New(rand.NewPCG(i, 0))
				for range 12 {
					v := Visitor{User: fmt.Sprint("p", i%5), Address: home, Via: Via(rng.IntN(3))}
					if i < 7 {
						v.Key = keyOf(v.User)
					}
					s, err := c.Connect(v)
					if err != nil {
						continue // deleted by another connection this instant
					}
					for range 40 {
						_, _ = s.Do(randomCommand(s, rng))
						s.Talk()
						time.Sleep(time.Duration(rng.IntN(2)*rng.IntN(3)) * 5 * time.Second)
					}
					s.Close()
				}
			})
		}
		all.Wait()
		c.pass(match.AdjournedPatience + match.IdlePatience)
		equal(t, "what is left", c.Stats(), Stats{})
		equal(t, "entries left", c.loaded(), 0)
	})
}

func TestARefusalNamesItsCause(t *testing.T) {
	inClub(t, Config{}, func(c *club) {
		otter := c.member("otter")
		c.guest("heron")
		for _, line := range []string{"follow heron", "challenge heron clock=3d"} {
			_, err := otter.Do(line)
			equal(t, line, codeOf(err)+" "+detailOf(err), "guest heron")
		}
		for _, organise := range []string{"organise", "organize"} {
			otter.refused("bad_format", organise, "league duel")
			otter.refused("tournament_mode", organise, "arena ffa3")
		}
	})
}
