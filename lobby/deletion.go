package lobby

import (
	"slices"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

func (s *Session) deleteAccount([]string) error {
	if s.player.ID.Guest() {
		return refuse.Guest
	}
	return s.withAccountFree(func() error {
		parting, err := s.player.Delete()
		if err == nil {
			s.lobby.erase(s.player.ID, parting)
		}
		return err
	})
}

// withAccountFree runs a write that may delete the session's account, while nobody can seat it.
func (s *Session) withAccountFree(write func() error) error {
	return s.lobby.withClaim(func() ([]person.ID, error) {
		if s.player.inLiveMatch() {
			return nil, refuse.MatchRunning
		}
		return []person.ID{s.player.ID}, s.player.checkFree()
	}, write)
}

// erase ends what is left in memory of a deleted account.
func (l *Lobby) erase(id person.ID, parting store.Parting) {
	l.sanctions.Anonymise(id)
	l.update(func() {
		if p := l.players[id]; p != nil {
			for _, s := range p.sessions {
				s.end(refuse.Deleted)
			}
			p.stopSeeking()
			p.endGuestPair()
		}
		l.vacate(id)
		for _, t := range slices.Clone(l.tables) { // the daily ones
			if seat := t.SeatOf(id); seat != engine.NoSeat && t.match != nil {
				t.emptyChair(seat)
				t.proceed()
			}
		}
	})
	l.part(id, parting)
	l.showName(id, account.DeletedName)
	l.directors.Rename(id, "")
}

// part carries out what others lose when an account goes, is banned, or blocks them.
func (l *Lobby) part(id person.ID, parting store.Parting) {
	for _, code := range parting.Matches {
		if m, err := l.matches.Open(code); err == nil { // else the scheduler comes to it
			m.Forfeit(id)
			m.Release()
		}
	}
	for _, change := range parting.Tables {
		_ = l.changeDaily(change, nil)
	}
	l.pairingChanged(id, parting.Pair)
}
