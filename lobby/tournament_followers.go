package lobby

import (
	"cmp"
	"maps"
	"slices"

	"tsuefa/lobby/internal/chat"
	"tsuefa/lobby/internal/code"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/tournament"
)

// A session follows at most one tournament. Whenever it is at no table, it is on
// that tournament's page and in its chat.

// followTournament makes the tournament the session's. With nil it has none.
func (s *Session) followTournament(d *director) {
	if last := s.tournament; last != nil && last != d {
		if delete(last.followers, s); len(last.followers) == 0 && !last.page.Load().tournament.State.Open() {
			s.lobby.work.Go(last.tick) // which may now leave memory
		}
	}
	if s.tournament = d; d != nil {
		d.followers[s], s.aside = struct{}{}, false
		s.player.noteOnline()
	}
	s.wakeNow()
}

func (d *director) hasEntrant(id person.ID) bool {
	e, entered := d.page.Load().tournament.EntrantOf(id)
	return entered && e.Status != tournament.Removed
}

// followed is the code of the session's tournament, for callers that hold no lock.
func (s *Session) followed() (code string) {
	s.lobby.update(func() {
		if s.tournament != nil {
			code = s.tournament.code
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
			if d := l.tournaments[code]; d != nil && s.tournament == nil && !s.closed {
				if t := d.page.Load().tournament; t.State == tournament.Running && !t.Clock.Daily() {
					s.followTournament(d)
				}
			}
		}
	})
}

// sayInTournament reaches those on its page. Bots and the text mode wait at
// their finished tables, and so hear it there too.
func (s *Session) sayInTournament(line chat.Line) {
	d := s.tournament
	line.InLobby, line.Tournament = false, d.code
	d.chat.Add(line)
	for other := range d.followers {
		if t := other.table; t == nil || !t.running() && other.visitor.Via != ViaScreens {
			other.hear(&line, s, len(d.followers))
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
	err = s.atTournament(word, func(d *director) error {
		return s.locked(func() error {
			if err := s.checkMayWatch(); err != nil {
				return err
			}
			s.followTournament(d)
			if s.seated && !s.table.daily() {
				s.lobby.vacate(s.player.ID)
			}
			s.leaveTable()
			reply.Code = d.code
			return nil
		})
	})
	return reply, err
}

// resumeEntry brings back a guest who has entered a tournament, and has no seat just now.
func (s *Session) resumeEntry(token string, mayLeave func() error) (reply Reply, err error) {
	l, hash := s.lobby, code.Hash(token)
	id := person.OfGuest(hash)
	entered, err := l.store.OpenEntries(id, hash)
	if len(entered) == 0 {
		return reply, cmp.Or[error](err, refuse.BadToken)
	}
	var name string
	err = l.withTournament(entered[0], func(d *director) error {
		e, _ := d.tournament.EntrantOf(id)
		i := slices.IndexFunc(e.Players, func(p tournament.Player) bool { return p.Token == hash })
		if i < 0 {
			return refuse.BadToken
		}
		name = e.Players[i].Name
		guest, err := l.accounts.Guest(hash, name)
		if err != nil {
			return err
		}
		return l.locked(func() error {
			if err := cmp.Or(s.err, mayLeave()); err != nil {
				guest.Release()
				return err
			}
			s.becomeGuest(guest, token)
			s.followTournament(d)
			if reply = (Reply{Code: d.code, Token: token}); s.player.table() != nil { // it has just been seated
				s.returnTo(s.player.table())
			}
			return nil
		})
	})
	if err == nil && s.player.name() != name { // somebody took it while they were away
		l.renameEntrant(id, s.player.name())
	}
	return reply, err
}

// renameEntrant shows a new name in the tournaments that are in memory. A deleted account's is empty.
func (l *Lobby) renameEntrant(id person.ID, name string) {
	var all []*director
	l.update(func() { all = slices.Collect(maps.Values(l.tournaments)) })
	for _, d := range all {
		if d.page.Load().tournament.Rename(id, name).Empty() {
			continue
		}
		_ = d.change(func(d *director) error {
			c := d.tournament.Rename(id, name)
			if l.work.Refusal(d.save(c)) != nil && len(c.Dropped) == 0 { // an account's name is stored with the account
				d.tournament = d.tournament.With(c)
			}
			return nil
		})
	}
}
