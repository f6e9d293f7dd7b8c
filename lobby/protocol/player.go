package protocol

import (
	"tsuefa/engine/bot"
)

// Player is who has a seat. A free seat's has neither Name nor Computer.
type Player struct {
	Name     string    // a computer player's is "computer"; a deleted account's is "anonymous"
	Computer bot.Level // 0 for anybody else
	Guest    bool
	Bot      bool   // plays through the bot protocol
	Rating   Rating // of an account, before the match
	Change   int    // of its points, once a rated match is over
	Note     RatingNote
}

// Rating is a player's strength in one mode.
type Rating struct {
	Points      int // 60 times the model's μ, so that everybody starts at 1500
	Provisional bool
}

// RatingNote says why a finished match that was to be rated did not count, or not in full.
type RatingNote string

// The notes. Most matches have none.
const (
	Unplayed RatingNote = "unplayed" // for every seat: somebody gave up, ran out of time or drew before their first move
	Capped   RatingNote = "capped"   // it was short, and this player holds most of the points that short matches can give
)
