// Package ui is what all screens share: the session, the language, the stack of
// screens, and a few widgets.
package ui

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"tsuefa/lobby"
	"tsuefa/lobby/protocol"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
)

// Server is what a server says about itself.
type Server struct {
	Name, Welcome string
	Language      string // for clients that name none
	Host          string // with Port, the address that invitations give
	Port          int
}

// Dial returns an ssh command line. The flag and the command may be empty.
func (s Server) Dial(flag, command string) string {
	port := ""
	if s.Port != 0 && s.Port != 22 {
		port = "-p " + strconv.Itoa(s.Port)
	}
	return strings.Join(strings.Fields("ssh "+flag+" "+port+" "+cmp.Or(s.Host, "localhost")+" "+command), " ")
}

// Command returns the line that opens the screens with an SSH command, such as "join CODE".
func (s Server) Command(command string) string { return s.Dial("-t", command) }

// A Closer is a screen with something to undo when it leaves the stack.
type Closer interface{ Close() }

// App is the state of one session's screens. Only the top screen gets keys. All get the
// other messages: term.Wake, term.Tick, protocol.News, and the results of commands.
type App struct {
	Navigator
	Context context.Context
	Session *lobby.Session
	Screen  *term.Screen
	Server  Server
	Status  protocol.Status // as of the last Wake or Do
	Lang    *lang.Lang
	Layout  *term.Layout

	guessed       draw.Look
	guessedLayout *term.Layout
	guessedLang   *lang.Lang
	stack         []term.Model
	changed       bool
	notice        notice
	phoneAnswered bool // so that the question closes even on a full disk

	keyboard
	chatTable string    // where the session talks; empty in the lobby
	chatSince time.Time // lines from before this show their age
}

// notice lies over the prompt until a key is pressed or its time is up.
type notice struct {
	text  string
	style draw.Style
	until time.Time
}

const noticeTime = 8 * time.Second

// NewApp returns an App that has no screen yet.
func NewApp(ctx context.Context, s *lobby.Session, screen *term.Screen, locale string, server Server) *App {
	a := &App{Context: ctx, Session: s, Screen: screen, Server: server, guessed: screen.Look, guessedLayout: screen.Client().Layout()}
	a.guessedLang = GuessLanguage(s, locale, server)
	a.fields, a.chatSince = map[string]*Field{}, time.Now()
	a.Refresh()
	a.followChat()
	return a
}

var depths = map[string]draw.Depth{"none": draw.NoColour, "16": draw.Colours16, "256": draw.Colours256, "true": draw.TrueColour}

// Refresh reads the session's status, and lays its settings over the guesses.
func (a *App) Refresh() {
	a.Status, a.changed = a.Session.Status(), true
	settings, look := a.Status.Settings, a.guessed
	if depth, ok := depths[settings["colours"]]; ok {
		look.Depth = depth
	}
	if background := settings["background"]; background != "" {
		look.Light = background == "light"
	}
	a.Screen.Look, a.Screen.Glyphs = look, a.glyphs()
	if a.Layout = term.FindLayout(settings["keyboard"]); a.Layout == nil {
		a.Layout = a.guessedLayout
	}
	a.Lang = lang.Choose(settings["language"], a.guessedLang.Code)
}

var glyphSets = map[string]draw.Glyphs{"ordinary": draw.Ordinary, "fine": draw.Fine, "console": draw.Console, "wide": draw.Wide}

func (a *App) glyphs() draw.Glyphs {
	ascii := a.Status.Settings["ascii"]
	switch chosen, ok := glyphSets[a.Status.Settings["glyphs"]]; {
	case ascii == "on":
		return draw.ASCII
	case ok:
		return chosen
	case ascii == "off" && a.Screen.GuessedGlyphs() == draw.ASCII:
		return draw.Ordinary
	}
	return a.Screen.GuessedGlyphs()
}

// On reports whether a setting such as "animations" has not been turned off.
func (a *App) On(setting string) bool { return a.Status.Settings[setting] != "off" }

// FinishFrame adds what every screen has: a held line of text, the mouse setting and the title.
func (a *App) FinishFrame(c *draw.Canvas) {
	a.drawHeld(c)
	c.Selectable = c.Selectable || !a.On("mouse")
	if c.Title = cmp.Or(c.Title, a.Lang.T("frame.title")); !a.On("bell") {
		c.Title = ""
	}
}

// Bell rings the bell, unless it is turned off.
func (a *App) Bell() {
	if a.On("bell") {
		a.Screen.Bell()
	}
}

// Do sends a command to the lobby. A refusal goes on the prompt line.
func (a *App) Do(line string) (reply protocol.Reply, ok bool) {
	reply, err := a.Try(line)
	if err != nil {
		a.Fail(err)
	}
	return reply, err == nil
}

// Try is Do for a screen that shows the refusal itself.
func (a *App) Try(line string) (protocol.Reply, error) {
	reply, err := Send(a.Session, line)
	a.Refresh()
	a.sent = true
	if reply.Outcome.Kind != "" {
		a.Say(a.Lang.Done(reply.Outcome))
	}
	return reply, err
}

// Act returns the doing of a command, for a row or a button.
func (a *App) Act(line string) func() { return func() { a.Do(line) } }

// Changed reports, once, that the status was read or the stack has changed.
func (a *App) Changed() (changed bool) {
	changed, a.changed = a.changed, false
	return changed
}

// Top returns the screen that is shown, or nil.
func (a *App) Top() term.Model {
	if len(a.stack) == 0 {
		return nil
	}
	return a.stack[len(a.stack)-1]
}

// Push opens a screen over the others. It gets a term.Wake before it is drawn.
func (a *App) Push(screen term.Model) { a.stack, a.changed = append(a.stack, screen), true }

// Pop closes the top screen.
func (a *App) Pop() {
	if closer, ok := a.Top().(Closer); ok {
		closer.Close()
	}
	a.stack, a.changed = slices.Clone(a.stack[:max(len(a.stack)-1, 0)]), true
}

// Reset closes every screen above the given one, and all of them for nil.
func (a *App) Reset(to term.Model) {
	for len(a.stack) > 0 && a.Top() != to {
		a.Pop()
	}
}

// Broadcast hands a message to every open screen.
func (a *App) Broadcast(msg tea.Msg) (cmd tea.Cmd) {
	for _, screen := range a.stack {
		if next := screen.Update(msg); next != nil {
			cmd = tea.Batch(cmd, next)
		}
	}
	return cmd
}

// Say puts a sentence over the prompt for a while.
func (a *App) Say(text string) { a.notice = notice{text, draw.Heading, time.Now().Add(noticeTime)} }

// SayUntilKey is Say for something that must not be missed.
func (a *App) SayUntilKey(text string) {
	a.notice = notice{text, draw.Heading, time.Now().Add(time.Hour)}
}

// Warn is Say for something that went wrong.
func (a *App) Warn(text string) { a.notice = notice{text, draw.Warning, time.Now().Add(noticeTime)} }

// Fail puts the reason for a refusal over the prompt.
func (a *App) Fail(err error) { a.Warn(a.Lang.Error(err)) }

// ClearNotice removes the notice from the prompt line.
func (a *App) ClearNotice() { a.notice = notice{} }

// Prompt draws above the keys line what is wanted now, or else a notice. A long
// one grows upward, over whatever is there. It returns the rows that it took.
func (a *App) Prompt(c *draw.Canvas, text string) draw.Rect {
	if rows, shown := a.Notice(c, c.Bounds().H-1); shown {
		return rows
	}
	return Above(c, c.Bounds().H-1, text, draw.Strong)
}

// Notice draws the notice, if there is one, above row y.
func (a *App) Notice(c *draw.Canvas, y int) (rows draw.Rect, shown bool) {
	text, style := a.Noticed(c)
	if text == "" {
		return rows, false
	}
	return Above(c, y, text, style), true
}

// Noticed returns the notice or "", for a screen that has its own place for it.
func (a *App) Noticed(c *draw.Canvas) (string, draw.Style) {
	left := a.notice.until.Sub(c.Now)
	if left <= 0 {
		return "", draw.Plain
	}
	c.Again(left)
	return a.notice.text, a.notice.style
}

// Above clears just enough rows above row y for the text, and writes it there.
func Above(c *draw.Canvas, y int, text string, style draw.Style) draw.Rect {
	width := c.Bounds().W
	height := min(max(draw.Height(text, width-2), 1), y-1)
	rows := draw.Rect{Y: y - height, W: width, H: height}
	c.Fill(rows, ' ', draw.Plain)
	c.Paragraph(rows.Inset(1, 0), text, style)
	return rows
}
