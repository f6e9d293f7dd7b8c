package api

import (
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
)

// found is the "ok" of a look-up. The fields of each kind of answer follow its type.
func found(answer lobby.Answer) message {
	ok := kind{"ok"}
	switch a := answer.(type) {
	case lobby.Matches:
		return struct {
			kind
			Matches []ownMatch `json:"matches"`
		}{ok, each(a, describeOwnMatch)}
	case lobby.Inbox:
		return struct {
			kind
			Items []item `json:"items"`
		}{ok, each(a, describeItem)}
	case lobby.Offers:
		return struct {
			kind
			Offers []offer `json:"offers"`
		}{ok, each(a, describeOffer)}
	case lobby.Seeks:
		return struct {
			kind
			Seeks []offer `json:"seeks"`
		}{ok, each(a, describeOffer)}
	case lobby.Friends:
		return struct {
			kind
			Friends []friend `json:"friends"`
		}{ok, each(a, describeFriend)}
	case lobby.Recent:
		return struct {
			kind
			Players []friend `json:"players"`
		}{ok, each(a, describeFriend)}
	case lobby.Tournaments:
		return tournaments{ok, each(a.List, describeTournament), pageEnd(a.Paged)}
	case lobby.Standings:
		return describeStandings(a)
	case *lobby.Puzzle:
		return describePuzzle(a)
	case *lobby.Review:
		return describeReview(a)
	case lobby.Results:
		return struct {
			kind
			Matches []result `json:"matches"`
		}{ok, each(a, describeResult)}
	case lobby.Score:
		return score{ok, a.Name, tally(a.Against), tally(a.With)}
	case lobby.Names:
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
	Name     string           `json:"name"`
	Computer string           `json:"computer,omitempty"`
	Guest    bool             `json:"guest,omitempty"`
	Bot      bool             `json:"bot,omitempty"`
	Rating   int              `json:"rating,omitempty"`
	Change   int              `json:"change,omitempty"`
	Note     lobby.RatingNote `json:"rating_note,omitempty"`
}

// bySeat leaves out the free seats.
func bySeat(players []lobby.Player) map[string]player {
	seats := map[string]player{}
	for seat, p := range players {
		if p.Name != "" {
			seats[engine.Seat(seat).String()] = describePlayer(p)
		}
	}
	return seats
}

func describePlayer(p lobby.Player) player {
	shown := player{Name: p.Name, Guest: p.Guest, Bot: p.Bot, Rating: p.Rating.Points, Change: p.Change, Note: p.Note}
	if p.Computer != 0 {
		shown.Computer = p.Computer.String()
	}
	return shown
}
