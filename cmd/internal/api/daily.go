package api

import "tsuefa/lobby"

// terms are left out where they do not apply.
type terms struct {
	Mode  string `json:"mode"`
	Clock string `json:"clock"`
	Rated bool   `json:"rated"`
}

type ownMatch struct {
	Code string `json:"code"`
	terms
	Seat     string            `json:"seat"`
	Players  map[string]player `json:"players"`
	Started  bool              `json:"started"`
	YourTurn bool              `json:"your_turn"`
	Due      *string           `json:"due"`
}

type item struct {
	Kind lobby.ItemKind `json:"kind"`
	At   *string        `json:"at"`
	From string         `json:"from,omitempty"`
	Code string         `json:"code"`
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
	Free  int     `json:"free,omitempty"`
	Since *string `json:"since"`
}

type friend struct {
	Name    string `json:"name"`
	Online  bool   `json:"online"`
	Playing bool   `json:"playing"`
}

func describeOwnMatch(m lobby.OwnMatch) ownMatch {
	return ownMatch{m.Code, terms{m.Mode.String(), m.Clock.String(), m.Rated}, m.Seat.String(), bySeat(m.Players), m.Started, m.YourTurn, moment(m.Due)}
}

func describeItem(i lobby.Item) item {
	shown := item{Kind: i.Kind, At: moment(i.At), From: i.From, Code: i.Code, terms: termsOf(i.Offer)}
	m := i.Played
	if m == nil {
		return shown
	}
	shown.terms, shown.Players = &terms{m.Mode.String(), m.Clock.String(), m.Rated}, bySeat(m.Players)
	if i.Kind == lobby.ItemResult {
		shown.Result, shown.Winners = m.Result.String(), winnersOf(m)
		if m.Rated && m.Result.Reveals() {
			shown.Change = &m.Players[m.Seat].Change
		}
	}
	return shown
}

func winnersOf(m *lobby.Played) []string {
	seats := []string{}
	for seat := range m.Winners.All() {
		seats = append(seats, seat.String())
	}
	return seats
}

func describeOffer(o lobby.Offer) offer {
	return offer{o.Code, o.From, o.Pair, termsOf(&o), o.Free, moment(o.Since)}
}

func termsOf(o *lobby.Offer) *terms {
	switch {
	case o == nil || o.Pair:
		return nil
	case o.AnyClock:
		return &terms{o.Mode.String(), "any", o.Rated}
	}
	return &terms{o.Mode.String(), o.Clock.String(), o.Rated}
}

func describeFriend(f lobby.Friend) friend { return friend(f) }

func describeNotice(n *lobby.Notice) message {
	shown := notice{kind: kind{"notice"}, Notice: n.Code, Message: n.Message, From: n.From, Code: n.Subject}
	shown.terms, shown.Detail, shown.Number, shown.Reason, shown.Until = termsOf(n.Offer), n.Detail, n.Number, n.Reason, moment(n.Until)
	return shown
}
