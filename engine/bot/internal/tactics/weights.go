package tactics

// The weights count a lost fighter as -1. They come from stochastic gradient
// ascent on matches against a mix of opponents, so they suit one another and
// mean little alone: change one only with the arena at hand.

// A fighter's attack, by the odds of what it meets and by its circumstances.
const (
	attackWin       = 1.55
	attackSure      = 0.8 // on the square of the odds of winning
	attackCaptain   = 9.7
	attackDynamite  = -0.2
	attackKnown     = 0.35 // a recognised attacker has no secret to lose
	attackSupported = 0.05 // for each comrade next to the foe
	attackFoesNear  = 0.15 // for each other foe at hand: strike before they do
	attackLeaves    = 0.3  // the part of its stone's worth that an attacker gives up
)

// A seat's readiness to attack, and to step toward a target.
const (
	eagerAny   = -0.5
	eagerQuiet = 0.55  // as the run of quiet moves nears a draw
	eagerCrowd = -0.2  // while a third side would profit from the fight
	eagerLast  = -0.15 // with one fighter left
	paceAny    = 0.6
	paceQuiet  = 0.3
	paceCrowd  = -0.2
	paceLead   = 0.15 // for a lead of eight figures
	paceTarget = 0.25
	stepBack   = -0.35
)

// A foe as a target.
const (
	targetWin      = 1.7
	targetLose     = -1.55
	targetCaptain  = 3.4
	targetThreat   = 0.4
	targetDistance = -0.32
)

// A figure's neighbours. The weights named Bold count as far as the foe's owner is known to attack. Those named
// recognised count as far as the others have guessed the figure's own item.
const (
	facingWin      = 0.4
	facingLose     = -0.35
	facingLoseBold = -0.75
	facingLoseSure = -0.4 // on the square of the odds of losing
	facingCaptain  = 2.55
	recognisedWin  = -0.1
	recognisedLose = -0.3
	baitAny        = 0.15
	baitBold       = 0.7
	baitMove       = -0.15
	standSupported = 0.15 // for each comrade, up to two, beside a figure that faces a foe
	standGuard     = 0.25 // beside the captain
	standAlarmed   = 0.4  // the same, with a foe near it
)

// The captain's safety.
const (
	threatNext      = 9.5 // of a foe next to it
	threatNear      = 0.1 // of one that is two or three steps away
	threatToPartner = 0.2 // the part of those that counts for the partner's likeliest captain
	dangerNext      = -4.85
	dangerAt2       = -0.3
	dangerAt3       = -0.15
	shelterGuard    = 0.25
	shelterRoom     = 0.05
	captainMove     = -0.25
	captainDuel     = 5.0 // at stake when it attacks what may be a captain
)

// Settling.
const (
	settleStand    = 1.1
	settleTarget   = 1.35
	settleExpected = -0.6 // for being the item that the table expects
	settleNoise    = 1.2  // so that the foes cannot work out a swap
	swapAny        = -0.2
	swapVariety    = 0.2  // for an item that no other standing figure holds
	swapEdge       = 1.7  // for how the item fares against all the foes
	swapDynamite   = -1.1 // shared among the fighters that would be left
)
