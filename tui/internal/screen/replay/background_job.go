package replay

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// backgroundJob is slow work, such as a review, that a screen asks the lobby for once.
// Closing the screen cancels it.
type backgroundJob struct{ cancel context.CancelFunc }

// start returns the command that runs it, and nil after the first time.
func (e *backgroundJob) start(ctx context.Context, run func(context.Context) tea.Msg) tea.Cmd {
	if e.cancel != nil {
		return nil
	}
	ctx, e.cancel = context.WithCancel(ctx)
	return func() tea.Msg { return run(ctx) }
}

// Close makes the screen a ui.Closer.
func (e *backgroundJob) Close() {
	if e.cancel != nil {
		e.cancel()
	}
}
