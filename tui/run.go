// Package tui is what a person sees of the game: the screens, and the plain-text mode.
package tui

import (
	"context"
	"errors"
	"io"

	"tsuefa/lobby"
	"tsuefa/tui/internal/draw"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/term"
	"tsuefa/tui/internal/ui"
)

// Size is a window's size in cells. Any size is safe, and zero means 80 by 24.
type Size = term.Size

// Terminal is a client's terminal, as the client describes it.
type Terminal struct {
	In   io.Reader
	Out  io.Writer // raw: newlines must not be translated
	Term string
	Env  []string
	Size Size
	PTY  bool

	// OnResize may be nil. A front end calls it once, with a function that is to be
	// given each new size, one call at a time. That function never blocks.
	OnResize func(func(Size))

	// AwaitReceipt may be nil. It returns once the client has got all that was written to Out.
	AwaitReceipt func()
}

func (t Terminal) client() term.Client { return term.Client{Term: t.Term, Env: t.Env} }

// Printable replaces the characters of a text that the terminal cannot show.
func (t Terminal) Printable(text string) string {
	if t.client().OnlyASCII() {
		return draw.InASCII(text)
	}
	return text
}

// Options is what a server says about itself.
type Options = ui.Server

// Run shows the screens until the player quits, or the input, the session or the
// context ends. It always restores the terminal, and returns a panic as an error.
// Afterwards the caller closes the session and t.In, which is still being read.
func Run(ctx context.Context, s *lobby.Session, t Terminal, o Options) error {
	screen := term.NewScreen(t.Out, t.client(), t.Size)
	r := &root{App: ui.NewApp(ctx, s, screen, t.client().Locale(), o)}
	r.Navigator = navigator{r}
	err := term.Run(ctx, r, screen, term.Input{Keys: t.In, OnResize: t.OnResize, Wake: s.Wake(), OnWake: s.OnWake, AwaitReceipt: t.AwaitReceipt})
	r.Reset(nil)
	r.farewell(err)
	return errors.Join(err, screen.Close())
}

// Languages lists the codes that Options.Language may be.
func Languages() (codes []string) {
	for _, l := range lang.All() {
		codes = append(codes, l.Code)
	}
	return codes
}
