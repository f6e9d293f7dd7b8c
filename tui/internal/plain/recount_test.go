package plain_test

import (
	"strings"
	"testing"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/tui"
)

// In this match blue's paper attacks red's scissors.
const story = `tsuefa 1
mode duel
player red otter
red setup RSPRDCPS
blue setup RSPPRSCD
red throw rock
blue throw scissors
red move c4 d5
blue move g5 f5
red move d5 e5
blue move f5 e5
red settle stay
red move c3 d3
`

func recount(t *testing.T, text string, as engine.Seat) string {
	t.Helper()
	r, err := record.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := tui.Recount(&out, &r, as); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestRecountDrawsTheBoardAndTellsTheClashes(t *testing.T) {
	inOrder(t, recount(t, story, engine.Blue), "() red, otter", "g4 [P] [P] [S] [R]  .  g8", "otter moves from c4 to d5.",
		"You attack e5 from f5: otter's scissors beat your paper.", "otter stays on e5.", "e2  .   .   .  (S)  .   .   .  e8",
		"unfinished", "e5 scissors; hidden on b2,", "Fallen: paper.")
}

func TestRecountKeepsSecretsUntilTheEnd(t *testing.T) {
	other := strings.Replace(story, "RSPRDCPS", "RSPRCDPS", 1)
	for _, as := range []engine.Seat{engine.Blue, engine.NoSeat} {
		if recount(t, story, as) != recount(t, other, as) {
			t.Errorf("%q can tell where red's captain is", as)
		}
	}
	inOrder(t, recount(t, story+"blue resign\n", engine.NoSeat), "Blue resigns.", "otter wins", "b2 dynamite; b3 captain",
		"blue: out. Fallen: rock, rock,", "of blue was RSPPRSCD")
}

func TestRecountTellsASwapOnlyToItsSeat(t *testing.T) {
	const won = story + "blue move g7 f6\nred move e5 f6\n"
	swapped, pretended := won+"blue settle stay paper\n", won+"blue settle stay\n"
	inOrder(t, recount(t, swapped, engine.Blue), "You stay on f6.", "You swap the figure for your fallen paper.", "f6 paper")
	if recount(t, swapped, engine.Red) != recount(t, pretended, engine.Red) {
		t.Error("red can tell a swap from a pretence")
	}
	inOrder(t, recount(t, swapped, engine.Red), "may have been swapped", "[r]", "f6 last seen as rock")
}
