package bot_test

import (
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/internal/bottest"
)

// turn is a move with the position before it, as a spectator saw it.
type turn struct {
	before   engine.View
	from, to engine.Stone
}

// The check goes by views and the true items, and not by the reading table that the clues come from.
func TestEveryClueIsTrue(t *testing.T) {
	kinds := map[bot.ClueKind]int{}
	for _, mode := range engine.Modes() {
		for seed := range 3 {
			var turns []turn
			var before engine.View
			for match, steps := range bottest.Brawl(t, mode, seed) {
				if n := len(steps); n > 0 && steps[n-1].Action.Verb == engine.Move {
					turns = append(turns, turn{before, steps[n-1].Action.From, steps[n-1].Action.To})
				}
				if before = match.View(engine.NoSeat); before.Phase == engine.PhaseOver || len(turns) == 0 || len(steps)%9 != 0 || len(steps) > 150 {
					continue
				}
				truth := match.Revealed(engine.NoSeat)
				for f, clues := range bot.Clues(&before) {
					if figure := truth.Figures[f]; figure.Stone != engine.NoStone && clues[figure.Item].Kind == bot.NoClue {
						t.Fatalf("%s, seed %d, action %d: no clue for the true item of %+v", mode, seed, len(steps), figure)
					}
					for _, clue := range clues {
						if kinds[clue.Kind]++; clue.Kind != bot.NoClue && !clueHolds(clue, engine.FigureID(f), &truth, turns) {
							t.Fatalf("%s, seed %d, action %d: %+v is false", mode, seed, len(steps), clue)
						}
					}
				}
			}
		}
	}
	for _, kind := range []bot.ClueKind{bot.ClueUnseen, bot.ClueCounted, bot.ClueShown, bot.ClueKept, bot.ClueSwapped} {
		if kinds[kind] == 0 {
			t.Errorf("no clue was %q", kind)
		}
	}
	t.Log(kinds)
}

func clueHolds(c bot.Clue, f engine.FigureID, now *engine.View, turns []turn) bool {
	figure, moved, clashed := now.Figures[f], false, 0
	for i, turn := range turns {
		mover, target := turn.before.At(turn.from), turn.before.At(turn.to)
		if moved = moved || mover == f; target == f || mover == f && target != engine.NoFigure {
			clashed = i + 1
		}
	}
	if c.Stone != figure.Stone {
		return false
	}
	var unseen engine.Tally
	for _, comrade := range now.Figures[f.Seat().Figure(0):][:engine.FiguresPerSeat] {
		if comrade.LastSeen == engine.NoItem {
			unseen[comrade.Item]++
		}
	}
	switch c.Kind {
	case bot.ClueOnlyFighter:
		c.Kind = bot.ClueAdvanced
		return clashed == 0 && unseen[engine.Rock]+unseen[engine.Paper]+unseen[engine.Scissors] == unseen[c.Item] && moveHolds(c, f, &turns[c.Move-1])
	case bot.ClueUnseen:
		return clashed == 0
	case bot.ClueBackRow:
		return !moved && clashed == 0 && f%engine.FiguresPerSeat >= 4
	case bot.ClueCounted:
		return clashed == 0 && c.Of == unseen.Len() && c.Count == int(unseen[c.Item]) && c.Count > 0
	case bot.ClueShown:
		return c.Move == clashed && c.Item == figure.LastSeen && c.Item == figure.Item
	case bot.ClueKept:
		return c.Move == clashed && c.Item == figure.LastSeen && figure.MaybeSwapped
	case bot.ClueSwapped:
		return c.Move == clashed && c.Seen == figure.LastSeen && c.Seen != c.Item && figure.MaybeSwapped
	case bot.ClueSkipped:
		return c.Move >= clashed && figure.Item == engine.Dynamite
	}
	return c.Move > clashed && moveHolds(c, f, &turns[c.Move-1])
}

func moveHolds(c bot.Clue, f engine.FigureID, t *turn) bool {
	v, mover := &t.before, t.before.At(t.from)
	from, to := v.Figures[f].Stone, v.Figures[f].Stone
	if mover == f {
		to = t.to
	}
	before, after, toward, away := 99, 99, false, false
	for id, foe := range v.Figures {
		if foe.Stone != engine.NoStone && !v.Mode.Side(f.Seat()).Has(engine.FigureID(id).Seat()) {
			was, is := from.Distance(foe.Stone), to.Distance(foe.Stone)
			before, after = min(before, was), min(after, is)
			toward, away = toward || is < was && foe.LastSeen == c.Seen, away || is > was && foe.LastSeen == c.Seen
		}
	}
	return mover.Seat() == f.Seat() && v.At(t.to) == engine.NoFigure && map[bot.ClueKind]bool{
		bot.ClueChased:      toward && c.Item.Beats(c.Seen),
		bot.ClueFled:        away && c.Seen.Beats(c.Item),
		bot.ClueAdvanced:    after < before,
		bot.ClueRetreated:   after > before,
		bot.ClueSidestepped: mover == f && after == before,
		bot.CluePassed:      before == 1,
		bot.ClueOthers:      mover != f,
	}[c.Kind]
}
