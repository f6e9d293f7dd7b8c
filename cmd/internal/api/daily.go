package api

import (
	"tsuefa/lobby/protocol"
)

type ownMatch struct {
	Code string `json:"code"`
	terms
	Seat     string            `json:"seat"`
	Players  map[string]player `json:"players"`
	Started  bool              `json:"started"`
	YourTurn bool              `json:"your_turn"`
	Due      *string           `json:"due"`
	Waiting  []string          `json:"waiting"`
	Invited  []string          `json:"invited,omitempty"`
	Seek     bool              `json:"seek,omitempty"`
	SetUp    bool              `json:"set_up,omitempty"`
}

type item struct {
	Kind protocol.ItemKind `json:"kind"`
	At   *string           `json:"at"`
	From string            `json:"from,omitempty"`
	Code string            `json:"code"`
	*terms
	Players map[string]player `json:"players,omitempty"`
	Result  string            `json:"result,omitempty"`
	Winners []string          `json:"winners,omitzero"`
	Change  *int              `json:"change,omitempty"`
}

type offer struct {
	Code string `json:"code"`
	From string `json:"from"`
	Pair bool   `json:"pair,omitempty"`
	*terms
	Free    int     `json:"free,omitempty"`
	Since   *string `json:"since"`
	Rating  int     `json:"rating,omitempty"`
	Rematch bool    `json:"rematch,omitempty"`
}

type friend struct {
	Name    string `json:"name"`
	Online  bool   `json:"online"`
	Playing bool   `json:"playing"`
}

func describeOwnMatch(m protocol.OwnMatch) ownMatch {
	return ownMatch{
		Code: m.Code, terms: terms{m.Mode.String(), m.Clock.String(), m.Rated}, Seat: m.Seat.String(), Players: bySeat(m.Players),
		Started: m.Started, YourTurn: m.YourTurn, Due: moment(m.Due), Waiting: seatNames(m.Waiting),
		Invited: m.Invited, Seek: m.Seek, SetUp: m.SetUp,
	}
}

func describeItem(i protocol.Item) item {
	shown := item{Kind: i.Kind, At: moment(i.At), From: i.From, Code: i.Code, terms: termsOf(i.Offer)}
	m := i.Played
	if m == nil {
		return shown
	}
	shown.terms, shown.Players = &terms{m.Mode.String(), m.Clock.String(), m.Rated}, bySeat(m.Players)
	if i.Kind == protocol.ItemResult {
		shown.Result, shown.Winners = m.Result.String(), seatNames(m.Winners)
		if m.Rated && m.Result.Reveals() {
			shown.Change = &m.Players[m.Seat].Change
		}
	}
	return shown
}

func describeOffer(o protocol.Offer) offer {
	return offer{o.Code, o.From, o.Pair, termsOf(&o), o.Free, moment(o.Since), o.Rating.Points, o.Rematch}
}

func termsOf(o *protocol.Offer) *terms {
	switch {
	case o == nil || o.Pair:
		return nil
	case o.AnyClock:
		return &terms{o.Mode.String(), "any", o.Rated}
	}
	return &terms{o.Mode.String(), o.Clock.String(), o.Rated}
}

func describeFriend(f protocol.Friend) friend { return friend(f) }
