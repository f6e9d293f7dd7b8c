package server

import (
	"runtime/debug"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
)

// middleware lists what a session goes through. Wish runs the last one first.
func (s *Server) middleware() []wish.Middleware {
	return []wish.Middleware{
		serve,
		admit,
		route,
		s.recoverPanics,
		s.logSessions,
	}
}

// logSessions leaves out the command, which may have a guest's token in it.
func (s *Server) logSessions(next ssh.Handler) ssh.Handler {
	return func(sess ssh.Session) {
		start := time.Now()
		next(sess)
		s.Log.Debug("session ended", "address", addressOf(sess.RemoteAddr()), "lasted", time.Since(start).Round(time.Second))
	}
}

// recoverPanics ends only the session that has panicked, and tells its visitor so.
func (s *Server) recoverPanics(next ssh.Handler) ssh.Handler {
	return func(sess ssh.Session) {
		defer func() {
			if cause := recover(); cause != nil {
				s.Log.Error("session panicked", "panic", cause, "stack", string(debug.Stack()))
				if own := sess.(*session); own.player == nil {
					own.refuseEntry(errInternal)
				} else {
					own.fail(errInternal)
				}
			}
		}()
		next(sess)
	}
}

// route reads the SSH command, and answers those that need no lobby.
func route(next ssh.Handler) ssh.Handler {
	return func(sess ssh.Session) {
		if sess.(*session).parseCommand() {
			next(sess)
		}
	}
}

// admit lets the visitor into the lobby for the rest of the session, or tells them why not.
func admit(next ssh.Handler) ssh.Handler {
	return func(sess ssh.Session) {
		s := sess.(*session)
		if err := s.enter(); err != nil {
			s.refuseEntry(err)
			return
		}
		defer s.player.Close()
		next(sess)
	}
}

// serve runs the front end or the command that route has chosen.
func serve(next ssh.Handler) ssh.Handler {
	return func(sess ssh.Session) {
		s := sess.(*session)
		s.request.serve()
		next(sess)
	}
}
