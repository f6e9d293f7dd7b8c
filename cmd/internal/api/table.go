package api

import (
	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

type table struct {
	kind
	Code       string            `json:"code"`
	Invitation string            `json:"invitation"`
	Tournament string            `json:"tournament,omitempty"`
	Mode       string            `json:"mode"`
	Clock      string            `json:"clock"`
	Rated      bool              `json:"rated"`
	Listed     bool              `json:"listed"`
	You        string            `json:"you,omitempty"`
	Token      string            `json:"token,omitempty"`
	Seats      map[string]chair  `json:"seats"`
	Kept       map[string]string `json:"kept"`
	Dispute    *dispute          `json:"dispute,omitempty"`
	Watchers   int               `json:"watchers"`
	Host       string            `json:"host,omitempty"`
	Queue      []string          `json:"queue"`
	Rotate     protocol.Rotation `json:"rotate"`
	RotateMix  bool              `json:"rotate_mix,omitempty"`
	RematchMix bool              `json:"rematch_mix,omitempty"`
	Score      []tableScore      `json:"score"`
	Returners  []string          `json:"returners,omitempty"`
	MayAbort   bool              `json:"may_abort,omitempty"`
}

type chair struct {
	player
	Agrees  bool `json:"agrees"`
	Ready   bool `json:"ready"`
	Away    bool `json:"away"`
	Overdue bool `json:"overdue"`
	StandIn bool `json:"stand_in,omitempty"`
	Covered bool `json:"covered,omitempty"`
}

type dispute struct {
	Seat       string   `json:"seat"`
	Challenger string   `json:"challenger"`
	Waiting    []string `json:"waiting"`
}

type tableScore struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Played int    `json:"played"`
}

func describeTable(t *protocol.Table, token string) message {
	e := t.Lineup
	shown := table{
		kind: kind{"table"}, Code: t.Code, Invitation: t.Invitation, Tournament: t.Tournament,
		Mode: t.Mode.String(), Clock: t.Clock.String(), Rated: t.Rated, Listed: t.Listed,
		You: t.You.String(), Token: token, Seats: map[string]chair{}, Kept: map[string]string{}, Watchers: t.Watchers,
		Host: e.Host, Queue: append([]string{}, e.Queue...), Rotate: e.Rotation, RotateMix: e.NewPartners, RematchMix: t.Mix,
		Score:     each(e.Scores, func(s protocol.TableScore) tableScore { return tableScore(s) }),
		Returners: t.Returners, MayAbort: t.MayAbort,
	}
	for seat := range t.Mode.Seats().All() {
		if c := t.Chairs[seat]; c.Taken {
			shown.Seats[seat.String()] = chair{describePlayer(c.Player), c.Agrees, c.Ready, c.Away, c.Overdue, c.StandIn, c.Covered}
		} else if c.KeptFor != "" {
			shown.Kept[seat.String()] = c.KeptFor
		}
	}
	if d := t.Dispute; d != nil {
		shown.Dispute = &dispute{d.Seat.String(), d.Challenger.String(), seatNames(d.Waiting)}
	}
	return shown
}

func seatNames(seats engine.Seats) []string {
	names := []string{}
	for seat := range seats.All() {
		names = append(names, seat.String())
	}
	return names
}
