package deal_test

import (
	"slices"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/internal/deal"
)

func TestEachClashLeavesFewerDeals(t *testing.T) {
	all := deal.All(nil, engine.Red)
	rock := all.Show(0, engine.Rock, true)
	for want, got := range map[int]deal.Set{
		5040: all,
		1260: rock,
		180:  rock.Show(1, engine.Dynamite, true),
		0:    rock.Show(1, engine.Rock, false).Show(2, engine.Rock, false),
	} {
		if len(got) != want {
			t.Errorf("%d deals, not %d", len(got), want)
		}
	}
}

func TestAWinnerMayBeAnythingThatHasFallen(t *testing.T) {
	nothing := deal.Seen(nil, engine.Red)
	rockFell := nothing.Show(0, engine.Rock, true)
	swapped := rockFell.Show(1, engine.Paper, false).Settle(1)
	for name, c := range map[string]struct {
		deals deal.Set
		place int
		want  []engine.Item
	}{
		"with none fallen":      {nothing.Show(1, engine.Paper, false).Settle(1), 1, []engine.Item{engine.Paper}},
		"with a rock fallen":    {swapped, 1, []engine.Item{engine.Rock, engine.Paper}},
		"the captain":           {rockFell.Show(1, engine.Captain, false).Settle(1), 1, []engine.Item{engine.Captain}},
		"after a possible swap": {swapped.Show(2, engine.Scissors, false).Settle(2), 2, []engine.Item{engine.Rock, engine.Paper, engine.Scissors}},
		"after a known swap":    {swapped.Show(1, engine.Rock, false).Show(2, engine.Scissors, false).Settle(2), 2, []engine.Item{engine.Paper, engine.Scissors}},
	} {
		if got := slices.Collect(c.deals.Can(c.place).All()); !slices.Equal(got, c.want) {
			t.Errorf("%s: it can be %v, not %v", name, got, c.want)
		}
	}
}
