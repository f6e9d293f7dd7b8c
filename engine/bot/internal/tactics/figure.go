package tactics

import (
	"math/rand/v2"

	"tsuefa/engine"
	"tsuefa/engine/bot/internal/belief"
)

// figureRating is what a figure's foes make of it.
type figureRating struct {
	odds      belief.Odds
	canAttack float64                      // the probability that it can attack
	tiebreak  float64                      // decides between figures that are otherwise alike, as the order of the stones would favour one seat
	against   [engine.Dynamite + 1]matchup // by the foe's item
}

// matchup is what a figure means to a foe that holds a certain item.
type matchup struct {
	attack       float64 // the worth of attacking it
	falls        float64 // the probability that it falls to that attack
	asTarget     float64 // the worth of going after it
	facing       float64 // the worth of standing next to it unrecognised
	ifRecognised float64 // what being recognised adds to that
}

// rateFigure takes a figure's odds, and how often its owner attacks when it can.
func rateFigure(odds belief.Odds, attacks float64, rng *rand.Rand) (l figureRating) {
	captain, dynamite := odds[engine.Captain], odds[engine.Dynamite]
	l.odds, l.canAttack, l.tiebreak = odds, 1-dynamite, 1e-6*rng.Float64()
	for item := engine.Rock; item <= engine.Scissors; item++ {
		win, tie, lose := odds[belief.Prey(item)], odds[item], odds[belief.Predator(item)]
		l.against[item] = matchup{
			attack:       (attackWin+attackSure*win)*win - lose + attackCaptain*captain + attackDynamite*dynamite,
			falls:        1 - lose - tie/2,
			asTarget:     targetWin*win + targetLose*lose + targetCaptain*captain,
			facing:       facingWin*win + (facingLose+facingLoseBold*attacks+facingLoseSure*lose)*lose + facingCaptain*captain,
			ifRecognised: recognisedWin*win + recognisedLose*lose,
		}
	}
	bait := odds.Fighter() * (baitAny + baitBold*attacks)
	l.against[engine.Dynamite] = matchup{facing: bait, ifRecognised: -bait}
	return l
}
