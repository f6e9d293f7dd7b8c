// Package plain is the game as lines of text, with no escape sequences and no
// redrawing, for screen readers, dumb terminals and pipes.
package plain

import (
	"context"
	"io"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// Client is the other end.
type Client struct {
	In       io.Reader
	Out      io.Writer
	PTY      bool // its terminal is raw, and leaves echo and line ends to us
	Terminal term.Client
	Width    int                   // of its window, or 0
	OnResize func(func(term.Size)) // may be nil
}

// visit is one session in plain text.
type visit struct {
	console
	server  ui.Server
	locale  string
	session *lobby.Session
	status  protocol.Status
	lang    *lang.Lang
	chosen  string // the language asked for in this visit
	left    bool
	puzzle  *protocol.Puzzle // the latest

	code   string    // of the match that is being told
	events int       // how many of its events have been told
	toldAt time.Time // when the last of those was
	facts  []string  // what has been said, and still holds

	following string // the tournament whose page was opened last

	chatOf       string // the daily table whose kept chat has been told
	formation    engine.Formation
	formationFor string // the daily table at which that one is offered
}

// Run talks to the client until it quits, its input ends or the lobby ends the
// session. The caller then closes the input: until then a goroutine reads it.
func Run(ctx context.Context, session *lobby.Session, c Client, server ui.Server) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	input := make(chan []byte)
	go read(ctx, c.In, input)
	widths := followWidth(c)

	v := &visit{console: newConsole(c.Out, c.PTY, c.Terminal), server: server, locale: c.Terminal.Locale(), session: session}
	v.width = c.Width
	v.greet()
	for !v.left {
		if err := v.flush(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			v.left = true
		case <-session.Done():
			v.left = true
		case <-session.Wake():
			v.catchUp()
		case v.width = <-widths:
		case typed, more := <-input:
			if err := v.receive(typed, more); err != nil {
				return err
			}
		}
	}
	v.part()
	return v.flush()
}

// followWidth returns a channel that holds the window's latest width until it is taken.
func followWidth(c Client) <-chan int {
	widths := make(chan int, 1)
	if c.OnResize != nil {
		c.OnResize(func(size term.Size) {
			select {
			case <-widths: // an older one, which would make the send block
			default:
			}
			widths <- size.Width
		})
	}
	return widths
}

func read(ctx context.Context, in io.Reader, input chan<- []byte) {
	defer close(input)
	for {
		buf := make([]byte, 256)
		n, err := in.Read(buf)
		select {
		case input <- buf[:n]:
		case <-ctx.Done():
			return
		}
		if err != nil {
			return
		}
	}
}

func (v *visit) receive(typed []byte, more bool) error {
	if !more && (len(v.raw) > 0 || v.field.Text() != "") {
		v.answer(v.take())
	}
	for line := range v.lines(typed) {
		v.answer(line)
		if err := v.flush(); err != nil || v.left {
			return err
		}
	}
	if v.flooded {
		v.say(v.lang.T("frame.flood"))
	}
	v.left = !more || v.quit || v.flooded
	return nil
}

func (v *visit) refresh() {
	v.status = v.session.Status()
	var invited string
	if v.status.Table != nil {
		invited = v.status.Table.Language
	}
	v.lang = lang.Choose(v.chosen, v.status.Settings["language"], v.locale, invited, v.server.Language)
}

func (v *visit) greet() {
	v.refresh()
	v.say(v.lang.T("text.hello", "Name", v.status.Name))
	if v.server.Welcome != "" {
		v.say(v.server.Welcome)
	}
	v.say(v.lang.T("text.start") + "\n" + v.lang.T("text.more_to_do"))
	for _, t := range v.session.NextTournaments() {
		if t.Code != v.status.Tournament {
			v.say("watch " + v.tournament(t))
		}
	}
	for _, other := range lang.All() {
		if other != v.lang {
			v.say(other.Name() + ": language " + other.Code)
		}
	}
	v.tellWaiting()
	v.catchUp()
}

func (v *visit) part() {
	if err := v.session.Err(); err != nil {
		v.say(v.lang.Error(err))
		return
	}
	v.say(v.lang.T("text.bye"))
}
