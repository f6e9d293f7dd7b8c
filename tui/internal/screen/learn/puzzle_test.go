package learn_test

import (
	"strings"
	"testing"

	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/tuitest"
)

// shown asks the lobby for the puzzle that the screen has just opened.
func shown(v *tuitest.Visitor) *protocol.Puzzle {
	p, _ := v.Do("puzzle again").Answer.(*protocol.Puzzle)
	return p
}

// solveByHints takes the answer at each turn, up to the words that end it.
func solveByHints(t *testing.T, v *tuitest.Visitor, end string) {
	for range 8 {
		if play(v, "h", enter); v.Shows(end) {
			return
		}
		if play(v, enter); v.Shows(end) {
			return
		}
	}
	t.Fatalf("the puzzle does not end:\n%s", v.Text())
}

func TestAPuzzleIsRefutedTriedAgainAndLeadsToTheNext(t *testing.T) {
	for _, c := range []struct {
		lang   *lang.Lang
		client tuitest.Client
		name   string
	}{{lang.English, tuitest.Client{}, "en"}, {lang.Find("ru"), tuitest.Client{Width: 40, Height: 20, Guest: true}, "small.ru"}} {
		visit(t, c.lang, c.client, "menu.puzzle", func(t *testing.T, v *tuitest.Visitor) {
			l, p := c.lang, shown(v)
			view := p.View()
			showsAll(t, v, strings.Join(l.Clues(&view), " ")+" "+l.Goal(p))
			v.Golden("puzzle." + c.name)

			play(v, tuitest.Tab, enter, enter)
			v.Wait(l.T("puzzle.again"), l.T("puzzle.deal", "Figures", "")[:6])
			v.Golden("refuted." + c.name)

			play(v, enter)
			showsAll(t, v, l.Goal(p))
			solveByHints(t, v, l.T("puzzle.shown"))
			showsAll(t, v, l.N("puzzle.streak", 1))
			v.Golden("solved." + c.name)

			play(v, enter)
			if next := shown(v); next.Daily || !v.Shows(l.N("puzzle.win_in", next.Puzzle.Moves)) {
				t.Errorf("the next puzzle is %s:\n%s", next.Puzzle.ID, v.Text())
			}
			play(v, esc)
			v.Wait(l.T("menu.learn"))
		})
	}
}

func TestAPasteCostsNoPuzzle(t *testing.T) {
	visit(t, lang.English, tuitest.Client{}, "menu.puzzle", func(_ *testing.T, v *tuitest.Visitor) {
		again := lang.English.T("puzzle.again")
		v.Press(tuitest.Tab, enter+enter)
		v.Wait("Press Enter to confirm")
		play(v, enter)
		v.Wait(again)
	})
}
