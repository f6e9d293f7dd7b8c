package api

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// found is the "ok" of a look-up. The fields of each kind of answer follow its type.
func found(answer protocol.Answer) message {
	ok := kind{"ok"}
	switch a := answer.(type) {
	case protocol.Matches:
		return struct {
			kind
			Matches []ownMatch `json:"matches"`
		}{ok, each(a, describeOwnMatch)}
	case protocol.Inbox:
		return struct {
			kind
			Items []item `json:"items"`
		}{ok, each(a, describeItem)}
	case protocol.Offers:
		return struct {
			kind
			Offers []offer `json:"offers"`
		}{ok, each(a, describeOffer)}
	case protocol.Seeks:
		return struct {
			kind
			Seeks []offer `json:"seeks"`
		}{ok, each(a, describeOffer)}
	case protocol.Friends:
		return struct {
			kind
			Friends []friend `json:"friends"`
		}{ok, each(a, describeFriend)}
	case protocol.Recent:
		return struct {
			kind
			Players []friend `json:"players"`
		}{ok, each(a, describeFriend)}
	case protocol.Tournaments:
		return tournaments{ok, each(a.List, describeTournament), pageEnd(a.Paged)}
	case protocol.Standings:
		return describeStandings(a)
	case *protocol.Puzzle:
		return describePuzzle(a)
	case *protocol.Review:
		return describeReview(a)
	case protocol.Results:
		return struct {
			kind
			Matches []result `json:"matches"`
		}{ok, each(a, describeResult)}
	case protocol.Score:
		return score{ok, a.Name, tally(a.Against), tally(a.With)}
	case protocol.Names:
		return struct {
			kind
			Names []string `json:"names"`
		}{ok, a}
	}
	return foundInCommunity(answer)
}

// each never returns nil, so that an empty list is [].
func each[From, To any](list []From, describe func(From) To) []To {
	described := make([]To, len(list))
	for i, one := range list {
		described[i] = describe(one)
	}
	return described
}

// moment is RFC 3339 in UTC, and null for never.
func moment(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	return new(t.UTC().Format(time.RFC3339))
}

// terms are left out where they do not apply.
type terms struct {
	Mode  string `json:"mode"`
	Clock string `json:"clock"`
	Rated bool   `json:"rated"`
}

// player has the fields of a view's players.
type player struct {
	Name     string              `json:"name"`
	Computer string              `json:"computer,omitempty"`
	Guest    bool                `json:"guest,omitempty"`
	Bot      bool                `json:"bot,omitempty"`
	Rating   int                 `json:"rating,omitempty"`
	Change   int                 `json:"change,omitempty"`
	Note     protocol.RatingNote `json:"rating_note,omitempty"`
}

// bySeat leaves out the free seats.
func bySeat(players []protocol.Player) map[string]player {
	seats := map[string]player{}
	for seat, p := range players {
		if p.Name != "" {
			seats[engine.Seat(seat).String()] = describePlayer(p)
		}
	}
	return seats
}

func describePlayer(p protocol.Player) player {
	shown := player{Name: p.Name, Guest: p.Guest, Bot: p.Bot, Rating: p.Rating.Points, Change: p.Change, Note: p.Note}
	if p.Computer != 0 {
		shown.Computer = p.Computer.String()
	}
	return shown
}
