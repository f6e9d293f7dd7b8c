package protocol

import (
	"encoding/json"

	"tsuefa/engine"
	"tsuefa/engine/bot"
)

// Player is who has a seat. For a free seat, Name and Computer are empty.
type Player struct {
	Name     string     `json:"name"`               // a computer player's is "computer"; a deleted account's is "anonymous"
	Computer bot.Level  `json:"computer,omitempty"` // 0 for anybody else
	Guest    bool       `json:"guest,omitempty"`
	Bot      bool       `json:"bot,omitempty"`    // plays through the bot protocol
	Rating   Rating     `json:"rating,omitzero"`  // of an account, before the match
	Change   int        `json:"change,omitempty"` // of its points, once a rated match is over
	Note     RatingNote `json:"rating_note,omitempty"`
}

// bySeat leaves out the free seats.
func bySeat(players []Player) map[engine.Seat]Player {
	seats := map[engine.Seat]Player{}
	for seat, p := range players {
		if p.Name != "" {
			seats[engine.Seat(seat)] = p
		}
	}
	return seats
}

// Rating is a player's strength in one mode.
type Rating struct {
	Points      int // 60 times the model's μ, so that everybody starts at 1500
	Provisional bool
}

// MarshalJSON writes only the points.
func (r Rating) MarshalJSON() ([]byte, error) { return json.Marshal(r.Points) }

// IsZero reports whether there is no rating, as for a guest.
func (r Rating) IsZero() bool { return r.Points == 0 }

// RatingNote says why a finished match that was to be rated did not count, or not in full.
type RatingNote string

// The notes. Most matches have none.
const (
	Unplayed RatingNote = "unplayed" // for every seat: somebody gave up, ran out of time or drew before their first move
	Capped   RatingNote = "capped"   // the match was short, and this player is at or near the limit on points from short matches
)
