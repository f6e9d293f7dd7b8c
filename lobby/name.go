package lobby

import (
	"errors"

	"tsuefa/lobby/internal/store"
	"tsuefa/lobby/internal/words"
)

// withName holds a name against everybody else in memory while take, which may
// let go of the lock, tries to give it to owner. A new player has no owner yet.
func (l *Lobby) withName(name string, owner *player, take func() error) error {
	skeleton := words.Skeleton(name)
	switch holder := l.names[skeleton]; {
	case holder == nil:
		placeholder := &player{name: name}
		l.names[skeleton] = placeholder
		defer l.releaseName(name, placeholder)
	case holder != owner:
		return store.ErrNameTaken
	}
	return take()
}

func (l *Lobby) releaseName(name string, holder *player) {
	if skeleton := words.Skeleton(name); l.names[skeleton] == holder {
		delete(l.names, skeleton)
	}
}

// withFirstName offers take names for a newcomer until one is free.
func (l *Lobby) withFirstName(user string, take func(name string) error) error {
	for attempt := 0; ; attempt++ {
		name := words.Suggest(user, attempt)
		if err := l.withName(name, nil, func() error { return take(name) }); !errors.Is(err, store.ErrNameTaken) {
			return err
		}
	}
}

// checkNoAccountNamed lets go of the lock.
func (l *Lobby) checkNoAccountNamed(name string) error {
	err := l.onDisk(func() error { _, err := l.store.AccountByName(name); return err })
	switch {
	case err == nil:
		return store.ErrNameTaken
	case errors.Is(err, store.ErrNotFound):
		return nil
	}
	return err
}

func (s *Session) rename(args []string) error {
	if s.player.silencedBy() != nil { // a name would be a way to talk
		return errSilenced
	}
	if s.player.guest() && len(s.player.matches) > 0 { // a guest's name is stored only with a match
		return errMatchRunning
	}
	if err := s.checkMute(); err != nil {
		return err
	}
	return s.lobby.rename(s.player, args[0])
}

func (l *Lobby) rename(p *player, wanted string) error {
	name := words.Compose(wanted)
	if !words.IsName(name) {
		return errBadName
	}
	if words.Reserved(name) {
		return errNameTaken.About(name)
	}
	l.acquire(&p.editing)
	defer p.editing.Unlock()
	err := l.withName(name, p, func() error {
		if p.guest() {
			return l.checkNoAccountNamed(name)
		}
		return l.onDisk(func() error { return l.store.Rename(p.account(), name) })
	})
	if errors.Is(err, store.ErrNameTaken) {
		return errNameTaken.About(name)
	}
	if err == nil {
		l.setName(p, name)
	}
	return err
}

func (l *Lobby) setName(p *player, name string) {
	l.releaseName(p.name, p)
	p.name = name
	if l.players[p.id] == p && name != deletedName {
		l.remember(p)
	}
	for _, t := range l.tables {
		if played := t.match != nil && t.match.recognise(p); played || t == p.table {
			t.publish()
		}
	}
	if p.partner != nil {
		p.partner.wake()
	}
	p.wake()
	l.roomChanged()
}
