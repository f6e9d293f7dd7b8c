package lang

import (
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot/review"
	"tsuefa/engine/puzzle"
)

func TestEveryMomentAndFlawHasWords(t *testing.T) {
	for _, l := range all {
		for why := range review.WhySurprise + 1 {
			verdict, reason, chances := l.Moment(review.Moment{
				Kind: review.Kind(why % 4), Reason: review.Reason{Why: why, Item: engine.Paper, Moves: 2},
				Better: engine.Action{Verb: engine.Settle, Item: engine.Item(why % 2)}, Worse: engine.Action{Verb: engine.Settle, Advance: true, Item: engine.Item(why % 3)},
			}, engine.Red)
			if text := verdict + reason + chances; strings.Contains(text, "review.") {
				t.Errorf("%s, %s: %s", l.Code, why, text)
			}
		}
		for flaw := puzzle.Loses; flaw <= puzzle.Drawn; flaw++ {
			if l.messages["puzzle.flaw."+flaw.String()] == nil {
				t.Errorf("%s has no words for %s", l.Code, flaw)
			}
		}
	}
}
