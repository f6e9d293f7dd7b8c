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
	"tsuefa/tui/internal/premove"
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

// textSession is one session in plain text.
type textSession struct {
	console
	server          ui.Server
	session         *lobby.Session
	status          protocol.Status
	lang            *lang.Lang
	guessedLanguage *lang.Lang
	chosenLanguage  string // the language asked for in this session
	finished        bool
	puzzle          *protocol.Puzzle // the latest

	matchCode  string    // of the match that is being told
	eventsTold int       // how many of its events have been told
	toldAt     time.Time // when the last of those was
	boardTold  bool
	toldFacts  []string // what has been said, and still holds

	premove   premove.Premove
	premoveIn string // the code of its match

	lastTournament string // the tournament whose page was opened last
	standing       toldStanding

	keptChatToldFor string // the daily table whose kept chat has been told
}

// Run talks to the client until it quits, its input ends or the lobby ends the
// session. The caller then closes the input: until then a goroutine reads it.
func Run(ctx context.Context, session *lobby.Session, c Client, server ui.Server) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	input := make(chan []byte)
	go read(ctx, c.In, input)
	widths := followWidth(c)

	ts := &textSession{console: newConsole(c.Out, c.PTY, c.Terminal), server: server, session: session}
	ts.width, ts.guessedLanguage = c.Width, ui.GuessLanguage(session, c.Terminal.Locale(), server)
	ts.greet()
	for !ts.finished {
		if err := ts.flush(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			ts.finished = true
		case <-session.Done():
			ts.finished = true
		case <-session.Wake():
			ts.catchUp()
		case ts.width = <-widths:
		case typed, more := <-input:
			if err := ts.receive(typed, more); err != nil {
				return err
			}
		}
	}
	ts.sayBye()
	return ts.flush()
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

func (ts *textSession) receive(typed []byte, more bool) error {
	if !more && (len(ts.raw) > 0 || ts.field.Text() != "") {
		ts.handleLine(ts.takeLine())
	}
	for line := range ts.lines(typed) {
		ts.handleLine(line)
		if err := ts.flush(); err != nil || ts.finished {
			return err
		}
	}
	if ts.flooded {
		ts.say(ts.lang.T("frame.flood"))
	}
	ts.finished = !more || ts.quit || ts.flooded
	return nil
}

func (ts *textSession) refresh() {
	ts.status = ts.session.Status()
	setting := ts.status.Settings["ascii"]
	if ts.ascii = setting == "on" || setting != "off" && ts.client.OnlyASCII(); ts.ascii { // in ASCII, Russian is transliterated, so it is used only if the player chose it
		ts.lang = lang.Choose(ts.chosenLanguage, ts.status.Settings["language"])
		return
	}
	ts.lang = lang.Choose(ts.chosenLanguage, ts.status.Settings["language"], ts.guessedLanguage.Code)
}

func (ts *textSession) greet() {
	ts.refresh()
	ts.say(ts.lang.T("text.hello", "Name", ts.status.Name))
	if ts.server.Welcome != "" {
		ts.say(ts.server.Welcome)
	}
	mode := engine.Duel
	if t := ts.status.Table; t != nil {
		mode = t.Mode
	}
	if ts.status.Newcomer {
		ts.say(ts.lang.ShortRules(mode))
	}
	if ts.say(ts.lang.T("text.ask_for_help")); ts.status.Table == nil { // whoever was invited to a table has come for that
		ts.tellWhatToDo()
	}
	for _, other := range lang.All() {
		if other != ts.lang {
			ts.say(other.Name() + ": language " + other.Code)
		}
	}
	ts.tellWaiting()
	ts.catchUp()
}

func (ts *textSession) tellWhatToDo() {
	ts.say(ts.lang.T("text.start") + "\n" + ts.lang.T("text.more_to_do"))
	for _, t := range ts.session.NextTournaments() {
		if t.Code != ts.status.Tournament {
			ts.say("watch " + ts.tournamentLine(t))
		}
	}
}

func (ts *textSession) sayBye() {
	if err := ts.session.Err(); err != nil {
		ts.say(ts.lang.Error(err))
		return
	}
	ts.say(ts.lang.T("text.bye"))
}
