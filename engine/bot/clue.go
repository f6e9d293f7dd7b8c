package bot

import "tsuefa/engine"

// Clue is the main reason, among what the whole table saw, to take the figure on a stone for an item.
type Clue struct {
	Kind  ClueKind
	Stone engine.Stone
	Item  engine.Item

	Move      int         // the number of a move, counted from 1 over all seats
	Seen      engine.Item // an item that a clash has shown
	Count, Of int
}

// ClueKind says what the table saw.
type ClueKind uint8

// The kinds, with the particulars that each fills in.
const (
	NoClue          ClueKind = iota
	ClueUnseen               // it has been in no clash, and nothing else tells much
	ClueBackRow              // it has not moved from the back row
	ClueCounted              // its seat has Of figures that have been in no clash, and Count of them are Item
	ClueShown                // it showed Item on Move, and cannot have changed
	ClueKept                 // it won as Item on Move, and may have been swapped
	ClueSwapped              // it won as Seen on Move, and may have been swapped for Item
	ClueChased               // on Move it went toward a foe last shown as Seen, which Item beats
	ClueFled                 // on Move it went away from a foe last shown as Seen, which beats Item
	ClueAdvanced             // on Move it went nearer to its foes
	ClueOnlyFighter          // the same, and its seat has no other fighter than Item among the figures that have been in no clash
	ClueRetreated            // on Move it went farther from its foes
	ClueSidestepped          // on Move it stepped, and stayed as far from its foes
	CluePassed               // on Move it stood next to a foe, and did not attack
	ClueSkipped              // after Move it stood next to a foe, and its seat had no move
	ClueOthers               // the moves of its seat's other figures raised the odds, and Move raised them most
)

var clueNames = [...]string{
	"", "unseen", "back_row", "counted", "shown", "kept", "swapped",
	"chased", "fled", "advanced", "only_fighter", "retreated", "sidestepped", "passed", "skipped", "others",
}

// String returns a name that stays the same, for screens to translate.
func (k ClueKind) String() string { return clueNames[k] }

// Likeliest returns the item with the highest odds.
func Likeliest(odds [engine.Captain + 1]float64) (best engine.Item) {
	for item := engine.Rock; item <= engine.Captain; item++ {
		if odds[item] > odds[best] {
			best = item
		}
	}
	return best
}
