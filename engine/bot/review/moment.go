package review

import (
	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// Moment is a point that decided a match for one seat.
type Moment struct {
	Play int // the index, among the record's plays, of the decision or of the attack
	Kind Kind

	// In a Mistake the seat played Worse, and in a GoodMove it played Better.
	// Luck has neither.
	Better, Worse engine.Action

	// The side's chance of winning, as the seat could judge it: with Better and
	// with Worse. For luck, they are the greater and the lesser of those before and after.
	High, Low float64

	Reason Reason
}

// Kind says what a moment was.
type Kind uint8

// The kinds.
const (
	Mistake Kind = iota
	GoodMove
	BadLuck
	GoodLuck
)

// String returns a name that stays the same, for screens to translate.
func (k Kind) String() string { return [...]string{"mistake", "good_move", "bad_luck", "good_luck"}[k] }

// Reason is a Why with its particulars.
type Reason struct {
	Why   Why
	Stone engine.Stone // a foe's figure, or NoStone
	Item  engine.Item
	Odds  float64
	Moves int

	Does bot.Effect // what Better does; a forced win and luck have none
	Clue bot.Clue   // why a foe had the odds that are quoted, if any are
}

// Why says what makes Better better than Worse, or what the luck was.
type Why uint8

// The reasons, with the particulars that each fills in.
const (
	WhyForcedWin      Why = iota // Better takes the captain within Moves in every deal
	WhyCaptainAttacks            // Worse stakes the captain on Stone's being one, at Odds
	WhyCaptainExposed            // Worse lets Stone attack the captain
	WhyTakeCaptain               // Better attacks Stone, which is the captain at Odds
	WhyBadAttack                 // Worse attacks Stone and falls at Odds, most likely to Item
	WhyGoodAttack                // Better attacks Stone, most likely Item, and wins at Odds
	WhyFigureExposed             // Worse leaves Item next to Stone, which beats it at Odds
	WhyGuardCaptain              // after Worse the captain soon falls at Odds; Stone is the nearest foe
	WhyHuntCaptain               // after Better a captain soon falls at Odds; Stone is the likeliest
	WhySwap                      // Better makes the winner an Item, which beats Stone at Odds
	WhyCount                     // Better makes the winner an Item, which suits the foes that are left: a share of Odds beat it
	WhyHunt                      // Better brings Item toward Stone, which it beats at Odds
	WhyWait                      // Worse attacks Stone and wins outright only at Odds
	WhyEffect                    // Better does something about Stone that Worse does not, and Does says what
	WhyOutlook                   // nothing simple: Better does better when played out
	WhyThrow                     // a throw decided the clash of two Items with Stone
	WhySurprise                  // the attacked Stone was Item; an outcome like that had only Odds
)

var whyNames = [...]string{
	"forced_win", "captain_attacks", "captain_exposed", "take_captain", "bad_attack", "good_attack", "figure_exposed",
	"guard_captain", "hunt_captain", "swap", "count", "hunt", "wait", "effect", "outlook", "throw", "surprise",
}

// String returns a name that stays the same, for screens to translate.
func (w Why) String() string { return whyNames[w] }

// RepeatsDoes reports whether a reason with this Why says no more than its Does.
func (w Why) RepeatsDoes() bool {
	return w == WhyTakeCaptain || w == WhyGoodAttack || w == WhySwap || w == WhyHunt || w == WhyEffect
}
