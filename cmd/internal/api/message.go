package api

import (
	"encoding/json"
	"errors"
	"io"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

const version = 1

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
	protocol.Reply
}

type failure struct {
	kind
	Error   string `json:"error"`
	Message string `json:"message"`
	Detail  string `json:"detail,omitempty"`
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

func greet(status protocol.Status) message {
	return hello{kind{"hello"}, version, status.Name, status.Guest}
}

func answer(reply protocol.Reply, err error) message {
	switch {
	case err == nil && reply.Answer != nil:
		return found(reply.Answer)
	case err == nil:
		return ok{kind{"ok"}, reply}
	}
	refusal := refusalOf(err)
	return failure{kind{"error"}, refusal.Code, refusal.Error(), refusal.Detail}
}

func describeLine(l protocol.Line) line {
	return line{l.From, l.Seat.String(), l.InLobby, l.Text, moment(l.At), l.Tournament}
}

func describeNotice(n *protocol.Notice) message {
	shown := notice{kind: kind{"notice"}, Notice: n.Code, Message: n.Message, From: n.From, Code: n.Subject}
	shown.terms, shown.Detail, shown.Number, shown.Reason, shown.Until = termsOf(n.Offer), n.Detail, n.Number, n.Reason, moment(n.Until)
	return shown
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
