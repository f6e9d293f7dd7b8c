package api

import (
	"errors"
	"io"

	"tsuefa/engine"
	"tsuefa/lobby/protocol"
)

const version = 1

// write sends a message in one piece. It ignores a failure: out is either a buffer, or the stream of a session that is
// ending anyway.
func write(out io.Writer, kind string, parts ...any) {
	line, _ := protocol.Message(kind, parts...) // every message can be encoded
	_, _ = out.Write(line)
}

func writeHello(out io.Writer, status protocol.Status) {
	write(out, "hello", map[string]any{"protocol": version, "name": status.Name, "guest": status.Guest})
}

func writeAnswer(out io.Writer, reply protocol.Reply, err error) {
	if err != nil {
		writeRefusal(out, "error", "error", err)
	} else {
		write(out, "ok", reply)
	}
}

// writeRefusal puts the refusal's code under codeKey. It keeps the text of any
// other error from the client, because that may name the host's files.
func writeRefusal(out io.Writer, kind, codeKey string, err error) {
	refusal := &engine.Refusal{Code: "internal", Message: "something went wrong on the server"}
	errors.As(err, &refusal)
	fields := map[string]string{codeKey: refusal.Code, "message": refusal.Error()}
	if refusal.Detail != "" {
		fields["detail"] = refusal.Detail
	}
	write(out, kind, fields)
}

func writeNews(out io.Writer, news protocol.News) {
	switch {
	case news.Moved:
		_, _ = out.Write(news.Table.ViewMessage())
	case news.Line != nil:
		write(out, "chat", news.Line)
	case news.Emote != nil:
		write(out, "emote", news.Emote)
	case news.Notice != nil:
		write(out, "notice", news.Notice)
	}
}

// writeTable adds the guest's token, which is not in the table because viewers share that.
func writeTable(out io.Writer, table *protocol.Table, token string) {
	write(out, "table", table, struct {
		Token string `json:"token,omitempty"`
	}{token})
}
