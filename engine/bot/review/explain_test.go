package review_test

import (
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

func TestAMistakeSaysWhatTheBetterMoveDoesAndWhyTheOddsWereSo(t *testing.T) {
	// Red's second paper attacks the scissors that beat its first on move 5.
	r := meeting(t, "DPPSRCRS", "SPSRCDRP", "move d5 e5", "settle stay", "move g7 f7", "move d6 d5", "move f7 g7", "move d5 e5")
	m, ok := at(moments(t, r, engine.Red), len(r.Plays)-1)
	if !ok {
		t.Fatal("the attack is no moment")
	}
	v := position(r, m.Play).View(engine.Red)
	want := bot.Clue{Kind: bot.ClueShown, Stone: m.Worse.To, Item: engine.Scissors, Move: 5}
	if m.Reason.Does != bot.Describe(&v, m.Better) || m.Reason.Clue != want {
		t.Errorf("%+v", m)
	}
}
