package server

import (
	"context"
	"errors"

	"tsuefa/cmd/internal/api"
	"tsuefa/engine"
	"tsuefa/lobby"
	"tsuefa/tui"
)

// play opens a front end, and stays until the visitor leaves.
func (s *session) play() {
	var err error
	switch s.request.visitor.Via {
	case lobby.ViaScreens:
		err = tui.Run(s.ctx, s.player, s.terminal, s.Front())
	case lobby.ViaText:
		err = tui.RunText(s.ctx, s.player, s.terminal, s.Front())
	case lobby.ViaAPI:
		err = api.Serve(s.ctx, s.player, lines{s}, s.conn.refundInput)
	}
	s.status = s.statusAfter(err)
}

// statusAfter returns the exit status for a front end that has stopped. If the lobby
// or the front end itself ended the session, the front end has already said why.
func (s *session) statusAfter(err error) int {
	refusal, refused := errors.AsType[*engine.Refusal](err)
	switch cause := context.Cause(s.ctx); {
	case errors.Is(cause, errFlood), errors.Is(cause, errPrivate):
		if s.request.visitor.Via == lobby.ViaScreens {
			s.print(s.messages().Explain(cause) + "\n") // on standard error it might overtake the clearing of the screen
		} else {
			s.fail(cause)
		}
	case s.player.Err() != nil:
	case err == nil || cause != nil || isHangUp(err):
		return exitOK
	case refused:
		s.refused(refusal.Code, s.conn.address)
	default:
		s.Log.Error("session failed", "error", err)
	}
	return exitFailure
}
