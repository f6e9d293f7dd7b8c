// Package api is the bot protocol: one command a line in, one JSON object a
// line out. The commands are the lobby's own.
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
	err := b.send(greet(player.Status()))
	for err == nil {
		select {
		case in := <-commands:
			if errors.Is(in.err, io.EOF) {
				return b.send(nil)
			} else if in.err != nil {
				return b.part(in.err)
			}
			reply, refusal := player.Do(in.line)
			if refusal == nil {
				accepted()
			}
			err = b.send(answer(reply, refusal))
		case <-player.Wake():
			err = b.send(nil)
		case <-player.Done():
			return b.part(player.Err())
		case <-ctx.Done():
			return b.part(context.Cause(ctx))
		}
	}
	return err
}

// Refuse answers, in place of hello, a bot that is not let in.
func Refuse(w io.Writer, why error) { encode(w, answer(protocol.Reply{}, why)) }

type bot struct {
	player *lobby.Session
	stream io.Writer
	code   string // of the table that was described last
}

// send writes a message, if there is one, and then the news, all in one packet.
// Only Serve's goroutine writes, so an answer comes before the view it causes.
func (b *bot) send(first message) error {
	out := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(out)
	out.Reset()
	if first != nil {
		encode(out, first)
	}
	var changed *protocol.Table // described once, and last, so that a view is never kept waiting
	for _, news := range b.player.News() {
		if t := news.Table; t != nil && (!news.Moved || changed != nil || t.Code != b.code) {
			changed, b.code = t, t.Code
		}
		tell(out, news)
	}
	if changed != nil {
		encode(out, describeTable(changed, b.player.Status().Token))
	}
	_, err := out.WriteTo(b.stream)
	return err
}

func tell(out *bytes.Buffer, news protocol.News) {
	switch {
	case news.Moved:
		out.Write(news.Table.ViewMessage())
	case news.Line != nil:
		encode(out, chat{kind{"chat"}, describeLine(*news.Line)})
	case news.Emote != nil:
		encode(out, emote{kind{"emote"}, news.Emote.Seat.String(), news.Emote.Kind})
	case news.Notice != nil:
		encode(out, describeNotice(news.Notice))
	}
}

// part says why the session ends, and returns that. It is no "error", because
// those answer commands.
func (b *bot) part(why error) error {
	if b.send(nil) == nil {
		refusal := refusalOf(why)
		encode(b.stream, bye{kind{"bye"}, refusal.Code, refusal.Error(), refusal.Detail})
	}
	return why
}
