package api

import (
	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

// foundInCommunity is the "ok" of a look-up about the server and its players.
func foundInCommunity(answer protocol.Answer) message {
	ok := kind{"ok"}
	switch a := answer.(type) {
	case protocol.Online:
		return struct {
			kind
			Online  int      `json:"online"`
			Players []person `json:"players"`
			paged
		}{ok, a.Count, each(a.People, describePerson), pageEnd(a.Paged)}
	case protocol.Tables:
		return struct {
			kind
			Tables  []listing `json:"tables"`
			Seeking []seeking `json:"seeking"`
			paged
		}{ok, each(a.Tables, describeListing), each(a.Seeking, describeSeeking), pageEnd(a.Paged)}
	case protocol.Leaderboard:
		return struct {
			kind
			Mode     string   `json:"mode"`
			Leaders  []leader `json:"leaders"`
			OnTheWay []leader `json:"on_the_way"`
			paged
		}{ok, a.Mode.String(), each(a.Leaders, describeLeader), each(a.OnTheWay, describeLeader), pageEnd(a.Paged)}
	case protocol.Profile:
		return struct {
			kind
			Profile profile `json:"profile"`
		}{ok, describeProfile(a)}
	case protocol.History:
		return struct {
			kind
			Matches []played `json:"matches"`
			paged
		}{ok, each(a.Matches, describePlayed), pageEnd(a.Paged)}
	case protocol.MatchRecord:
		return struct {
			kind
			Record string `json:"record"`
		}{ok, a.String()}
	}
	return foundOwn(answer)
}

type paged struct {
	More bool   `json:"more"`
	Next string `json:"next,omitempty"`
}

func pageEnd(p protocol.Paged) paged { return paged{p.Next != "", p.Next} }

type person struct {
	Name    string `json:"name"`
	Guest   bool   `json:"guest"`
	Bot     bool   `json:"bot"`
	Playing bool   `json:"playing"`
}

func describePerson(p protocol.Person) person { return person{p.Name, p.Guest, p.Bot, p.Playing} }

type listing struct {
	Code string `json:"code"`
	terms
	Players  map[string]player `json:"players"`
	Started  bool              `json:"started"`
	Watchers int               `json:"watchers"`
}

func describeListing(t protocol.Listing) listing {
	return listing{t.Code, terms{t.Mode.String(), t.Clock.String(), t.Rated}, bySeat(t.Players), t.Started, t.Watchers}
}

type seeking struct {
	Mode     string `json:"mode"`
	Clock    string `json:"clock"`
	AnyClock bool   `json:"any_clock,omitempty"`
	Waiting  int    `json:"waiting"`
	Bots     int    `json:"bots,omitempty"`
}

func describeSeeking(s protocol.Seeking) seeking {
	return seeking{s.Mode.String(), s.Clock.String(), s.AnyClock, s.Waiting, s.Bots}
}

type leader struct {
	Rank      int    `json:"rank,omitempty"`
	Name      string `json:"name"`
	Rating    int    `json:"rating"`
	Matches   int    `json:"matches"`
	Bot       bool   `json:"bot"`
	Opponents int    `json:"opponents"`
}

func describeLeader(l protocol.Leader) leader {
	return leader{l.Rank, l.Name, l.Points, l.Matches, l.Bot, l.Opponents}
}

type profile struct {
	Name           string              `json:"name"`
	Bot            bool                `json:"bot"`
	Since          *string             `json:"since"`
	Ratings        map[string]standing `json:"ratings"`
	TournamentsWon []string            `json:"tournaments_won"`
}

type standing struct {
	Rating      int   `json:"rating"`
	Provisional bool  `json:"provisional"`
	Matches     int   `json:"matches"`
	Wins        int   `json:"wins"`
	Draws       int   `json:"draws"`
	Losses      int   `json:"losses"`
	Trend       []int `json:"trend"`
}

func describeProfile(p protocol.Profile) profile {
	shown := profile{Name: p.Name, Bot: p.Bot, Since: moment(p.Since), Ratings: map[string]standing{}}
	shown.TournamentsWon = each(p.TournamentsWon, func(t protocol.Tournament) string { return t.Code })
	for _, mode := range engine.Modes() {
		s := p.Modes[mode]
		shown.Ratings[mode.String()] = standing{s.Points, s.Provisional, s.Rated, s.Wins, s.Draws, s.Losses, append([]int{}, s.Trend...)}
	}
	return shown
}

type played struct {
	Code string `json:"code"`
	terms
	Ended   *string           `json:"ended"`
	Seat    string            `json:"seat,omitempty"`
	Players map[string]player `json:"players"`
	Result  string            `json:"result,omitempty"`
	Winners []string          `json:"winners"`
	Void    bool              `json:"void,omitempty"`
}

func describePlayed(m protocol.Played) played {
	return played{
		Code: m.Code, terms: terms{m.Mode.String(), m.Clock.String(), m.Rated}, Ended: moment(m.Ended), Seat: m.Seat.String(),
		Players: bySeat(m.Players), Result: m.Result.String(), Winners: seatNames(m.Winners), Void: m.Void,
	}
}
