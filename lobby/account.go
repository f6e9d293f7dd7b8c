package lobby

import (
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
