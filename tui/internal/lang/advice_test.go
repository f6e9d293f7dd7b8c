package lang

import (
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
	"tsuefa/engine/bot/review"
	"tsuefa/tui/internal/draw"
)

// In a window of 80×24, a box in the panel has lines of 19 cells. It has 19 of them
// if it takes the whole panel, and 8 under the players of a two on two.
const boxWidth, wholePanel, underPlayers = 19, 19, 8

func TestAdviceFitsThePanel(t *testing.T) {
	step := engine.Action{Verb: engine.Move}
	for _, l := range all {
		var clueRows, whyRows int
		for kind := bot.ClueUnseen; kind <= bot.ClueOthers; kind++ {
			clue := bot.Clue{Kind: kind, Item: engine.Scissors, Seen: engine.Scissors, Move: 123, Count: 2, Of: 3}
			if text := l.Clue(clue); draw.Height(text, boxWidth) > underPlayers {
				t.Errorf("too long for a match: %s", text)
			}
			clueRows = max(clueRows, draw.Height(l.MomentClue(review.Moment{Reason: review.Reason{Clue: clue}}), boxWidth))
		}
		for does := bot.WhyTakeCaptain; does <= bot.WhyPretend; does++ {
			for why := review.WhyCaptainAttacks; why <= review.WhyOutlook; why++ {
				reason := review.Reason{Why: why, Item: engine.Scissors, Odds: 1, Does: bot.Effect{Why: does, Odds: 1}}
				verdict, text, _ := l.Moment(review.Moment{Kind: review.GoodMove, Better: step, Worse: step, Reason: reason}, engine.Red)
				whyRows = max(whyRows, draw.Height(verdict, boxWidth)+draw.Height(text, boxWidth))
			}
		}
		if whyRows+clueRows > wholePanel {
			t.Errorf("in %s a moment takes up to %d lines, and its clue %d more", l.Code, whyRows, clueRows)
		}
	}
}
