package lobby

import (
	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/tournament"
)

// A session follows at most one tournament. Whenever it is at no table, it is on
// that tournament's page and in its chat.

// followTournament makes the tournament the session's. With nil it has none.
func (s *Session) followTournament(v *venue) {
	if last := s.tournament; last != nil && last != v {
		if delete(last.followers, s); len(last.followers) == 0 && !last.Tournament().State.Open() {
			s.lobby.work.Go(last.Tick) // which may now leave memory
		}
	}
	if s.tournament = v; v != nil {
		v.followers[s], s.aside = struct{}{}, false
		s.player.noteOnline()
	}
	s.wakeNow()
}

// followed is the code of the session's tournament, for callers that hold no lock.
func (s *Session) followed() (code string) {
	s.lobby.update(func() {
		if s.tournament != nil {
			code = s.tournament.Code
		}
	})
	return code
}

// followOwnTournament leads a player who connects back to the live tournament that they are playing in.
func (s *Session) followOwnTournament() {
	l, p := s.lobby, s.player
	entered, err := l.store.OpenEntries(p.ID, p.TokenHash)
	l.work.LogFailure(err) // they are seated all the same
	l.update(func() {
		for _, code := range entered {
			if v := l.venues[code]; v != nil && s.tournament == nil && !s.closed {
				if t := v.Tournament(); t.State == tournament.Running && !t.Clock.Daily() {
					s.followTournament(v)
				}
			}
		}
	})
}

// sayInTournament reaches those on its page. Bots and the text mode wait at
// their finished tables, and so hear it there too.
func (s *Session) sayInTournament(line chat.Line) {
	v := s.tournament
	line.InLobby, line.Tournament = false, v.Code
	v.chat.Add(line)
	for other := range v.followers {
		if t := other.table; t == nil || !t.running() && other.visitor.Via != ViaScreens {
			other.hear(&line, s, len(v.followers))
		}
	}
}

// tournament returns the code of the one that the table's match belongs to, if any.
func (t *table) tournament() string {
	if t.match == nil {
		return ""
	}
	return t.state.Tournament
}

// watchTournament takes the session to a tournament's page.
func (s *Session) watchTournament(word string) (reply Reply, err error) {
	err = s.atTournament(word, func(v *venue) error {
		return s.locked(func() error {
			if err := s.checkMayWatch(); err != nil {
				return err
			}
			s.followTournament(v)
			if s.seated && !s.table.daily() {
				s.lobby.vacate(s.player.ID)
			}
			s.leaveTable()
			reply.Code = v.Code
			return nil
		})
	})
	return reply, err
}
