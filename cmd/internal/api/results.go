package api

import (
	"tsuefa/lobby/protocol"
)

type result struct {
	Code string `json:"code,omitempty"`
	terms
	Ended   *string           `json:"ended"`
	Players map[string]player `json:"players"`
	Result  string            `json:"result"`
	Winners []string          `json:"winners"`
}

type tally struct {
	Wins   int `json:"wins"`
	Draws  int `json:"draws"`
	Losses int `json:"losses"`
}

type score struct {
	kind
	Name    string `json:"name"`
	Against tally  `json:"against"`
	With    tally  `json:"with"`
}

func describeResult(m protocol.Played) result {
	return result{m.Code, terms{m.Mode.String(), m.Clock.String(), m.Rated}, moment(m.Ended), bySeat(m.Players), m.Result.String(), seatNames(m.Winners)}
}
