package server

import (
	"context"
	"errors"
	"io"
	"strings"

	"tsuefa/engine"
)

// printInbox prints what waits for the player. With follow it goes on with what is new, until the connection ends.
func (s *session) printInbox(follow bool) error {
	player := s.player
	if player.Status().Guest { // silence would pass for "nothing waits"
		return errGuest
	}
	next, interrupted := s.messages().Inbox(player), make(chan struct{})
	if follow && s.terminal.PTY { // where Ctrl+C comes as a byte; without one, the input may end at once
		go func() { _, _ = io.Copy(io.Discard, lines{s}); close(interrupted) }()
	}
	for {
		waiting, err := next()
		if len(waiting) > 0 {
			s.print(strings.Join(waiting, "\n") + "\n")
		}
		if err != nil || !follow {
			return err
		}
		select {
		case <-player.Wake():
		case <-player.Done():
			return player.Err()
		case <-interrupted:
			return nil
		case <-s.ctx.Done():
			return asRefusal(context.Cause(s.ctx))
		}
	}
}

// asRefusal returns why the server has ended a connection, and nil if the client has.
func asRefusal(cause error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](cause); ok {
		return refusal
	}
	return nil
}
