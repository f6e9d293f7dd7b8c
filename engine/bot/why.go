package bot

import "tsuefa/engine"

// Effect is what an action does: a Why with its particulars.
type Effect struct {
	Why   Why
	Stone engine.Stone // a figure, or NoStone
	Item  engine.Item  // what Odds mostly take that figure for, or NoItem
	Odds  float64
}

// Why is the reason for a hint, or for a review's better move.
type Why uint8

// The reasons, with the particulars that each fills in. A settle's stone is compared with the one that it does not
// choose.
const (
	NoWhy           Why = iota
	WhyFormation        // this formation keeps the captain behind the others
	WhyThrow            // no sign is better than another, so this one is random
	WhyTakeCaptain      // it attacks Stone, which is the captain at Odds
	WhyGoodOdds         // it attacks Stone, and wins at Odds, which is likelier than to fall
	WhyTie              // it attacks Stone, which is the same item at Odds
	WhyProbe            // it attacks Stone, and falls at Odds
	WhySaveCaptain      // the captain ends out of Stone's reach
	WhyBlock            // it makes Stone's way to the captain longer
	WhyBlockPartner     // the same for a figure that may well be the partner's captain
	WhyGuardCaptain     // a fighter attacks, or steps next to, Stone, which is near the captain
	WhyGuardPartner     // the same for a figure that may well be the partner's captain
	WhyMakeRoom         // it frees a stone on which the captain would be farther from Stone
	WhyRetreat          // the fighter gets out of reach of Stone, which beats it at Odds
	WhyHunt             // the fighter closes in on Stone, which it beats at Odds
	WhyHuntCaptain      // the fighter closes in on Stone, which is the captain at Odds
	WhyCover            // the fighter comes beside its comrade on Stone, which stands next to a foe
	WhyBait             // the dynamite comes next to Stone
	WhyAdvance          // the figure gets nearer to the foes
	WhyRegroup          // the figure gets no nearer to the foes, and shows nothing
	WhyCounter          // the winner is swapped for an item that beats Stone, near it, at Odds
	WhySwap             // the winner is swapped for another item
	WhyPretend          // the winner keeps its item, and the others cannot be sure of that
)

var whyNames = [...]string{
	"", "formation", "throw", "take_captain", "good_odds", "tie", "probe", "save_captain", "block", "block_partner",
	"guard_captain", "guard_partner", "make_room", "retreat", "hunt", "hunt_captain", "cover", "bait", "advance", "regroup",
	"counter", "swap", "pretend",
}

// String returns a name that stays the same, for screens to translate.
func (w Why) String() string { return whyNames[w] }
