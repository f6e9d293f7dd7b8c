package puzzle_test

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/puzzle"
	"tsuefa/engine/record"
)

var every = flag.Int("every", 100, "play every so many puzzles; 1 plays them all")

func sample() (some []puzzle.Puzzle) {
	for chunk := range slices.Chunk(puzzle.All(), *every) {
		some = append(some, chunk[0])
	}
	return some
}

func mustPlay(t *testing.T, a puzzle.Attempt, action engine.Action) puzzle.Attempt {
	t.Helper()
	after, err := a.Play(action)
	if err != nil {
		t.Fatalf("%s, %s: %v", a.Puzzle.ID, action, err)
	}
	return after
}

func TestThereAreAThousandOfAllLengths(t *testing.T) {
	all, lengths := puzzle.All(), map[int]int{}
	for _, p := range all {
		lengths[p.Moves]++
		if found, ok := puzzle.Find(strings.ToUpper(p.ID)); !ok || found != p {
			t.Errorf("%s is not found by its ID", p.ID)
		}
	}
	if len(all) < 1000 || len(lengths) != 4 || min(lengths[1], lengths[2], lengths[3], lengths[4]) < 100 {
		t.Errorf("%d puzzles, by length %v", len(all), lengths)
	}
	if _, ok := puzzle.Find("aaaaa"); ok {
		t.Error("an unknown ID is found")
	}
}

func TestAPuzzleIsTheStartOfARecord(t *testing.T) {
	for _, p := range sample() {
		start, _ := p.Duel()
		if read, err := record.Read(strings.NewReader(start.String())); err != nil || !slices.Equal(read.Plays, start.Plays) {
			t.Errorf("%s: %v", p.ID, err)
		}
	}
}

func TestTheDefenceLastsAsLongAsItCanAndKeepsItsSecrets(t *testing.T) {
	for _, p := range sample() {
		a, moves := p.Start(), 0
		_, answer := p.Duel()
		if hint, _ := a.Hint(); hint != answer.Action {
			t.Errorf("%s: the hint is %s, and the answer %s", p.ID, hint, answer)
		}
		for action, open := a.Hint(); open; action, open = a.Hint() {
			if v := a.View(); v.Figures[(1-a.Seat).Figure(0)].Item != engine.NoItem {
				t.Fatalf("%s: an open attempt shows the foe's items", p.ID)
			}
			if a = mustPlay(t, a, action); action.Verb == engine.Move {
				moves++
			}
			_, steps := a.Line()
			if slices.ContainsFunc(steps, func(s puzzle.Step) bool {
				return s.Play.Seat != a.Seat && s.Play.Action.Verb == engine.Settle && s.Play.Action.Item != engine.NoItem
			}) {
				t.Fatalf("%s: the line shows the foe's swap", p.ID)
			}
		}
		if v := a.View(); a.Verdict != puzzle.Solved || !v.Winners.Has(a.Seat) || moves != p.Moves {
			t.Errorf("%s, a win in %d: %s after %d moves", p.ID, p.Moves, a.Verdict, moves)
		}
	}
}

func TestAWrongMoveIsShownADealInWhichItFails(t *testing.T) {
	flaws := map[puzzle.Flaw]int{}
	for _, p := range sample() {
		start, answer := p.Duel()
		possible, open := possibleWorlds(start.Plays, answer.Seat), p.Start()
		for i, wrong := range open.View().Legal {
			if wrong == answer.Action || i%3 != 0 && *every > 1 {
				continue
			}
			a := mustPlay(t, open, wrong)
			before, steps := a.Line()
			if a.Verdict != puzzle.Failed || steps[0].Play.Action != wrong || a.View().Winners.Has(a.Seat) {
				t.Fatalf("%s: %s is %s", p.ID, wrong, a.Verdict)
			}
			shown := slices.IndexFunc(possible, func(s engine.State) bool { return isShown(&s, &before) })
			if shown < 0 {
				t.Fatalf("%s: %s is refuted by a deal that the view rules out", p.ID, wrong)
			}
			if prover := (prover{seat: a.Seat}); prover.winsAfter(possible[shown:shown+1], wrong, p.Moves-1) != (a.Flaw == puzzle.Guess) {
				t.Errorf("%s: %s is not refuted as %q by the deal shown", p.ID, wrong, a.Flaw)
			}
			flaws[a.Flaw]++
		}
	}
	if t.Log(flaws); flaws[puzzle.NoFlaw] > 0 || flaws[puzzle.Escapes] == 0 || flaws[puzzle.Gamble] == 0 {
		t.Errorf("the flaws are %v", flaws)
	}
}

func isShown(s *engine.State, v *engine.View) bool {
	for id, f := range v.Figures {
		if f.Stone != engine.NoStone && s.Item(engine.FigureID(id)) != f.Item {
			return false
		}
	}
	return true
}

func TestAnIllegalActionIsRefusedAndIsNoFailure(t *testing.T) {
	a := puzzle.All()[0].Start()
	for line, code := range map[string]string{
		"move a1 a2": "not_your_figure", "settle stay": "wrong_phase", "settle stay rock": "wrong_phase",
		"resign": "puzzle_action", "draw": "puzzle_action", "throw rock": "puzzle_action",
	} {
		action, _ := engine.ParseAction(line)
		after, err := a.Play(action)
		if !errors.Is(err, &engine.Refusal{Code: code}) || after.Verdict != puzzle.Open || after.MovesLeft != a.MovesLeft {
			t.Errorf("%s: %v, and the attempt is %s", line, err, after.Verdict)
		}
	}
}
