package lobby

import (
	"errors"
	"slices"
	"time"

	"tsuefa/engine"
	"tsuefa/lobby/internal/account"
	"tsuefa/lobby/internal/person"
	"tsuefa/lobby/internal/refuse"
	"tsuefa/lobby/internal/store"
)

var accountCommands = []command{
	{"name NEWNAME", plain((*Session).rename)},
	{"set KEY [VALUE]", plain((*Session).set)},
	{"formation save|drop FORMATION", plain((*Session).keepFormation)},
	{"link [CODE] [replace]", (*Session).link},
	{"unlink FINGERPRINT", plain((*Session).unlink)},
	{"delete account", plain((*Session).deleteAccount)},
}

func (s *Session) set(args []string) error {
	err := s.player.Set(args[0], optional(args, 1))
	s.lobby.update(s.player.wishesChanged)
	return err
}

func (s *Session) keepFormation(args []string) error {
	formation, err := engine.ParseFormation(args[1])
	if err != nil {
		return err
	}
	return s.player.KeepFormation(formation, args[0] == "save")
}

func (s *Session) rename(args []string) error {
	p := s.player
	err := s.locked(func() error {
		switch {
		case p.silencedBy() != nil: // a name would be a way to talk
			return refuse.Silenced
		case p.ID.Guest() && p.inLiveMatch(): // a guest's name is stored only with a match
			return refuse.MatchRunning
		}
		return s.checkSanction(store.Mute)
	})
	if err != nil {
		return err
	}
	return s.lobby.rename(p.Account, args[0])
}

func (l *Lobby) rename(a *account.Account, name string) error {
	err := a.Rename(name)
	if err == nil {
		l.showName(a.ID, a.Info().Name)
		l.directors.Rename(a.ID, a.Info().Name)
		l.pairingChanged(a.ID, []person.ID{a.Info().Partner.ID})
	}
	return err
}

// showName puts a player's new name wherever the old one is in memory.
func (l *Lobby) showName(id person.ID, name string) {
	l.matches.Rename(id, name)
	l.update(func() {
		l.resultsChanged()
		for _, t := range l.tables {
			if t.Rename(id, name) {
				t.publish()
			}
		}
		if p := l.players[id]; p != nil {
			p.wake()
			p.guestPair.wake()
		}
		l.dailySeeksChanged()
	})
}

func (p *player) inLiveMatch() bool {
	return len(p.lobby.playing[p.ID]) > 0 || p.table() != nil && p.table().starting
}

// Key is a public key that opens an account.
type Key struct {
	Fingerprint string
	Added       time.Time
	Current     bool // the session is connected with it
	ByAdmin     bool // an admin added it
}

// Keys lists the keys of the session's account, oldest first.
func (s *Session) Keys() (keys []Key, err error) {
	stored, err := s.lobby.store.Keys(s.account().ID)
	for _, key := range stored {
		keys = append(keys, Key{Fingerprint: key.Fingerprint, Added: key.Added, Current: key.Fingerprint == s.visitor.Key, ByAdmin: key.Granted})
	}
	return keys, s.lobby.work.Refusal(err)
}

func (s *Session) link(args []string) (Reply, error) {
	l, old, from := s.lobby, s.player, s.network()
	switch {
	case old.ID.Guest():
		return Reply{}, refuse.Guest
	case len(args) == 0:
		secret, err := old.NewLink(s.visitor.Key)
		return Reply{Code: secret}, err
	}
	if err := l.secretGuesses.Check(from); err != nil {
		return Reply{}, err
	}
	err := s.withAccountFree(func() error {
		linked, err := old.UseLink(args[0], s.visitor.Key, len(args) == 2)
		if err != nil {
			return err
		}
		s.followKey(linked.To)
		if linked.Deleted {
			l.erase(old.ID, linked.Parting)
		}
		l.update(func() { old.endSessionsWith(s.visitor.Key) })
		return nil
	})
	if errors.Is(err, refuse.BadLink) {
		l.secretGuesses.Wrong(from)
	}
	return Reply{}, err
}

// followKey moves the session to the account that its key now opens, or else ends it.
func (s *Session) followKey(id person.ID) {
	l := s.lobby
	a, err := l.accounts.Open(id)
	if errors.Is(err, store.ErrNotFound) {
		err = refuse.Deleted
	}
	if err == nil {
		l.update(func() {
			l.vacate(s.player.ID)
			s.become(a, "")
		})
		err = s.admit(false)
	}
	if err = l.work.Refusal(err); err != nil {
		l.update(func() { s.end(err) })
	}
}

func (s *Session) unlink(args []string) error {
	p := s.player
	if p.ID.Guest() {
		return refuse.Guest
	}
	err := s.lobby.store.RemoveKey(p.ID, args[0], s.visitor.Key)
	if err == nil {
		s.lobby.update(func() { p.endSessionsWith(args[0]) })
	}
	return err
}

// endSessionsWith does nothing for a nil player, who is not connected.
func (p *player) endSessionsWith(fingerprint string) {
	if p == nil {
		return
	}
	for _, s := range p.sessions {
		if s.visitor.Key == fingerprint {
			s.end(refuse.KeyRemoved)
		}
	}
}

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
				t.vacate(seat)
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
