// Package api is the bot protocol: one command a line in, one JSON object a
// line out. The commands are the lobby's own, and the JSON of their answers is
// in lobby/protocol.
package api

import (
	"bytes"
	"context"
	"errors"
	"io"
	"sync"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
)

// Buffers are shared, because a session needs one only while it writes.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Serve speaks the protocol until the input ends and all of it is answered, or
// the lobby or the context ends the session. It calls accepted for each command
// that was carried out. One goroutine reads on until the caller closes the stream.
func Serve(ctx context.Context, player *lobby.Session, stream io.ReadWriter, accepted func()) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	commands := make(chan input)
	go readCommands(ctx, stream, commands)

	b := bot{player: player, stream: stream}
	err := b.send(func(out io.Writer) { writeHello(out, player.Status()) })
	for err == nil {
		select {
		case in := <-commands:
			if errors.Is(in.err, io.EOF) {
				return b.send(nil)
			} else if in.err != nil {
				return b.sayBye(in.err)
			}
			reply, refusal := player.Do(in.line)
			if refusal == nil {
				accepted()
			}
			err = b.send(func(out io.Writer) { writeAnswer(out, reply, refusal) })
		case <-player.Wake():
			err = b.send(nil)
		case <-player.Done():
			return b.sayBye(player.Err())
		case <-ctx.Done():
			return b.sayBye(context.Cause(ctx))
		}
	}
	return err
}

// Refuse answers, in place of hello, a bot that is not let in.
func Refuse(w io.Writer, why error) { writeAnswer(w, protocol.Reply{}, why) }

type bot struct {
	player    *lobby.Session
	stream    io.Writer
	tableCode string // of the table that was described last
}

// send writes a message, if there is one, and then the news, all in one packet.
// Only Serve's goroutine writes, so an answer comes before the view it causes.
func (b *bot) send(writeFirst func(io.Writer)) error {
	out := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(out)
	out.Reset()
	if writeFirst != nil {
		writeFirst(out)
	}
	var changed *protocol.Table // described once, and last, so that a view is never kept waiting
	for _, news := range b.player.News() {
		if t := news.Table; t != nil && (!news.Moved || changed != nil || t.Code != b.tableCode) {
			changed, b.tableCode = t, t.Code
		}
		writeNews(out, news)
	}
	if changed != nil {
		writeTable(out, changed, b.player.Status().Token)
	}
	_, err := out.WriteTo(b.stream)
	return err
}

// sayBye says why the session ends, and returns that reason. The message has the type "bye", because a bot takes an
// "error" for the answer to a command.
func (b *bot) sayBye(why error) error {
	if b.send(nil) == nil {
		writeRefusal(b.stream, "bye", "reason", why)
	}
	return why
}
