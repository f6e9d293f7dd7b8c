package match

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// errand is the thinking that a screen asks the lobby for, once. Closing the screen stops it.
type errand struct{ cancel context.CancelFunc }

// start returns the command that runs it, and nil after the first time.
func (e *errand) start(ctx context.Context, run func(context.Context) tea.Msg) tea.Cmd {
	if e.cancel != nil {
		return nil
	}
	ctx, e.cancel = context.WithCancel(ctx)
	return func() tea.Msg { return run(ctx) }
}

// Close makes the screen a ui.Closer.
func (e *errand) Close() {
	if e.cancel != nil {
		e.cancel()
	}
}
