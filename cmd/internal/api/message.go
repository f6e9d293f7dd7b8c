package api

import (
	"encoding/json"
	"errors"
	"io"

	"tsuefa/engine"
	"tsuefa/lobby"
)

const protocol = 1

// message is any of the types below. Views come ready-made from the lobby.
type message interface{ isMessage() }

type kind struct {
	Type string `json:"type"`
}

func (kind) isMessage() {}

type hello struct {
	kind
	Protocol int    `json:"protocol"`
	Name     string `json:"name"`
	Guest    bool   `json:"guest"`
}

type ok struct {
	kind
	lobby.Reply
}

type failure struct {
	kind
	Error   string `json:"error"`
	Message string `json:"message"`
	Detail  string `json:"detail,omitempty"`
}

type table struct {
	kind
	Code     string           `json:"code"`
	Mode     string           `json:"mode"`
	Rated    bool             `json:"rated"`
	Listed   bool             `json:"listed"`
	You      string           `json:"you,omitempty"`
	Token    string           `json:"token,omitempty"`
	Seats    map[string]chair `json:"seats"`
	Watchers int              `json:"watchers"`
	Clock    string           `json:"clock"`
	Host     string           `json:"host,omitempty"`
	Queue    []string         `json:"queue"`
	Rotate   lobby.Rotation   `json:"rotate"`
	Score    []tableScore     `json:"score"`
}

type tableScore struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Played int    `json:"played"`
}

type chair struct {
	player
	Agrees  bool `json:"agrees"`
	Ready   bool `json:"ready"`
	Away    bool `json:"away"`
	Overdue bool `json:"overdue"`
}

type chat struct {
	kind
	line
}

type line struct {
	From       string  `json:"from"`
	Seat       string  `json:"seat,omitempty"`
	InLobby    bool    `json:"lobby"`
	Text       string  `json:"text"`
	At         *string `json:"at"`
	Tournament string  `json:"tournament,omitempty"`
}

type emote struct {
	kind
	Seat  string `json:"seat"`
	Emote string `json:"emote"`
}

type notice struct {
	kind
	Notice  string `json:"notice"`
	Message string `json:"message"`
	From    string `json:"from,omitempty"`
	Code    string `json:"code,omitempty"`
	*terms
	Detail string  `json:"detail,omitempty"`
	Number int64   `json:"number,omitempty"`
	Reason string  `json:"reason,omitempty"`
	Until  *string `json:"until,omitempty"`
}

type bye struct {
	kind
	Reason  string `json:"reason"`
	Message string `json:"message"`
	Detail  string `json:"detail,omitempty"`
}

func greet(status lobby.Status) message {
	return hello{kind{"hello"}, protocol, status.Name, status.Guest}
}

func answer(reply lobby.Reply, err error) message {
	switch {
	case err == nil && reply.Answer != nil:
		return found(reply.Answer)
	case err == nil:
		return ok{kind{"ok"}, reply}
	}
	refusal := refusalOf(err)
	return failure{kind{"error"}, refusal.Code, refusal.Error(), refusal.Detail}
}

func describe(t *lobby.Table, token string) message {
	seats := map[string]chair{}
	for seat := range t.Mode.Seats().All() {
		if c := t.Chairs[seat]; c.Taken {
			seats[seat.String()] = chair{describePlayer(c.Player), c.Agrees, c.Ready, c.Away, c.Overdue}
		}
	}
	e := t.Evening
	return table{
		kind{"table"}, t.Code, t.Mode.String(), t.Rated, t.Listed, t.You.String(), token, seats, t.Watchers, t.Clock.String(),
		e.Host, append([]string{}, e.Queue...), e.Rotation, each(e.Scores, func(s lobby.TableScore) tableScore { return tableScore(s) }),
	}
}

func describeLine(l lobby.Line) line {
	return line{l.From, l.Seat.String(), l.InLobby, l.Text, moment(l.At), l.Tournament}
}

// refusalOf keeps the text of any other error, which may name the host's files, from the client.
func refusalOf(err error) *engine.Refusal {
	refusal := &engine.Refusal{Code: "internal", Message: "something went wrong on the server"}
	errors.As(err, &refusal)
	return refusal
}

// encode writes a message in one piece, to a buffer or as the last of a session.
func encode(out io.Writer, m message) {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(m) // every message can be encoded, and neither has a use for a failed write
}
