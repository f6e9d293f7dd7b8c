package live_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"tsuefa/engine"
	"tsuefa/tui/internal/tuitest"
)

// revealsNothing fails if the screen, the bell or the title says whose turn is next, or the screen has one of the texts.
func revealsNothing(t *testing.T, v *tuitest.Visitor, bells int, texts ...string) {
	t.Helper()
	lacks(t, v, append(texts, "►●", "► ●", "choose")...)
	if s := v.State(); s.Bells != bells || strings.Contains(s.Title, "Your turn") {
		t.Errorf("the terminal runs ahead of the animation: %+v", s)
	}
}

func TestTheSignsComeBeforeWhatFollowsFromThem(t *testing.T) {
	t.Parallel()
	bubble(t, "a tie, and then a win", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=5+3", tuitest.Client{})
		red := tb.Seats[0]
		tb.Play(tuitest.DuelPlays[:3]...)
		bells := red.State().Bells
		tb.Play("blue throw rock")
		for range 3 {
			revealsNothing(t, red, bells, "Throw again", "decide in")
			pass(600 * time.Millisecond)
		}
		pass(time.Second)
		red.Wait("Throw again", "decide in")
		if s := red.State(); s.Bells != bells+1 || !strings.Contains(s.Title, "Your turn") {
			t.Errorf("the next throw came with %+v", s)
		}
		tb.Play("red throw rock", "blue throw scissors")
		pass(1500 * time.Millisecond)
		revealsNothing(t, red, bells+1, "4:5", "figure to move")
	})
	bubble(t, "a tiebreak", func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Client{Width: 40, Height: 20})
		red := tb.Seats[0]
		tb.Play(slices.Concat(tuitest.DuelPlays, tuitest.BluffPlays[:8])...)
		pass(5 * time.Second)
		armies := func() []string { return strings.Split(strings.ReplaceAll(red.Text(), "►", " "), "\n")[1:3] }
		before, bells := armies(), red.State().Bells
		tb.Play("blue throw scissors")
		if revealsNothing(t, red, bells, "advance to"); !slices.Equal(armies(), before) {
			t.Errorf("the loser has left its army already:\n%s", red.Text())
		}
	})
}

func TestAChangeAtTheTableDropsNoThrow(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel clock=none", tuitest.Client{})
		tb.Play(slices.Concat(tuitest.DuelPlays, tuitest.BluffPlays[:6])...)
		pass(5 * time.Second)
		tb.Play(tuitest.BluffPlays[6:9]...) // the throw waits for the clash to be shown
		tb.Visit(tuitest.Client{Name: "wren", First: []string{"watch " + tb.Code}})
		pass(2 * time.Second)
		if red := tb.Seats[0]; !red.Shows("★ rock") {
			t.Errorf("the signs are not shown:\n%s", red.Text())
		}
	})
}

func TestTheLastClashComesBeforeTheResult(t *testing.T) {
	t.Parallel()
	bubble(t, "pairs", func(t *testing.T) {
		tb := tuitest.NewTable(t, "pairs", tuitest.Client{})
		red, plays := tb.Seats[0], tuitest.PairsPlays(t)
		tb.Play(plays[:len(plays)-1]...)
		pass(10 * time.Second)
		bells := red.State().Bells
		tb.Play(plays[len(plays)-1], "blue rematch")
		revealsNothing(t, red, bells, "rematch", "★")
		pass(time.Second)
		red.Wait("rematch", "★")
	})
}

func TestAKeySkipsAnAnimationAndAnswersNothingUnseen(t *testing.T) {
	t.Parallel()
	for name, key := range map[string]string{"enter": enter, "esc": esc, "digit": "2"} {
		bubble(t, name, func(t *testing.T) {
			tb := tuitest.NewTable(t, "duel", tuitest.Client{})
			tb.Play(tuitest.DuelPlays...)
			pass(time.Minute)
			tb.Play("red move d5 e5")
			red := tb.Seats[0]
			lacks(t, red, "advance to")
			red.Press(key)
			red.Wait("advance to e5")
			if lacks(t, red, "Menu"); tb.View(0).Phase != engine.PhaseSettle {
				t.Error("the key answered a question that was not shown")
			}
		})
	}
}

func TestAnEnterThatIsTooLateToSkipAnswersNothing(t *testing.T) {
	tuitest.InBubble(t, func(t *testing.T) {
		tb := tuitest.NewTable(t, "duel", tuitest.Client{})
		tb.Play(tuitest.DuelPlays...)
		pass(time.Minute)
		tb.Play("red move d5 e5")
		red := tb.Seats[0]
		for !red.Shows("advance to e5") {
			pass(100 * time.Millisecond)
		}
		if red.Hurry(enter); !red.Shows("advance to e5") {
			t.Fatalf("the key answered a question that had only just come:\n%s", red.Text())
		}
		red.Press(enter)
		red.WaitGone("advance to e5")
	})
}
