package tuitest

import (
	"tsuefa/lobby"
)

// Blunder has two accounts play a duel, and returns its code. Red loses it by
// walking its captain up to a foe, with the match's third move and seventh action.
func (s *Server) Blunder(red, blue string) (code string) {
	s.t.Helper()
	var players [2]*lobby.Session
	for i, name := range [...]string{red, blue} {
		session, err := s.Connect(lobby.Visitor{User: name, Key: "SHA256:" + name})
		if err != nil {
			s.t.Fatal(err)
		}
		defer session.Close()
		players[i] = session
	}
	for i, line := range [...]string{
		"new duel clock=none", "join ", "setup RCSRDPPS", "setup RPSRDCPS", "throw rock", "throw scissors",
		"move c4 d5", "move g5 f5", "move d5 e5", "move f5 e5",
	} {
		if i == 1 {
			line += code
		}
		reply, err := players[i%2].Do(line)
		if err != nil {
			s.t.Fatalf("%s: %v", line, err)
		}
		if i == 0 {
			code = reply.Code
		}
	}
	return code
}
