package main

import (
	"encoding/json"
	"reflect"
	"slices"
	"testing"

	"tsuefa/cmd/internal/sshtest"
)

// playParty plays a match of pairs to its first move, and has the side resign that the
// one on the screens is not on. All the bots are at the table; those in seats play.
func playParty(t *testing.T, bots []*sshtest.Bot, screens *sshtest.Terminal) {
	t.Helper()
	seats, onScreens := map[string]*sshtest.Bot{}, "red"
	for _, b := range bots {
		seats[b.AwaitPhase("setup").You] = b
	}
	order := []string{"red", "blue", "yellow", "green"}
	if i := slices.IndexFunc(order, func(seat string) bool { return seats[seat] == nil }); i >= 0 {
		onScreens = order[i]
	}
	for seat, b := range seats {
		if seat != "" {
			b.OK("setup RPSRDCPS")
		}
	}
	if b := seats[onScreens]; b != nil {
		b.OK("throw rock")
	} else {
		answer(t, screens, "setup")
		screens.Wait("at random")
		screens.Type("r")
		screens.Wait("Your sign is")
	}
	for seat, b := range seats {
		if seat != "" && seat != onScreens {
			b.OK("throw scissors")
		}
	}
	for _, step := range []int{1, 3} {
		seats[order[(slices.Index(order, onScreens)+step)%4]].OK("resign")
	}
	for _, b := range bots {
		b.AwaitPhase("over")
	}
}

func TestSixFriendsShareOneTableOfPairs(t *testing.T) {
	h := start(t)
	bots := h.bots("otter", "heron", "lynx", "wren", "crow")
	host := bots[0]
	code := host.OK("open pairs clock=none").Code
	host.OK("rotate all")
	for _, b := range bots[1:4] {
		b.OK("join " + code)
	}
	bots[4].Refused("join "+code, "table_full")
	bots[4].OK("visit " + code)
	bots[4].OK("queue")
	finch := h.player("finch").Terminal(t, "join "+code)
	finch.Wait("Join the queue")
	finch.Type("p")
	finch.Wait("#2 in the queue")

	const matches = 3
	for n := range matches {
		for _, b := range bots {
			if answer, err := b.Do("ready"); err != nil || answer.Type != "ok" && answer.Error != "not_seated" {
				t.Fatalf("ready: %s %v", answer.Raw, err)
			}
		}
		if n > 0 {
			finch.Wait("[I am ready]")
			finch.Type("r")
		}
		playParty(t, bots, finch)
	}
	finch.Wait("You sit out")
	finch.Type("v")
	finch.Wait("2 of 2")

	var table struct {
		Queue []string
		Score []struct {
			Name         string
			Wins, Played int
		}
	}
	late := h.guest().Bot(t)
	late.OK("visit " + code)
	sshtest.Check(t, json.Unmarshal([]byte(late.Hear("table", `"score"`).Raw), &table))
	wins := 0
	for _, score := range table.Score {
		if wins += score.Wins; score.Played != 2 {
			t.Errorf("%s has played %d matches", score.Name, score.Played)
		}
	}
	if slices.Sort(table.Queue); len(table.Score) != 6 || wins != 2*matches || !slices.Equal(table.Queue, []string{"crow", "finch"}) {
		t.Errorf("the table is %+v", table)
	}
}

func TestAPartyLosesOnlyItsConnectionsWhenTheServerStops(t *testing.T) {
	t.Parallel()
	for how, stop := range map[string]func(*host){"by SIGTERM": (*host).stop, "by kill -9": (*host).kill} {
		t.Run(how, func(t *testing.T) {
			h := start(t)
			player := func(name string) *sshtest.Bot {
				v := oldPlayer(t, h.address, name)
				v.User = name
				return v.Bot(t)
			}
			otter, heron, lynx, guest := player("otter"), player("heron"), player("lynx"), h.guest().Bot(t)
			code := sshtest.Seat("duel clock=none", otter, heron)
			otter.OK("rotate losers")
			lynx.OK("visit " + code)
			lynx.OK("queue")
			guest.OK("visit " + code)
			token := guest.OK("queue").Token
			sshtest.Begin(otter, heron)
			otter.OK("resign") // so the host stands in the queue, behind the guest
			unstarted := player("wren").OK("open ffa3").Code

			type lineup struct {
				Invitation, Host, Rotate string
				Queue                    []string
				Score                    []map[string]any
				Seats                    map[string]struct{ Name string }
			}
			lineupFor := func(b *sshtest.Bot) (shown lineup) {
				check(t, json.Unmarshal([]byte(b.Hear("table", `"wins":1`).Raw), &shown))
				return shown
			}
			watcher := h.guest().Bot(t)
			watcher.OK("watch " + code)
			before := lineupFor(watcher)
			if len(before.Queue) != 2 || before.Queue[1] != "otter" || before.Host != "otter" || before.Seats["red"].Name != "lynx" {
				t.Fatalf("before the stop: %+v", before)
			}

			stop(h)
			h = startIn(t, h.dir)
			otter, heron, lynx, guest = player("otter"), player("heron"), player("lynx"), h.guest().Bot(t)
			guest.OK("resume " + token)
			for _, b := range []*sshtest.Bot{otter, heron, lynx, guest} {
				if after := lineupFor(b); !reflect.DeepEqual(after, before) {
					t.Fatalf("the table is\n%+v\nand was\n%+v", after, before)
				}
			}
			heron.OK("ready")
			lynx.OK("ready")
			otter.AwaitPhase("setup")
			crow := player("crow")
			crow.OK("join " + unstarted)
			crow.Hear("table", `"host":"wren"`)
		})
	}
}
