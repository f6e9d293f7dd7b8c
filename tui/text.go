package tui

import (
	"context"
	"io"

	"tsuefa/engine"
	"tsuefa/engine/record"
	"tsuefa/lobby"
	"tsuefa/tui/internal/lang"
	"tsuefa/tui/internal/plain"
)

// RunText plays in plain lines of text until the player quits, or the input, the
// session or the context ends. Afterwards the caller closes the session and t.In,
// which is still being read.
func RunText(ctx context.Context, s *lobby.Session, t Terminal, o Options) error {
	client := plain.Client{In: t.In, Out: t.Out, PTY: t.PTY, Terminal: t.client(), Width: t.Size.Width, OnResize: t.OnResize}
	return plain.Run(ctx, s, client, o)
}

// Recount tells a match for a person to read, with the board drawn after each
// clash. It shows what the seat could see, or for NoSeat what a spectator could.
func Recount(w io.Writer, r *record.Record, as engine.Seat) error {
	return plain.Recount(w, lang.English, r, as)
}
